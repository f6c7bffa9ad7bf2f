"""Privates in an operating round: their income, and their sale to corporations."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates
from rules18xx.engine.game.actions import Action, BuyPrivate
from rules18xx.engine.game.rounds import Step, is_suspended
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Private, State, allowed
from rules18xx.engine.mechanics.powers.use import holds_turn


@frozen
class PrivateIncome(Step):
    """Each private pays its owner."""

    name = "private_income"

    def begin(self, state: State) -> None:
        privates.pay_income(state)


@frozen
class BuyIn:
    """When corporations may buy privates, and for what percentages of face value."""

    start: Moment | None
    until: Moment | None
    min_percent: int
    max_percent: int

    def is_open(self, state: State) -> bool:
        started = self.start is None or self.start.reached(state)
        return started and not (self.until and self.until.reached(state))

    def prices(self, private: Private) -> tuple[int, int]:
        """The least and the most that may be paid."""
        face = private.card.price
        return max(1, -(-face * self.min_percent // 100)), face * self.max_percent // 100

    def buyable(self, state: State) -> Iterator[Private]:
        """The privates that the operating corporation could buy now."""
        if state.privates and self.is_open(state):
            buyer = state.operating
            for private in state.privates.values():
                least, most = self.prices(private)
                for_sale = private.owner in state.players and least <= most
                if for_sale and allowed(
                    privates.objections_to_resale(state, private, buyer, least)
                ):
                    yield private


@frozen
class BuyPrivates(Step):
    """The operating corporation buys privates from players. List it under `anytime`."""

    name = "buy_privates"
    buy_in: BuyIn | None

    def actions(self, state: State) -> Iterator[Action]:
        if self.buy_in is not None and state.cursor.actor in state.corporations:
            for private in self.buy_in.buyable(state):
                least, most = self.buy_in.prices(private)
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
        if self.buy_in is None or not self.buy_in.is_open(state):
            yield RuleError(
                "private_buy_in", f"corporations buy no privates in phase {state.phase.id}"
            )
        else:
            least, most = self.buy_in.prices(private)
            if not least <= price <= most:
                span = f"{state.rules.money(least)} to {state.rules.money(most)}"
                yield RuleError("private_buy_in", f"{private.id} may be bought for {span}")
        yield from privates.objections_to_resale(state, private, state.operating, price)


@frozen
class LastCall(Step):
    """Holds a corporation's turn open while it could still buy a private or use a power."""

    name = "last_call"
    buy_in: BuyIn | None

    def waiting(self, state: State) -> str | None:
        can_buy = self.buy_in is not None and any(self.buy_in.buyable(state))
        return state.cursor.actor if can_buy or holds_turn(state, "own_turn") else None
