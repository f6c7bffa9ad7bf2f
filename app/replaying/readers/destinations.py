"""Destination stations."""

from collections.abc import Iterator

from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import Action, Pass, RunRoutes
from rules18xx.engine.game.destinations import ARRIVED, goal
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.destinations import (
    ONCE,
    RULE,
    CheckDestinations,
    DestinationStation,
    PlaceDestinationStation,
    Station,
)
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits
from rules18xx.replaying.readers.stored_runs import run_as_stored
from rules18xx.replaying.site import Site


def _station_is_compulsory(rules: GameRules) -> bool:
    return any(isinstance(part, Station) and not part.optional for part in rules.parts)


@reads("hex_token", PlaceDestinationStation)
def hex_token(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield PlaceDestinationStation(site.actor(state, logged))


@reads("hex_token", PlaceDestinationStation, step=CheckDestinations.name)
def place_unconnected(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site does not test the connection when it reloads a game."""
    step, company = flow.current_step(state), state.operating
    if isinstance(step, CheckDestinations) and (bound := goal(state, company)):
        site.warn(logged, RULE, f"{company.id} has no open track from its home to its destination")
        step.terms.arrive(state, company, bound.hexes[0])
        flow.settle(state)
    yield from hex_token(site, state, logged)


@reads("pass", Pass, game=_station_is_compulsory, step=DestinationStation.name)
def put_off_the_station(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """Nor does it test a pass. The company is asked again in its next turn."""
    if (by := site.actor(state, logged)) == state.to_act:
        site.warn(logged, RULE, f"{by} has reached its destination, and places no station")
        flow.current_step(state).finish(state)
        ARRIVED.set(state, ARRIVED.get(state) - {by})
    yield Pass(by)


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
    yield from run_as_stored(site, state, logged)
