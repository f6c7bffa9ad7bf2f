"""Each assumed reading of the standard game is shown as one, and has another in YAML."""

import pytest
from atlas_table import LINE, MAJOR, Table, X, Y, Z, neighbours
from readings import assumed, both_readings, named

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import actions as a
from rules18xx.engine.game import play, trains
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.mechanics.powers.markers import PlaceMarker
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch
from rules18xx.engine.mechanics.stock.issuing import IssueShare


def merged(extras, **table):
    t = neighbours(extras, **table).open("merger").do(ProposeMerger(X, X, Y), Vote(Y, "yes"))
    return t.do(a.TakeCharter("Ann", MAJOR))


def merger_price(extras):
    return merged(extras, prices=(150, 120))[MAJOR].price


def may_sell_the_major(extras):
    return bool(merged(extras, x={"Ann": 3}).legal(a.SellShares))


def pool_after_discard(extras):
    t = merged(extras, x={"Ann": 2, "trains": "3 3"}, y={"Bob": 2, "trains": "3 3"}, phase="4")
    return t.idle().state.pool_trains


def who_acts_after_refusal(extras):
    t = neighbours(extras, (70, 100)).lay("57", "C7").company(Z, 60, "C7").open("merger")
    return t.do(ProposeMerger(Y, Y, X), Vote(X, "no")).state.to_act


def last_round(extras):
    t = neighbours(extras)
    t.state.cycle = 6
    return t.open("operating").finish().round


def pool_after_rust(extras):
    t = Table(extras, phase="3")
    t.state.pool_trains = ("2",)
    trains.introduce(t.state, "4")
    return t.state.pool_trains


def overnight_into_a_full_city(extras):
    t = Table(extras, **LINE).lay("57", "C3", "C5").company(Y, 60, "C5")
    return t.company("Overnight", 60, "C3", trains="2").earnings("Overnight")


def suburb_under_a_station(extras):
    t = Table(extras, **LINE).lay("57", "C3", "C5").company("Suburban", 60, "C3", trains="2")
    t.open("operating").do(PlaceMarker("Suburban", "C5"))
    t.state.layout = t.state.layout.with_station("Suburban", ("C5", 0))
    return t.earnings("Suburban")


def express_beside_a_rusted_train(extras):
    t = Table(extras, phase="4", **LINE).lay("57", *LINE).company(MAJOR, 60, "C3", trains="3")
    t[MAJOR].powers, t[MAJOR].rusted = t["Express"].powers + t["Resourceful"].powers, ("2",)
    return t.earnings(MAJOR)


def tied_winners(extras):
    t = Table(extras).company(X, 60, Cy=2).cash(Cy=0)
    t.state.priority = "Bob"
    return play.winners(t.state)


def step_after_falling_to_zero(extras):
    t = Table(extras).company(X, 10, cash=100).company(Y, 10, trains="2", Bob=2).open("operating")
    t.do(IssueShare(X)).until("track")
    actor = t.state.to_act
    t.until(by=Y)
    return actor, X in t.state.corporations, t.state.pool_trains


def first_of_two_sold_out(extras):
    t = Table(extras).company(X, 80, trains="2", Ann=3, Bob=2)
    t.company(Y, 80, trains="2", Bob=3, Ann=2)
    return t.open("stock").until(round_="OR 1.1").state.to_act


def first_after_a_rise_past_the_top(extras):
    t = Table(extras).company(X, 500, trains="2", Ann=3, Bob=2).company(Y, 500, trains="2")
    return t.open("stock").until(round_="OR 1.1").state.to_act


def rusted_train_after_an_idle_turn(extras):
    t = Table(extras, phase="4", **LINE).company("Resourceful", 60, "C3", cash=300)
    t["Resourceful"].rusted = ("2",)
    t.open("operating").until("trains")
    return t["Resourceful"].rusted


def must_buy_after_a_last_run(extras):
    t = Table(extras, phase="4", **LINE).lay("57", "C3").company("Resourceful", 60, "C3", cash=300)
    t["Resourceful"].rusted = ("2",)
    t.open("operating").until("trains")
    assert t["Resourceful"].rusted == ()
    return not t.legal(a.Pass)


def may_add_a_station_to_a_suburb(extras):
    t = Table(extras, phase="3", **LINE).lay("57", *LINE).company(MAJOR, 60, "C3", trains="3")
    t[MAJOR].powers = t["Suburban"].powers
    t.open("operating").do(PlaceMarker(MAJOR, "C5")).until("station")
    return a.PlaceStation(MAJOR, "C5") in t.legal()


def priority_after_an_auction(extras):
    t = Table(extras).open("stock").do(BidToLaunch("Ann", 120), BidToLaunch("Bob", 300))
    return t.until(round_="OR 1.1").state.priority


def priority_after_an_idle_round(extras):
    return Table(extras).company(X, 60).open("stock").until(round_="OR 1.1").state.priority


def short_of_a_train(extras, **major):
    """Ann must find 50 for X's train, and holds a share of Bob's major."""
    t = Table(extras, phase="4").company(X, 110, cash=250).cash(Ann=0)
    t.company(MAJOR, 90, trains="4", **({"Bob": 3, "Ann": 1} | major))
    return t.company(Y, 80, trains="4", Cy=2)


def next_after_a_forced_sale(extras):
    t = short_of_a_train(extras).open("operating").until("trains")
    return t.do(a.SellShares("Ann", MAJOR, 10), a.BuyTrain(X, "4", 300)).state.to_act


def forced_sales_open(extras):
    tables = (short_of_a_train(extras, pool=5), short_of_a_train(extras, turns=0))
    return [bool(t.open("operating").until("trains").legal(a.SellShares)) for t in tables]


def may_upgrade_after_a_leadoff(extras):
    t = Table(extras, **LINE).lay("57", "C3").company(X, 60, "C3", cash=200, turns=0)
    t.state.depot["2"] = 0
    t.open("operating").do(a.BuyTrain(X, "3", 200))
    upgrade = a.LayTile(X, "C3", "14", 0)
    return [upgrade in t.until("track", round_=each).legal() for each in ("OR 1.1", "OR 1.2")]


def may_build_up_to_a_fixed_city(extras):
    t = Table(extras, C5="city", D6="bridge-city").company(X, 60, "C5")
    return a.LayTile(X, "C5", "57", 2) in t.open("operating").until("track").legal()


def may_build_up_to_a_bridge(extras):
    t = Table(extras, C5="city", C3="water").lay("721", "C3").company(X, 60, "C5")
    return a.LayTile(X, "C5", "57", 0) in t.open("operating").until("track").legal()


def upgrades_of_tile_25(extras):
    track = Table(extras).state.rules.track
    return {name for name, _ in track.fits(track.tiles["25"])}


def revenue_with_a_train_left_idle(extras):
    t = Table(extras, **LINE).lay("57", "C3", "C5").company(X, 60, "C3", trains="2 2")
    t.open("operating").until("routes")
    try:
        t.do(a.RunRoutes(X, (("2", (("C3", "C5"),)),)))
    except RuleError as refusal:
        return refusal.rule
    return REVENUE.get(t.state)


def endless_train(extras, company=X, train="4"):
    t = Table(extras, phase="6").company(company, 60, cash=800, trains=train)
    t.state.depot["6"] = 0
    return t.open("operating").until("track").idle()


def may_trade_in(extras):
    """At the limit, below it, and with a 5-train."""
    tables = (
        endless_train(extras),
        endless_train(extras, MAJOR),
        endless_train(extras, MAJOR, "5"),
    )
    return [any(buy.trade_in for buy in t.legal(a.BuyTrain)) for t in tables]


def pool_after_a_trade_in(extras):
    t = endless_train(extras, train="5")
    return t.do(a.BuyTrain(X, "inf", 800, trade_in="5")).state.pool_trains


def ruined(extras):
    """Ann has 20 and X has 50, towards a train of 300. Her share of the major cannot be sold."""
    t = Table(extras, phase="4").company(X, 110, cash=50, Ann=2, Bob=1).cash(Ann=20, Bob=0, Cy=0)
    t.company(MAJOR, 90, trains="4", pool=5, Cy=2, Ann=1)
    return t.open("operating").until("trains")


def after_playing_on(extras):
    t = ruined(extras).do(a.Bankrupt(X, play_on=True))
    return t["Bob"].cash, t[MAJOR].percent(t[MAJOR].pool)


def end_after_the_listed_bankruptcy(extras):
    t = ruined(extras)
    return t.do(*t.legal(a.Bankrupt)).state.end


def winners_after_a_bankruptcy(extras):
    return play.winners(ruined(extras).do(a.Bankrupt(X)).state)


def may_ask_one_that_passed(extras):
    return bool(neighbours(extras).open("merger").do(a.Pass(X)).legal(ProposeMerger))


def presidents_in_ties(extras):
    """Ann's X operates first. Cy ties with the other president, and then Bob ties with Di."""
    holdings = [
        ({"Ann": 2, "Bob": 2, "Cy": 1}, {"Cy": 2, "Bob": 1}),
        ({"Ann": 2, "Bob": 2, "Di": 1}, {"Cy": 2, "Di": 2, "Bob": 1}),
    ]
    found = []
    for x, y in holdings:
        t = neighbours(extras, x=x, y=y, players=4)
        t.state.priority = "Di"
        found.append(t.open("merger").do(ProposeMerger(X, X, Y), Vote(Y, "yes")).state.to_act)
    return found


def power(name, id_, change):
    return f"corporations: {{{name}: {{powers: {{{id_}: {{do: {{{change}}}}}}}}}}}"


NO_LAST_MERGERS = """sequence:
  cycle: [stock, {round: operating, times: 2}, {round: merger, in_last_cycle: false}]"""
LAST_RUN, SUBURBS = ("Resourceful", "last_run"), ("Suburban", "suburbs")
PURPLE = {"40", "45", "46"}
SHARED_OUT = "bankrupt_assets: {treasuries: shareholders"

# What is observed, the other reading, what ours gives, and what the other gives.
READINGS = [
    (last_round, NO_LAST_MERGERS, "MR 6", "OR 6.2"),
    (pool_after_rust, "pool_trains_rust: false", (), ("2",)),
    (
        step_after_falling_to_zero,
        "closing_company: {when: end_of_turn}",
        (Y, False, ()),
        (X, False, ("2",)),
    ),
    (first_after_a_rise_past_the_top, "blocked_rise: stays", Y, X),
    (first_of_two_sold_out, "simultaneous_moves: reverse_order", X, Y),
    (rusted_train_after_an_idle_turn, power(*LAST_RUN, "kept_until_run: true"), (), ("2",)),
    (express_beside_a_rusted_train, power(*LAST_RUN, "counts_as_owned: false"), 80, 100),
    (must_buy_after_a_last_run, power(*LAST_RUN, "excuses_purchase: true"), True, False),
    (overnight_into_a_full_city, power("Overnight", "overnight", "may_end: false"), 40, 20),
    (may_add_a_station_to_a_suburb, power(*SUBURBS, "bars_station: true"), True, False),
    (suburb_under_a_station, power(*SUBURBS, "kept_under_station: false"), 50, 40),
    (priority_after_an_auction, "launch_auction: {counts_for: winner}", "Bob", "Cy"),
    (priority_after_an_idle_round, "idle_round_priority: moves_on", "Ann", "Bob"),
    (next_after_a_forced_sale, "operating_order: {resort: round_start}", Y, MAJOR),
    (may_upgrade_after_a_leadoff, "leadoff_phase: next_turn", [True, True], [False, True]),
    (may_build_up_to_a_bridge, "track_to_bridge: builder_only", True, False),
    (may_build_up_to_a_fixed_city, "track_to_fixed_city: forbidden", True, False),
    (upgrades_of_tile_25, "barred_upgrades: {25: [LA3]}", {*PURPLE, "LA3"}, PURPLE),
    (
        revenue_with_a_train_left_idle,
        "best_revenue_required: not_required",
        "best_revenue_required",
        40,
    ),
    (may_trade_in, "trade_in_at_limit: false", [True] * 3, [False, True, True]),
    (
        may_trade_in,
        "trains: {inf: {trade_in: {4: {delete: true}}}}",
        [True] * 3,
        [False, False, True],
    ),
    (pool_after_a_trade_in, "traded_in_train: pool", (), ("5",)),
    (forced_sales_open, "emergency_sales: {stock_round_limits: false}", [False] * 2, [True] * 2),
    (after_playing_on, SHARED_OUT + "}", (100, 60), (100 + 10, 60)),
    (after_playing_on, SHARED_OUT + ", cash: company}", (100, 60), (100 + 14, 60)),
    (after_playing_on, "bankrupt_assets: {shares: treasury}", (100, 60), (100, 50)),
    (end_after_the_listed_bankruptcy, "bankruptcy_default: play_on", "bankrupt", None),
    (winners_after_a_bankruptcy, "bankrupt_rank: by_worth", ["Cy"], ["Ann"]),
    (who_acts_after_refusal, "merger_decision: {retry: false}", Y, Z),
    (may_ask_one_that_passed, "merger_decision: {ask_passed: false}", True, False),
    (presidents_in_ties, "merger_round: {president_tie: clockwise}", ["Cy", "Bob"], ["Bob", "Bob"]),
    (presidents_in_ties, "merger_round: {president_tie: priority}", ["Cy", "Bob"], ["Bob", "Di"]),
    (merger_price, "merger_round: {price_cap: true}", 135, 110),
    (may_sell_the_major, "merger_round: {sell_at_once: false}", True, False),
    (pool_after_discard, "merger_round: {excess_trains: removed}", ("3",), ()),
    (tied_winners, "unbroken_tie: priority", ["Ann", "Bob"], ["Bob"]),
]


@pytest.mark.parametrize(("observe", "change", "usual", "changed"), READINGS, ids=named)
def test_a_reading_is_assumed_and_another_plays_differently(write, observe, change, usual, changed):
    assert both_readings(write, observe, change) == (usual, changed)
    assert assumed(change)


def test_stated_rules_are_not_marked_as_assumed():
    rules = load("lost-atlas+bank-break+hostile-mergers+cut-throat").rules
    stated = ("certificate_limit", "dividend_move", "sale_price_drop", "bank_size", "winner_tie")
    assert not any(rules[key].assumptions for key in stated)


def test_a_barred_upgrade_must_name_tiles_that_exist(write):
    with pytest.raises(InputError, match='there is no tile "LA33"'):
        build_game(load("lost-atlas+" + write("own.yaml", "barred_upgrades: {25: [LA33]}"), 3))
