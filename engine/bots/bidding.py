"""Auctions: of privates, and of the right to launch a corporation."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.building import best_home
from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import can_venture, raisable, room, sale_towards, spare_sales
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action, Bid, Pass, TakeCharter
from rules18xx.engine.game.flow import open_moves
from rules18xx.engine.game.privates import NotForSale
from rules18xx.engine.game.state import Private
from rules18xx.engine.mechanics.opening.waterfall import BIDS
from rules18xx.engine.mechanics.operating.private_buying import BuyPrivates
from rules18xx.engine.mechanics.stock.charter_auction import BidToLaunch, OpenAuction

_PREMIUM = 1.15
# A player spends up to this many times an equal share of all the privates.
_APPETITE = 1.3
# A strong bot spends up to this part of its cash, counting on income and on a later sale.
_STAKE, _ROUNDS_HELD, _RESALE = 0.55, 3, 0.5
_WORKING_CAPITAL = 60
# How often a player will sell shares in order to launch.
_KEEN = 0.6


@habit(Bid, rank=10)
def bid_on_private(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Bids up to its own valuation, within a budget. The richest player keeps the sale moving."""
    state, bids = view.state, only(Bid, actions)
    if not bids:
        return None
    player, privates = bids[0].by, state.privates
    standing = {bid.private: bid.price for bid in BIDS.get(state) if bid.by == player}
    spent = state.rules.starting_cash - state.players[player].cash
    budget = _APPETITE * sum(p.card.price for p in privates.values()) / len(state.players)

    if player in view.steady:
        budget = state.rules.starting_cash * _STAKE

    def margin(bid: Bid) -> float:
        value = privates[bid.private].card.price * _PREMIUM * view.taste(0.2, player, bid.private)
        if player in view.steady:
            value = appraisal(view, privates[bid.private])
        others = spent + sum(price for name, price in standing.items() if name != bid.private)
        return value - bid.price if others <= 0 or others + bid.price <= budget else -1

    first = next(name for name, private in privates.items() if private.owner is None)
    contested = any(bid.private == first for bid in BIDS.get(state))
    fresh = [bid for bid in bids if contested or bid.private not in standing]
    best = max(fresh, key=margin, default=None)
    if best is not None and margin(best) >= 0:
        return best
    richest = state.players[player].cash == max(each.cash for each in state.players.values())
    if not contested and (richest or standing):
        return next((bid for bid in bids if bid.private == first), None)
    return None


def appraisal(view: Outlook, private: Private) -> float:
    """Its income, and a part of what a company of the owner's may pay for it."""
    state, face = view.state, private.card.price
    steps = (part for part in state.rules.parts if isinstance(part, BuyPrivates))
    buy_in = next((step.buy_in for step in steps), None)
    if buy_in is None or any(isinstance(power.effect, NotForSale) for power in private.powers):
        return face - 1
    return max(face, private.income * _ROUNDS_HELD + face * buy_in.max_percent / 100 * _RESALE)


@habit(BidToLaunch, rank=20)
def launch(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Bids what a new corporation needs for its first train, selling shares to do so if keen."""
    state, bids = view.state, only(BidToLaunch, actions)
    opening = next((move for move in open_moves(state) if isinstance(move, OpenAuction)), None)
    player = state.to_act or ""
    if opening is None:
        return _raise(view, player, bids) if bids else None
    if not view.running() and bids:
        return _nearest(bids, _stake(view, player))
    if not (opening.launch.any_left(state) and _wants_another(view, player)):
        return None
    cash, spare = state.players[player].cash, spare_sales(view, actions)
    least = max(opening.launch.min_bid, view.next_price())
    if cash >= least:
        # Having sold in this turn, it keeps the money for the next.
        waits = Pass(player) if Pass(player) in actions else None
        return _nearest([b for b in bids if b.price >= least], _stake(view, player)) or waits
    keen = view.whim("enterprise", player, state.cycle) < _KEEN
    enough = cash + raisable(view, spare) >= least
    return sale_towards(view, spare, least - cash) if keen and enough else None


def _wants_another(view: Outlook, player: str) -> bool:
    own = view.presided(player)
    untried = sum(not corporation.turns and not corporation.trains for corporation in own)
    most = 1 + (view.whim("ambition", player, view.state.cycle) < 0.5)
    prudent = can_venture(view, player, view.next_price())
    return prudent and untried < most and view.rounds_left() >= 3 and room(view, player) > 0


def _stake(view: Outlook, player: str) -> float:
    """The treasury that a player would like a new corporation to have."""
    return (view.next_price() + _WORKING_CAPITAL) * view.taste(
        0.15, "stake", player, view.state.cycle
    )


def _nearest(bids: Sequence[BidToLaunch], price: float) -> BidToLaunch | None:
    return min(bids, key=lambda bid: abs(bid.price - price), default=None)


def _raise(view: Outlook, player: str, bids: Sequence[BidToLaunch]) -> Action | None:
    wanted = _wants_another(view, player) and bids[0].price <= _stake(view, player)
    return bids[0] if wanted else None


@habit(TakeCharter, rank=30)
def take_charter(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """The corporation with the best home."""
    charters = {each.corporation: each for each in only(TakeCharter, actions)}
    return charters[best_home(view, view.state.to_act or "", list(charters))] if charters else None
