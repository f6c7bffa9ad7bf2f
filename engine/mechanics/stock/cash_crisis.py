"""A player who has had to pay more than they hold sells shares, or else borrows or is ruined."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Protocol

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Bankrupt, SellShares
from rules18xx.engine.game.debts import FORCED_SALES, PERSONAL_LOAN, ForcedSales, demand
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Account, State, allowed


class Insolvency(Protocol):
    """The title's way of going bankrupt."""

    def offer(self, by: str) -> Bankrupt: ...

    def check(self, action: Bankrupt) -> None: ...

    def declare(self, state: State, player: Account, action: Bankrupt, why: str) -> None: ...


@frozen
class Overdrafts:
    """Stops play for each player whose cash falls below 0. `ruin` is None where they borrow."""

    sales: ForcedSales
    ruin: Insolvency | None

    @on("overdrawn")
    def call_in(self, state: State, event: Event) -> None:
        state.interrupt(CashCrisis(self, event.player or ""))
        self.borrow_if_spent(state, state.players[event.player or ""])

    def borrow_if_spent(self, state: State, player: Account) -> None:
        loan = PERSONAL_LOAN.ask(state, player, None)
        if loan and not self.sales.raisable(state, player.id):
            demand(state, player, 0, [loan])


@frozen
class CashCrisis(Step):
    """A player sells blocks until their cash is 0 or more, or goes bankrupt."""

    name = "cash_crisis"
    handles = (SellShares, Bankrupt)
    terms: Overdrafts
    player: str

    def waiting(self, state: State) -> str | None:
        return self.player if state.players[self.player].cash < 0 else None

    def actions(self, state: State) -> Iterator[Action]:
        sales, short = self.terms.sales, -state.players[self.player].cash
        for sale in sales.offers(state, self.player):
            if allowed(sales.objections(state, sale, short)):
                yield sale
        if self.terms.ruin and sales.raisable(state, self.player) < short:
            yield self.terms.ruin.offer(self.player)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        owed = state.rules.money(-state.players[self.player].cash)
        yield RuleError("bankruptcy", f"{self.player} must raise {owed}")

    def apply(self, state: State, action: Action) -> None:
        player, sales, ruin = state.players[self.player], self.terms.sales, self.terms.ruin
        if isinstance(action, SellShares):
            state.enforce(sales.objections(state, action, -player.cash))
            before = FORCED_SALES.get(state)
            sales.sell(state, action)
            # These sales have no bearing on those for a train, later in the turn.
            FORCED_SALES.set(state, before)
            self.terms.borrow_if_spent(state, player)
            return
        assert isinstance(action, Bankrupt)
        if ruin is None:
            raise RuleError("bankruptcy", "nobody goes bankrupt: the rest is borrowed")
        if sales.raisable(state, player.id) >= -player.cash:
            state.enforce([RuleError("bankruptcy", f"{player.id} can still raise the money")])
        ruin.check(action)
        why = f"{player.id} cannot raise {state.rules.money(-player.cash)} and is bankrupt"
        ruin.declare(state, player, action, why)
