"""Whether a company in debt joins the national railway, and what that railway then needs."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action, BuyShare, Pass
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.mechanics.companies.national_debtors.forming import RepayOrJoin
from rules18xx.engine.mechanics.companies.national_debtors.running import BorrowTrain, is_permanent


@habit(Merge, rank=4)
def repay_or_join(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Clears the debt if that, and any train that is lacking, costs under half of its shares."""
    state = view.state
    if not isinstance(step := current_step(state), RepayOrJoin):
        return None
    company = state.corporations[state.to_act or ""]
    president, cost = state.president(company), step.shortfall(state)
    if not any(is_permanent(state, train) for train in company.trains):
        cost += view.next_price()
    is_worth_it = cost <= min(president.cash, company.value(company.held[president.id]) // 2)
    return Pass(company.id) if is_worth_it else only(Merge, actions)[0]


@habit(BorrowTrain, BuyShare, rank=6)
def serve_the_railway(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes the free train, and completes a part-paid presidency as soon as it can."""
    player = view.state.to_act or ""
    for company in view.presided(player):
        if company.held.get(player, 0) < company.kind.president_shares:
            for buy in only(BuyShare, actions):
                if buy.corporation == company.id:
                    return buy
    return next(iter(only(BorrowTrain, actions)), None)
