"""A president who cannot pay for a train that must be bought."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, players, trains
from rules18xx.engine.game.actions import IPO, POOL, Bankrupt
from rules18xx.engine.game.debts import FORCED_SALES, ForcedSales
from rules18xx.engine.game.ending import BANKRUPT, Timing
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.state import Account, Corporation, State
from rules18xx.engine.game.trains import TrainDuty


@frozen
class WindingUp:
    """Where a bankrupt's things go if play goes on. With `by_default`, it does unless refused."""

    by_default: bool = False
    treasuries: Literal["bank", "shareholders"] = "bank"
    cash: Literal["bank", "company"] = "bank"
    shares: Literal["pool", "treasury"] = "pool"

    def apply(self, state: State, bankrupt: Account) -> None:
        """Closes the bankrupt's corporations, paying the other holders."""
        buyer = state.corporations.get(state.cursor.actor) if self.cash == "company" else None
        state.pay(bankrupt, buyer or state.bank, bankrupt.cash)
        for corporation in by_market(state.corporations.values()):
            taker = POOL if self.shares == "pool" else IPO
            if held := corporation.held.get(bankrupt.id):
                holdings.transfer(state, corporation, bankrupt.id, taker, held, settle=False)
            if corporation.president == bankrupt.id:
                self._close(state, corporation)

    def _close(self, state: State, corporation: Corporation) -> None:
        shared = corporation.cash if self.treasuries == "shareholders" else 0
        for name, count in corporation.held.items():
            player, held = state.players[name], max(0, count)
            state.pay(state.bank, player, corporation.value(held))
            state.pay(corporation, player, shared * held // corporation.kind.shares)
        companies.close(state, corporation, "after_bankruptcy")


@frozen
class Elimination:
    """The bankrupt leaves the game. With `shares_paid`, the bank buys what could not be sold.

    The cash may go to the corporation that needed the train, or to it only if it has found a new
    president. `abandoned` says what becomes of a corporation that has not; with `liquidate`, no
    other holder takes one over.
    """

    shares_paid: bool
    cash: Literal["bank", "company", "rescued_company"]
    abandoned: Literal["close", "reset", "receivership", "liquidate"]

    def apply(self, state: State, bankrupt: Account) -> None:
        failing = self.abandoned == "liquidate"
        for corporation in [c for c in state.corporations.values() if c.kind.priced]:
            if self.shares_paid:
                value = corporation.value(max(0, corporation.held.get(bankrupt.id, 0)))
                state.pay(state.bank, bankrupt, value)
            players.give_up_shares(state, bankrupt.id, corporation, succession=not failing)
        buyer = state.corporations.get(state.cursor.actor)
        gets_cash = self.cash == "company" or (self.cash != "bank" and buyer and buyer.president)
        state.pay(bankrupt, buyer if buyer and gets_cash else state.bank, bankrupt.cash)
        left = [c for c in state.corporations.values() if c.in_receivership]
        for corporation in by_market(left) if failing else left:
            if failing:
                companies.liquidate(state, corporation, "bankruptcy", "its president is bankrupt")
            elif self.abandoned != "receivership":
                companies.close(state, corporation, "bankruptcy")
            if self.abandoned == "reset":
                companies.reopen(state, corporation.id)
        FORCED_SALES.set(state, ())
        players.drop_out(state, bankrupt.id, "bankruptcy")


@frozen
class Ruin:
    """All that may be sold is sold, and then play ends or goes on as `sequel` says.

    With `floods_pool`, that last sale ignores the pool's limit. `ends` sets off a later end.
    """

    sales: ForcedSales
    sequel: WindingUp | Elimination | None
    floods_pool: bool = False
    ends: Timing | None = None

    def offer(self, by: str) -> Bankrupt:
        return Bankrupt(by, isinstance(self.sequel, WindingUp) and self.sequel.by_default)

    def check(self, action: Bankrupt) -> None:
        if action.play_on and self.sequel is None:
            raise RuleError("bankruptcy", "a bankruptcy ends the game, whatever is agreed")

    def declare(self, state: State, player: Account, action: Bankrupt, why: str) -> None:
        fire(state, Event("bankrupt", player=player.id))
        replace(self.sales, past_pool_limit=self.floods_pool).sell_all(state, player.id)
        state.pay(state.bank, player, max(0, -player.cash))
        BANKRUPT.set(state, (*BANKRUPT.get(state), player.id))
        agreed = action.play_on and len(BANKRUPT.get(state)) < len(state.players)
        if self.sequel and (agreed or isinstance(self.sequel, Elimination)):
            state.say("bankruptcy", why)
            self.sequel.apply(state, player)
            if self.ends and state.end is None:
                state.rules.end.trigger(state, "bankrupt", "bankruptcy_end", self.ends)
        else:
            state.pay(player, state.bank, player.cash)
            state.rules.end.stop(state, "bankrupt", "bankruptcy", why)


@frozen
class Bankruptcy(Move[Bankrupt]):
    """The way out for a president who cannot raise the price of a train."""

    handles = (Bankrupt,)
    steps = ("trains",)
    duty: TrainDuty
    ruin: Ruin

    def holds_turn(self, state: State) -> bool:
        return False

    def candidates(self, state: State) -> Iterator[Bankrupt]:
        if self.duty.forced(state) and self.duty.short(state) > 0:
            yield self.ruin.offer(state.cursor.actor)

    def objections(self, state: State, action: Bankrupt) -> Iterator[RuleError]:
        if not self.duty.forced(state):
            raise RuleError("must_own_train", f"{action.by} is not forced to buy a train")
        president = state.president(state.operating).id
        raisable = self.ruin.sales.raisable(state, president)
        if trains.CAN_RAISE.ask(state, state.operating, 0) + raisable >= self.duty.short(state):
            yield RuleError("bankruptcy", f"{president} can still raise the money")
        self.ruin.check(action)

    def perform(self, state: State, action: Bankrupt) -> None:
        president = state.president(state.operating)
        fire(state, Event("going_bankrupt", action.by, president.id))
        why = f"{president.id} cannot pay for a train for {action.by} and is bankrupt"
        self.ruin.declare(state, president, action, why)
