"""The tiles and stations on the map, and where each corporation can get to."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from typing import NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.hexes import HexMap, opposite
from rules18xx.engine.track.tiles import CITY, FIRST_STOP, JUNCTION, OFFBOARD, Stop, Tile


class Reach(NamedTuple):
    """Where track leads from some stations.

    `entries` gives, for each hex reached, the edges by which it is entered and the stations on it,
    both as track ends. Each edge has a bit of its own, and a trail: the bits of all on the way that
    was found to it. `has_route` says that some station is joined to another stop.
    """

    entries: dict[str, dict[int, tuple[int, int]]]
    stops: dict[StopId, None]
    has_route: bool


@frozen
class Layout:
    """Never changed in place, so copies of a game share it and what it has worked out.

    `supply` counts the tiles left, None meaning no limit. `reserved` holds the homes that await
    their stations; a stop of None reserves the whole hex.
    """

    map: HexMap
    supply: Mapping[str, int | None]
    reserved: Mapping[str, tuple[str, int | None]]
    laid: Mapping[str, Tile] = field(default_factory=dict)
    tokens: Mapping[StopId, tuple[str, ...]] = field(default_factory=dict)
    _reaches: dict[tuple[str, bool], Reach] = field(default_factory=dict, compare=False, repr=False)

    def tile(self, name: str) -> Tile:
        """The tile laid on a hex, or else what is printed there."""
        return self.laid.get(name) or self.map.hexes[name].tile

    def board(self, colors: tuple[str, ...]) -> Board:
        """The same, as route finding reads it."""
        return Board(self.map, self.laid, self.tokens, colors)

    def stations(self, corporation: str) -> list[StopId]:
        """The cities in which a corporation has a station."""
        return [stop for stop, owners in self.tokens.items() if corporation in owners]

    def vacancies(self, stop: StopId) -> int:
        """How many of a stop's spaces hold no station, reserved or not."""
        return self.tile(stop[0]).stops[stop[1]].slots - len(self.tokens.get(stop, ()))

    def with_tile(self, name: str, tile: Tile, moved: tuple[int, ...]) -> Layout:
        """After a lay. `moved` gives the new number of each of the hex's old stops."""
        supply, old = dict(self.supply), self.laid.get(name)
        for kind, change in ((tile, -1), (old, 1)):
            if kind is not None and (left := supply[kind.name]) is not None:
                supply[kind.name] = left + change
        tokens, reserved = self.tokens, self.reserved
        if any(new != index for index, new in enumerate(moved)):
            tokens = {}
            for (where, index), owners in self.tokens.items():
                stop = (where, moved[index] if where == name else index)
                tokens[stop] = tokens.get(stop, ()) + owners
            reserved = {
                owner: (where, moved[home] if where == name and home is not None else home)
                for owner, (where, home) in reserved.items()
            }
        return Layout(self.map, supply, reserved, {**self.laid, name: tile}, tokens)

    def with_station(self, corporation: str, stop: StopId) -> Layout:
        """After a station is placed, which takes up any reservation of the corporation's."""
        tokens = {**self.tokens, stop: (*self.tokens.get(stop, ()), corporation)}
        return self._restationed(corporation, tokens)

    def without(self, corporation: str, name: str | None = None) -> Layout:
        """After a corporation's stations are lifted, from one hex or from all."""
        tokens = {
            stop: tuple(o for o in owners if o != corporation or name not in (None, stop[0]))
            for stop, owners in self.tokens.items()
        }
        return self._restationed(corporation, {s: o for s, o in tokens.items() if o})

    def _restationed(self, corporation: str, tokens: Mapping[StopId, tuple[str, ...]]) -> Layout:
        reserved = {owner: home for owner, home in self.reserved.items() if owner != corporation}
        return Layout(self.map, self.supply, reserved, self.laid, tokens)

    def reach(self, corporation: str, unblocked: bool = False) -> Reach:
        """Where a corporation can get to from any of its stations."""
        key = (corporation, unblocked)
        if key not in self._reaches:
            self._reaches[key] = self.walk(
                corporation, self.stations(corporation), False, unblocked
            )
        return self._reaches[key]

    def can_cross(
        self, corporation: str, name: str, entry: int, edge: int, unblocked: bool = False
    ) -> bool:
        """Whether a train can come to an entry of a hex without having used this other edge."""
        reach, beyond = self.reach(corporation, unblocked), self.map.neighbors[name][edge]
        if beyond is None:
            return True
        sides = ((name, edge), (beyond, opposite(edge)))
        _, trail = reach.entries[name][entry]
        ways = (reach.entries.get(where, {}).get(cut) for where, cut in sides)
        if not any(trail & border for border, _ in filter(None, ways)):
            return True
        neighbors = dict(self.map.neighbors)
        for where, cut in sides:
            neighbors[where] = (*neighbors[where][:cut], None, *neighbors[where][cut + 1 :])
        closed = replace(self, map=replace(self.map, neighbors=neighbors), _reaches={})
        return entry in closed.reach(corporation, unblocked).entries.get(name, ())

    def walk(
        self,
        corporation: str,
        starts: list[StopId],
        first_route: bool = False,
        unblocked: bool = False,
    ) -> Reach:
        """Follows track as a train would: never back over a border that it has crossed.

        With `first_route` it stops as soon as `has_route` is known to be true. With
        `unblocked` it goes on through full cities.
        """
        entries: dict[str, dict[int, tuple[int, int]]] = {}
        stops: dict[StopId, None] = dict.fromkeys(starts)
        laid, hexes, neighbors, has_route = self.laid, self.map.hexes, self.map.neighbors, False
        pending = [(start[0], FIRST_STOP + start[1], -1, 0, start) for start in starts]
        for name, end, *_ in pending:
            entries.setdefault(name, {})[end] = (0, 0)
        inner: set[tuple[str, int, int]] = set()
        border = 1
        for name, end, came_by, crossed, origin in pending:
            tile, here = laid.get(name) or hexes[name].tile, entries[name]
            for far, piece in tile.links.get(end, ()):
                if piece == came_by:
                    continue
                if far < JUNCTION:
                    there, entry = neighbors[name][far], (far + 3) % 6
                    if there is None or (far in here and crossed & here[far][0]):
                        continue
                    if there not in entries:
                        entries[there] = {}
                    elif entry in entries[there]:
                        continue
                    trail = crossed | border
                    entries[there][entry] = border, trail
                    pending.append((there, entry, -1, trail, origin))
                    border <<= 1
                    continue
                if far >= FIRST_STOP:
                    stop = (name, far - FIRST_STOP)
                    stops[stop] = None
                    has_route = has_route or stop != origin
                    if has_route and first_route:
                        return Reach(entries, stops, True)
                    owners = () if unblocked else self.tokens.get(stop, ())
                    if not passable(tile.stops[stop[1]], owners, corporation):
                        continue
                if (name, far, piece) not in inner and not tile.track[piece].terminal:
                    inner.add((name, far, piece))
                    pending.append((name, far, piece, crossed, origin))
        return Reach(entries, stops, has_route)


def passable(stop: Stop, owners: tuple[str, ...], corporation: str) -> bool:
    """Whether a corporation may run through a stop that holds these stations."""
    if stop.kind == CITY:
        return len(owners) < stop.slots or corporation in owners
    return stop.kind != OFFBOARD
