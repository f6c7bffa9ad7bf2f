"""When companies may be started: from a phase, until one, or only after a named first."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import BidForCompany, Par
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, Note, State

RULE = "availability"
_ANY_STARTED = Note("game", "a_company_has_started", False)


def _of(moments: Mapping[str, Moment], company: Corporation) -> Moment | None:
    return moments.get(company.id) or moments.get(company.kind.name)


@frozen
class Availability:
    """`start` and `leave` are by the id of a company, or else by its kind."""

    start: Mapping[str, Moment]
    leave: Mapping[str, Moment]
    first: str | None

    @objects_to(Par, BidForCompany)
    def too_early(self, state: State, action: Par | BidForCompany) -> Iterator[RuleError]:
        company = state.corporation(action.corporation)
        if not company.started and (start := _of(self.start, company)) and not start.reached(state):
            yield RuleError(RULE, f"{company.id} may be started from {start}")
        is_due = self.first in state.corporations and not _ANY_STARTED.get(state)
        if is_due and company.id != self.first:
            yield RuleError(RULE, f"{self.first} must be the first company to start")

    @on("started")
    def note_start(self, state: State, event: Event) -> None:
        _ANY_STARTED.set(state, True)

    @on("phase_given")
    def note_earlier_starts(self, state: State, event: Event) -> None:
        has_started = (each.started and each.kind.priced for each in state.corporations.values())
        _ANY_STARTED.set(state, state.phase.number > 0 or any(has_started))

    @on("phase_starts", "phase_given")
    def withdraw(self, state: State, event: Event) -> None:
        for company in list(state.corporations.values()):
            if not company.started and (end := _of(self.leave, company)) and end.reached(state):
                state.layout = state.layout.without(company.id)
                del state.corporations[company.id]
                state.say(RULE, f"{company.id} has not been started, and leaves the game")
