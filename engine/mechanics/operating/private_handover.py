"""Players hand privates to the operating company, for nothing, in a step of its turn."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates
from rules18xx.engine.game.actions import Action, BuyPrivate, Choose
from rules18xx.engine.game.privates import SaleTerms
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import OpenStep, Step
from rules18xx.engine.game.state import Note, Private, State, allowed

RULE = "private_buy_in"
_PUT_OFF = Note[tuple[Step, ...]]("turn", "after_handover", ())


@frozen
class TakePrivates(OpenStep):
    """A private that has terms of sale goes only where they are in force and admit the company.

    Any choice that follows waits until the company has taken all that it wants.
    """

    name = "take_privates"
    handles = (BuyPrivate,)

    def actions(self, state: State) -> Iterator[Action]:
        for private in state.privates.values():
            if private.owner in state.players and allowed(self._objections(state, private)):
                offer = BuyPrivate(state.cursor.actor, private.id, 0)
                if allowed(other_objections(state, offer)):
                    yield offer

    def _objections(self, state: State, private: Private) -> Iterator[RuleError]:
        company = state.operating
        if any(isinstance(power.effect, SaleTerms) for power in private.powers) and not any(
            terms.admits(company) for terms in privates.standing(state, private, SaleTerms)
        ):
            yield RuleError(RULE, f"{company.id} may not take {private.id} in this phase")
        yield from privates.objections_to_resale(state, private, company, 0)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BuyPrivate)
        private = state.private(action.private)
        if action.price:
            raise RuleError(RULE, "a private is handed over for nothing")
        state.enforce(self._objections(state, private))
        privates.resell(state, private, state.operating, 0, RULE)
        choices = tuple(step for step in state.interrupts if Choose in step.handles)
        _PUT_OFF.set(state, _PUT_OFF.get(state) + choices)
        state.interrupts = tuple(step for step in state.interrupts if step not in choices)

    def end(self, state: State) -> None:
        state.interrupts += _PUT_OFF.get(state)
        _PUT_OFF.set(state, ())
