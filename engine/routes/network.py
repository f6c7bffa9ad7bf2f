"""The track a company can use, boiled down to stops and the legs between them.

Everything that can be used up is one bit of an integer: a border, a piece of track inside a hex,
a stop, a group of stops. Two things clash exactly when their bit sets meet.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from rules18xx.engine.routes.bonuses import hexes_that_pay
from rules18xx.engine.routes.model import Line, PieceId, Run, Train
from rules18xx.engine.routes.places import Places
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import CITY, DUAL, FIRST_STOP, JUNCTION, TOWN, Piece, Stop, Tile

# Plain track can fork so often that the legs across it are too many to hold.
_WALK_BUDGET = 20_000

# For each value of `same_hex_twice`, the pairs of kinds that one route may not visit on one hex.
_CLASH: dict[str, Callable[[set[str]], bool]] = {
    "allowed": lambda kinds: False,
    "without_reentry": lambda kinds: False,
    "forbidden": lambda kinds: True,
    "not_two_cities": lambda kinds: kinds == {CITY},
    "towns_only": lambda kinds: kinds != {TOWN},
}


class TooLargeError(Exception):
    """A search has used up its budget of steps."""


@dataclass(slots=True, eq=False)
class Node:
    """A stop as this company finds it, or (with no `stop`) a border crossed in one direction.

    `claims` are the bits that a visit uses up for that route. `passage` says whether a route may
    go on through it, in the words of `pass_blocked_city`.
    """

    hex: str
    end: int
    stop: Stop | None = None
    claims: int = 0
    station: bool = False
    may_end: bool = False
    passage: str = "allowed"
    closed: bool = False

    @property
    def id(self) -> StopId:
        """The stop's id on the board."""
        return self.hex, self.end - FIRST_STOP


class Leg(NamedTuple):
    """Track from one node to the next. Terminal track makes it a route's first or last leg only."""

    origin: Node
    target: Node
    track: int
    borders: int
    pieces: tuple[PieceId, ...]
    first_only: bool
    last_only: bool


class _Hop(NamedTuple):
    """A way across one tile: one piece, or two that meet at the junction."""

    far: int
    pieces: tuple[int, ...]
    inner: tuple[int, ...]
    first_only: bool
    last_only: bool


class Network:
    """Nodes and legs, found as they are asked for.

    With `fine`, legs end at every border, which keeps their number small on any board.
    """

    def __init__(self, run: Run, fine: bool = False) -> None:
        self.run = run
        self.places = Places(run)
        self.shared = 0
        # Those of the shared bits for which trains of different track classes compete.
        self.common = 0
        # For each hex that pays to be passed through, the bits of its borders found so far.
        self.borders_of = dict.fromkeys(hexes_that_pay(run), 0)
        self.has_free_stops = run.board.has_free_stops()
        self.enters_once = run.rules.same_hex_twice == "without_reentry"
        self._fine = fine
        self._steps = 0
        self._bits: dict[Hashable, int] = {}
        self._hops: dict[str, dict[str, dict[int, list[_Hop]]]] = {}
        self._nodes: dict[tuple[str, int], Node] = {}
        self._legs: dict[tuple[Node, str, str], list[Leg]] = {}
        stations = run.board.stations(run.company)
        nodes = [self.node(name, FIRST_STOP + index) for name, index in stations]
        self.stations = [node for node in nodes if not node.closed]

    @property
    def stops(self) -> list[Node]:
        """The stops found so far."""
        return [node for node in self._nodes.values() if node.stop]

    @property
    def width(self) -> int:
        """How many bytes hold the bits given out so far."""
        return len(self._bits) // 8 + 1

    def bit(self, key: Hashable) -> int:
        """The bit for something that each route may use once."""
        return self._bits.setdefault(key, 1 << len(self._bits))

    def shared_bit(self, key: Hashable) -> int:
        """The bit for something that all the company's routes together may use once."""
        bit = self._bits.setdefault(key, 1 << len(self._bits))
        self.shared |= bit
        return bit

    def common_bit(self, key: Hashable) -> int:
        """A shared bit for something other than track."""
        bit = self.shared_bit(key)
        self.common |= bit
        return bit

    def visit_bit(self, node: Node) -> int:
        """The one of a stop's `claims` that no other stop shares."""
        return self.bit(("stop", node.id))

    def end_bit(self, node: Node) -> int:
        """The bit that marks a stop as the end of an arm, where the ends matter."""
        return self.bit(("end", node.id))

    def skip_bit(self, node: Node) -> int:
        """The bit that marks a city as passed without counting, if the rules allow that."""
        return self.bit(("skipped", node.id)) if node.passage == "unpaid" else 0

    def hex_bit(self, name: str) -> int:
        """The bit for being on a hex, where a route may be there only once."""
        return self.bit(("hex", name)) if self.enters_once else 0

    def entered(self, leg: Leg) -> int:
        """The bits of the hexes that a leg enters."""
        return sum(map(self.hex_bit, _hexes(leg)[1:]))

    def node(self, name: str, end: int) -> Node:
        """The node at a stop, or at the edge by which a hex is entered."""
        node = self._nodes.get((name, end))
        if node is None:
            node = self._stop_node(name, end) if end >= FIRST_STOP else Node(name, end)
            self._nodes[name, end] = node
        return node

    def reverse(self, crossing: Node) -> Node:
        """The same border crossed the other way."""
        there = self.run.board.map.neighbors[crossing.hex][crossing.end % 6]
        assert there is not None
        return self.node(there, opposite(crossing.end))

    def legs(self, origin: Node, train: Train) -> list[Leg]:
        """The legs out of a node, less any that uses all the track of another to the same place."""
        legs = self._legs.get(key := (origin, train.gauge, train.track_class))
        if legs is None:
            legs = []
            for leg in sorted(self._walk(origin, train), key=lambda leg: leg.track.bit_count()):
                if self.enters_once and len(set(way := _hexes(leg))) < len(way):
                    continue
                if not any(kept.target is leg.target and self._covers(kept, leg) for kept in legs):
                    legs.append(leg)
            self._legs[key] = legs
        return legs

    def _stop_node(self, name: str, end: int) -> Node:
        board, rules = self.run.board, self.run.rules
        index = end - FIRST_STOP
        stops = board.tile(name).stops
        stop = stops[index]
        claims = self.bit(("stop", (name, index)))
        for group in stop.groups:
            claims |= self.bit(("group", group.casefold()))
        for other, sibling in enumerate(stops):
            if other != index and _CLASH[rules.same_hex(name)]({stop.kind, sibling.kind}):
                claims |= self.bit(("pair", name, min(index, other), max(index, other)))
        station = self.run.company in board.tokens.get((name, index), ())
        places, named = self.places, rules.places
        for area in named.once:
            if places.has(area, (name, index)):
                claims |= self.bit(area)
        if places.blocks((name, index)):
            may_end, passage = rules.end_in_blocked_city, rules.pass_blocked_city
        else:
            may_end = stop.kind != TOWN or rules.end_at_town
            passage = "allowed" if stop.kind in (CITY, TOWN) else "forbidden"
        if named.ends_only and places.has(named.ends_only, (name, index)):
            passage = "forbidden"
        closed = places.is_closed((name, index))
        return Node(name, end, stop, claims, station, may_end, passage, closed)

    def _walk(self, origin: Node, train: Train) -> Iterator[Leg]:
        board, gauge, class_ = self.run.board, train.gauge, train.track_class
        hops_on = self._hops.setdefault(gauge, {})
        has_special_borders = self.borders_of or self.run.rules.places.exclusive_track
        pending: list[tuple[str, int, int, int, tuple[PieceId, ...], bool]]
        pending = [(origin.hex, origin.end, 0, 0, (), False)]
        while pending:
            self._steps += 1
            if self._steps > _WALK_BUDGET and not self._fine:
                raise TooLargeError
            name, end, used, borders, before, first_only = pending.pop()
            if (hops := hops_on.get(name)) is None:
                tile = board.tile(name)
                hops = hops_on[name] = _hops(tile.track, tile.gauges, tile.lanes, gauge)
            for far, indexes, inner, first, last in hops.get(end, ()):
                track = used
                for index in inner:
                    track |= self.shared_bit(("piece", name, index, class_))
                pieces = (*before, (name, indexes[0]))
                if len(indexes) > 1:
                    pieces += ((name, indexes[1]),)
                first = first or first_only
                if far >= FIRST_STOP:
                    if (target := self.node(name, far)) is not origin and not target.closed:
                        yield Leg(origin, target, track, borders, pieces, first, last)
                elif (there := board.map.neighbors[name][far % 6]) is not None:
                    entry = opposite(far)
                    key = (name, far, class_) if far % 6 < 3 else (there, entry, class_)
                    border = self.shared_bit(key)
                    if has_special_borders:
                        border = self._special_border(border, frozenset({name, there}), class_)
                    if self._fine:
                        yield Leg(
                            origin, self.node(there, entry), track | border, 1, pieces, first, last
                        )
                    elif not track & border:
                        pending.append((there, entry, track | border, borders + 1, pieces, first))

    def _special_border(self, border: int, link: frozenset[str], class_: str) -> int:
        """Notes a border of a hex that pays, and adds the bits of any links that it rules out."""
        for name in link & self.borders_of.keys():
            self.borders_of[name] |= border
        for links in self.run.rules.places.exclusive_track:
            if link in links:
                border |= self.shared_bit((links, class_))
                for other in links:
                    for train in self.run.trains:
                        if other != link and train.track_class != class_:
                            clash = frozenset({(link, class_), (other, train.track_class)})
                            border |= self.common_bit(clash)
        return border

    def _covers(self, kept: Leg, leg: Leg) -> bool:
        """Whether `kept` can stand in for `leg` in every route."""
        return (
            not kept.track & ~leg.track
            and kept.first_only <= leg.first_only
            and kept.last_only <= leg.last_only
            and all(bool(kept.track & b) == bool(leg.track & b) for b in self.borders_of.values())
            and not (self.enters_once and self.entered(kept) & ~self.entered(leg))
        )


def _hexes(leg: Leg) -> list[str]:
    names = (leg.origin.hex, *(name for name, _ in leg.pieces), leg.target.hex)
    return [name for name, _ in groupby(names)]


@lru_cache(maxsize=8192)
def _hops(
    track: tuple[Piece, ...],
    gauges: tuple[str, ...],
    lanes: tuple[tuple[int, int], ...],
    gauge: str,
) -> dict[int, list[_Hop]]:
    """The ways across a tile from each edge and stop."""
    tile = Tile(track=track, gauges=gauges, lanes=lanes)
    hops: dict[int, list[_Hop]] = {}
    for end, links in tile.links.items():
        if end == JUNCTION:
            continue
        ways = [(far, (index,)) for far, index in links if far != JUNCTION]
        across = [
            (beyond, (index, second))
            for far, index in links
            if far == JUNCTION
            for beyond, second in tile.links[JUNCTION]
            if beyond != end
        ]
        hops[end] = [
            hop
            for far, pieces in (*ways, *across)
            if all(tile.gauge(index) in (gauge, DUAL) for index in pieces)
            for hop in _hop_uses(tile, end, far, pieces)
        ]
    return hops


def _hop_uses(tile: Tile, end: int, far: int, pieces: tuple[int, ...]) -> Iterator[_Hop]:
    """A hop in each role that its terminal pieces allow: they must touch an end of the route."""
    inner = tuple(index for index in pieces if min(tile.track[index][:2]) >= JUNCTION)
    first, last = tile.track[pieces[0]].terminal, tile.track[pieces[-1]].terminal
    roles = [(True, False), (False, True)] if first and len(pieces) == 1 else [(first, last)]
    for first_only, last_only in roles:
        if (end >= FIRST_STOP or not first_only) and (far >= FIRST_STOP or not last_only):
            yield _Hop(far, pieces, inner, first_only, last_only)


def line_through(nodes: Sequence[Node], pieces: Sequence[PieceId]) -> Line:
    """The line that passes these nodes over these pieces."""
    hexes = [nodes[0].hex]
    for name, _ in pieces:
        if name != hexes[-1]:
            hexes.append(name)
    return Line(tuple(node.id for node in nodes if node.stop), tuple(hexes), tuple(pieces))
