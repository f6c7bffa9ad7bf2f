"""Probes for laying and upgrading track."""

from collections.abc import Iterator
from itertools import product

from rules18xx.engine.words import counted
from rules18xx.reports.witnesses.boards import CITY, THROUGH, Data
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    CASH,
    REFUSED,
    RICH,
    Probe,
    Stage,
    lay,
)


def _green(stage: Stage, *hexes: Data) -> Iterator[Data]:
    """Star's line in the first phase with green tiles, with room for a branch."""
    green = stage.shared(lambda r: (p.id for p in r.phases.values() if "green" in p.tile_colors))
    for phase in green[:1]:
        given: Data = stage.on_line(*hexes) | {"phase": phase}
        given["hexes"] |= {name: {} for name in ("B2", "B4")}
        yield given


@tries("tile_lays", "minimum_tile_cost", options="two-tiles")
def _tile_lays(stage: Stage) -> Iterator[Probe]:
    room: list[Data] = [{}] * 5
    later = list(_green(stage, *room))
    for given, when in (
        (stage.on_line(*room), "in one turn"),
        (stage.on_line(*room, operated=False), "in its first turn"),
        *((given, f"in one turn of phase {given['phase']}") for given in later),
    ):
        for count in (2, 3, 4, 1):
            moves = [lay(f"A{3 + 2 * n}") for n in range(count)]
            summary = f"Star, with {RICH}, lays {counted(count, 'tile')} {when}."
            yield Probe(summary, given, moves, REFUSED)
            yield Probe(summary, given, moves, CASH)
    for given in _green(stage, {"tile": "9", "rotation": 1}, {}, {}):
        summary = "Star lays a tile and upgrades another in one turn."
        yield Probe(summary, given, [lay("A5"), lay("A3", "23")], REFUSED)
    for given in later:
        summary = "Star lays a tile and upgrades it in the same turn."
        yield Probe(summary, given, [lay("A3"), lay("A3", "23")], REFUSED)


@tries("tile_lays_by_kind", options="minors")
@tries("tile_lays", options="minors two-tiles")
def _minors_lays(stage: Stage) -> Iterator[Probe]:
    for operated, turn in ((True, "one"), (False, "its first")):
        given = stage.on_line({}, {}, {}, invented="minor", operated=operated)
        given["players"]["Ann"]["shares"] = {"Star": 100}
        summary = f"Star, a minor, lays two tiles in {turn} turn."
        yield Probe(summary, given, [lay("A3"), lay("A5")], REFUSED)
    for given in _green(stage, {"tile": "9", "rotation": 1}, {}):
        given["corporations"]["Star"]["invented"] = "minor"
        given["players"]["Ann"]["shares"] = {"Star": 100}
        yield Probe("Star, a minor, upgrades a tile.", given, [lay("A3", "23")], REFUSED)


@tries("tile_lay_reach")
def _distant_lay(stage: Stage) -> Iterator[Probe]:
    summary = "Star lays a tile that none of its track reaches."
    yield Probe(summary, stage.on_line({}, {}, {}), [lay("A5")], REFUSED)


@tries("upgrade_rule")
def _upgrades(stage: Stage) -> Iterator[Probe]:
    for given in _green(stage, {"tile": "9", "rotation": 1}, {}):
        summary = "Star upgrades its track, but cannot reach the curve that this adds."
        yield Probe(summary, given, [lay("A3", "24", 4)], REFUSED)


@tries("town_upgrades")
def _towns(stage: Stage) -> Iterator[Probe]:
    for given in _green(stage, {"color": "yellow", "code": f"town=revenue:10;{THROUGH}"}, {}):
        given["hexes"] = {
            f"B{name[1:]}": hex_ for name, hex_ in given["hexes"].items() if name[0] == "A"
        }
        given["hexes"] |= {f"{row}{n}": {} for row in "AC" for n in (2, 4)}
        star = stage.company(cash=RICH, stations=["B1"], trains=None)
        last = stage.shared(lambda rules: rules.phases)[-1]
        for phase, (tile, rotation, what) in product(
            (given["phase"], last),
            (
                ("88", 0, "a green town"),
                ("14", 1, "a city"),
                ("9", 1, "plain track"),
            ),
        ):
            summary = f"In phase {phase} Star turns a yellow town into {what}."
            later = given | {"phase": phase, "corporations": {"Star": star}}
            yield Probe(summary, later, [lay("B3", tile, rotation)], REFUSED)


@tries("special_tiles")
def _special_tiles(stage: Stage) -> Iterator[Probe]:
    yield Probe("Star lays tile 9.", stage.on_line({}, {}), [lay("A3")], REFUSED)


@tries("edge_costs")
def _river(stage: Stage) -> Iterator[Probe]:
    west, east = ({"code": f"border=edge:{edge},type:water,cost:40"} for edge in (4, 1))
    summary = f"Star, with {RICH}, builds up to a river that costs 40 to cross."
    yield Probe(summary, stage.on_line(west, east), [lay("A3")], CASH)


@tries("track_to_fixed_city")
def _blank_side(stage: Stage) -> Iterator[Probe]:
    given = stage.on_line({}, {"color": "gray", "code": "city=revenue:30"})
    summary = "Star lays track up to the blank side of a city that takes no tiles."
    yield Probe(summary, given, [lay("A3")], REFUSED)


@tries("upgrade_exits", options="narrow-city")
def _fewer_exits(stage: Stage) -> Iterator[Probe]:
    for given in _green(stage):
        given["hexes"] = {"B1": CITY, "B3": CITY, "B5": {}}
        given["hexes"] |= {f"{row}{n}": {} for row in "AC" for n in (2, 4)}
        given["corporations"]["Star"]["stations"] = ["B1"]
        summary = "Star upgrades a city to a tile with three exits, though one with four would fit."
        yield Probe(summary, given, [lay("B3", "205", 1)], REFUSED)
