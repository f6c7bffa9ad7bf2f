"""Privates in an operating round: their income, and their sale to corporations."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates
from rules18xx.engine.game.actions import Action, BuyPrivate
from rules18xx.engine.game.powers import Event, fire, holds_turn
from rules18xx.engine.game.privates import BuyIn
from rules18xx.engine.game.rounds import Step, is_suspended
from rules18xx.engine.game.state import Private, State


@frozen
class PrivateIncome(Step):
    """Each private pays its owner."""

    name = "private_income"

    def begin(self, state: State) -> None:
        privates.pay_income(state)
        fire(state, Event("privates_pay"))


@frozen
class BuyPrivates(Step):
    """The operating corporation buys privates from players. List it under `anytime`."""

    name = "buy_privates"
    buy_in: BuyIn | None

    def actions(self, state: State) -> Iterator[Action]:
        if self.buy_in is not None and state.cursor.actor in state.corporations:
            for private in self.buy_in.buyable(state):
                least, most = self.buy_in.prices(state, private) or (0, 0)
                for price in dict.fromkeys((least, min(most, state.operating.cash))):
                    yield BuyPrivate(state.cursor.actor, private.id, price)

    def takes(self, state: State, action: Action) -> bool:
        on_turn = action.by == state.cursor.actor and action.by in state.corporations
        return isinstance(action, BuyPrivate) and on_turn and not is_suspended(state)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BuyPrivate)
        private = state.private(action.private)
        state.enforce(self._objections(state, private, action.price))
        privates.resell(state, private, state.operating, action.price, "private_buy_in")

    def _objections(self, state: State, private: Private, price: int) -> Iterator[RuleError]:
        if prices := self.buy_in and self.buy_in.prices(state, private):
            least, most = prices
            if not least <= price <= most:
                span = f"{state.rules.money(least)} to {state.rules.money(most)}"
                yield RuleError("private_buy_in", f"{private.id} may be bought for {span}")
        elif self.buy_in and (self.buy_in.is_open(state) or any(self.buy_in.buyable(state))):
            yield RuleError("private_buy_in", f"{state.cursor.actor} may not buy {private.id} now")
        else:
            reason = f"corporations buy no privates in phase {state.phase.id}"
            yield RuleError("private_buy_in", reason)
        yield from privates.objections_to_resale(state, private, state.operating, price)


@frozen
class LastCall(Step):
    """Holds a corporation's turn open while it could still buy a private or use a power."""

    name = "last_call"
    buy_in: BuyIn | None

    def waiting(self, state: State) -> str | None:
        can_buy = self.buy_in is not None and any(self.buy_in.buyable(state))
        return state.cursor.actor if can_buy or holds_turn(state, "own_turn") else None
