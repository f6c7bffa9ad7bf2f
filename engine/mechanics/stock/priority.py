"""Other ways to end a stock round, and to say who goes first in the next."""

from __future__ import annotations

from typing import Literal

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import SellShares
from rules18xx.engine.game.rounds import ACTED, PlayersUntilAllPass
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import Note, State

Priority = Literal["after_last_actor", "after_last_buyer", "pass_order", "cash", "rotate"]

_PASSED = Note[tuple[str, ...]]("round", "passed", ())
"""The players whose last turn was a pass, the longest passing first."""


@frozen
class CashOrder:
    """The players change seats. Those who are tied keep their order."""

    most_first: bool
    at_round_start: bool

    def reseat(self, state: State) -> None:
        sign = -1 if self.most_first else 1
        seats = sorted(state.seats, key=lambda player: sign * state.players[player].cash)
        state.seats = tuple(seats)
        order = state.seats_from(seats[0])
        state.priority = order[0]
        state.say("stock_round_end", f"By their cash, the players' order is {', '.join(order)}")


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
