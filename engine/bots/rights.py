"""Whether a right is worth its price."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action
from rules18xx.engine.mechanics.operating.rights import HOLDERS, BuyRight, Rights
from rules18xx.engine.routes.best import best_routes


@habit(BuyRight, rank=105)
def buy_right(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Buys one that its present trains would repay in the rounds that it looks ahead."""
    state = view.state
    for offer in only(BuyRight, actions):
        if not view.is_news("right", offer, state.operating.trains):
            continue
        (terms,) = (part for part in state.rules.mechanics if isinstance(part, Rights))
        trial = state.copy()
        HOLDERS.set(trial, (*HOLDERS.get(state), (offer.right, offer.by)))
        now, then = (
            best_routes(each.rules.running.run(each, each.operating)).revenue
            for each in (state, trial)
        )
        if (then - now) * view.rounds_counted() > terms.rights[offer.right].price:
            return offer
    return None
