"""Paying loans back, and what those that are never paid back cost."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any, Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import debts, lending, market
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.facts import CORPORATION_FACTS, GIVEN, Facts
from rules18xx.engine.game.lending import RULE, TERMS, Lending, RepayLoan
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import OpenStep
from rules18xx.engine.game.shares import WORTH
from rules18xx.engine.game.state import Account, Corporation, State, allowed
from rules18xx.engine.mechanics.companies.loans.borrowing import REPAID, TAKEN


@frozen
class Repay(OpenStep):
    """The company repays the loans that it must, and may repay or take others."""

    name = "loans"
    handles = (RepayLoan,)
    lending: Lending
    repayment: Literal["by_choice", "over_limit", "when_able", "at_nationalisation"]
    repay_first: bool

    def begin(self, state: State) -> None:
        company = state.operating
        if self.repayment == "when_able":
            self.lending.repay_from_cash(state, company)
        elif self.repayment == "over_limit":
            self._repay_excess(state, company)

    def _repay_excess(self, state: State, company: Corporation) -> None:
        excess = lending.held(state, company.id) - self.lending.most(state, company)
        short = max(0, excess * self.lending.amount - company.cash)
        if excess <= 0 or (short and company.president is None):
            return
        REPAID.set(state, True)
        if short and company.president:
            why = f"towards the loans that {company.id} has over its limit"
            debts.charge(state, company.president, short, RULE, why, company)
        for _ in range(excess):
            self.lending.repay(state, company)

    def _objections(self, state: State) -> Iterator[RuleError]:
        company = state.operating
        if self.repayment not in ("by_choice", "over_limit"):
            yield RuleError(RULE, "loans are not repaid by choice")
        if not lending.held(state, company.id):
            yield RuleError(RULE, f"{company.id} has no loan")
        if self.repay_first and self.name in TAKEN.get(state):
            yield RuleError(RULE, f"{company.id} has borrowed again, and can repay no more")
        yield from state.objections_to_cost(company, self.lending.amount)

    def actions(self, state: State) -> Iterator[Action]:
        if allowed(self._objections(state)):
            yield RepayLoan(state.cursor.actor)

    def apply(self, state: State, action: Action) -> None:
        state.enforce(self._objections(state))
        REPAID.set(state, True)
        self.lending.repay(state, state.operating)


@frozen
class Books:
    """Keeps each loan with the company that owes it."""

    lending: Lending

    @TERMS.answered
    def terms(self, state: State, _: None, usual: Lending | None) -> Lending | None:
        return self.lending

    @on("absorbed", "closed")
    def pass_on(self, state: State, event: Event) -> None:
        name = event.corporation or ""
        count = lending.held(state, name)
        lending.add(state, name, -count)
        if event.trigger == "absorbed":
            lending.add(state, event.other or "", count)

    @CORPORATION_FACTS.answered
    def facts(self, state: State, company: Corporation, facts: Facts) -> Facts:
        return facts | {"loans": lending.held(state, company.id)}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        for name, written in given.get("corporations", {}).items():
            lending.add(state, name, written.get("loans", 0))


@frozen
class PriceFallsAtEnd:
    """Each loan left moves the price one space left. A game in progress is valued likewise."""

    def _space(self, state: State, company: Corporation) -> market.Space:
        assert company.space is not None
        return state.rules.market.beside(company.space, "left", lending.held(state, company.id))

    @on("game_ends")
    def fall(self, state: State, event: Event) -> None:
        for company in by_market(state.corporations.values()):
            if (space := self._space(state, company)) != company.space:
                market.place(state, company, space)
                price = state.rules.money(space.price)
                state.say(RULE, f"{company.id} falls to {price} for the loans that it still has")
            lending.add(state, company.id, -lending.held(state, company.id))

    @WORTH.answered
    def worth(self, state: State, player: Account, worth: int) -> int:
        for company in by_market(state.corporations.values()) if state.end is None else ():
            fall = company.price - self._space(state, company).price
            worth -= fall * company.held.get(player.id, 0) * company.kind.price_multiple
        return worth


@frozen
class SharesWorthLess:
    """Each loan left takes `amount` off the value of every share."""

    amount: int

    @WORTH.answered
    def worth(self, state: State, player: Account, worth: int) -> int:
        companies = state.corporations.values()
        loans = sum(lending.held(state, c.id) * c.held.get(player.id, 0) for c in companies)
        return worth - loans * self.amount


@frozen
class PresidentCovers:
    """Each loan left costs `amount`, of which the president bears what the treasury cannot."""

    amount: int

    @WORTH.answered
    def worth(self, state: State, player: Account, worth: int) -> int:
        own = (c for c in state.corporations.values() if c.president == player.id)
        return worth - sum(max(0, lending.held(state, c.id) * self.amount - c.cash) for c in own)
