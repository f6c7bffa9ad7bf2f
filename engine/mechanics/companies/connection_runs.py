"""The extra run that a company makes on reaching its destination, in whoever's turn that is."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Dividend, RunRoutes
from rules18xx.engine.game.destinations import home_cities
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.runs import MUST_JOIN, Ends
from rules18xx.engine.game.state import Corporation, State

RULE = "destinations"


@contextmanager
def _turn_of(state: State, company: str, notes: Mapping[str, Any]) -> Iterator[None]:
    """Lends the company a turn with these notes, and then restores the turn in progress."""
    cursor = state.cursor
    before = cursor.actor, cursor.passed, state.notes["turn"]
    cursor.actor, state.notes["turn"] = company, dict(notes)
    try:
        yield
    finally:
        cursor.actor, cursor.passed, state.notes["turn"] = before


@frozen
class ConnectionRuns:
    """`routes` and `dividend` are the steps of an ordinary turn, on the terms of this run."""

    routes: Step
    dividend: Step

    @on("destination_reached")
    def call(self, state: State, event: Event) -> None:
        state.interrupt(ConnectionRoutes(event.corporation or "", event.hex or "", self))

    @MUST_JOIN.answered
    def demand(self, state: State, company: Corporation, usual: Ends | None) -> Ends | None:
        step = state.interrupts[0] if state.interrupts else None
        if not isinstance(step, ConnectionRoutes) or step.corporation != company.id:
            return usual
        return Ends(frozenset(home_cities(state, company)), step.hex, RULE)


@frozen
class ConnectionRoutes(Step):
    """All the company's trains run, one of them from its home to its destination."""

    name = "connection_routes"
    handles = (RunRoutes,)
    corporation: str
    hex: str
    terms: ConnectionRuns

    def waiting(self, state: State) -> str | None:
        with _turn_of(state, self.corporation, {}):
            return self.terms.routes.waiting(state)

    def actions(self, state: State) -> Iterator[Action]:
        yield RunRoutes(self.corporation)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{self.corporation} must make its connection run")

    def apply(self, state: State, action: Action) -> None:
        with _turn_of(state, self.corporation, {}):
            self.terms.routes.apply(state, action)
            self.terms.dividend.begin(state)
            if self.terms.dividend.waiting(state) is None:
                self.terms.dividend.end(state)
            rest = ConnectionDividend(self.corporation, self.terms.dividend, state.notes["turn"])
        state.say(RULE, f"That is the connection run of {self.corporation}")
        state.interrupts = (rest, *state.interrupts[1:])


@frozen
class ConnectionDividend(Step):
    """The revenue of a connection run, which is among the `notes`, is paid out or withheld."""

    name = "connection_dividend"
    handles = (Dividend,)
    corporation: str
    dividend: Step
    notes: Mapping[str, Any]

    def waiting(self, state: State) -> str | None:
        with _turn_of(state, self.corporation, self.notes):
            return self.dividend.waiting(state)

    def actions(self, state: State) -> list[Action]:
        with _turn_of(state, self.corporation, self.notes):
            return list(self.dividend.actions(state))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("dividend", f"{self.corporation} must pay out or withhold")

    def apply(self, state: State, action: Action) -> None:
        with _turn_of(state, self.corporation, self.notes):
            self.dividend.apply(state, action)
            self.dividend.end(state)
        self.finish(state)
