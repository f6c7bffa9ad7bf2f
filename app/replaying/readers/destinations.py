"""Destination stations."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, RunRoutes
from rules18xx.engine.game.destinations import goal
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.destinations import ONCE, PlaceDestinationStation, Station
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits
from rules18xx.replaying.readers.routes import run_routes
from rules18xx.replaying.site import Site


def _station_is_compulsory(rules: GameRules) -> bool:
    return any(isinstance(part, Station) and not part.optional for part in rules.parts)


@reads("hex_token", PlaceDestinationStation)
def hex_token(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield PlaceDestinationStation(site.actor(state, logged))


@site_waits("destinations", game=_station_is_compulsory)
def connected_or_not(state: State) -> bool:
    return goal(state, state.operating) is not None


def _shows_two_bonuses(site: Site, state: State, logged: Logged) -> bool:
    """A route's description ends with its bonus, in brackets."""
    routes = logged.parts("routes")
    return sum(str(route.fields.get("revenue_str")).endswith(")") for route in routes) > 1


@reads("run_routes", RunRoutes, game=_station_is_compulsory, when=_shows_two_bonuses)
def run_with_two_bonuses(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    site.waive(logged, ONCE, "two trains earn the destination bonus")
    yield from run_routes(site, state, logged)
