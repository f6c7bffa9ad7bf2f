"""Selling companies at auction, and buying them."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import FOR_EVER, Outlook, only
from rules18xx.engine.game import lending, trains
from rules18xx.engine.game.actions import Action, BidForCompany, Choose
from rules18xx.engine.game.state import Corporation
from rules18xx.engine.mechanics.companies.acquisition.round import SALE, OfferForSale
from rules18xx.engine.mechanics.companies.acquisition.sale import Sale, buyers

_STATION_WORTH = 30


@habit(OfferForSale, BidForCompany, Choose, rank=24)
def sell_or_buy_company(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Offers a company that cannot replace its trains, and bids what a target's assets fetch."""
    state, sale = view.state, SALE.get(view.state)
    if sale is None:
        return None
    target = state.corporations[sale.target]
    for offer in only(OfferForSale, actions):
        is_weak = view.at_risk(target) and target.cash < view.replacement_price(target) / 2
        return offer if is_weak and view.whim("sell", target.id, state.cycle) < 0.5 else None
    for bid in only(BidForCompany, actions)[:1]:
        worth = max(_worth(view, sale, each) for each in buyers(state, sale, bid.by, bid.price))
        return bid if bid.price <= worth * view.taste(0.2, "takeover", bid.by, target.id) else None
    choices = only(Choose, actions) if sale.stage == "buyer" else []
    return max(
        choices, key=lambda c: _worth(view, sale, state.corporations[c.choice]), default=None
    )


def _worth(view: Outlook, sale: Sale, buyer: Corporation) -> float:
    """To this buyer, and to its president as a holder of the target."""
    state, terms = view.state, lending.terms(view.state)
    target = state.corporations[sale.target]
    room = max(0, trains.limit(state, buyer) - len(buyer.trains))
    kept = sorted(target.trains, key=view.life, reverse=True)[:room]
    fleet = sum(
        state.rules.trains[t].price * (1 if view.life(t) >= FOR_EVER else 0.5) for t in kept
    )
    owed = lending.held(state, target.id) * (terms.amount if terms else 0)
    assets = target.cash + fleet + _STATION_WORTH * len(state.layout.stations(target.id)) - owed
    own = max(0, target.held.get(buyer.president or "", 0)) / target.kind.shares
    return assets * (1 + own)
