"""Other ways to end a stock round, and to say who goes first in the next."""

from __future__ import annotations

from typing import Literal

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import SellShares
from rules18xx.engine.game.powers import Effect, Event, Held, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.rounds import ACTED, PlayersUntilAllPass, Step
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import Account, Note, State

Priority = Literal["after_last_actor", "after_last_buyer", "pass_order", "cash", "rotate"]

_CASH = Query[Account, int]("cash_for_order")
_PASSED = Note[tuple[str, ...]]("round", "passed", ())
"""The players whose last turn was a pass, the longest passing first."""


@frozen
class CashOrder:
    """The players change seats. Those who are tied keep their order."""

    most_first: bool
    at_round_start: bool

    def reseat(self, state: State) -> None:
        sign = -1 if self.most_first else 1
        cash = {name: _CASH.ask(state, each, each.cash) for name, each in state.players.items()}
        seats = sorted(state.seats, key=lambda player: sign * cash[player])
        state.seats = tuple(seats)
        order = state.seats_from(seats[0])
        state.priority = order[0]
        state.say("stock_round_end", f"By their cash, the players' order is {', '.join(order)}")


@frozen
class PlayerOrder(Step):
    """Cash sets the order here, after any choice that a power makes as it is counted."""

    name = "player_order"
    order: CashOrder

    def begin(self, state: State) -> None:
        fire(state, Event("counting_cash"))

    def end(self, state: State) -> None:
        self.order.reseat(state)


@frozen
class MultiplyCash(Effect):
    """Its owner's cash counts so many `times` for the players' order."""

    times: int

    @_CASH.by_power
    def multiply(self, state: State, held: Held, player: Account, cash: int) -> int:
        return cash * self.times


@frozen
class StockTurns:
    """Players' turns as `usual`. With `sales_are_passes`, only a purchase keeps the round going."""

    usual: PlayersUntilAllPass
    sales_are_passes: bool
    priority: Priority
    by_cash: CashOrder | None = None

    def next(self, state: State) -> str | None:
        actor, by_cash = state.cursor.actor, self.by_cash
        if not actor:
            if by_cash and by_cash.at_round_start:
                by_cash.reseat(state)
            return self.usual.next(state)
        trades, holder = TRADES.get(state), state.priority
        only_sold = bool(trades) and all(isinstance(trade, SellShares) for trade in trades)
        if only_sold and self.sales_are_passes:
            ACTED.set(state, False)
        self._note_pass(state, actor)
        following = self.usual.next(state)
        if only_sold:
            moves_on = self.priority == "after_last_actor"
            state.priority = state.seats_after(actor)[0] if moves_on else holder
        if following is None:
            self._close(state)
        return following

    def _note_pass(self, state: State, actor: str) -> None:
        passed = _PASSED.get(state)
        if ACTED.get(state):
            _PASSED.set(state, tuple(player for player in passed if player != actor))
        elif actor not in passed:
            _PASSED.set(state, (*passed, actor))

    def _close(self, state: State) -> None:
        if self.by_cash and not self.by_cash.at_round_start:
            self.by_cash.reseat(state)
        elif self.priority == "rotate":
            state.priority = state.seats_after(state.priority)[0]
        elif self.priority == "pass_order":
            state.priority = _PASSED.get(state)[0]
