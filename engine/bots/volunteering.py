"""Merging into a national railway, and picking up half shares."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import share_gain
from rules18xx.engine.bots.outlook import FOR_EVER, Outlook, only
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.growth import Merge
from rules18xx.engine.mechanics.companies.national_merger import Volunteers
from rules18xx.engine.mechanics.stock.half_shares import BuyHalfShare


@habit(Merge, rank=63)
def volunteer(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Gives up a company whose next train would fall mostly on its president."""
    offers = only(Merge, actions)
    if not offers or not isinstance(current_step(view.state), Volunteers):
        return None
    company = view.state.corporations[offers[0].by]
    is_poor = view.safety(company) < FOR_EVER and 2 * company.cash < view.replacement_price(company)
    is_keen = view.whim("national", company.id) < 0.5
    return offers[0] if is_poor and is_keen else Pass(company.id)


@habit(BuyHalfShare, rank=71)
def buy_half_share(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """With nothing better to do, takes half a share that pays: it needs no room under the limit."""
    state = view.state
    for offer in only(BuyHalfShare, actions):
        company = state.corporations[offer.corporation]
        spare = state.players[offer.by].cash - view.exposure(offer.by)
        if company.value(1) <= spare and share_gain(view, company, offer.by) > 0:
            return offer
    return None
