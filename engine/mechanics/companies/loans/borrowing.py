"""Taking loans: by choice, in an operating or a stock turn, or only as a payment needs them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, lays, trains
from rules18xx.engine.game.actions import SellShares
from rules18xx.engine.game.debts import demand
from rules18xx.engine.game.lending import RULE, Lending, TakeLoan
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import ACTED, Step
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.mechanics.companies.loans.interest import CHARGED, Rate

TAKEN = Note[tuple[str, ...]]("turn", "loans_taken", ())
"""The step in which each of this turn's chosen loans was taken."""
REPAID = Note("turn", "loan_repaid", False)
_SPENDING = ("track", "track_and_station", "station", "trains")


@frozen
class Borrowing(Move[TakeLoan]):
    """A loan by choice, at any decision in these `steps` of the company's turn.

    With a `late_rate`, a loan taken after the turn's interest has that interest kept back.
    """

    handles = (TakeLoan,)
    steps: tuple[str, ...]  # type: ignore[misc]
    lending: Lending
    once: bool
    same_turn: Literal["any_order", "repay_first", "borrow_first"]
    late_rate: Rate | None

    def holds_turn(self, state: State) -> bool:
        return flow.current_step(state).name == RULE and any(self.legal(state))

    def candidates(self, state: State) -> Iterator[TakeLoan]:
        if state.cursor.round.operating:
            yield TakeLoan(state.cursor.actor)

    def objections(self, state: State, action: TakeLoan) -> Iterator[RuleError]:
        company = state.operating
        if action.corporation not in (None, company.id):
            yield RuleError(RULE, f"{company.id} borrows only for itself")
        if company.president is None or RULE in flow.skipped_steps(state):
            yield RuleError(RULE, f"{company.id} takes no loans")
        if self.once and TAKEN.get(state):
            yield RuleError(RULE, f"{company.id} has taken this turn's loan")
        if self.same_turn == "borrow_first" and REPAID.get(state):
            yield RuleError(RULE, f"{company.id} has repaid a loan in this turn")
        yield from self.lending.objections(state, company)

    def perform(self, state: State, action: TakeLoan) -> None:
        TAKEN.set(state, (*TAKEN.get(state), flow.current_step(state).name))
        kept = self.late_rate.now(state) if self.late_rate and CHARGED.get(state) else 0
        self.lending.take(state, state.operating, kept)

    @flow.STAYS_OPEN.answered
    def could_pay_by_borrowing(self, state: State, step: Step, usual: bool) -> bool:
        """A step waits for a company that could afford it only with loans."""
        if usual or step.name not in _SPENDING or step.name not in self.steps:
            return usual
        company = state.corporations.get(state.cursor.actor)
        if company is None or not allowed(self.objections(state, TakeLoan(company.id))):
            return False
        credit = self.lending.proceeds if self.once else self.lending.credit(state, company)
        moves = (move for move in flow.open_moves(state) if move is not self)
        company.cash += credit
        try:
            return step.waiting(state) is not None or any(m.holds_turn(state) for m in moves)
        finally:
            company.cash -= credit


@frozen
class BorrowingInStockTurn(Move[TakeLoan]):
    """A president spends a stock turn on loans for one company."""

    handles = (TakeLoan,)
    steps = ("trade_shares",)
    lending: Lending
    once: bool

    def candidates(self, state: State) -> Iterator[TakeLoan]:
        for company in state.corporations.values():
            if company.president == state.cursor.actor:
                yield TakeLoan(state.cursor.actor, company.id)

    def objections(self, state: State, action: TakeLoan) -> Iterator[RuleError]:
        company = state.corporation(action.corporation or "")
        if company.president != action.by or not company.floated:
            yield RuleError(RULE, "only the president of a floated company may borrow for it")
        if any(self.once or trade != action for trade in TRADES.get(state)):
            yield RuleError(RULE, "borrowing for a company takes the whole of a stock turn")
        yield from self.lending.objections(state, company)
        yield from flow.current_step(state).objections_to_pass(state)

    def perform(self, state: State, action: TakeLoan) -> None:
        TRADES.set(state, (*TRADES.get(state), action))
        ACTED.set(state, True)
        self.lending.take(state, state.corporations[action.corporation or ""])

    @objects_to(SellShares)
    def after_borrowing(self, state: State, sale: SellShares) -> Iterator[RuleError]:
        if any(isinstance(trade, TakeLoan) for trade in TRADES.get(state)):
            yield RuleError(RULE, "borrowing for a company takes the whole of a stock turn")


@frozen
class CreditForTrains:
    """A company that must buy a train borrows the least that it needs, before it is helped."""

    lending: Lending

    @trains.LENDER.answered
    def offer(self, state: State, company: Corporation, _: Lending | None) -> Lending | None:
        return self.lending


@frozen
class CreditForTrack:
    """A company borrows the least that it needs for a tile."""

    lending: Lending

    @lays.CREDIT.answered
    def credit(self, state: State, builder: str, usual: int) -> int:
        company = state.corporations.get(builder)
        return usual + (self.lending.credit(state, company) if company else 0)

    @lays.BORROW.answered
    def borrow(self, state: State, need: tuple[str, int], _: None) -> None:
        if need[0] in state.corporations:
            demand(state, state.corporations[need[0]], need[1], [self.lending])
