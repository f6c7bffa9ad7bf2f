"""The standard game, each rule beside the nearest case that it does not cover."""

import pytest
from atlas_table import LINE, MAJOR, NAMES, Table, X, Y, Z, neighbours, rules_of

from rules18xx.engine.game import actions as a
from rules18xx.engine.game import play
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch
from rules18xx.engine.mechanics.stock.issuing import IssueShare, RedeemShare


def new_game(extras="", players=3):
    table = Table(extras, players)
    table.state = play.new_game(rules_of(extras, players), NAMES[:players], seed=1, log=True)
    return table


def fronts(table):
    return [action.corporation for action in table.legal(a.TakeCharter)]


@pytest.mark.parametrize(
    ("mode", "players", "cash", "trains", "minors", "columns"),
    [
        ("long", 3, 300, [7, 5, 4, 3, 2, None], 12, 3),
        ("long", 4, 275, [7, 6, 4, 3, 3, None], 12, 3),
        ("long", 5, 220, [7, 6, 4, 3, 3, None], 12, 3),
        ("short", 2, 450, [6, 4, 3, 2, 1, None], 8, 2),
        ("short", 3, 300, [6, 4, 3, 2, 1, None], 8, 2),
        ("short", 4, 275, [6, 5, 3, 2, 2, None], 8, 2),
        ("short+randomized-minors", 4, 275, [6, 5, 3, 2, 2, None], 8, 2),
        ("micro", 3, 225, [5, 4, 4], 6, 2),
        ("micro", 2, 225, [3, 3, 3], 4, 2),
    ],
)
def test_set_up(mode, players, cash, trains, minors, columns):
    t = new_game(f"+{mode}", players)
    assert {player.cash for player in t.state.players.values()} == {cash}
    assert list(t.state.depot.values()) == trains
    in_play = {c.id for c in t.state.corporations.values() if c.kind.name == "minor"}
    assert len(in_play) == minors
    assert in_play - {"Adaptive"} == set(t.state.layout.reserved)
    assert len(fronts(t.do(BidToLaunch("Ann", 120)).until("choose_charter"))) == columns


def test_an_auction_runs_clockwise_and_the_next_turn_follows_the_opener():
    t = new_game().refuses(BidToLaunch("Ann", 115), "at least 120")
    t.refuses(BidToLaunch("Ann", 122), "multiple of 5").refuses(BidToLaunch("Ann", 305), "has")
    t.do(BidToLaunch("Ann", 120), a.Pass("Bob")).refuses(BidToLaunch("Cy", 120), "at least 125")
    t.do(BidToLaunch("Cy", 125), BidToLaunch("Ann", 130))
    t.refuses(BidToLaunch("Bob", 200), "Cy is to decide")
    t.do(BidToLaunch("Cy", 165), a.Pass("Ann"))
    front = fronts(t)
    name = next(name for name in front if name != "Adaptive")
    behind = next(name for name in t.state.layout.reserved if name not in front)
    t.refuses(a.TakeCharter("Cy", behind), "front charter").do(a.TakeCharter("Cy", name))
    assert (t[name].cash, t[name].price, t[name].held, t[name].unsold) == (165, 80, {"Cy": 2}, 3)
    assert t.state.layout.stations(name) == [(t[name].charter.home, 0)]
    assert (t["Cy"].cash, t["Ann"].cash, t.state.to_act) == (135, 300, "Bob")
    t.do(BidToLaunch("Bob", 300))
    assert len(set(fronts(t)) - set(front)) == 1


@pytest.mark.parametrize(
    ("phase", "bid", "price"), [("2", 120, 60), ("2", 200, 90), ("3", 240, 110), ("5", 300, 135)]
)
def test_the_launch_price_is_half_the_bid_up_to_the_phase_ceiling(phase, bid, price):
    t = Table(phase=phase).open("stock").do(BidToLaunch("Ann", bid)).until("choose_charter")
    name = fronts(t)[0]
    assert t.do(a.TakeCharter("Ann", name))[name].price == price


def test_a_first_round_without_a_launch_is_dealt_and_played_again():
    t = new_game()
    first = fronts(new_game().do(BidToLaunch("Ann", 300)))
    assert t.idle().idle().idle().round == "SR 1"
    assert fronts(t.do(BidToLaunch("Ann", 300))) != first
    assert t.until("leadoff_train").round == "OR 1.1"


def test_a_turn_sells_then_buys_or_else_opens_an_auction():
    t = Table().company(X, 80, Ann=3).company(Y, 60, Bob=2, Ann=1, turns=0).open("stock")
    t.refuses(a.SellShares("Ann", Y, 20), "has not operated").do(a.SellShares("Ann", X, 20))
    t.refuses(BidToLaunch("Ann", 120), "whole turn").refuses(a.BuyShare("Ann", X), "has sold")
    t.do(a.BuyShare("Ann", Y))
    assert (t[X].price, t[Y].cash, t["Ann"].cash, t.state.to_act) == (70, 60, 320, "Bob")


def test_only_a_company_wholly_held_by_players_rises():
    t = Table().company(X, 80, trains="2", Ann=3, Bob=2).company(Y, 80, Bob=3, Ann=1)
    t.open("stock").until(round_="OR 1.1")
    assert (t[X].price, t[Y].price) == (90, 80)


@pytest.mark.parametrize(("turns", "step"), [(0, "leadoff_train"), (1, "issue_or_redeem")])
def test_a_leadoff_train_is_for_a_first_turn_only(turns, step):
    t = Table(**LINE).lay("57", "C3").company(X, 60, "C3", cash=250, turns=turns).open("operating")
    assert t.step == step
    if not turns:
        t.do(a.BuyTrain(X, "2", 100)).refuses(a.BuyTrain(X, "2", 100), "cannot buy train now")
        assert t.until("dividend").said("2-train runs C3")


def test_issuing_lowers_the_price_and_redeeming_does_not():
    t = Table().company(X, 90, pool=1).company(Y, 70, cash=70, pool=2, Bob=2).open("operating")
    t.refuses(RedeemShare(X), "needs 90").do(IssueShare(X))
    assert (t[X].cash, t[X].price, t[X].pool, t.step) == (90, 80, 2, "track")
    t.until(by=Y).refuses(IssueShare(Y), "at most 50%").do(RedeemShare(Y))
    assert (t[Y].cash, t[Y].price, t[Y].unsold) == (0, 70, 2)


def test_a_company_dissolves_at_zero():
    t = Table(**LINE).company(X, 10, "C3", cash=5, trains="2").company(Y, 20, trains="2")
    t.open("operating").until(by=X).do(IssueShare(X))
    assert X not in t.state.corporations
    assert (t[Y].price, t.state.pool_trains, t.state.layout.tokens) == (10, ("2",), {})


def test_two_yellow_tiles_or_one_upgrade():
    def table():
        t = Table(phase="3", C7="mountain", C3="city").lay("57", "C3")
        return t.company(X, 60, "C3", cash=40, trains="3").open("operating").until("track")

    t = table().do(a.LayTile(X, "C5", "9", 0)).refuses(a.LayTile(X, "C3", "14", 0), "no such")
    t.do(a.LayTile(X, "C7", "9", 0))
    assert (t[X].cash, t.step) == (0, "routes")
    assert table().do(a.LayTile(X, "C3", "14", 0)).step == "routes"


@pytest.mark.parametrize(
    ("kind", "allowed"),
    [("blank", 1), ("bridge-city", 1), ("water", 0), ("border", 0), ("destination-26", 0)],
)
def test_what_track_may_point_at(kind, allowed):
    t = Table(C5="city", C3=kind, D4=kind).company(X, 60, "C5").open("operating").until("track")
    assert (a.LayTile(X, "C5", "6", 4) in t.legal()) == bool(allowed)


def test_a_capital_takes_only_capital_tiles():
    t = Table(C5="capital").company(X, 60, "C5").open("operating").until("track")
    assert {lay.tile for lay in t.legal(a.LayTile)} == {"291", "292", "293"}


def test_a_train_counts_both_stops_of_the_mine_but_one_half_of_the_port():
    t = Table("+no-local-routes", C3="mine", C9="port").lay("7", "D8", rotation=0)
    t.lay("7", "D10", rotation=2).company(X, 60, "C3", trains="2").company(
        Y, 60, "C9.1", trains="2"
    )
    assert (t.earnings(X), t.earnings(Y)) == (50, 0)


@pytest.mark.parametrize(("price", "after"), [(20, 40), (30, 40), (40, 50), (50, 50)])
def test_a_payout_of_40_moves_the_price_by_its_size(price, after):
    t = Table(**LINE).lay("57", "C3", "C5").company(X, price, "C3", trains="2", pool=1)
    t.cash(Ann=0).open("operating").until("dividend").idle()
    assert (t[X].price, t["Ann"].cash, t[X].cash) == (after, 16, 16)


def test_a_rise_past_the_top_goes_under_the_other_markers():
    t = Table().company(X, 500, trains="2", Ann=3, Bob=2).company(Y, 500, trains="2")
    assert t.open("stock").until(round_="OR 1.1").state.to_act == Y


def short_of_a_train(extras="", cash=0):
    t = Table(extras, phase="4").company(X, 110, cash=50, Ann=2).cash(Ann=cash)
    t.company(MAJOR, 90, cash=10, trains="4", Bob=3, Ann=3)
    return t.open("operating").until("trains")


@pytest.mark.parametrize(("option", "price"), [("", 80), ("+drop-per-share", 60)])
def test_prices_hold_until_a_forced_purchase_is_made(option, price):
    t = short_of_a_train(option).refuses(a.Pass(X), "must buy one")
    t.do(*[a.SellShares("Ann", MAJOR, 10)] * 3)
    assert (t[MAJOR].price, t["Ann"].cash) == (90, 270)
    t.refuses(a.Bankrupt(X), "can still raise").do(a.BuyTrain(X, "4", 300))
    assert (t[MAJOR].price, t["Ann"].cash, t[X].cash) == (price, 20, 0)


@pytest.mark.parametrize(("cash", "prices"), [(50, [1, 50]), (0, [])])
def test_a_forced_buyer_may_deal_with_another_company_from_its_treasury_alone(cash, prices):
    t = Table(phase="4").company(X, 110, cash=cash).company(MAJOR, 90, trains="4", Bob=3)
    t.open("operating").until("trains").refuses(a.BuyTrain(X, "4", 51, MAJOR), "may not help")
    assert [buy.price for buy in t.legal(a.BuyTrain) if buy.source == MAJOR] == prices


def test_a_run_below_the_best_is_refused():
    t = Table(**LINE).lay("57", "C3", "C5", "C7").company(X, 60, "C3", trains="3")
    short, long = (("C3", "C5"),), (("C3", "C5"), ("C5", "C7"))
    t.open("operating").until("routes").refuses(a.RunRoutes(X, (("3", short),)), "which earn 60")
    assert t.do(a.RunRoutes(X, (("3", long),))).step == "dividend"


def test_a_tie_goes_to_the_president_of_the_first_company_to_operate():
    t = Table().company(X, 60, Ann=2).company(Y, 70, Bob=2)
    assert play.winners(t.cash(Ann=320).state) == ["Bob"]
    assert play.winners(t.cash(Ann=321).state) == ["Ann"]


def test_the_endless_train_takes_a_trade_in_even_at_the_limit():
    t = Table(phase="6").company(X, 60, cash=1000, trains="4")
    t.state.depot["6"] = 0
    t.open("operating").until("trains").refuses(a.BuyTrain(X, "inf", 1000), "at the limit")
    t.do(a.BuyTrain(X, "inf", 800, trade_in="4"))
    assert (t[X].trains, t.state.pool_trains, t.state.phase.id) == (("inf",), (), "7")


def test_the_first_export_takes_every_2_train_and_no_merger_round_comes_before_green():
    t = neighbours(phase="2").open("operating").until(round_="SR 2")
    assert (t.state.depot["2"], t.state.depot["3"], t.state.phase.id) == (0, 5, "2")
    t.until(round_="SR 3")
    assert (t.state.depot["3"], t.state.phase.id) == (4, "3")
    assert t.until("merger").round == "MR 3"


@pytest.mark.parametrize(("mode", "last"), [("long", 6), ("short", 4), ("micro", 4)])
def test_the_game_ends_after_its_cycles(mode, last):
    t = Table(f"+{mode}").company(MAJOR, 500, cash=5000, trains="4").open("stock").finish()
    assert (t.state.end, t.state.cycle) == ("cycles", last)


def test_a_merger_needs_a_route_that_no_full_city_blocks():
    t = neighbours().lay("57", "C7").company(Z, 60, "C7", Cy=2).open("merger")
    t.refuses(ProposeMerger(X, X, Z), "no route")
    assert t.legal(ProposeMerger) == [ProposeMerger(X, X, Y)]


def test_a_refused_pair_is_barred_and_the_proposer_may_try_another():
    t = neighbours(prices=(70, 100)).lay("57", "C7").company(Z, 60, "C7", Bob=2).open("merger")
    t.do(ProposeMerger(Y, Y, X), Vote(X, "no")).refuses(ProposeMerger(Y, Y, X), "refused")
    assert t.do(ProposeMerger(Y, Y, Z)).step == "merge"


@pytest.mark.parametrize(
    ("x", "y", "president"),
    [
        ({"Ann": 2}, {"Bob": 2}, "Ann"),
        ({"Ann": 2}, {"Bob": 3}, "Bob"),
        ({"Ann": 2, "Cy": 2}, {"Bob": 3, "Cy": 1}, "Bob"),
        ({"Ann": 2, "Cy": 2}, {"Bob": 2, "Cy": 1}, "Cy"),
    ],
)
def test_who_presides_over_a_merger(x, y, president):
    t = neighbours(x=x, y=y).open("merger").do(ProposeMerger(X, X, Y), Vote(Y, "yes"))
    assert t.do(a.TakeCharter(president, MAJOR))[MAJOR].president == president


def test_a_major_takes_over_cash_shares_stations_and_abilities():
    t = (
        Table(phase="3", **LINE)
        .lay("57", "C3", "C5")
        .company("Expansive", 90, "C3", cash=30, pool=1)
    )
    t.company("Spacious", 70, "C5", cash=45, trains="3", Ann=2, Bob=1).open("merger")
    t.do(ProposeMerger("Expansive", "Expansive", "Spacious"), a.TakeCharter("Ann", MAJOR))
    major = t[MAJOR]
    assert (major.cash, major.held, major.pool, major.unsold) == (
        75,
        {"Ann": 4, "Bob": 1},
        1,
        4,
    )
    assert (major.stations, t.state.layout.stations(MAJOR)) == (
        (40, 60, 60),
        [("C3", 0), ("C5", 0)],
    )
    assert [type(power.effect).__name__ for power in major.powers] == ["ExtraTrains"]
    assert a.SellShares("Ann", MAJOR, 10) in t.legal()


@pytest.mark.parametrize(("kind", "other"), [("city", "C5"), ("mine", "C5.1")])
def test_of_two_stations_on_one_hex_one_comes_back_free(kind, other):
    t = Table(phase="3", C5=kind)
    if kind == "city":
        t.lay("15", "C5")
    t.company(X, 90, "C5").company(Y, 70, other).open("merger")
    t.do(ProposeMerger(X, X, Y), a.TakeCharter("Ann", MAJOR)).until("trade_shares")
    assert (t[MAJOR].stations, t.state.layout.stations(MAJOR)) == ((0, 60, 60), [("C5", 0)])
