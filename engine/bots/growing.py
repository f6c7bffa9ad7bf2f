"""Starting a company by bid, converting it, and selling short."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import means, room
from rules18xx.engine.bots.outlook import FOR_EVER, Outlook, only
from rules18xx.engine.game import lending, trains
from rules18xx.engine.game.actions import Action, BidForCompany, BuyShare, Choose, Pass
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.growth import Convert, Merge, RemoveStation, ShareOffer
from rules18xx.engine.game.lending import OfferLoans, TakeLoan
from rules18xx.engine.game.rounds import Then
from rules18xx.engine.game.state import Corporation
from rules18xx.engine.mechanics.stock.bid_start.outfit import (
    UNPAID,
    ChooseSize,
    HandIn,
    HandInPrivates,
)
from rules18xx.engine.mechanics.stock.shorts import SellShort

# What a new company needs beyond its first train.
_WORKING_CAPITAL = 60
# What a company keeps for the stations that a conversion may oblige it to buy.
_STATION_MONEY = 100
_ROUNDS_COVERED = 2
_STOCK_STEPS = ("trade_shares", "starting_auction")


@habit(BidForCompany, rank=21)
def bid_to_start(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Bids what a new company needs for a train, counting on loans for some of it."""
    state, bids = view.state, only(BidForCompany, actions)
    if not bids or current_step(state).name not in _STOCK_STEPS:
        return None
    player, terms = bids[0].by, lending.terms(state)
    own = view.presided(player)
    if view.rounds_left() < 3 or not room(view, player) or sum(not c.turns for c in own) > 1:
        return None
    company = state.corporations[bids[0].corporation]
    credit = terms.credit(state, company) if terms else 0
    stake = (view.next_price() + _WORKING_CAPITAL) * view.taste(0.2, player, state.cycle, len(own))
    if current_step(state).name == "starting_auction":
        return bids[0] if bids[0].price <= min(stake, view.next_price() * 1.3) else None
    enough = [bid for bid in bids if bid.price + credit >= view.next_price() + _WORKING_CAPITAL]
    return min(enough, key=lambda bid: abs(bid.price - stake), default=None)


@habit(HandIn, Choose, TakeLoan, rank=22)
def fit_out(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Hands in privates, and finds the money for a new or converted company's stations."""
    state, step = view.state, current_step(view.state)
    if isinstance(step, ChooseSize):
        return only(Choose, actions)[0]
    for loan in only(TakeLoan, actions):
        if loan.corporation in UNPAID.get(state):
            return loan
        owes = isinstance(step, OfferLoans) and any(isinstance(s, Then) for s in state.interrupts)
        if owes and state.corporations[loan.by].cash < _STATION_MONEY:
            return loan
    offers = only(HandIn, actions)
    if not offers or Pass(offers[0].by) not in actions:
        return next(iter(offers), None)
    assert isinstance(step, HandInPrivates)
    company = state.corporations[step.corporation]
    spare = company.cash - view.next_price() / 2
    return next((o for o in offers if state.privates[o.private].card.price <= spare), None)


@habit(Merge, rank=64)
def merge(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Joins two of one president's companies, if their trains would fit in one."""
    state = view.state
    for offer in only(Merge, actions):
        one, other = state.corporations[offer.by], state.corporations[offer.corporation]
        fits = len(one.trains + other.trains) <= trains.limit(state, one)
        keen = view.whim("merge", one.id, state.cycle) < 0.6
        if one.president == other.president and fits and keen and view.rounds_left() > 1:
            return offer
    return None


@habit(Convert, rank=65)
def convert(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Converts a company that will need more money for its next train than it can find."""
    for offer in only(Convert, actions):
        company = view.state.corporations[offer.corporation or offer.by]
        keen = view.whim("convert", company.id, view.state.cycle) < 0.7
        if keen and _needs_capital(view, company) and _has_station_money(view, company):
            return offer
    return None


def _needs_capital(view: Outlook, company: Corporation) -> bool:
    if view.safety(company) >= FOR_EVER or view.rounds_left() < 2:
        return False
    return company.cash < view.replacement_price(company) <= 2 * view.next_price()


def _has_station_money(view: Outlook, company: Corporation) -> bool:
    """Converting raises the limit on loans, so only the bank's supply can fail it."""
    terms = lending.terms(view.state)
    left = terms.left(view.state) if terms else None
    return left is None or company.cash + left * (terms.proceeds if terms else 0) >= _STATION_MONEY


@habit(RemoveStation, BuyShare, rank=23)
def after_growing(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Gives up the poorest station, and takes up the shares of a company that has trains."""
    state = view.state
    if isinstance(current_step(state), ShareOffer):
        buys = [b for b in only(BuyShare, actions) if state.corporations[b.corporation].trains]
        return next(iter([*buys, *only(Pass, actions)]), actions[0])

    def value(removal: RemoveStation) -> int:
        return state.layout.tile(removal.hex).stops[removal.stop].value(state.phase.tile_colors)

    return min(only(RemoveStation, actions), key=value, default=None)


@habit(SellShort, BuyShare, rank=68)
def sell_short(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Shorts a company that is about to lose its trains, and buys back once it is safe."""
    state, player = view.state, view.state.to_act or ""
    is_short = any(each.held.get(player, 0) < 0 for each in state.corporations.values())
    for buy in only(BuyShare, actions) if is_short else ():
        company = state.corporations[buy.corporation]
        if company.held.get(player, 0) < 0 and not _is_doomed(view, company):
            return buy
    for short in only(SellShort, actions):
        company = state.corporations[short.corporation]
        bold = view.whim("short", player, company.id, state.cycle) < 0.5
        is_new = not company.held.get(player)
        if bold and is_new and _is_doomed(view, company) and _could_pay(view, player, company):
            return short
    return None


def _could_pay(view: Outlook, player: str, company: Corporation) -> bool:
    """Whether shares that it could sell would cover the dividends on all its shorts."""
    shorted = [company, *(c for c in view.running() if c.held.get(player, 0) < 0)]
    dividends = sum(view.revenue(each) / each.kind.shares for each in shorted)
    return means(view, player) - view.state.players[player].cash >= _ROUNDS_COVERED * dividends


def _is_doomed(view: Outlook, company: Corporation) -> bool:
    """Whether it will soon lose its trains, or is deep in debt, with too little cash for either."""
    terms, loans = lending.terms(view.state), lending.held(view.state, company.id)
    if terms and 2 * loans > terms.most(view.state, company) and company.cash < terms.amount:
        return True
    return view.at_risk(company) and company.cash < view.replacement_price(company)
