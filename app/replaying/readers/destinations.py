"""Destination stations."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.destinations import goal
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.destinations import PlaceDestinationStation, Station
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits
from rules18xx.replaying.site import Site


def _station_is_compulsory(rules: GameRules) -> bool:
    return any(isinstance(part, Station) and not part.optional for part in rules.parts)


@reads("hex_token", PlaceDestinationStation)
def hex_token(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield PlaceDestinationStation(site.actor(state, logged))


@site_waits("destinations", game=_station_is_compulsory)
def connected_or_not(state: State) -> bool:
    return goal(state, state.operating) is not None
