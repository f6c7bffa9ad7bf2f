"""Where the site, in games with an acquisition round, waits for what cannot be had."""

from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lending, market, shares, trains
from rules18xx.engine.game.actions import SellShares
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.mechanics.stock.bid_start.auction import OpeningBid
from rules18xx.replaying.parts import adapts_rules, site_waits, with_step

_GAMES = with_step("acquisitions")
_LAST_SOLD = Note[tuple[str, ...]]("round", "trains_taken_over", ())
_WITH_THE_BANK = Note[tuple[str, ...]]("game", "trains_with_the_bank", ())


@frozen
class _TrainsOfTheFallen:
    """Remembers the trains of each company that the bank takes."""

    @on("taken_over")
    def note(self, state: State, event: Event) -> None:
        _LAST_SOLD.set(state, state.corporations[event.corporation or ""].trains)

    @on("closed")
    def keep(self, state: State, event: Event) -> None:
        _WITH_THE_BANK.set(state, _WITH_THE_BANK.get(state) + _LAST_SOLD.get(state))


@adapts_rules(game=_GAMES)
def trains_outlast_their_company(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _TrainsOfTheFallen()))


@site_waits("trains", game=_GAMES)
def only_the_trains_of_failed_companies(state: State) -> bool:
    """Until they rust they count as on offer for 1, though they cannot be bought."""
    cards = (state.rules.trains[train] for train in _WITH_THE_BANK.get(state))
    if not (
        any(each.trains and market.in_liquidation(each) for each in state.corporations.values())
        or any(state.trains_seen.isdisjoint((*c.rusts_on, *c.obsolete_on)) for c in cards)
    ):
        return False
    buyer, terms = state.operating, lending.terms(state)
    has_room = len(trains.counted(state, buyer)) < trains.limit(state, buyer)
    return has_room and bool(buyer.cash or (terms and terms.room(state, buyer)))


@site_waits("trade_shares", game=_GAMES)
def a_bid_could_be_afforded(state: State) -> bool:
    """The site looks neither for an unstarted company nor for a free city."""
    player = state.players[state.cursor.actor]
    if not all(isinstance(trade, SellShares) for trade in shares.TRADES.get(state)):
        return False
    for move in state.rules.moves["trade_shares"]:
        if isinstance(move, OpeningBid):
            in_kind = sum(p.card.price for p in state.privates.values() if p.owner == player.id)
            can_pay = player.cash + in_kind >= move.terms.min_bid
            return can_pay and allowed(shares.objections_to_certificate(state, player.id))
    return False
