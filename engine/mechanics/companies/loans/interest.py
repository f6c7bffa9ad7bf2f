"""Interest on loans, and what follows when it cannot be paid."""

from __future__ import annotations

from typing import Literal

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, debts, lending
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.lending import INTEREST, RULE, Bill, Lending
from rules18xx.engine.game.powers import Effect, Event, Held, fire
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import Corporation, Note, State

CHARGED = Note("turn", "interest_charged", False)


@frozen
class Rate:
    """`step` for every `per_loans` loans out, or part of that, as the round began. Else fixed."""

    step: int
    per_loans: int | None = None
    most: int = 0

    def now(self, state: State) -> int:
        if self.per_loans is None:
            return self.step
        out = sum(lending.at_round_start(state).values())
        return min(self.most, self.step * max(1, -(-out // self.per_loans)))


@frozen
class PayInterest(Step):
    """The company pays interest on its loans.

    One that cannot pay fires the event `defaulted`, unless its president simply pays for it.
    """

    name = "interest"
    lending: Lending
    rate: Rate
    on_new_loans: bool
    borrows: bool
    from_revenue: bool
    unpaid: Literal["liquidated", "nationalised", "president_pays"]

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        return facts | {"interest_rate": self.rate.now(state)}

    def due(self, state: State, company: Corporation) -> int:
        count = lending.held(state, company.id)
        if not self.on_new_loans:
            count = min(count, lending.at_round_start(state).get(company.id, 0))
        rate = self.rate.now(state)
        return INTEREST.ask(state, Bill(company, count, rate), count * rate)

    def begin(self, state: State) -> None:
        company, money = state.operating, state.rules.money
        CHARGED.set(state, True)
        while self.borrows and self.due(state, company) > company.cash:
            if not self.lending.room(state, company):
                break
            self.lending.take(state, company)
            if company.id not in state.corporations:
                return
        due = self.due(state, company)
        if due < 0:
            state.say(RULE, f"{company.id} receives {money(-due)} in interest")
            state.pay(state.bank, company, -due)
        elif due > company.cash:
            self._fall_short(state, company, due)
        else:
            self._pay(state, company, due)

    def _pay(self, state: State, company: Corporation, amount: int) -> None:
        if amount:
            state.say(RULE, f"{company.id} pays {state.rules.money(amount)} in interest")
            state.pay(company, state.bank, amount)

    def _fall_short(self, state: State, company: Corporation, due: int) -> None:
        money, president = state.rules.money, company.president
        if self.from_revenue or self.unpaid == "president_pays":
            part = company.cash - company.cash % max(1, self.rate.now(state))
            self._pay(state, company, part)
            due -= part
        if kept := min(due, REVENUE.get(state)) if self.from_revenue else 0:
            state.say(RULE, f"{money(kept)} of {company.id}'s revenue goes on interest")
            REVENUE.set(state, REVENUE.get(state) - kept)
            due -= kept
        if not due:
            return
        state.say(RULE, f"{company.id} cannot pay {money(due)} in interest")
        if self.unpaid != "nationalised" and president is not None:
            if self.unpaid == "liquidated":
                state.pay(company, state.players[president], company.cash)
            debts.charge(state, president, due, RULE, f"for {company.id}'s interest")
        if self.unpaid == "liquidated":
            companies.liquidate(state, company, RULE, "it cannot pay its interest")
        if self.unpaid != "president_pays":
            fire(state, Event("defaulted", company.id, president))


@frozen
class ExtraInterest(Effect):
    """The owner pays more each turn, even with no loans."""

    amount: int

    @INTEREST.by_power
    def add(self, state: State, held: Held, bill: Bill, due: int) -> int:
        return due + self.amount
