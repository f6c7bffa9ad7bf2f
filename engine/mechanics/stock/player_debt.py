"""In place of bankruptcy, a player borrows from the bank at interest."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Bid, BidForCompany, BuyPrivate, BuyShare, Par
from rules18xx.engine.game.debts import OWED, PERSONAL_LOAN, Remedy, owed
from rules18xx.engine.game.facts import GIVEN, PLAYER_FACTS, Facts
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.shares import WORTH
from rules18xx.engine.game.state import Account, State

RULE = "player_debt"


@frozen
class RepayDebt(Action):
    """Repays some of the player's debt: as much as possible, unless an `amount` is given."""

    name = "repay_debt"
    amount: int | None = None


def _add(state: State, player: str, amount: int) -> None:
    OWED.set(state, {**OWED.get(state), player: owed(state, player) + amount})


def _interest(amount: int, percent: int) -> int:
    return -(-amount * percent // 100)


@frozen
class PlayerDebt(Move[RepayDebt]):
    """Interest is a percentage, rounded up: `at_once`, and again `each_stock_round`."""

    handles = (RepayDebt,)
    steps = ("trade_shares",)
    at_once: int
    each_stock_round: int
    bars_buying: bool

    @PERSONAL_LOAN.answered
    def offer(self, state: State, player: Account, _: Remedy | None) -> Remedy | None:
        return self

    def provide(self, state: State, debtor: Account, short: int) -> None:
        money = state.rules.money
        _add(state, debtor.id, short + _interest(short, self.at_once))
        total = money(owed(state, debtor.id))
        state.say(RULE, f"{debtor.id} borrows {money(short)}, and owes {total}")
        state.pay(state.bank, debtor, short)

    @on("stock_round_ends")
    def grow(self, state: State, event: Event) -> None:
        for player, debt in OWED.get(state).items():
            if more := _interest(debt, self.each_stock_round):
                _add(state, player, more)
                state.say(RULE, f"{player}'s debt grows to {state.rules.money(debt + more)}")

    @objects_to(Bid, BidForCompany, BuyPrivate, BuyShare, Par)
    def while_in_debt(self, state: State, action: Action) -> Iterator[RuleError]:
        if self.bars_buying and owed(state, action.by):
            yield RuleError(RULE, f"{action.by} is in debt, and may not buy or bid")

    def candidates(self, state: State) -> Iterator[RepayDebt]:
        if owed(state, state.cursor.actor):
            yield RepayDebt(state.cursor.actor)

    def _amount(self, state: State, action: RepayDebt) -> int:
        most = min(owed(state, action.by), state.players[action.by].cash)
        return most if action.amount is None else action.amount

    def objections(self, state: State, action: RepayDebt) -> Iterator[RuleError]:
        amount, debt = self._amount(state, action), owed(state, action.by)
        if not 0 < amount <= debt:
            money = state.rules.money
            yield RuleError(
                RULE, f"{action.by} owes {money(debt)} and cannot repay {money(amount)}"
            )
        yield from state.objections_to_cost(state.players[action.by], amount)

    def perform(self, state: State, action: RepayDebt) -> None:
        amount = self._amount(state, action)
        _add(state, action.by, -amount)
        ACTED.set(state, True)
        state.say(RULE, f"{action.by} repays {state.rules.money(amount)} of debt")
        state.pay(state.players[action.by], state.bank, amount)

    @WORTH.answered
    def worth(self, state: State, player: Account, worth: int) -> int:
        return worth - owed(state, player.id)

    @PLAYER_FACTS.answered
    def facts(self, state: State, player: Account, facts: Facts) -> Facts:
        return facts | {"debt": owed(state, player.id)}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        for name, written in given.get("players", {}).items():
            _add(state, name, written.get("debt", 0))
