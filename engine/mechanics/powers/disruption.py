"""An event that costs each company one route, once."""

from __future__ import annotations

from collections.abc import Iterable

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Effect, Event, Held, on
from rules18xx.engine.game.runs import REVENUE, ROUTE_REVENUES, SETTLED
from rules18xx.engine.game.state import Note, State

RULE = "events"
_STRUCK = Note[frozenset[str]]("game", "disrupted", frozenset())


@frozen
class LoseRoute(Effect):
    """Marks every company that has a train, until its next run."""

    def parts(self) -> Iterable[object]:
        return (Disruption(),)

    def happen(self, state: State, held: Held, event: Event) -> None:
        struck = [each.id for each in state.corporations.values() if each.trains]
        _STRUCK.set(state, _STRUCK.get(state).union(struck))
        if struck:
            state.say(RULE, f"{', '.join(struck)} will each lose a route in the next run")


@frozen
class Disruption:
    """Takes the route from a marked company, whose trains are counted as it runs."""

    @on("step_ends")
    def strike(self, state: State, event: Event) -> None:
        if event.other != "routes" or event.corporation not in _STRUCK.get(state):
            return
        company, earned = state.operating, ROUTE_REVENUES.get(state)
        _STRUCK.set(state, _STRUCK.get(state) - {company.id})
        trains = len(company.trains + company.rusted)
        if trains == 1:
            REVENUE.set(state, 0)
            SETTLED.set(state, True)
            state.say(RULE, f"{company.id} loses the run of its only train, and keeps its price")
        elif earned and len(earned) == trains:
            REVENUE.set(state, max(0, REVENUE.get(state) - min(earned)))
            state.say(RULE, f"{company.id} loses a route of {state.rules.money(min(earned))}")
