"""Each minor's ability, beside a minor without it."""

import pytest
from atlas_table import LINE, Table, X, Y, Z

from rules18xx.engine.game import actions as a
from rules18xx.engine.mechanics.companies.merger.terms import ProposeMerger
from rules18xx.engine.mechanics.powers.markers import PlaceMarker
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch


def both(name, with_it, without):
    return pytest.mark.parametrize(("name", "expected"), [(name, with_it), (X, without)])


def line(name, phase="3", **company):
    """Four yellow cities in a row, with the company's station in the first."""
    t = Table(phase=phase, **LINE).lay("57", *LINE)
    return t.company(name, 100, "C3", **({"trains": "3"} | company))


@both("Expansive", 2, 1)
def test_expansive_has_a_second_station_for_40(name, expected):
    t = line(name, cash=40).open("operating").until("track").idle()
    t.do(*t.legal(a.PlaceStation)[:1])
    assert (len(t.state.layout.stations(name)), t[name].cash) == (expected, 80 - 40 * expected)


@both("Agricultural", {"yellow"}, set())
def test_agricultural_lays_one_yellow_tile_after_an_upgrade(name, expected):
    t = line(name).open("operating").until("track").do(a.LayTile(name, "C3", "14", 0))
    lays = t.legal(a.LayTile)
    assert {t.state.rules.track.tiles[lay.tile].color for lay in lays} == expected
    assert t.do(*lays[:1]).step == "routes"


@both("Resourceful", 1, 0)
def test_resourceful_runs_a_rusted_train_once_more(name, expected):
    t = line(name, trains="2", cash=900).company(Y, 110, cash=300, Bob=2)
    t.state.depot["3"] = 0
    t.open("operating").until("trains").do(a.BuyTrain(Y, "4", 300))
    assert not [buy for buy in t.legal(a.BuyTrain) if buy.source == name]
    t.until("trains", by=name).refuses(a.Pass(name), "must buy one").finish()
    assert len(t.said(f"{name}'s 2-train runs")) == expected


@both("Express", 60, 40)
def test_express_adds_a_stop_to_a_lone_train(name, expected):
    assert line(name, trains="2").earnings(name) == expected
    assert line(name, trains="2 2").earnings(name) == 40 + 20


def test_suburban_markers_pay_its_own_trains():
    name = "Suburban"
    t = line(name, trains="4").lay("293", "C9").open("operating")
    t.refuses(PlaceMarker(name, "C3"), "marker or station")
    t.refuses(PlaceMarker(name, "C9"), "basic city").refuses(PlaceMarker(name, "A1"), "no track")
    t.do(PlaceMarker(name, "C5")).refuses(PlaceMarker(name, "C5"), "marker or station")
    t.until("routes").do(PlaceMarker(name, "C7")).refuses(PlaceMarker(name, "C9"), "all 2")
    assert t.earnings(name) == 20 + 30 + 30 + 40
    line(X).open("operating").refuses(PlaceMarker(X, "C5"), "no such power")


@both("Tunneling", 60, 0)
def test_tunneling_pays_for_a_mountain_and_then_gets_60(name, expected):
    def table(cash):
        t = Table(C3="city", C5="mountain").lay("57", "C3")
        return t.company(name, 60, "C3", cash=cash, trains="2").open("operating").until("track")

    table(35).refuses(a.LayTile(name, "C5", "9", 0), "needs 40")
    t = table(40).do(a.LayTile(name, "C5", "9", 0), a.LayTile(name, "C7", "9", 0))
    assert t[name].cash == expected


def test_only_bridging_builds_over_water_but_anyone_may_cross():
    def table(name):
        t = Table(phase="3", C3="city", C5="water", C7="city").company(name, 90, "C3", trains="3")
        return t.company(Y, 60, "C7", trains="3").open("operating").until("track")

    table(X).refuses(a.LayTile(X, "C3", "57", 0), "where none may go")
    table(X).lay("57", "C3").refuses(a.LayTile(X, "C5", "721", 0), "blue tiles")
    t = table("Bridging").do(a.LayTile("Bridging", "C3", "57", 0))
    t.do(a.LayTile("Bridging", "C5", "721", 0)).until("track", by=Y).do(a.LayTile(Y, "C7", "57", 0))
    assert t.earnings(Y) == 40
    assert "C5" not in {lay.hex for lay in t.until("track", by="Bridging").legal(a.LayTile)}


@both("Overnight", (60, True, True), (40, False, False))
def test_overnight_passes_full_cities_unpaid(name, expected):
    t = line(name, trains="2").lay("293", "C7").company(Y, 60, "C5").company(Z, 60, "C9")
    earnings = t.earnings(name)
    builds = a.LayTile(name, "C11", "9", 0) in t.open("operating").until("track").legal()
    merges = ProposeMerger(name, name, Z) in t.open("merger").legal()
    assert (earnings, builds, merges) == expected


@both("Spacious", True, False)
def test_spacious_holds_one_more_train(name, expected):
    t = line(name, trains="3 3", cash=200).open("operating").until("dividend").idle()
    assert (a.BuyTrain(name, "3", 200) in t.legal()) == expected


def test_adaptive_chooses_any_free_basic_city():
    t = Table(**(LINE | {"C9": "capital", "A1": "mine"})).company(X, 60, "C3")
    t.state.layout.reserved[Y] = ("C5", 0)
    t.state.draws = {"charters": ["Adaptive"]}
    t.open("stock").do(BidToLaunch("Ann", 300), a.TakeCharter("Ann", "Adaptive"))
    assert t.legal() == [a.PlaceStation("Adaptive", "C7")]
    t.refuses(a.PlaceStation("Adaptive", "C9"), "basic city").idle()
    assert t.state.layout.stations("Adaptive") == [("C7", 0)]
