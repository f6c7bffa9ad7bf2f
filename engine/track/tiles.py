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

# Whether a stop makes a route: one that obliges a company to own a train, one that does not, or
# none at all, since no train may call there.
MANDATORY, OPTIONAL, NEVER = ROUTE_USES = ("mandatory", "optional", "never")


def gate(edge: int, lane: int) -> int:
    """Where a lane crosses an edge: the edge for the middle lane, else a number below zero.

    Lanes are counted in half-widths from the middle of the edge, so two are -1 and 1. A gate
    modulo 6 is its edge.
    """
    return edge - 6 * (2 * lane - 1 if lane > 0 else -2 * lane)


def lane_of(end: int) -> int:
    """The lane of a gate; 0 for any other end."""
    turns = -(min(end, 0) // 6)
    return (turns + 1) // 2 if turns % 2 else -turns // 2


class Piece(NamedTuple):
    """Track between two ends. A terminal piece may only begin or end a route."""

    a: int
    b: int
    terminal: bool = False


class Terrain(NamedTuple):
    """A cost of building over a tile."""

    cost: int
    kinds: tuple[str, ...] = ()


class Border(NamedTuple):
    """A marked side of a hex that track may cross, at a `cost`. No `kind` joins two hexes' art."""

    edge: int
    kind: str = ""
    cost: int = 0


class FutureLabel(NamedTuple):
    """The label, or lack of one, that a hex's tiles have from a colour on."""

    label: str | None
    color: str


class Partition(NamedTuple):
    """A river or the like between two corners; corner n begins edge n.

    `only` is "inner" (the edges from `a` up to `b`) or "outer" where track is kept to one side.
    """

    a: int
    b: int
    kind: str = ""
    only: str = ""

    @property
    def sides(self) -> tuple[frozenset[int], ...]:
        """The edges of each side on which track may lie while the partition binds."""
        inner = frozenset((self.a + step) % 6 for step in range((self.b - self.a) % 6))
        sides = {"inner": inner, "outer": frozenset(range(6)) - inner}
        return tuple(edges for name, edges in sides.items() if self.only in ("", name))


@frozen
class Stop:
    """A city, town or off-board area. One route may visit one stop of each of its `groups`.

    It uses up `visit_cost` of a train's stops. `route` is one of ROUTE_USES. A town that is
    `to_city` may be upgraded to a city. `role` is "halt" or "pass" for those towns and cities.
    """

    kind: str
    revenue: int = 0
    slots: int = 0
    groups: tuple[str, ...] = ()
    by_color: tuple[tuple[str, int], ...] = ()
    by_train: tuple[tuple[str, int], ...] = ()
    visit_cost: int = 1
    route: str = MANDATORY
    to_city: bool = False
    role: str = ""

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
    `lanes` gives the lane at both ends of each piece (see `gate`), and is empty without doubled
    track. A company does not reach out of a stop along the `inbound` pieces. `planned` track is
    printed but not yet built. A tile laid here must run to each of the `stubs`.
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
    lanes: tuple[tuple[int, int], ...] = ()
    inbound: frozenset[int] = frozenset()
    planned: tuple[Piece, ...] = ()
    borders: tuple[Border, ...] = ()
    stubs: frozenset[int] = frozenset()
    future_label: FutureLabel | None = None
    partitions: tuple[Partition, ...] = ()

    def __hash__(self) -> int:
        return hash((self.name, self.rotation, self.track))

    def rotated(self, steps: int) -> "Tile":
        """This tile turned clockwise by sixths of a circle. Each turn is built only once."""
        return self._turns[steps % 6]

    def gauge(self, piece: int) -> str:
        """The gauge of the piece with this index."""
        return self.gauges[piece] if self.gauges else BROAD

    def ends(self, piece: int) -> tuple[int, int]:
        """The ends of the piece with this index, with gates in place of edges."""
        a, b, _ = self.track[piece]
        if not self.lanes:
            return a, b
        lane_a, lane_b = self.lanes[piece]
        return gate(a, lane_a), gate(b, lane_b)

    def edge_cost(self, edge: int) -> int:
        """What is printed as the cost of joining track across an edge."""
        return sum(border.cost for border in self.borders if border.edge == edge)

    @cached_property
    def exits(self) -> frozenset[int]:
        """The edges that track runs to."""
        return frozenset(end % 6 for end in self.links if end < JUNCTION)

    @cached_property
    def shape(self) -> frozenset[frozenset[int]]:
        """What its pieces join. Two turns of a tile that have one shape are the same lay."""
        return frozenset(frozenset(piece[:2]) for piece in self.track)

    @cached_property
    def links(self) -> dict[int, tuple[tuple[int, int], ...]]:
        """For each end with track: the far end and the index of every piece that touches it.

        Ends at an edge are gates, so each lane is an end of its own.
        """
        links: dict[int, tuple[tuple[int, int], ...]] = {}
        for index in range(len(self.track)):
            a, b = self.ends(index)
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
            planned=tuple(Piece(turn(a), turn(b), terminal) for a, b, terminal in self.planned),
            borders=tuple(border._replace(edge=turn(border.edge)) for border in self.borders),
            stubs=frozenset(map(turn, self.stubs)),
            partitions=tuple(p._replace(a=turn(p.a), b=turn(p.b)) for p in self.partitions),
            rotation=(self.rotation + steps) % 6,
        )
