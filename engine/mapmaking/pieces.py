"""The pieces that a map is made of, and a plan of where they lie."""

from collections.abc import Iterator, Mapping
from dataclasses import field, replace
from typing import NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.hexes import OFFSETS, Hex, HexMap, Point, build_map
from rules18xx.engine.track.tiles import CITY, OFFBOARD, Tile

LAYOUT = "flat"
STEPS = OFFSETS[LAYOUT]
BORDER = "border"
"""The mark of a hex that may touch no other piece."""

Card = Mapping[str, int]
"""What a destination pays, by tile colour."""


@frozen
class MapTile:
    """Three hexes that meet at a corner, clockwise.

    It brings the corporation `brings` into the game, whose home is the hex with index `home`.
    """

    id: str
    count: int
    hexes: tuple[Tile, ...]
    brings: str | None = None
    home: int | None = None

    @property
    def is_destination(self) -> bool:
        return any(stop.kind == OFFBOARD for tile in self.hexes for stop in tile.stops)


class Placement(NamedTuple):
    """A map tile with its first hex `at` a point, turned clockwise about that hex."""

    tile: MapTile
    at: Point
    rotation: int = 0
    card: str | None = None

    @property
    def points(self) -> tuple[Point, ...]:
        return triangle(self.at, self.rotation)

    def hexes(self) -> Iterator[tuple[Point, Tile]]:
        """Each of its points with what is printed there."""
        for point, tile in zip(self.points, self.tile.hexes, strict=True):
            yield point, tile.rotated(self.rotation)


@frozen
class Box:
    """All the pieces. `singles` are the faces of the loose hexes, the plain one first."""

    tiles: Mapping[str, MapTile]
    singles: Mapping[str, Tile]
    most_singles: int
    capital: Tile
    cards: Mapping[str, Card]


@frozen
class Plan:
    """Where every piece lies. `singles` names the face of each loose hex."""

    placements: tuple[Placement, ...] = ()
    singles: Mapping[Point, str] = field(default_factory=dict)
    capitals: tuple[Point, ...] = ()

    def printed(self, box: Box) -> dict[Point, Tile]:
        """What lies at each point, before capitals and destination cards."""
        found = {point: tile for placed in self.placements for point, tile in placed.hexes()}
        return found | {point: box.singles[face] for point, face in self.singles.items()}

    def homes(self) -> dict[str, Point | None]:
        """The corporations that the map brings in; None for one that chooses its home."""
        return {
            placed.tile.brings: None if (home := placed.tile.home) is None else placed.points[home]
            for placed in self.placements
            if placed.tile.brings
        }

    def capital_sites(self, box: Box) -> list[Point]:
        """The plain cities that are neither homes nor capitals yet."""
        taken = {*self.homes().values(), *self.capitals}
        printed = self.printed(box).items()
        return [point for point, tile in printed if is_plain_city(tile) and point not in taken]

    def hex_map(self, box: Box) -> HexMap:
        """The map to play on. The hexes of one destination count as one stop."""
        tiles = self.printed(box) | dict.fromkeys(self.capitals, box.capital)
        for placed in self.placements:
            if placed.card is not None:
                for point in placed.points:
                    tiles[point] = _priced(
                        tiles[point], box.cards[placed.card], hex_name(placed.at)
                    )
        places = {point: company for company, point in self.homes().items()}
        hexes = {hex_name(at): Hex(at, tiles[at], places.get(at, "")) for at in sorted(tiles)}
        return build_map(LAYOUT, hexes)


def is_plain_city(tile: Tile) -> bool:
    """Whether a hex is one city with no symbol."""
    return tile.label is None and [stop.kind for stop in tile.stops] == [CITY]


def beside(point: Point, edge: int) -> Point:
    """The point across an edge."""
    dx, dy = STEPS[edge % 6]
    return point[0] + dx, point[1] + dy


def around(point: Point) -> list[Point]:
    """The six neighbouring points, by edge."""
    return [(point[0] + dx, point[1] + dy) for dx, dy in STEPS]


def triangle(at: Point, rotation: int) -> tuple[Point, Point, Point]:
    """The points of a map tile: unturned, the second is across edge 5, the third edge 0."""
    return at, beside(at, 5 + rotation), beside(at, rotation)


def hex_name(point: Point) -> str:
    """A name such as `H12`: the letters are the column."""
    column, letters = point[0] + 1, ""
    while column > 0:
        column, letter = divmod(column - 1, 26)
        letters = chr(ord("A") + letter) + letters
    return f"{letters}{point[1] + 1}"


def _priced(tile: Tile, card: Card, group: str) -> Tile:
    stops = tuple(
        replace(stop, by_color=tuple(card.items()), groups=(group,))
        if stop.kind == OFFBOARD
        else stop
        for stop in tile.stops
    )
    return replace(tile, stops=stops)
