"""A tile: the stops and track of one hex, whether printed on the map or laid on it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from rules18xx.engine.frozen import frozen

CITY, TOWN, OFFBOARD = KINDS = ("city", "town", "offboard")
BROAD, NARROW, DUAL = GAUGES = ("broad", "narrow", "dual")
# The colour of a hex that has no tile yet.
BLANK = "white"

# An end of a piece of track is an edge (0 to 5, clockwise), the junction, or FIRST_STOP + index.
JUNCTION = 6
FIRST_STOP = 7


class Piece(NamedTuple):
    """Track between two ends. A terminal piece may only begin or end a route."""

    a: int
    b: int
    terminal: bool = False


class Terrain(NamedTuple):
    """A cost of building over a tile."""

    cost: int
    kinds: tuple[str, ...] = ()


@frozen
class Stop:
    """A city, town or off-board area. One route may visit one stop of each of its `groups`."""

    kind: str
    revenue: int = 0
    slots: int = 0
    groups: tuple[str, ...] = ()
    by_color: tuple[tuple[str, int], ...] = ()
    by_train: tuple[tuple[str, int], ...] = ()

    def value(self, colors: Sequence[str] = (), train: str = "") -> int:
        """What the stop pays a train in a phase with these tile colours, earliest first."""
        for name, value in self.by_train:
            if name.casefold() == train.casefold():
                return value
        if self.by_color:
            values = dict(self.by_color)
            for color in reversed(colors):
                if color in values:
                    return values[color]
        return self.revenue


@dataclass(frozen=True)
class Tile:
    """Stops and track, already turned by `rotation`.

    `walls` are edges that no track crosses. `gauges` is empty when every piece is broad gauge.
    """

    name: str = ""
    color: str = BLANK
    label: str | None = None
    stops: tuple[Stop, ...] = ()
    track: tuple[Piece, ...] = ()
    terrain: tuple[Terrain, ...] = ()
    walls: frozenset[int] = frozenset()
    marks: tuple[str, ...] = ()
    rotation: int = 0
    gauges: tuple[str, ...] = ()

    def __hash__(self) -> int:
        return hash((self.name, self.rotation, self.track))

    def rotated(self, steps: int) -> "Tile":
        """This tile turned clockwise by sixths of a circle. Each turn is built only once."""
        return self._turns[steps % 6]

    def gauge(self, piece: int) -> str:
        """The gauge of the piece with this index."""
        return self.gauges[piece] if self.gauges else BROAD

    @cached_property
    def exits(self) -> frozenset[int]:
        """The edges that track runs to."""
        return frozenset(end for end in self.links if end < JUNCTION)

    @cached_property
    def links(self) -> dict[int, tuple[tuple[int, int], ...]]:
        """For each end with track: the far end and the index of every piece that touches it."""
        links: dict[int, tuple[tuple[int, int], ...]] = {}
        for index, (a, b, _) in enumerate(self.track):
            links[a] = (*links.get(a, ()), (b, index))
            links[b] = (*links.get(b, ()), (a, index))
        return links

    @cached_property
    def _turns(self) -> tuple["Tile", ...]:
        return (self, *(self._turned(steps) for steps in range(1, 6)))

    def _turned(self, steps: int) -> "Tile":
        def turn(end: int) -> int:
            return (end + steps) % 6 if end < JUNCTION else end

        return replace(
            self,
            track=tuple(Piece(turn(a), turn(b), terminal) for a, b, terminal in self.track),
            walls=frozenset(map(turn, self.walls)),
            rotation=(self.rotation + steps) % 6,
        )
