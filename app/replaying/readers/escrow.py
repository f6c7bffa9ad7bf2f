"""The site's test of destinations, and its habits with a private's tile and station."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass, PlaceStation
from rules18xx.engine.game.destinations import SEEKS, goal
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.powers import USES, Event, in_force, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.mechanics.companies.destinations import RULE, CheckDestinations
from rules18xx.engine.mechanics.companies.escrow import Escrow
from rules18xx.engine.mechanics.operating.stations import PlaceStations
from rules18xx.engine.mechanics.operating.track import LayTrack
from rules18xx.engine.mechanics.powers.station_grants import SpecialStation
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, site_waits, skipped_step
from rules18xx.replaying.pieces import Tiles
from rules18xx.replaying.readers.late_charges import UNPAID
from rules18xx.replaying.site import Site

_ASKING = Note("turn", "asking_who_arrives", False)
_LISTED = Note("turn", "arrivals_listed", False)
_OVERLOOKED = Note[tuple[str, ...]]("game", "arrivals_overlooked", ())


def _has_escrow(rules: GameRules) -> bool:
    return any(isinstance(part, Escrow) for part in rules.mechanics)


@frozen
class _AsLogged:
    """Nobody is tested until the log comes to the test, or is found to have no list."""

    @SEEKS.answered
    def seeks(self, state: State, company: Corporation, usual: bool) -> bool:
        return usual and _ASKING.get(state)

    @on("step_ends")
    def test_if_unlisted(self, state: State, event: Event) -> None:
        if event.other == CheckDestinations.name and not _LISTED.get(state):
            cursor = state.cursor
            _ASKING.set(state, True)
            cursor.round.stages[cursor.stage][cursor.step].begin(state)
            _ASKING.set(state, False)


@adapts_rules(game=_has_escrow)
def leave_it_to_the_log(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _AsLogged()))


@site_waits("destinations", game=_has_escrow)
def always(state: State) -> bool:
    return True


@skipped_step("destinations", game=_has_escrow, surely=False)
def left_out_of_the_log(site: Site, state: State) -> bool:
    return True


@reads("destination_connection", Pass, game=_has_escrow)
def destination_connection(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site takes the list on trust. Its own test runs through some places that no train can."""
    for name in UNPAID.get(state):
        site.warn(logged, "loans", f"{name} paid no interest in its last turn")
    UNPAID.set(state, ())
    if not isinstance(step := current_step(state), CheckDestinations):
        return
    listed = site.ids(logged, "corporations") if logged.fields.get("corporations") else []
    _ASKING.set(state, True)
    found = {id_: step.terms.connection(state, each) for id_, each in state.corporations.items()}
    _ASKING.set(state, False)
    for company in map(state.corporation, listed):
        if bound := goal(state, company):
            if not found[company.id]:
                site.warn(logged, RULE, f"{company.id} arrives with no track to its destination")
            step.terms.arrive(state, company, found[company.id] or bound.hexes[0])
    # Other rules than those played make their own test too.
    _LISTED.set(state, not site.variant)
    for name in () if site.variant else found:
        if found[name] and name not in (*listed, *_OVERLOOKED.get(state)):
            site.warn(logged, RULE, f"{name} has track to its destination, and does not arrive")
            _OVERLOOKED.set(state, (*_OVERLOOKED.get(state), name))
    yield Pass(site.actor(state, logged))


@site_waits("track", game=_has_escrow)
def could_buy_a_private_that_lays(state: State) -> bool:
    """Even one whose tile would take the place of the tile that has just been laid."""
    step = current_step(state)
    offers = step.buy_in.buyable(state) if isinstance(step, LayTrack) and step.buy_in else ()
    return any("track_step" in power.when for private in offers for power in private.powers)


def _free_station(state: State) -> tuple[str, SpecialStation] | None:
    for held in in_force(state, "station_step"):
        if held.owner == state.cursor.actor and isinstance(held.power.effect, SpecialStation):
            return held.bearer, held.power.effect
    return None


@skipped_step("station", game=_has_escrow)
def only_a_remote_station(site: Site, state: State) -> bool:
    """The site does not wait for a private's station, but takes it as the next action."""
    step, free, upcoming = current_step(state), _free_station(state), site.upcoming
    if not (free and isinstance(step, PlaceStations)):
        return False
    company = state.operating
    is_next = upcoming and upcoming.kind == "place_token" and site.private(upcoming)
    # Where the run is skipped as well, the station comes later, with a warning.
    if is_next and company.trains and state.rules.running.has_route(state, company):
        return False
    return not any(allowed(step.rules.objections(state, at)) for at in step.rules.spaces(state))


def _is_in_the_free_city(site: Site, state: State, logged: Logged) -> bool:
    free = None if state.interrupts else _free_station(state)
    return free is not None and site.memory(Tiles).city(state, logged)[0] in free[1].hexes


@reads(
    "place_token", PlaceStation, game=_has_escrow, entity="corporation", when=_is_in_the_free_city
)
def use_the_private_unasked(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """An ordinary station there is free and uses the power up, but leaves the private open."""
    free, uses = _free_station(state), USES.get(state)
    assert free is not None
    city = site.memory(Tiles).city(state, logged)
    yield PlaceStation(site.actor(state, logged), *city, private=free[0])
    USES.set(state, uses)
