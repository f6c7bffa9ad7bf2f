"""A player selling a private to the bank."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import State

RULE = "private_sale_to_bank"


@frozen
class SellPrivate(Action):
    """Sells a private to the bank."""

    name = "sell_private"
    private: str


@frozen
class SellingPrivates(Move[SellPrivate]):
    """The bank pays face value less `discount`, and the private closes."""

    handles = (SellPrivate,)
    steps = ("trade_shares",)
    discount: int

    def holds_turn(self, state: State) -> bool:
        return not (TRADES.get(state) or state.rules.as_released) and any(self.legal(state))

    def candidates(self, state: State) -> Iterator[SellPrivate]:
        return (SellPrivate(state.cursor.actor, name) for name in state.privates)

    def objections(self, state: State, action: SellPrivate) -> Iterator[RuleError]:
        private = state.private(action.private)
        if private.owner != action.by:
            yield RuleError("privates", f"{action.by} does not own {private.id}")
        bans = privates.standing(state, private, privates.NotForSale)
        if any(ban.to == "anyone" for ban in bans):
            yield RuleError("privates", f"{private.id} may not be sold")

    def perform(self, state: State, action: SellPrivate) -> None:
        private = state.privates[action.private]
        price = max(0, private.card.price - self.discount)
        state.pay(state.bank, state.players[action.by], price)
        why = f"{action.by} sells it to the bank for {state.rules.money(price)}"
        privates.close(state, private, RULE, why)
        ACTED.set(state, True)
