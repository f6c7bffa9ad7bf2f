"""Each assumed reading of a variant is shown as one, and has another in YAML."""

import pytest
from atlas_table import LINE, MAJOR, Table, X, Y, Z, neighbours, new_major, site
from readings import assumed, both_readings, named

from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.game import actions as a
from rules18xx.engine.game import shares
from rules18xx.engine.game.ending import BANK_BROKEN
from rules18xx.engine.mechanics.companies.headquarters import SITES
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch
from rules18xx.operations.maps import make_map


def survives_with_no_train_on_sale(extras):
    t = Table(extras, phase="4").company(X, 90).company(Y, 60, trains="4", Bob=2)
    t.state.depot["4"] = 0
    return X in t.open("operating").until(by=Y).state.corporations


def round_after_a_yellow_set(extras):
    t = neighbours(extras, x={"Ann": 2, "trains": "2"}, y={"Bob": 2, "trains": "2"}, phase="2")
    t.open("operating", 2)
    while t.round == "OR 1.2":
        t.idle()
    return t.round


def long_only_minors_appear(extras):
    homes = {name for seed in range(3) for name in make_map("lost-atlas" + extras, seed=seed).homes}
    return not homes.isdisjoint({"Adaptive", "Bridging", "Overnight", "Spacious"})


def must_buy_with_no_route(extras):
    t = Table(extras, **LINE).company(X, 60, "C3", cash=100).open("operating").until("trains")
    return not t.legal(a.Pass)


def prices_with_no_route(extras):
    """Of a company that has a train, and of one that has none."""
    t = Table(extras, **LINE).company(X, 90, "C3", trains="2").company(Y, 60, "C7", cash=100)
    t.open("operating").until("trains", by=Y)
    return t[X].price, t[Y].price


def the_mine_alone(extras):
    return Table(extras, C3="mine").company(X, 60, "C3", trains="2").earnings(X)


def sale_of_three(extras):
    t = Table(extras, phase="3").company(MAJOR, 120, Ann=3, Bob=2).cash(Ann=0).open("stock")
    return t.do(a.SellShares("Ann", MAJOR, 30))["Ann"].cash, t[MAJOR].price


def price_after_forced_sales(extras):
    t = Table(extras, phase="4").company(X, 110, cash=50).cash(Ann=0)
    t.company(MAJOR, 90, trains="4", Bob=3, Ann=3).open("operating").until("trains")
    return t.do(a.SellShares("Ann", MAJOR, 30), a.BuyTrain(X, "4", 300))[MAJOR].price


def paid_for_a_sale_down_to(extras):
    """Down to 0, and down to 10."""
    tables = [Table(extras).company(MAJOR, price, Ann=5).cash(Ann=0) for price in (30, 40)]
    return [t.open("stock").do(a.SellShares("Ann", MAJOR, 30))["Ann"].cash for t in tables]


def yellow_values(extras):
    maps = [make_map("lost-atlas" + extras, seed=seed) for seed in range(2)]
    return {card["yellow"] for each in maps for card in each.destinations.values()}


def adaptive_has_a_home(extras):
    maps = (make_map("lost-atlas" + extras, seed=seed).homes for seed in range(9))
    return next(homes for homes in maps if "Adaptive" in homes)["Adaptive"] is not None


def proposed(extras, **table):
    """Bob has proposed to merge his Y with Ann's X, and Ann has the priority."""
    t = neighbours(extras, **table).open("merger")
    return t.do(a.Pass("Ann"), ProposeMerger("Bob", X, Y))


def count(t):
    return t.said("The vote")[0].text.partition(", ")[2]


def count_with_a_pool_share(extras):
    t = proposed(extras, prices=(80, 70), y={"Bob": 2, "pool": 1})
    return count(t.do(Vote("Ann", "no")))


def count_with_single_shares(extras):
    t = proposed(extras, x={"Ann": 2, "Bob": 1})
    return count(t.do(Vote("Ann", "no")))


def count_when_ann_changes_her_mind(extras):
    t = proposed(extras).do(Vote("Ann", "no"))
    return count(t.do(*t.legal(Vote)[:1]))


def first_voter(extras):
    return proposed(extras, x={"Ann": 2, "Cy": 1}).state.to_act


def may_abstain(extras):
    return bool(proposed(extras).legal(a.Pass))


def step_with_one_president(extras):
    return proposed(extras, x={"Bob": 2, "Ann": 1}).step


def chooser_and_president(extras):
    t = proposed(extras).do(Vote("Ann", "yes"))
    return t.state.to_act, t.idle()["Consortium"].president


def after_a_failed_vote(extras):
    t = neighbours(extras, y={"Cy": 2}).lay("57", "C7").company(Z, 60, "C7").open("merger")
    t.do(a.Pass("Ann"), ProposeMerger("Cy", X, Y), Vote("Ann", "no"))
    return t.round, t.state.to_act


def may_propose_past_a_full_city(extras):
    t = neighbours(extras).lay("57", "C7").company("Overnight", 60, "C7").open("merger")
    return ProposeMerger("Ann", X, "Overnight") in t.legal()


def stations_left(extras):
    return new_major(extras).do(site("tax_break"))[MAJOR].stations


def placed_later(extras):
    t = new_major(extras).do(a.Pass(MAJOR)).lay("57", "C7", "C9").cash(**{MAJOR: 200})
    return t.until("station").do(site("tax_break", "C7"))


def cash_after_placing_later(extras):
    return placed_later(extras)[MAJOR].cash


def step_after_placing_later(extras):
    return placed_later(extras).step


def income(extras, at="C3", trains="3", **hexes):
    t = Table(extras, phase="3", **hexes).company(MAJOR, 90, at, trains=trains)
    SITES.set(t.state, ((MAJOR, "C3"),))
    return t.open("operating")[MAJOR].cash


def income_with_no_train(extras):
    return income(extras, trains="", C3="mine")


def income_at_the_mines_dead_end(extras):
    return income(extras, "C3.1", C3="mine")


def tax_break_in_each_round(extras):
    t = new_major(extras).do(site("tax_break"))
    return [t[MAJOR].cash, t.until(round_="OR 2.1")[MAJOR].cash]


def cash_after_granting_a_mountain(extras):
    t = new_major(extras, C7="mountain").cash(**{MAJOR: 50}).do(site("land_grant"))
    t[MAJOR].powers = t["Tunneling"].powers
    return t.do(a.LayTile(MAJOR, "C7", "9", 0))[MAJOR].cash


def colors_zoned_in_green(extras):
    t = new_major(extras).lay("14", "C3").lay("125", "C5").do(site("commercial_zoning"))
    return {t.state.rules.track.tiles[lay.tile].color for lay in t.legal(a.LayTile)}


def step_after_agricultural_zones(extras):
    t = new_major(extras)
    t[MAJOR].powers = t["Agricultural"].powers
    return t.do(site("commercial_zoning"), a.LayTile(MAJOR, "C5", "14", 0)).step


def bank_at_the_start(extras):
    return Table(extras).state.bank.cash


def broken_by_a_sale(extras, bank):
    t = neighbours(extras, x={"Ann": 3}).cash(bank=bank).open("stock")
    return t.do(a.SellShares("Ann", X, 20))


def broken_at_exactly_zero(extras):
    return BANK_BROKEN.get(broken_by_a_sale(extras, 100).state)


def last_round(extras):
    return broken_by_a_sale(extras, 1).finish().round


def end_after_a_refill(extras):
    return broken_by_a_sale(extras, 1).cash(bank=999).until(round_="SR 2").state.end


def last_round_after_a_tax_break(extras):
    return new_major(extras).cash(bank=80).do(site("tax_break")).finish().round


def exports_in_a_cycle(extras):
    return neighbours(extras).open("operating").until(round_="SR 2").state.scrapped


def end_of_an_idle_game(extras):
    return neighbours(extras).open("operating").until(round_="SR 3").state.end


def certificates_of_a_president(extras):
    return shares.certificates(Table(extras).company(X, 60, Ann=3).state, "Ann")


def holding(extras, count):
    """Five players, so that the limit is 10. Ann holds single shares of four majors."""
    t = Table(extras, 5, "3").cash(Ann=500)
    for name, held in (("System", 3), ("Federation", 3), ("Experiment", 3), (MAJOR, count - 9)):
        t.company(name, 60, trains="3", Bob=3, Ann=held)
    return t.open("stock").until(by="Ann")


def may_bid(extras):
    """At the limit, and over it."""
    return [bool(holding(extras, count).legal(BidToLaunch)) for count in (10, 11)]


def choices_over_the_limit(extras):
    t = Table(extras, 5, "3").cash(Ann=500).company(X, 60, trains="3", Bob=2)
    for name in ("System", "Federation", "Experiment", "Consortium", "International"):
        t.company(name, 60, trains="3", pool=5, Bob=3, Ann=2)
    t.company(MAJOR, 60, trains="3", pool=5, Bob=3, Ann=1).open("stock")
    mine = [action for action in t.legal() if action.by == "Ann"]
    return {(action.name, getattr(action, "percent", None)) for action in mine}


def vote(change):
    return f"merger_decision: {{{change}}}"


def hq(change):
    return f"headquarters: {{{change}}}"


MICRO, LOCAL, DROP = "+micro", "+no-local-routes", "+drop-per-share"
VOTE, HQ, BANK = "+hostile-mergers", "+headquarters", "+bank-break"
EARLY_MERGERS = "sequence: {cycle: [stock, {round: operating, times: 2}, merger]}"
BLANK_CARD = "map_pieces: {cards: {own: {yellow: 10, green: 20, purple: 30, gray: 40}}}"

# What is observed, in which variant, the other reading, what ours gives, and what the other gives.
READINGS = [
    (survives_with_no_train_on_sale, MICRO, "trainless_penalty: liquidated", True, False),
    (round_after_a_yellow_set, MICRO, EARLY_MERGERS, "SR 2", "MR 1"),
    (long_only_minors_appear, MICRO, "map_building: {removed: [9, 10, 11, 21, 26]}", True, False),
    (prices_with_no_route, LOCAL, "no_route_move: stays", (80, 50), (90, 50)),
    (sale_of_three, DROP, "sale_proceeds: falling", (360, 90), (120 + 110 + 100, 90)),
    (price_after_forced_sales, DROP, "emergency_sales: {one_step: true}", 60, 80),
    (paid_for_a_sale_down_to, DROP, "closing_company: {seller_paid: false}", [90, 120], [0, 120]),
    (yellow_values, "+different-destinations", BLANK_CARD, {20, 30}, {10, 20, 30}),
    (
        adaptive_has_a_home,
        "+randomized-minors",
        "map_pieces: {tiles: {21: {home: 1}}}",
        False,
        True,
    ),
    (count_with_a_pool_share, VOTE, vote("pool_compares: mean"), "2 to 2", "3 to 2"),
    (count_with_single_shares, VOTE, vote("president_votes: one"), "3 to 2", "2 to 1"),
    (count_when_ann_changes_her_mind, VOTE, vote("split: true"), "2 to 2", "3 to 1"),
    (may_abstain, VOTE, vote("abstain: false"), True, False),
    (first_voter, VOTE, vote("proposer: free"), "Cy", "Bob"),
    (first_voter, VOTE, vote("first_voter: priority"), "Cy", "Ann"),
    (step_with_one_president, VOTE, vote("one_president: decides"), "merger_vote", "merge"),
    (may_propose_past_a_full_city, VOTE, vote("reach: both"), True, False),
    (after_a_failed_vote, VOTE, vote("failure: pass"), ("MR 1", "Ann"), ("SR 2", "Ann")),
    (after_a_failed_vote, VOTE, vote("failure: free"), ("MR 1", "Ann"), ("MR 1", "Cy")),
    (chooser_and_president, VOTE, vote("chooser: proposer"), ("Ann", "Ann"), ("Bob", "Ann")),
    (stations_left, HQ, hq("extra_station: true"), (60, 60), (60, 60, 60)),
    (cash_after_placing_later, HQ, hq("free_later: true"), 200 - 60 + 80, 200 + 80),
    (cash_after_placing_later, HQ, hq("income_at_once: true"), 220, 220 + 10),
    (step_after_placing_later, HQ, hq("uses_turn_station: false"), "routes", "station"),
    (income_with_no_train, HQ, hq("income_needs_train: true"), 15, 0),
    (income_at_the_mines_dead_end, HQ, hq("income_from_best_stop: true"), 10, 15),
    (tax_break_in_each_round, HQ, hq("effect_at_once: false"), [80, 90], [0, 90]),
    (cash_after_granting_a_mountain, HQ, hq("free_terrain: true"), 50 - 40 + 60, 50),
    (colors_zoned_in_green, HQ, hq("zoning_ahead: 1"), {"purple", "gray"}, {"purple"}),
    (
        step_after_agricultural_zones,
        HQ,
        hq("zoning_bonus_lay: true"),
        "commercial_zoning",
        "land_grant",
    ),
    (bank_at_the_start, BANK, "bank_pays_starting_cash: false", 7100, 8000),
    (broken_at_exactly_zero, BANK, "bank_breaks_at: below_zero", True, False),
    (end_after_a_refill, BANK, "bank_recovers: true", "bank", None),
    (last_round, BANK, "bank_break_in_sr: one_round", "OR 1.2", "OR 1.1"),
    (last_round, BANK, "final_merger_round: true", "OR 1.2", "MR 1"),
    (last_round_after_a_tax_break, BANK + HQ, "bank_break_in_mr: now", "OR 2.2", "MR 1"),
    (last_round_after_a_tax_break, BANK + HQ, "bank_break_in_mr: one_round", "OR 2.2", "OR 2.1"),
    (end_of_an_idle_game, BANK, "sequence: {cycles: 2}", None, "cycles"),
    (certificates_of_a_president, BANK, "president_certificate_count: by_shares", 2, 3),
    (may_bid, BANK, "launch_auction: {at_limit: allowed}", [False, False], [True, False]),
    (choices_over_the_limit, BANK, "sell_down: past_pool_limit", set(), {("sell_shares", 10)}),
]

# Here the reading is only that a stated rule, or the usual one, holds in the variant too.
CARRIED_OVER = [
    (
        must_buy_with_no_route,
        LOCAL,
        "must_own_train: if_route\nminor_must_own_train: if_route",
        True,
        False,
    ),
    (the_mine_alone, LOCAL, "same_hex_twice: forbidden", 50, 0),
    (sale_of_three, DROP, "sale_price_drop: {per: certificate}", (360, 90), (360, 100)),
    (exports_in_a_cycle, BANK, "train_export: none", ("3",), ()),
]
FIELDS = ("observe", "variant", "change", "usual", "changed")


@pytest.mark.parametrize(FIELDS, READINGS + CARRIED_OVER, ids=named)
def test_another_reading_plays_differently(write, observe, variant, change, usual, changed):
    assert both_readings(write, observe, change, variant) == (usual, changed)


def test_each_reading_is_marked_as_assumed():
    assert [change for _, variant, change, *_ in READINGS if not assumed(change, variant)] == []


def test_a_free_headquarters_needs_no_cash_but_a_station_still_does(write):
    own = write("own.yaml", f"includes: [headquarters]\n{hq('free_later: true')}")
    t = new_major(f"+{own}").do(a.Pass(MAJOR)).lay("57", "C7").until("station")
    t.refuses(a.PlaceStation(MAJOR, "C7"), "needs 60")
    assert t.do(site("tax_break", "C7"))[MAJOR].cash == 80


def test_only_a_file_that_includes_an_option_may_change_its_values(write):
    change = "bank_breaks_at: below_zero"
    for name in ("a.yaml", "z.yaml"):
        own = write(name, f"includes: [bank-break]\n{change}")
        for spec in (f"lost-atlas+{own}+bank-break", f"lost-atlas+bank-break+{own}"):
            assert load(spec).get("bank_breaks_at") == "below_zero"
    with pytest.raises(InputError, match="they set bank_breaks_at differently"):
        load("lost-atlas+bank-break+" + write("rival.yaml", change))
