"""Hex geometry: where hexes lie and which ones adjoin."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple

from rules18xx.engine.track.tiles import OFFBOARD, Tile, gate, lane_of

Point = tuple[int, int]

# What to add to a hex's position to cross each edge; x grows rightwards and y downwards.
OFFSETS: dict[str, tuple[Point, ...]] = {
    "flat": ((0, 2), (-1, 1), (-1, -1), (0, -2), (1, -1), (1, 1)),
    "pointy": ((-1, 1), (-2, 0), (-1, -1), (1, -1), (2, 0), (1, 1)),
}
# For each side of the map: the axis across it, and the direction in which it lies.
SIDES = {"west_edge": (0, -1), "east_edge": (0, 1), "north_edge": (1, -1), "south_edge": (1, 1)}


class Hex(NamedTuple):
    """A space of the map with what is printed on it. `place` is the name of its town or city."""

    at: Point
    tile: Tile
    place: str = ""


@dataclass(frozen=True)
class HexMap:
    """Hexes by name. `neighbors` gives the hex across each edge: None at a wall or the rim."""

    layout: str
    hexes: Mapping[str, Hex]
    neighbors: Mapping[str, tuple[str | None, ...]]

    @cached_property
    def has_free_stops(self) -> bool:
        """Whether some printed stop uses up none of a train's."""
        return any(not s.visit_cost for space in self.hexes.values() for s in space.tile.stops)

    @cached_property
    def sides(self) -> dict[str, list[str]]:
        """The off-board hexes in each outer third of the span that they cover."""
        points = {
            name: at
            for name, (at, tile, _) in self.hexes.items()
            if any(tile.color == "red" or stop.kind == OFFBOARD for stop in tile.stops)
        }
        sides = {}
        for side, (axis, sign) in SIDES.items():
            along = {name: at[axis] * sign for name, at in points.items()}
            least, most = min(along.values(), default=0), max(along.values(), default=0)
            sides[side] = [n for n, x in along.items() if 3 * (most - x) <= most - least != 0]
        return sides


def build_map(layout: str, hexes: Mapping[str, Hex]) -> HexMap:
    """Joins up hexes by their positions. A wall on either side of a border closes it."""
    named = {space.at: name for name, space in hexes.items()}
    offsets = OFFSETS[layout]
    across = {
        name: [named.get((x + dx, y + dy)) for dx, dy in offsets]
        for name, ((x, y), _, _) in hexes.items()
    }
    for name, space in hexes.items():
        for edge in space.tile.walls:
            if (other := across[name][edge]) is not None:
                across[name][edge] = across[other][opposite(edge)] = None
    return HexMap(layout, hexes, {name: tuple(others) for name, others in across.items()})


@cache
def opposite(edge: int) -> int:
    """The neighbour's edge, or gate, that meets this one."""
    return (edge + 3) % 6 if edge >= 0 else gate((edge + 3) % 6, -lane_of(edge))


def locate(name: str, layout: str, letters_are: str | None = None) -> Point | None:
    """The position of a name such as `H12`.

    Unless `letters_are` says "rows" or "columns", they are columns if flat and rows if pointy.
    """
    match = re.fullmatch(r"([A-Z]{1,2})([0-9]{1,3})", name)
    if match is None:
        return None
    letters = 0
    for letter in match[1]:
        letters = letters * 26 + ord(letter) - ord("A") + 1
    number = int(match[2])
    by_column = letters_are == "columns" if letters_are else layout == "flat"
    return (letters - 1, number - 1) if by_column else (number - 1, letters - 1)
