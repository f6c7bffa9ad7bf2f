"""Building towards a destination, and taking the station there."""

from __future__ import annotations

from collections.abc import Iterable, Sequence, Set
from functools import cache, partial
from heapq import heappop, heappush

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game import lays
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.destinations import goal
from rules18xx.engine.game.reach import Reach, reached
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.companies.destinations import PlaceDestinationStation
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import BLANK

# What it is worth, as revenue, to be one tile nearer.
_STEP = 30
_FAR = 99


class Heading:
    """How many tiles are still to be laid between each side of a hex and a company's goal."""

    def __init__(self, state: State, company: Corporation) -> None:
        self._state, self._goal = state, goal(state, company)
        self._left: dict[tuple[str, int], int] = {}
        self._fits = cache(partial(lays.fits, state))
        if self._goal is None:
            return
        self._now = self._spread(self._goal.hexes, reached(state, company.id))

    def _lays(self, name: str, entry: int, onward: int | None) -> int:
        """The tiles needed to cross a hex, or with no way onward, to enter it."""
        tile = self._state.layout.tile(name)
        if entry in tile.exits and onward in (None, *tile.exits):
            return 0
        if not self._fits(name):
            return _FAR
        return 1 if tile.color == BLANK else 2

    def _spread(self, ends: Iterable[str], reach: Reach) -> int:
        """Counts outwards from the goal as far as the company's track, and gives that count."""
        neighbors = self._state.layout.map.neighbors
        pending = sorted((self._lays(e, edge, None), e, edge) for e in ends for edge in range(6))
        while pending:
            count, name, entry = heappop(pending)
            if count < self._left.get((name, entry), _FAR):
                if entry in reach.entries.get(name, ()):
                    return count
                self._left[name, entry] = count
                if there := neighbors[name][entry]:
                    out = opposite(entry)
                    for edge in range(6):
                        if edge != out and self._left.get((there, edge), _FAR) > count:
                            heappush(pending, (count + self._lays(there, edge, out), there, edge))
        return _FAR

    def gain(self, name: str, exits: Set[int], entries: Iterable[int]) -> int:
        """The worth of track to these exits, on a hex that the company enters at these ends."""
        if self._goal is None:
            return 0
        if name in self._goal.hexes:
            return _STEP * min(self._now, 2)
        neighbors = self._state.layout.map.neighbors[name]
        onward = ((neighbors[edge % 6] or "", opposite(edge)) for edge in exits - {*entries})
        then = min((self._left.get(side, _FAR) for side in onward), default=_FAR)
        return _STEP * max(0, min(self._now - then, 2))


@habit(PlaceDestinationStation, rank=105)
def take_destination(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """The station is free, and earns a bonus."""
    return next(iter(only(PlaceDestinationStation, actions)), None)
