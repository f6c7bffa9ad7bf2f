"""Six worked examples, with figures worked out by hand from the rules."""

import pytest
from atlas_table import LINE, MAJOR, Table, X, Y, Z, neighbours

from rules18xx.engine.game import actions as a
from rules18xx.engine.game import play, shares
from rules18xx.engine.game.ending import BANK_BROKEN
from rules18xx.engine.mechanics.companies.headquarters import PlaceHeadquarters
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger, Vote
from rules18xx.engine.mechanics.powers.markers import PlaceMarker


@pytest.mark.parametrize(
    ("prices", "cy", "count", "price"),
    [
        ((100, 70), "yes", "passes, 5 to 3", 80),
        ((100, 70), "no", "fails, 4 to 4", None),
        ((80, 70), "yes", "fails, 3 to 3", None),
        ((70, 70), "yes", "passes, 3 to 2", 70),
    ],
)
def test_1_hostile_vote(prices, cy, count, price):
    t = neighbours(
        "+hostile-mergers", prices, {"Ann": 2, "Cy": 1, "pool": 1}, {"Bob": 2, "pool": 2}
    )
    t.open("merger").do(a.Pass("Ann"), ProposeMerger("Bob", Y, X))
    t.do(Vote("Cy", cy), Vote("Ann", "no"))
    assert t.said(count)
    if price is None:
        assert (t[X].price, t[Y].price) == prices
    else:
        t.do(a.TakeCharter("Ann", MAJOR))
        assert (t[MAJOR].price, t[MAJOR].president) == (price, "Ann")


def merged(table):
    return table.open("merger").do(ProposeMerger(X, X, Y), Vote(Y, "yes"))


@pytest.mark.parametrize(
    ("prices", "price"), [((135, 100), 110), ((90, 60), 70), ((150, 120), 135)]
)
def test_2_merger_price(prices, price):
    t = merged(neighbours(prices=prices)).do(a.TakeCharter("Ann", MAJOR))
    assert t[MAJOR].price == price


def test_2_what_the_merger_does_to_holdings_and_trains():
    x, y = {"Ann": 3, "trains": "3 3"}, {"Bob": 2, "Ann": 1, "trains": "3 3"}
    t = neighbours("", (135, 100), x, y, phase="4").cash(Ann=0, Bob=0)
    assert play.result(t.state) == {"Ann": 505, "Bob": 200, "Cy": 300}
    merged(t).do(a.TakeCharter("Ann", MAJOR))
    assert play.result(t.state) == {"Ann": 440, "Bob": 220, "Cy": 300}
    t.refuses(a.Pass(MAJOR), "must discard").do(a.DiscardTrain(MAJOR, "3"))
    assert (t[MAJOR].trains, t.state.pool_trains) == (("3", "3", "3"), ("3",))


def headquarters_income(tile, effect, *lays):
    """The table two cycles after the merger. Players hold every share, so no dividend is kept."""
    t = neighbours("+headquarters", C3="capital" if tile == "294" else "city", phase="3")
    t.lay(tile, "C3")
    merged(t).do(a.TakeCharter("Ann", MAJOR), PlaceHeadquarters(MAJOR, "C3", 0, effect), *lays)
    t[MAJOR].unsold, t[MAJOR].held["Cy"] = 0, t[MAJOR].unsold
    t.until("trade_shares", round_="SR 4")
    return t


def test_3_headquarters_income():
    assert headquarters_income("294", "tax_break")[MAJOR].cash == 80 + 4 * 25
    assert headquarters_income("14", "tax_break")[MAJOR].cash == 80 + 4 * 15
    zoned = headquarters_income("294", "commercial_zoning", a.LayTile(MAJOR, "C3", "297", 0))
    assert zoned[MAJOR].cash == 4 * 30
    plain = headquarters_income("294", "tax_break")
    assert zoned.earnings(MAJOR) == plain.earnings(MAJOR) + 2 * 10


def test_3_a_suburb_adds_nothing_to_the_income():
    t = Table("+headquarters", phase="3", **LINE).lay("14", "C5").lay("57", "C3")
    t.company(MAJOR, 100, "C3", cash=0, trains="3", Ann=6, Bob=4)
    t[MAJOR].powers = t["Suburban"].powers
    t.open("operating").do(PlaceMarker(MAJOR, "C5")).until("station")
    t.do(PlaceHeadquarters(MAJOR, "C5", 0, "tax_break")).until(round_="OR 1.2")
    assert (t[MAJOR].cash, t.earnings(MAJOR)) == (80 + 15, 20 + 30 + 10)


@pytest.mark.parametrize(("option", "price"), [("", 110), ("+drop-per-share", 90)])
def test_4_drop_per_share(option, price):
    t = Table(option, phase="3").company(MAJOR, 120, Ann=5).cash(Ann=0).open("stock")
    t.do(a.SellShares("Ann", MAJOR, 30))
    assert (t["Ann"].cash, t[MAJOR].price) == (360, price)


@pytest.mark.parametrize(
    ("option", "track", "share", "price"),
    [
        ("", ["C3", "C5"], 12, 70),
        ("+no-local-routes", ["C3", "C5"], 8, 60),
        ("", ["C3"], 8, 60),
        ("+no-local-routes", ["C3"], 0, 50),
    ],
)
def test_5_local_route(option, track, share, price):
    t = Table(option, **LINE).lay("57", *track).cash(Bob=0)
    t.company(X, 60, "C3", trains="2 2", Ann=2, Bob=1).company(Y, 60, trains="2", Cy=2)
    t.open("operating").until(by=Y)
    assert (t["Bob"].cash, t[X].price) == (share, price)
    assert t[X].arrival > t[Y].arrival


def test_6_bank_break():
    t = Table("+bank-break", 4, "6", **LINE).lay("57", "C3")
    assert t.state.bank.cash == 6900
    t.company(MAJOR, 150, "C3", cash=750, trains="6", pool=2, Ann=6, Bob=1).cash(bank=150)
    t.state.depot["6"] = 0
    t.open("operating").until("routes")
    play.apply(
        t.state, a.RunRoutes(MAJOR, (), 300), waive=frozenset({"routes", "best_revenue_required"})
    )
    assert not BANK_BROKEN.get(t.state)
    t.do(a.Dividend(MAJOR, "payout"))
    assert (t.state.bank.cash, BANK_BROKEN.get(t.state)) == (-90, True)
    t.do(a.BuyTrain(MAJOR, "7", 750))
    assert t.state.bank.cash == 660
    assert (t.finish().state.end, t.round) == ("bank", "OR 1.2")


def test_6_worth_and_certificates():
    t = Table("+bank-break", 4).company(MAJOR, 150, Ann=6).company(Z, 90, Ann=3).cash(Ann=1210)
    assert play.result(t.state)["Ann"] == 2380
    assert (shares.certificates(t.state, "Ann"), t.state.rules.shares.certificate_limit) == (7, 12)
