"""Loans and debts."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import least_missed
from rules18xx.engine.bots.outlook import FOR_EVER, Outlook, only
from rules18xx.engine.game import lending, trains
from rules18xx.engine.game.actions import Action, Bankrupt, Dividend, Pass, SellShares
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.lending import RepayLoan, TakeLoan
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.companies.loans.interest import PayInterest
from rules18xx.engine.mechanics.stock.player_debt import RepayDebt

# A train is worth a loan if it earns this part of the loan in each round.
_RETURN = 0.3
# What a company keeps in hand for track and interest.
_FLOAT = 20
# Interest as a part of revenue. A company takes on a heavy bill only to replace its trains, and a
# ruinous one only if it has none. It expects the rate to rise so many times.
_HEAVY, _RUINOUS, _RATE_RISES = 0.25, 0.5, 4


@habit(rank=119)
def stay_solvent(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Withholds, and buys no further train, where it is hard pressed by its interest."""
    state, by = view.state, view.state.cursor.actor
    if not lending.held(state, by) or state.to_act != by:
        return None
    company = state.operating
    interest, revenue = _interest(state), REVENUE.get(state)
    due = interest.due(state, company)
    spare = company.cash + interest.lending.credit(state, company) - due
    own = revenue * company.unsold // company.kind.shares if company.kind.incremental else 0
    is_mired = due > company.cash + own or (due > _HEAVY * revenue and view.rounds_left() > 1)
    if (spare < _FLOAT or is_mired) and (withhold := Dividend(by, "withhold")) in actions:
        return withhold
    is_buying = current_step(state).name == "trains" and Pass(by) in actions
    return Pass(by) if is_buying and company.trains and spare < view.next_price() else None


@habit(TakeLoan, rank=145)
def borrow(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Borrows for a train that it needs or that will earn, if the loans are enough to buy it."""
    state, loans, terms = view.state, only(TakeLoan, actions), lending.terms(view.state)
    if not loans or terms is None or current_step(state).name != "trains":
        return None
    company, card = state.operating, view.next_card()
    if card is None or len(company.trains) >= trains.limit(state, company):
        return None
    short = card.price - company.cash
    # One that still has a train keeps a loan in hand for its interest.
    if not 0 < short <= terms.credit(state, company) - terms.proceeds * bool(company.trains):
        return None
    if not company.trains:
        return loans[0]
    gain = view.revenue(company, (*company.trains, card.id)) - view.revenue(company)
    needed = max(short, terms.amount) * _RETURN * view.taste(0.4, "debt", company.president)
    debt = lending.held(state, company.id) + -(-short // terms.proceeds)
    rate = _interest(state).rate
    feared = min(rate.most, rate.now(state) + _RATE_RISES * rate.step) or rate.step
    burden = debt * feared / max(1, view.revenue(company) + gain)
    if view.at_risk(company) and view.life(card.id) > view.safety(company):
        return loans[0] if burden <= _RUINOUS else None
    return loans[0] if gain >= needed and burden <= _HEAVY and view.rounds_left() > 2 else None


def _interest(state: State) -> PayInterest:
    return next(part for part in state.rules.parts if isinstance(part, PayInterest))


@habit(RepayLoan, rank=146)
def repay(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Repays with the cash that its next train will not need."""
    repayments, terms = only(RepayLoan, actions), lending.terms(view.state)
    if not repayments or terms is None:
        return None
    company = view.state.corporations[repayments[0].by]
    return repayments[0] if company.cash - terms.amount >= _reserve(view, company) else None


def _reserve(view: Outlook, company: Corporation) -> int:
    if not view.rounds_left():
        return 0
    terms = lending.terms(view.state)
    is_safe = view.safety(company) >= FOR_EVER or not view.at_risk(company)
    if is_safe or terms is None:
        return _FLOAT
    return max(_FLOAT, view.replacement_price(company) - terms.credit(view.state, company))


@habit(RepayDebt, SellShares, Bankrupt, rank=5)
def meet_debts(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Repays a debt as soon as it can, and in a crisis sells what it will miss least."""
    if current_step(view.state).name == "cash_crisis":
        sale = least_missed(view, only(SellShares, actions))
        return next(iter(only(Bankrupt, actions)), sale)
    return next(iter(only(RepayDebt, actions)), None)
