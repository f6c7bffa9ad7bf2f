"""Probes for a company's destination."""

from collections.abc import Iterator

from rules18xx.reports.witnesses.boards import CITY, line
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    PASS,
    REFUSED,
    Probe,
    Stage,
    act,
    buy,
    skip,
)


@tries("destinations", options="destinations")
def _arrival(stage: Stage) -> Iterator[Probe]:
    north = stage.company(invented=None, cash=100, stations=["A1"], trains=["4"])
    given = {
        "round": stage.round("routes", to_act="North"),
        "players": stage.players({"shares": {"North": 60}}),
        "corporations": {"North": north},
    } | line(CITY, CITY, CITY, CITY)
    joined = "North, with 100 and a 4-train, is joined to its destination by four cities of 20."
    placing = [PASS, act("place_destination_station", by="North")]
    yield Probe(f"{joined} It claims a free station there.", given, placing, REFUSED)
    watch = ("corporations.North.cash", "corporations.North.stations")
    yield Probe(f"{joined} It takes its turn.", given, [skip("round")], watch)
    yield Probe(
        f"{joined} It places its station, and runs.",
        given,
        [*placing, act("run_routes")],
        ("revenue",),
    )
    summary = f"{joined} It pays for a station there."
    yield Probe(summary, given, [act("place_station", by="North", hex="A7")], watch)


@tries("destinations", options="destinations")
def _escrow(stage: Stage) -> Iterator[Probe]:
    given = stage.trading({"North": 50}, {"North": stage.company(invented=None)})
    summary = "North has no cash, and has not reached its destination. Ann buys its sixth share."
    yield Probe(summary, given, [buy("North")], ("corporations.North.cash",))
