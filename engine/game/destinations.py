"""Where a company is bound, and whether it has got there.

The event `destination_reached` tells of each arrival, with the company and the hex.
"""

from __future__ import annotations

from typing import NamedTuple

from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.game.stations import cities
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.tiles import FIRST_STOP


class Destination(NamedTuple):
    """Any one of the `hexes` will do. The line runs from `origin`, or else from the home."""

    hexes: tuple[str, ...]
    origin: str | None = None


DESTINATION = Query[Corporation, Destination | None]("destination")
SEEKS = Query[Corporation, bool]("seeks_destination")
"""Whether a company that has not arrived is tested. As a rule, one is once its home is placed."""
ARRIVED = Note("game", "arrived", frozenset[str]())
STATIONED = Note("game", "destination_stations", frozenset[str]())
"""The companies whose destination station is on the map."""


def goal(state: State, company: Corporation) -> Destination | None:
    """The destination that a company has yet to reach."""
    return None if company.id in ARRIVED.get(state) else DESTINATION.ask(state, company, None)


def home_cities(state: State, company: Corporation) -> list[StopId]:
    """The city of its home, told from others on the hex by its track; all where it has a choice."""
    name = company.charter.home
    if name is None:
        return []
    found = [(name, index) for index in cities(state, name)]
    _, printed = state.rules.layout.reserved.get(company.id, (name, None))
    if printed is not None and len(found) > 1:
        ways = state.layout.map.hexes[name].tile.links.get(FIRST_STOP + printed, ())
        links = state.layout.tile(name).links
        joined = {end - FIRST_STOP for edge, _ in ways for end, _ in links.get(edge, ())}
        found = [stop for stop in found if stop[1] in joined] or found
    own = state.layout.stations(company.id)
    return [stop for stop in found if stop in own] or found
