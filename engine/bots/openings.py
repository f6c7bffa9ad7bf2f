"""Drafts, and auctions of lots."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.bidding import appraisal
from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action, Bid, Pass
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.mechanics.opening.draft import TABLE, Draft, Pick
from rules18xx.engine.mechanics.opening.lot_auction.in_turn import LotAuction
from rules18xx.engine.mechanics.opening.lot_auction.lots import BidOnMinor, PutUp, lot_of
from rules18xx.engine.mechanics.opening.lot_auction.together import OneLotEach

# A player spends up to this many times an equal share of all the lots.
_APPETITE = 1.3
_SPREAD = 0.25


@habit(Pick, rank=9)
def pick(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes what is best value by its own taste, until it has had its share."""
    state, picks = view.state, only(Pick, actions)
    if not picks or not isinstance(draft := current_step(state), Draft):
        return None
    player, privates, table = picks[0].by, state.privates, TABLE.get(state)
    spent = state.rules.starting_cash - draft.means(state, player)
    share = sum(each.card.cost for each in privates.values()) / len(state.players)
    budget = min(_APPETITE * share, state.rules.starting_cash / 2)

    def margin(pick: Pick) -> float:
        if player in view.steady:
            return appraisal(view, privates[pick.private]) - draft.price(state, pick.private)
        value = privates[pick.private].card.cost * view.taste(_SPREAD, player, pick.private)
        return value - draft.price(state, pick.private)

    within = [p for p in picks if spent <= 0 or spent + draft.price(state, p.private) <= budget]
    # The last to speak keeps a draft moving that would otherwise stall.
    stalls = draft.operates and len(table.passed) == len(state.players) - 1 and len(table.deck) > 1
    if player in view.steady and Pass(player) in actions:
        within = [each for each in within if margin(each) >= 0]
    if within:
        return max(within, key=margin)
    if stalls or Pass(player) not in actions:
        return min(picks, key=lambda each: draft.price(state, each.private))
    return Pass(player)


@habit(Bid, BidOnMinor, PutUp, rank=9)
def bid_on_lot(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Bids up to its own valuation, which falls as its cash does."""
    state, player = view.state, view.state.to_act or ""
    if not isinstance(auction := current_step(state), LotAuction | OneLotEach):
        return None
    purse = state.players[player].cash / max(1, state.rules.starting_cash)

    def value(action: Action) -> float:
        lot, lots = lot_of(action), auction.lots
        face = lots.face(state, lot) if lots.minors else state.privates[lot].card.price
        return face * view.taste(_SPREAD, player, lot) * (0.6 + purse / 2)

    bids: list[Bid | BidOnMinor] = [*only(Bid, actions), *only(BidOnMinor, actions)]
    best = max(bids, key=lambda bid: value(bid) - bid.price, default=None)
    if best and value(best) >= best.price:
        return best
    if Pass(player) in actions:
        return Pass(player)
    return max(only(PutUp, actions), key=value, default=None) or best
