"""Where a corporation's track leads."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import State
from rules18xx.engine.routes.model import RoutePlaces
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import (
    CITY,
    FIRST_STOP,
    JUNCTION,
    MANDATORY,
    OFFBOARD,
    OPTIONAL,
    Stop,
)

UNBLOCKED = Query[str, bool]("unblocked", whose=str)
"""Whether a corporation reaches on through full cities."""
PLACES = Query[str, RoutePlaces]("places", whose=str)
"""The rules of places for a corporation, such as the cities that neutral stations keep open.

Its routes keep to all of them. Its reach keeps to the hexes and stops that are named as `open`,
`closed` or `ends_only`.
"""
_NO_PLACES = RoutePlaces()


class Reach(NamedTuple):
    """Where track leads from some stations.

    `entries` gives, for each hex reached, the edges by which it is entered and the stations on it,
    both as track ends. Each edge has a bit of its own, and a trail: the bits of all on the way that
    was found to it. `has_route` says that some station is joined to another stop.
    """

    entries: dict[str, dict[int, tuple[int, int]]]
    stops: dict[StopId, None]
    has_route: bool


def reached(state: State, corporation: str) -> Reach:
    """Where a corporation can get to from any of its stations."""
    return _walked(state, state.layout, corporation)


def places_for(state: State, corporation: str) -> RoutePlaces:
    """The title's rules of places, as mechanics and powers change them for a corporation."""
    return PLACES.ask(state, corporation, state.rules.running.rules.places)


def _walked(state: State, layout: Layout, corporation: str) -> Reach:
    unblocked, places = UNBLOCKED.ask(state, corporation, False), places_for(state, corporation)
    key = (corporation, unblocked, places.open, places.closed, places.ends_only)
    if key not in layout.walks:
        starts = layout.stations(corporation)
        layout.walks[key] = walk(layout, corporation, starts, False, unblocked, places=places)
    return layout.walks[key]


def can_cross(state: State, corporation: str, name: str, entry: int, edge: int) -> bool:
    """Whether a train can come to an entry of a hex without having used this other edge."""
    layout = state.layout
    if (beyond := layout.map.neighbors[name][edge % 6]) is None:
        return True
    reach = _walked(state, layout, corporation)
    sides = ((name, edge), (beyond, opposite(edge)))
    if entry not in reach.entries[name]:
        # It is a lane into which an upgrade widens the track on that side.
        entry = next(end for end in reach.entries[name] if end < JUNCTION and end % 6 == entry % 6)
    _, trail = reach.entries[name][entry]
    ways = (reach.entries.get(where, {}).get(cut) for where, cut in sides)
    if not any(trail & border for border, _ in filter(None, ways)):
        return True
    neighbors = dict(layout.map.neighbors)
    for where, gate in sides:
        cut = gate % 6
        neighbors[where] = (*neighbors[where][:cut], None, *neighbors[where][cut + 1 :])
    closed = layout.but(map=replace(layout.map, neighbors=neighbors))
    return entry in _walked(state, closed, corporation).entries.get(name, ())


def walk(
    layout: Layout,
    corporation: str,
    starts: list[StopId],
    first_route: bool = False,
    unblocked: bool = False,
    making: tuple[str, ...] = (MANDATORY, OPTIONAL),
    places: RoutePlaces = _NO_PLACES,
) -> Reach:
    """Follows track as a train would: never back over a border that it has crossed.

    With `first_route` it stops as soon as `has_route` is known to be true. With
    `unblocked` it goes on through full cities. `making` are the sorts of stop that make a route.
    """
    entries: dict[str, dict[int, tuple[int, int]]] = {}
    stops: dict[StopId, None] = dict.fromkeys(starts)
    board, hexes, neighbors = layout.board(), layout.map.hexes, layout.map.neighbors
    laid, tokens, has_route = board.laid, {} if unblocked else board.tokens, False
    pending = [(start[0], FIRST_STOP + start[1], -1, 0, start) for start in starts]
    for name, index in starts:
        entries.setdefault(name, {})[FIRST_STOP + index] = (0, 0)
    inner: set[tuple[str, int, int]] = set()
    border, named = 1, places.open | places.closed | places.ends_only
    for name, end, came_by, crossed, origin in pending:
        tile, here = laid.get(name) or hexes[name].tile, entries[name]
        for far, piece in tile.links.get(end, ()):
            if piece == came_by or (end >= FIRST_STOP and piece in tile.inbound):
                continue
            if far < JUNCTION:
                there = neighbors[name][far % 6]
                if there is None or (far in here and crossed & here[far][0]):
                    continue
                entry = opposite(far)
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
                place, is_named = tile.stops[stop[1]], named and (name in named or stop in named)
                if is_named and places.closed & {name, stop}:
                    continue
                stops[stop] = None
                has_route = has_route or (stop != origin and place.route in making)
                if has_route and first_route:
                    return Reach(entries, stops, True)
                if is_named:
                    if places.ends_only & {name, stop} or place.kind == OFFBOARD:
                        continue
                elif not passable(place, tokens.get(stop, ()), corporation):
                    continue
            if (way := (name, far, piece)) not in inner and not tile.track[piece].terminal:
                inner.add(way)
                pending.append((name, far, piece, crossed, origin))
    return Reach(entries, stops, has_route)


def passable(stop: Stop, owners: Sequence[str], corporation: str) -> bool:
    """Whether a corporation may run through a stop that holds these stations."""
    if stop.kind == CITY:
        return len(owners) < stop.slots or corporation in owners
    return stop.kind != OFFBOARD
