"""The loans that companies hold, which mergers, takeovers and national railways all deal in.

`terms(state)` is None in a game without loans. Loans follow a company that is absorbed.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal, NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Account, Corporation, Note, State, allowed

RULE = "loans"
_LOANS = Note[Mapping[str, int]]("game", "loans", {})
_AT_ROUND_START = Note[Mapping[str, int] | None]("round", "loans_at_start", None)
_OPPOSITE = {"left": "right", "down": "up"}


@frozen
class TakeLoan(Action):
    """Takes one loan. In a stock round the president acts, and names the `corporation`."""

    name = "take_loan"
    corporation: str | None = None


@frozen
class RepayLoan(Action):
    """Repays one loan."""

    name = "repay_loan"


class Bill(NamedTuple):
    """The loans on which a company pays interest, and the rate for each."""

    company: Corporation
    loans: int
    rate: int


LIMIT = Query[Corporation, int]("loan_limit")
"""How many loans a company may hold."""
INTEREST = Query[Bill, int]("interest", lambda bill: bill.company.id)
"""What a company owes in interest this turn. Below 0, the bank pays."""
TERMS = Query[None, "Lending | None"]("lending", whose=None)


def terms(state: State) -> Lending | None:
    return TERMS.ask(state, None, None)


def held(state: State, name: str) -> int:
    """How many loans a company has."""
    return _LOANS.get(state).get(name, 0)


def at_round_start(state: State) -> Mapping[str, int]:
    """Every company's loans as they stood when this round began."""
    before = _AT_ROUND_START.get(state)
    return _LOANS.get(state) if before is None else before


def add(state: State, name: str, count: int) -> None:
    """Gives a company loans, or with a negative count cancels some. No money moves."""
    if count:
        _AT_ROUND_START.set(state, at_round_start(state))
        _LOANS.set(state, {**_LOANS.get(state), name: held(state, name) + count})


@frozen
class Lending:
    """The terms of a loan. As a remedy for `debts.demand`, it lends the fewest that will do.

    A loan moves the price in `direction`, and repaying it moves the price back. `supply` is None
    where the loans never run out.
    """

    amount: int
    proceeds: int
    limit: Literal["per_share", "per_player_share"] | Mapping[str, int]
    supply: int | None
    direction: str | None
    until: Moment | None

    def most(self, state: State, company: Corporation) -> int:
        """How many loans the company may hold."""
        if not isinstance(self.limit, str):
            usual = self.limit.get(company.kind.name, 0)
        elif not company.kind.priced:
            usual = 0
        elif self.limit == "per_share":
            usual = company.kind.shares
        else:
            usual = sum(count for count in company.held.values() if count > 0)
        return LIMIT.ask(state, company, usual)

    def left(self, state: State) -> int | None:
        """How many loans the bank still has."""
        return self.supply and self.supply - sum(_LOANS.get(state).values())

    def room(self, state: State, company: Corporation) -> int:
        """How many more loans the company could take."""
        if self.until and self.until.reached(state):
            return 0
        room, left = self.most(state, company) - held(state, company.id), self.left(state)
        return max(0, room if left is None else min(room, left))

    def credit(self, state: State, company: Corporation) -> int:
        """What those loans would bring."""
        return self.room(state, company) * self.proceeds

    def objections(self, state: State, company: Corporation) -> Iterator[RuleError]:
        """Why the company may not take one more."""
        if self.until and self.until.reached(state):
            yield RuleError(RULE, f"lending ended with {self.until}")
        if held(state, company.id) >= (most := self.most(state, company)):
            yield RuleError(RULE, f"{company.id} is at its limit of {most} loans")
        if self.left(state) == 0:
            yield RuleError(RULE, "the bank has no loan left")

    def take(self, state: State, company: Corporation, less: int = 0) -> None:
        """One loan, from whose proceeds the bank keeps back `less`."""
        paid = self.proceeds - less
        add(state, company.id, 1)
        state.say(RULE, f"{company.id} takes a loan and receives {state.rules.money(paid)}")
        state.pay(state.bank, company, paid)
        if self.direction:
            market.move(state, company, self.direction, 1, RULE, "it took a loan")
        fire(state, Event("loan_taken", company.id))

    def repay(self, state: State, company: Corporation, moves_price: bool = True) -> None:
        """One loan, out of the treasury."""
        add(state, company.id, -1)
        state.say(RULE, f"{company.id} repays a loan of {state.rules.money(self.amount)}")
        state.pay(company, state.bank, self.amount)
        if self.direction and moves_price:
            market.move(state, company, _OPPOSITE[self.direction], 1, RULE, "it repaid a loan")

    def repay_from_cash(self, state: State, company: Corporation) -> None:
        """As many whole loans as the treasury covers."""
        while held(state, company.id) and company.cash >= self.amount:
            self.repay(state, company)

    def provide(self, state: State, debtor: Account, short: int) -> None:
        company, wanted = state.corporations[debtor.id], debtor.cash + short
        while company.cash < wanted and self.room(state, company):
            if company.id not in state.corporations:
                return
            self.take(state, company)


@frozen
class OfferLoans(Step):
    """Outside its operating turn, as after a merger, a company may take loans."""

    name = "offer_loans"
    handles = (TakeLoan,)
    corporation: str

    def _objections(self, state: State) -> Iterator[RuleError]:
        lending, company = terms(state), state.corporations.get(self.corporation)
        if lending is None or company is None or company.president is None:
            yield RuleError(RULE, f"{self.corporation} cannot borrow")
        else:
            yield from lending.objections(state, company)

    def waiting(self, state: State) -> str | None:
        return self.corporation if allowed(self._objections(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        yield TakeLoan(self.corporation)

    def apply(self, state: State, action: Action) -> None:
        lending = terms(state)
        assert lending is not None
        lending.take(state, state.corporations[self.corporation])
