"""A national railway that runs by fixed rules: it keeps what it earns, and spends it on trains."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lending, order, trains
from rules18xx.engine.game.actions import BANK, BuyTrain
from rules18xx.engine.game.debts import demand
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.nationals import RULE
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Then
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State

_NO_LIMIT = 1_000_000


@frozen
class StateRailway:
    """It has a turn if its time has come by then, even in the round that is being played."""

    id: str
    start: Moment | None
    until: Moment | None

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        self.open_or_close(state, Event("phase_starts"))

    @on("setup", "phase_starts")
    def open_or_close(self, state: State, event: Event) -> None:
        railway = state.corporations[self.id]
        has_begun = self.start is None or self.start.reached(state)
        runs = has_begun and not (self.until and self.until.reached(state))
        if runs != railway.floated:
            railway.floated = runs
            state.say(RULE, f"{self.id} {'begins' if runs else 'ceases'} to operate")
            if runs:
                order.admit(state, railway)

    @lending.LIMIT.answered
    def loan_limit(self, state: State, company: Corporation, usual: int) -> int:
        return _NO_LIMIT if company.id == self.id else usual

    @on("turn_ends")
    def buy_trains(self, state: State, event: Event) -> None:
        if event.corporation != self.id:
            return
        railway, loans = state.corporations[self.id], lending.terms(state)
        if not railway.trains and (offers := trains.for_sale(state)):
            card, source = min(offers, key=lambda offer: offer[0].price)
            if card.price <= railway.cash + (loans.credit(state, railway) if loans else 0):
                demand(state, railway, card.price, [loans] if loans else [])
                trains.purchase(state, railway, BuyTrain(self.id, card.id, card.price, source))
        self._resume(state)

    def _spend(self, state: State) -> None:
        railway = state.corporations[self.id]
        while (name := trains.next_train(state)) and state.end is None:
            if not 0 < (price := state.rules.trains[name].price) <= railway.cash:
                break
            trains.purchase(state, railway, BuyTrain(self.id, name, price, BANK))

    def _look_again(self, state: State) -> None:
        """Each decision that its trains have caused may bring it cash, which it spends at once."""
        again = Then(self._resume, ())
        decisions = [step for step in state.interrupts if step != again]
        state.interrupts = tuple(each for step in decisions for each in (step, again))

    def _resume(self, state: State) -> None:
        self._spend(state)
        self._look_again(state)
