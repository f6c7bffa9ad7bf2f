"""How far a city lies from a company's stations: along track, or straight across the map."""

from __future__ import annotations

from collections.abc import Iterable
from heapq import heappop, heappush

from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.reach import passable
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.hexes import OFFSETS, HexMap, opposite
from rules18xx.engine.track.tiles import FIRST_STOP, JUNCTION


def distances(
    layout: Layout,
    corporation: str,
    starts: Iterable[StopId],
    in_stops: bool = False,
    reverses: bool = False,
) -> dict[StopId, int]:
    """The fewest hexes entered, or stops made, on open track from the starts to each stop.

    A line that `reverses` may turn back where two pieces of track meet at the side of a hex.
    """
    board, found, seen = layout.board(), {}, set()
    pending = sorted((0, name, FIRST_STOP + index) for name, index in starts)
    while pending:
        far, name, end = heappop(pending)
        if (name, end) in seen:
            continue
        seen.add((name, end))
        tile = board.tile(name)
        if end >= FIRST_STOP:
            found[stop := (name, end - FIRST_STOP)] = far
            if far and not passable(board.stop(stop), board.tokens.get(stop, ()), corporation):
                continue
        for to, _ in tile.links.get(end, ()):
            if to >= JUNCTION or reverses:
                heappush(pending, (far + (in_stops and to >= FIRST_STOP), name, to))
            if to < JUNCTION and (there := layout.map.neighbors[name][to % 6]):
                heappush(pending, (far + (not in_stops), there, opposite(to)))
    return found


def straight(hex_map: HexMap, starts: Iterable[str], goal: str) -> int:
    """The fewest steps from any of the starts to a hex, over any ground but not off the map."""
    steps = dict.fromkeys(starts, 0)
    named = {space.at: name for name, space in hex_map.hexes.items()}
    pending = list(steps)
    for name in pending:
        x, y = hex_map.hexes[name].at
        for dx, dy in OFFSETS[hex_map.layout]:
            if (there := named.get((x + dx, y + dy))) and there not in steps:
                steps[there] = steps[name] + 1
                pending.append(there)
        if goal in steps:
            return steps[goal]
    return 0
