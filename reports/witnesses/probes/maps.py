"""Probes for the map: its homes and its printed values."""

from collections.abc import Iterator
from itertools import islice

from rules18xx.engine.track.hexes import HexMap, opposite
from rules18xx.engine.track.tiles import BLANK
from rules18xx.reports.witnesses.boards import Data
from rules18xx.reports.witnesses.registry import tries
from rules18xx.reports.witnesses.stage import (
    Probe,
    Stage,
    dealt_once,
)

_SEEDS = 3
_STRAIGHT_CITY = "57"
# By the number of edges between a tile's two ends.
_PLAIN_TRACK = {1: "7", 2: "8", 3: "9"}


def _seeds(stage: Stage) -> range:
    """None for titles with no corporation in common, whose maps are as far apart."""
    makes_maps = any(rules.map_maker for rules in stage.games)
    return range(bool(stage.shared(lambda r: r.corporations)) * (_SEEDS if makes_maps else 1))


@tries("corporations", where="titles_only")
def _homes(stage: Stage) -> Iterator[Probe]:
    for seed in _seeds(stage):
        ours, theirs = (dealt_once(rules, seed).layout.reserved for rules in stage.games)
        for name in [name for name in ours if theirs.get(name, ours[name]) != ours[name]][:1]:
            given = {
                "seed": seed,
                "round": stage.round("trade_shares", to_act="Ann"),
                "players": stage.players({"shares": {name: 60}}),
                "corporations": {name: stage.company(invented=None, trains=None)},
            }
            summary = f"In the game with seed {seed}, {name} has placed its home station."
            yield Probe(summary, given, [], (f"corporations.{name}.stations",))


@tries("destination_revenue", where="titles_only")
def _printed_values(stage: Stage) -> Iterator[Probe]:
    for seed in _seeds(stage):
        ours, theirs = (dealt_once(rules, seed).layout.map for rules in stage.games)
        for name, space in ours.hexes.items():
            if name in theirs.hexes and theirs.hexes[name].tile.stops != space.tile.stops:
                for city, tiles in islice(_track_to_a_city(ours, name), 1):
                    star = stage.company(stations=[city], trains=stage.trains[:2][-1:])
                    given = stage.operating(star) | {"seed": seed, "hexes": tiles}
                    summary = f"In the game with seed {seed}, Star runs from {city} to {name}."
                    yield Probe(summary, given, [], ("revenue",))


def _track_to_a_city(map_: HexMap, start: str) -> Iterator[tuple[str, Data]]:
    """Each empty city that a tile or two would join to the track of `start`, with those tiles."""

    def kinds(name: str | None) -> list[str] | None:
        tile = map_.hexes[name].tile if name else None
        return [stop.kind for stop in tile.stops] if tile and tile.color == BLANK else None

    for edge in sorted(map_.hexes[start].tile.exits):
        near, entry = map_.neighbors[start][edge] or "", opposite(edge)
        if kinds(near) == ["city"]:
            yield near, {near: {"tile": _STRAIGHT_CITY, "rotation": edge % 3}}
        for exit_, city in enumerate(map_.neighbors[near] if kinds(near) == [] else ()):
            if city and kinds(city) == ["city"]:
                turn, rotation = min(((exit_ - entry) % 6, entry), ((entry - exit_) % 6, exit_))
                track = {"tile": _PLAIN_TRACK[turn], "rotation": rotation}
                yield city, {near: track, city: {"tile": _STRAIGHT_CITY, "rotation": exit_ % 3}}


@tries("map", "map_source", "map_building", "map_pieces", "map_layout", where="titles_only")
def _maps(stage: Stage) -> Iterator[Probe]:
    yield from _homes(stage)
    yield from _printed_values(stage)
