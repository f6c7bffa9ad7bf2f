"""Deciding on a merger by both presidents' consent."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.rounds import OPERATED, OpenStep, Step
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.mechanics.companies.merger.terms import (
    DECISION,
    NO,
    PROPOSAL,
    TALLY,
    YES,
    Merge,
    MergerRules,
    ProposeMerger,
    Vote,
    answer,
    bar,
    propose,
)


@frozen
class ProposeToPresident(OpenStep):
    """A corporation asks one that it can reach. With `may_retry`, a refusal leaves it its turn.

    Without `asks_passed`, one that has had its turn cannot be asked.
    """

    name = "merger"
    handles = (ProposeMerger,)
    rules: MergerRules
    may_retry: bool
    asks_passed: bool

    def parts(self) -> Iterable[object]:
        return (self.rules,)

    def actions(self, state: State) -> Iterator[Action]:
        actor, names = state.cursor.actor, [each.id for each in self.rules.candidates(state)]
        for name in names if actor in names else ():
            if allowed(self._objections(state, name)):
                yield ProposeMerger(actor, actor, name)

    def _objections(self, state: State, partner: str) -> Iterator[RuleError]:
        yield from self.rules.objections(state, (state.cursor.actor, partner), either=False)
        if not self.asks_passed and partner in OPERATED.get(state):
            yield RuleError(DECISION, f"{partner} has had its turn, and cannot be asked")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, ProposeMerger)
        if action.corporation != action.by:
            raise RuleError(DECISION, f"{action.by} may propose only its own merger")
        state.enforce(self._objections(state, action.partner))
        propose(state, action)
        if not self.may_retry:
            self.finish(state)
        agreed = state.operating.president == state.corporations[action.partner].president
        state.interrupt(Merge(self.rules) if agreed else Consent(self.rules))


@frozen
class Consent(Step):
    """The partner's president answers. Passing refuses."""

    name = "merger_vote"
    handles = (Vote,)
    rules: MergerRules

    def waiting(self, state: State) -> str | None:
        return PROPOSAL.get(state)[1]

    def actions(self, state: State) -> Iterator[Action]:
        return (Vote(PROPOSAL.get(state)[1], choice) for choice in (YES, NO))

    def apply(self, state: State, action: Action) -> None:
        self._answer(state, answer(action) == YES)

    def decline(self, state: State, action: Pass) -> None:
        self._answer(state, False)

    def _answer(self, state: State, agrees: bool) -> None:
        state.say(DECISION, f"{state.to_act} {'agrees' if agrees else 'refuses'}")
        TALLY.set(state, (int(agrees), int(not agrees)))
        self.finish(state)
        if agrees:
            state.interrupt(Merge(self.rules))
        else:
            bar(state)
