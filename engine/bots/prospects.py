"""A quick guess at what lies beyond a border, counting track that is still to be laid."""

from __future__ import annotations

from collections.abc import Iterable

from rules18xx.engine.game import lays, tiles
from rules18xx.engine.game.reach import passable, reached
from rules18xx.engine.game.state import State
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import BLANK, CITY, FIRST_STOP, JUNCTION, Stop, Tile

# How many hexes a company looks ahead while it reaches few stops, and afterwards.
_FAR, _NEAR, _FEW_STOPS = 4, 2, 3
# What is left of a prospect's worth behind each obstacle.
_PAST_A_STOP, _PAST_A_LAY, _PAST_AN_UPGRADE = 0.6, 0.6, 0.35
# The share of its value that a stop is worth when it is reached a second way.
_AGAIN = 0.3
# Revenue that a tile brings at once pays in every round to come, where a prospect only may.
_AT_ONCE, _JOINED = 3, 1.6
# What is left of a gain for each hex between it and the nearest station.
_PER_HEX = 0.9
_TERRAIN = 0.1
_UNBUILT_CITY, _UNBUILT_TOWN = 25, 5


class Prospects:
    """The map as one corporation finds it on one turn."""

    def __init__(self, state: State, corporation: str, far: bool = False) -> None:
        self._state, self._corporation, self._layout = state, corporation, state.layout
        self._reach = reached(state, corporation)
        self._depth = _FAR if far or len(self._reach.stops) <= _FEW_STOPS else _NEAR
        self._known: dict[tuple[str, int, int], float] = {}
        self._fits: dict[str, tiles.Fits] = {}

    def fits(self, name: str) -> tiles.Fits:
        """The tiles that can go on a hex, whatever the supply and the phase."""
        if name not in self._fits:
            self._fits[name] = lays.fits(self._state, name)
        return self._fits[name]

    def takes_tile(self, name: str) -> bool:
        """Whether the phase has a colour for this hex."""
        fit = next(iter(self.fits(name).values()), None)
        return fit is not None and fit.tile.color in (*self._state.phase.tile_colors, tiles.WATER)

    def of_hex(self, name: str) -> float:
        """About what the best tile would add on a hex that is reached."""
        old, entries = self._layout.tile(name), self._reach.entries[name]
        new = next(iter(self.fits(name).values())).tile
        before = _joined(old, entries)
        rise = self._value_of(new, range(FIRST_STOP, FIRST_STOP + len(new.stops)))
        edges = [edge for edge in range(6) if edge not in before]
        way = max([self._way(name, edge, self._depth - 1) for edge in edges], default=0)
        return self._weighed(name, rise - self._value_of(old, before), way)

    def of_lay(self, name: str, fit: tiles.Fit) -> float:
        """What a tile adds: higher values on its own hex, and new ways out of it."""
        old, new = self._layout.tile(name), fit.tile
        entries = self._reach.entries.get(name, ())
        ends = tiles.moved_ends(entries, fit.moved)
        before, after = _joined(old, entries), _joined(new, ends)
        rise = self._value_of(new, after) - self._value_of(old, before)
        ways = sorted([self._way(name, e, self._depth) for e in after - before if e < JUNCTION])
        return self._weighed(name, rise, sum([way / n for n, way in enumerate(ways[::-1], 1)]))

    def _weighed(self, name: str, rise: float, ways: float) -> float:
        trails = [trail for _, trail in self._reach.entries.get(name, {}).values()]
        hexes = min(map(int.bit_count, trails), default=0)
        return (rise * _AT_ONCE * (1 if hexes else 1.5) + ways) * _PER_HEX**hexes

    def _way(self, name: str, edge: int, depth: int) -> float:
        if not (worth := self.beyond(name, edge, depth)):
            return 0
        there = self._layout.tile(self._layout.map.neighbors[name][edge % 6] or name)
        return worth * _JOINED if opposite(edge) in there.links else worth

    def beyond(self, name: str, edge: int, depth: int) -> float:
        """The worth of leaving a hex by this edge, looking so many hexes ahead."""
        there = self._layout.map.neighbors[name][edge % 6]
        if there is None or depth <= 0:
            return 0
        key = (there, opposite(edge), depth)
        if (worth := self._known.get(key)) is None:
            worth = self._known[key] = self._entering(*key)
        return worth

    def _entering(self, name: str, entry: int, depth: int) -> float:
        tile = self._layout.tile(name)
        if entry in tile.links:
            return max([self._along(name, tile, far, entry, depth) for far, _ in tile.links[entry]])
        if not (tile.stops or (tile.color == BLANK and depth > 1)) or not self.fits(name):
            return 0
        if tile.color != BLANK:
            return _PAST_AN_UPGRADE * max([self._worth(name, *s) for s in enumerate(tile.stops)])
        turns = (2, 3, 4) if depth > 1 else ()
        onward = max([self.beyond(name, (entry + n) % 6, depth - 1) for n in turns], default=0)
        if tile.stops:
            here = _UNBUILT_CITY if tile.stops[0].kind == CITY else _UNBUILT_TOWN
            onward = here + _PAST_A_STOP * onward
        return max(0, _PAST_A_LAY * onward - _TERRAIN * sum([cost for cost, _ in tile.terrain]))

    def _along(self, name: str, tile: Tile, end: int, entry: int, depth: int) -> float:
        if end < JUNCTION:
            return self.beyond(name, end, depth - 1) if depth > 1 else self._next_stop(name, end)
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

    def _next_stop(self, name: str, edge: int) -> float:
        """The worth of a stop that track runs to on the very next hex."""
        if (there := self._layout.map.neighbors[name][edge % 6]) is None:
            return 0
        tile = self._layout.tile(there)
        stops = [far - FIRST_STOP for far, _ in tile.links.get(opposite(edge), ())]
        return max([self._worth(there, n, tile.stops[n]) for n in stops if n >= 0], default=0)

    def _worth(self, name: str, index: int, stop: Stop) -> float:
        value = stop.value(self._state.phase.tile_colors)
        return value * _AGAIN if (name, index) in self._reach.stops else value

    def _value_of(self, tile: Tile, ends: Iterable[int]) -> float:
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
