"""A president who cannot pay for a train that must be bought."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, players, trains
from rules18xx.engine.game.actions import IPO, POOL, Bankrupt
from rules18xx.engine.game.debts import FORCED_SALES, ForcedSales
from rules18xx.engine.game.ending import BANKRUPT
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
        for name, held in corporation.held.items():
            player = state.players[name]
            state.pay(state.bank, player, corporation.value(held))
            state.pay(corporation, player, shared * held // corporation.kind.shares)
        companies.close(state, corporation, "after_bankruptcy")


@frozen
class Elimination:
    """The bankrupt leaves the game. With `shares_paid`, the bank buys what could not be sold.

    The cash may go to the corporation that needed the train, or to it only if it has found a new
    president. `abandoned` says what becomes of a corporation that has not.
    """

    shares_paid: bool
    cash: Literal["bank", "company", "rescued_company"]
    abandoned: Literal["close", "reset", "receivership"]

    def apply(self, state: State, bankrupt: Account) -> None:
        for corporation in [c for c in state.corporations.values() if c.kind.priced]:
            if self.shares_paid:
                value = corporation.value(corporation.held.get(bankrupt.id, 0))
                state.pay(state.bank, bankrupt, value)
            players.give_up_shares(state, bankrupt.id, corporation)
        buyer = state.corporations.get(state.cursor.actor)
        gets_cash = self.cash == "company" or (self.cash != "bank" and buyer and buyer.president)
        state.pay(bankrupt, buyer if buyer and gets_cash else state.bank, bankrupt.cash)
        for corporation in [c for c in state.corporations.values() if c.in_receivership]:
            if self.abandoned != "receivership":
                companies.close(state, corporation, "bankruptcy")
            if self.abandoned == "reset":
                companies.reopen(state, corporation.id)
        FORCED_SALES.set(state, ())
        players.drop_out(state, bankrupt.id, "bankruptcy")


@frozen
class Bankruptcy(Move[Bankrupt]):
    """Sells all that may be sold, and then play ends or goes on as `sequel` says."""

    handles = (Bankrupt,)
    steps = ("trains",)
    duty: TrainDuty
    sales: ForcedSales
    sequel: WindingUp | Elimination | None

    def holds_turn(self, state: State) -> bool:
        return False

    def candidates(self, state: State) -> Iterator[Bankrupt]:
        if self.duty.forced(state) and self.duty.short(state) > 0:
            yield Bankrupt(
                state.cursor.actor, isinstance(self.sequel, WindingUp) and self.sequel.by_default
            )

    def objections(self, state: State, action: Bankrupt) -> Iterator[RuleError]:
        if not self.duty.forced(state):
            raise RuleError("must_own_train", f"{action.by} is not forced to buy a train")
        president = state.president(state.operating).id
        raisable = self.sales.raisable(state, president)
        if trains.CAN_RAISE.ask(state, state.operating, 0) + raisable >= self.duty.short(state):
            yield RuleError("bankruptcy", f"{president} can still raise the money")
        if action.play_on and self.sequel is None:
            raise RuleError("bankruptcy", "a bankruptcy ends the game, whatever is agreed")

    def perform(self, state: State, action: Bankrupt) -> None:
        president = state.president(state.operating)
        fire(state, Event("going_bankrupt", action.by, president.id))
        self.sales.sell_all(state, president.id)
        BANKRUPT.set(state, (*BANKRUPT.get(state), president.id))
        why = f"{president.id} cannot pay for a train for {action.by} and is bankrupt"
        agreed = action.play_on and len(BANKRUPT.get(state)) < len(state.players)
        if self.sequel and (agreed or isinstance(self.sequel, Elimination)):
            state.say("bankruptcy", why)
            self.sequel.apply(state, president)
        else:
            state.pay(president, state.bank, president.cash)
            state.rules.end.stop(state, "bankrupt", "bankruptcy", why)
