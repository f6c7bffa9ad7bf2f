"""Who connects. The site believes its log, so the engine's own finding only gives a warning."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import Action, Pass, RunRoutes
from rules18xx.engine.game.destinations import SEEKS, goal
from rules18xx.engine.game.rounds import BEGUN, OPERATED
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.mechanics.companies.connection_runs import RULE, ConnectionRuns
from rules18xx.engine.mechanics.companies.destinations import (
    CheckDestinations,
    PlaceDestinationStation,
)
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, site_waits, skipped_step, unchecked
from rules18xx.replaying.site import Site, waiting_step

_ASKING = Note("turn", "asking_who_connects", False)


def _has_connection_runs(rules: GameRules) -> bool:
    return any(isinstance(part, ConnectionRuns) for part in rules.mechanics)


@frozen
class _AsLogged:
    """Nobody is tested until the log comes to the test."""

    @SEEKS.answered
    def seeks(self, state: State, company: Corporation, usual: bool) -> bool:
        return usual and _ASKING.get(state)


@adapts_rules(game=_has_connection_runs)
def leave_it_to_the_log(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _AsLogged()))


@site_waits(CheckDestinations.name, game=_has_connection_runs)
def for_the_list(state: State) -> bool:
    return True


@skipped_step(CheckDestinations.name, game=_has_connection_runs, surely=False)
def list_may_be_missing(site: Site, state: State) -> bool:
    return True


@reads("destination_connection", game=_has_connection_runs)
def connect(site: Site, state: State, logged: Logged) -> tuple[()]:
    listed = site.ids(logged, "corporations") if logged.fields.get("corporations") else []
    is_due = waiting_step(state) == CheckDestinations.name
    terms = next(p for p in state.rules.parts if isinstance(p, CheckDestinations)).terms
    # As a turn opens nothing has changed, so only a list with names in it is worth testing.
    is_tested = bool(listed) or BEGUN.get(state) or not OPERATED.get(state)
    _ASKING.set(state, is_tested)
    found = {id_: terms.connection(state, each) for id_, each in state.corporations.items()}
    _ASKING.set(state, False)
    for name in (name for name in found if found[name] and name not in listed):
        site.warnings.append(
            (logged.id, RuleError(RULE, f"{name} has reached its destination, and does not run"))
        )
    for company in map(state.corporation, listed):
        if (bound := goal(state, company)) is None:
            raise RuleError(RULE, f"{company.id} has no destination left to reach")
        if not found[company.id]:
            reason = f"{company.id} connects, though no train of its could run to its destination"
            site.warnings.append((logged.id, RuleError(RULE, reason)))
        terms.arrive(state, company, bound.hexes[0])
    state.cursor.passed |= is_due
    flow.settle(state)
    return ()


def _is_map_or_charter(site: Site, state: State, logged: Logged) -> bool:
    return logged.fields.get("choice") in ("Map", "Charter")


@reads("choose", PlaceDestinationStation, Pass, step="destination_station", when=_is_map_or_charter)
def map_or_charter(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    yield PlaceDestinationStation(by) if logged.text("choice") == "Map" else Pass(by)


unchecked(RULE, when=lambda state, run: isinstance(run, RunRoutes) and not run.routes)
