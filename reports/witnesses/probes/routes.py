"""Probes for the rules of routes, for titles that cannot score a whole position."""

from collections.abc import Iterator

from rules18xx.engine.words import a_train
from rules18xx.reports.witnesses.boards import CITY, THROUGH, Data, line
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    REFUSED,
    Probe,
    Stage,
    act,
)

_TOWN: Data = {"color": "yellow", "code": f"town=revenue:10;{THROUGH}"}
_TWINS: Data = {
    "color": "green",
    "code": "city=revenue:20;city=revenue:20;path=a:1,b:_0;path=a:_0,b:_1",
}
_REVENUE = ("revenue",)


@tries("town_counting", "end_at_town", "route_min_stops", "same_hex_twice")
def _lines(stage: Stage) -> Iterator[Probe]:
    for hexes, trains, what in (
        ([_TOWN, CITY], ["2"], "a town of 10 and then a city of 20"),
        ([_TOWN], ["2"], "a town of 10"),
        ([_TOWN, _TOWN, _TOWN, CITY], ["2"], "three towns of 10 and then a city of 20"),
        ([], ["2"], "nowhere"),
        ([_TWINS], ["3"], "two cities of 20 on one hex"),
    ):
        owns = " and ".join(a_train(train) for train in trains)
        summary = f"Star has {owns}. From its home, worth 20, its track leads to {what}."
        yield Probe(summary, stage.on_line(*hexes, trains=trains), [], _REVENUE)


@tries("end_in_blocked_city", "pass_blocked_city")
def _full_city(stage: Stage) -> Iterator[Probe]:
    star, oak = stage.company(stations=["A1"], trains=["3"]), stage.company(stations=["A3"])
    given = stage.operating(star, oak) | line(CITY, CITY, CITY)
    summary = "Of three cities of 20 in a row, Oak fills the second. Star runs from the first."
    yield Probe(summary, given, [], _REVENUE)


@tries("best_revenue_required")
def _lesser_run(stage: Stage) -> Iterator[Probe]:
    moves = [act("run_routes", by="Star", routes=[])]
    yield Probe("Star has a route, but runs no train.", stage.on_line(CITY), moves, REFUSED)
