"""A quick guess at what lies beyond a border, counting track that is still to be laid."""

from __future__ import annotations

from collections.abc import Iterable

from rules18xx.engine.game import lays, tiles
from rules18xx.engine.game.reach import passable, reached
from rules18xx.engine.game.state import State
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import BLANK, CITY, FIRST_STOP, JUNCTION, Stop, Tile

_DEPTH = 5
# What is left of a prospect's worth behind each obstacle.
_PAST_A_STOP, _PAST_A_LAY, _PAST_AN_UPGRADE = 0.6, 0.6, 0.35
# The share of its value that a stop is worth when it is reached a second way.
_AGAIN = 0.2
_TERRAIN = 0.1
_UNBUILT_CITY, _UNBUILT_TOWN = 25, 5


class Prospects:
    """The map as one corporation finds it on one turn."""

    def __init__(self, state: State, corporation: str) -> None:
        self._state, self._corporation, self._layout = state, corporation, state.layout
        self._reach = reached(state, corporation)
        self._known: dict[tuple[str, int, int], float] = {}

    def of_lay(self, name: str, fit: tiles.Fit) -> float:
        """What a tile adds: higher values on its own hex, and new ways out of it."""
        old, new = self._layout.tile(name), fit.tile
        entries = self._reach.entries.get(name, ())
        ends = tiles.moved_ends(entries, fit.moved)
        before, after = _joined(old, entries), _joined(new, ends)
        worth = self._value_of(new, after) - self._value_of(old, before)
        if any(end >= FIRST_STOP for end in entries):
            worth *= 1.5
        ways = [self.beyond(name, edge) for edge in after - before if edge < JUNCTION]
        return worth + sum(way / rank for rank, way in enumerate(sorted(ways, reverse=True), 1))

    def beyond(self, name: str, edge: int, depth: int = _DEPTH) -> float:
        """The worth of leaving a hex by this edge."""
        there = self._layout.map.neighbors[name][edge % 6]
        if there is None or not depth:
            return 0
        key = (there, opposite(edge), depth)
        if key not in self._known:
            self._known[key] = self._entering(*key)
        return self._known[key]

    def _entering(self, name: str, entry: int, depth: int) -> float:
        tile = self._layout.tile(name)
        if entry in tile.links:
            return max(self._along(name, tile, far, entry, depth) for far, _ in tile.links[entry])
        if not lays.fits(self._state, name):
            return 0
        if tile.color != BLANK:
            stops = (self._worth(name, index, stop) for index, stop in enumerate(tile.stops))
            return _PAST_AN_UPGRADE * max(stops, default=0)
        onward = max(self.beyond(name, (entry + turn) % 6, depth - 1) for turn in (2, 3, 4))
        if tile.stops:
            here = _UNBUILT_CITY if tile.stops[0].kind == CITY else _UNBUILT_TOWN
            onward = here + _PAST_A_STOP * onward
        return max(0, _PAST_A_LAY * onward - _TERRAIN * sum(cost for cost, _ in tile.terrain))

    def _along(self, name: str, tile: Tile, end: int, entry: int, depth: int) -> float:
        if end < JUNCTION:
            return self.beyond(name, end, depth - 1)
        exits = [far for far, _ in tile.links[end] if far < JUNCTION and far != entry]
        if end == JUNCTION:
            return max((self.beyond(name, far, depth - 1) for far in exits), default=0)
        index = end - FIRST_STOP
        stop, owners = tile.stops[index], self._layout.tokens.get((name, index), ())
        worth = self._worth(name, index, stop)
        if (name, index) in self._reach.stops or not passable(stop, owners, self._corporation):
            return worth
        onward = max((self.beyond(name, far, depth - 1) for far in exits), default=0)
        return worth + _PAST_A_STOP * onward

    def _worth(self, name: str, index: int, stop: Stop) -> float:
        value = stop.value(self._state.phase.tile_colors)
        return value * _AGAIN if (name, index) in self._reach.stops else value

    def _value_of(self, tile: Tile, ends: set[int]) -> float:
        colors = self._state.phase.tile_colors
        return sum(tile.stops[end - FIRST_STOP].value(colors) for end in ends if end >= FIRST_STOP)


def _joined(tile: Tile, entries: Iterable[int]) -> set[int]:
    """The ends that a train gets to within one tile, from these."""
    pending = list(entries)
    found = {end for end in pending if end >= FIRST_STOP}
    for end in pending:
        for far, _ in tile.links.get(end, ()):
            found.add(far)
            if far >= JUNCTION and far not in pending:
                pending.append(far)
    return found | set(pending)
