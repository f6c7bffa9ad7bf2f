"""A president's care for a company's shares: protecting, redeeming and reissuing them."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import share_gain
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import POOL, Action, Pass
from rules18xx.engine.game.shares import PENDING
from rules18xx.engine.mechanics.stock.issuing import RedeemShare
from rules18xx.engine.mechanics.stock.price_protection import Protect
from rules18xx.engine.mechanics.stock.reissuing import Reissue, Reissuing


@habit(Protect, rank=50)
def protect(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Buys shares that are worth having, with cash that its companies' trains will not need."""
    state = view.state
    for offer in only(Protect, actions):
        company, cash = state.corporations[offer.corporation], state.players[offer.by].cash
        is_spare = cash - company.value(PENDING.get(state)[0].shares) >= view.exposure(offer.by)
        return offer if is_spare and share_gain(view, company, offer.by) > 0 else Pass(offer.by)
    return None


@habit(Reissue, RedeemShare, rank=75)
def redeem_to_reissue(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Reissues to pay for a train, and redeems early shares in order to have some to reissue.

    It takes a share only from the pool or from its own hand, since another player might not agree.
    """
    state = view.state
    if not any(isinstance(part, Reissuing) for part in state.rules.mechanics):
        return None
    for reissue in only(Reissue, actions):
        if state.corporations[reissue.corporation].cash < view.next_price():
            return reissue
    for offer in only(RedeemShare, actions):
        company = state.corporations[offer.corporation or offer.by]
        is_spare = company.cash - company.price >= view.next_price() or (
            offer.source == POOL and not view.at_risk(company)
        )
        if is_spare and offer.source in (POOL, offer.by) and view.rounds_left() > 3:
            return offer
    return None
