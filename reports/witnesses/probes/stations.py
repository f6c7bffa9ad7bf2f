"""Probes for homes, and for placing and paying for stations."""

from collections.abc import Iterator

from rules18xx.engine.words import a_train
from rules18xx.reports.witnesses.boards import CITY, THROUGH, Data, line
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    REFUSED,
    RICH,
    Probe,
    Stage,
    act,
)


def _place(hex_: str) -> Data:
    return act("place_station", by="Star", hex=hex_)


@tries("token_costs", "tokens_per_turn")
def _stations(stage: Stage) -> Iterator[Probe]:
    given = stage.on_line(CITY, CITY, CITY)
    yield Probe(f"Star, with {RICH}, places its second station.", given, [_place("A3")], CASH)
    for held, which in ((["A1", "A3"], "third"), (["A1", "A3", "A5"], "fourth")):
        later = stage.on_line(CITY, CITY, CITY)
        later["corporations"]["Star"]["stations"] = held
        summary = f"Star, with {RICH}, places its {which} station."
        yield Probe(summary, later, [_place(f"A{2 * len(held) + 1}")], CASH)
    summary = "Star places two stations in one turn."
    yield Probe(summary, given, [_place("A3"), _place("A5")], REFUSED)


@tries("token_reach")
def _station_reach(stage: Stage) -> Iterator[Probe]:
    given = stage.on_line({}, CITY, CITY)
    given["corporations"]["Star"]["stations"] = ["A1", "A5"]
    summary = "Star places a station that it reaches from its second, but not from home."
    yield Probe(summary, given, [_place("A7")], REFUSED)
    summary = f"Star, with {a_train(stage.trains[0])}, places a station three cities from home."
    yield Probe(summary, stage.on_line(CITY, CITY, CITY), [_place("A7")], REFUSED)
    fork = stage.on_line({"color": "gray", "code": "path=a:1,b:4;path=a:4,b:0"}, CITY)
    fork["hexes"]["B2"] = {"color": "gray", "code": "city=revenue:30;path=a:3,b:_0"}
    summary = "Star places a station that its track reaches only by turning back."
    yield Probe(summary, fork, [_place("B2")], REFUSED)


@tries("home_token_timing")
def _home_timing(stage: Stage) -> Iterator[Probe]:
    watch = ("corporations.Oak.stations",)
    for floated, step, summary in (
        (True, "routes", "Oak has floated, and waits behind Star for its first turn."),
        (True, "trade_shares", "Oak has floated in this stock round."),
        (False, "trade_shares", "Oak has a president, but has not floated."),
    ):
        oak = stage.company(home="A1", floated=floated, operated=False, trains=None)
        given = stage.operating(stage.company(), oak) | line(CITY) | {"round": stage.round(step)}
        yield Probe(summary, given, [], watch)


@tries("neutral_stations")
def _neutral_station(stage: Stage) -> Iterator[Probe]:
    given = {
        "round": stage.round("routes", to_act="North"),
        "players": stage.players({"shares": {"North": 60}}),
        "corporations": {"North": stage.company(invented=None, stations=["A1"])},
    } | line(CITY, CITY, CITY, CITY)
    moves = [act("place_neutral_station", by="North", hex="A3")]
    yield Probe("North places a neutral station.", given, moves, REFUSED)


@tries("home_reservation", options="twin-home")
def _another_home(stage: Stage) -> Iterator[Probe]:
    given = stage.operating(stage.company(cash=RICH, stations=["A5"]))
    summary = "Star places a station in one of the two cities of South's home, before South starts."
    yield Probe(summary, given, [_place("A7")], REFUSED)


@tries("homes_by_kind", options="minors no-homes")
def _chosen_homes(stage: Stage) -> Iterator[Probe]:
    shared = {"color": "green", "code": f"city=revenue:30,slots:2;{THROUGH}"}
    for name, held, kind in (("South", 60, "major"), ("Branch", 100, "minor")):
        for hex_, where in (("A3", "in an empty city"), ("A1", "beside a rival's station")):
            fresh = stage.company(invented=None, operated=False, trains=None)
            given = {
                "round": stage.round("routes", to_act=name),
                "players": stage.players({"shares": {name: held}}, {"shares": {"Oak": 60}}),
                "corporations": {name: fresh, "Oak": stage.company(stations=["A1"])},
            } | line(shared, CITY, {}, {"code": "city=revenue:0"})
            summary = f"{name}, a {kind} with no printed home, chooses one {where}."
            yield Probe(summary, given, [act("place_station", by=name, hex=hex_)], REFUSED)
