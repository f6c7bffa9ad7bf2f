"""Companies that have lost their president, and the bankruptcies that leave them so."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import order, shares
from rules18xx.engine.game.actions import POOL, Action, Bankrupt, BuyShare, BuyTrain, SellShares
from rules18xx.engine.game.flow import open_moves
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.companies.receivership import Receivership
from rules18xx.engine.mechanics.stock.closing import ClosingSpaces
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, site_waits, skipped_step, unchecked
from rules18xx.replaying.pieces import Certificates
from rules18xx.replaying.site import Site


def has_receivers(rules: GameRules) -> bool:
    return any(isinstance(part, Receivership) for part in rules.mechanics)


def _receivers(state: State) -> list[Corporation]:
    return [each for each in state.corporations.values() if each.in_receivership]


@reads("bankrupt", Bankrupt, game=has_receivers)
def bankrupt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The emergency issue that comes with it is not logged. It takes the first certificates."""
    company = state.corporation(site.actor(state, logged))
    unsold = company.unsold
    yield Bankrupt(company.id)
    for _ in range(unsold - company.unsold):
        site.memory(Certificates).take_first(company)


def _with_a_receiver(state: State, action: Action) -> bool:
    """A sale of its shares, or a purchase of its train."""
    names = [each.id for each in _receivers(state)]
    if isinstance(action, BuyTrain):
        return action.source in names and action.price > 0
    return isinstance(action, SellShares) and action.corporation in names


unchecked("receivership", "train_trading", game=has_receivers, when=_with_a_receiver)


@site_waits("trade_shares", game=has_receivers)
def could_sell_but_for_receivership(state: State) -> bool:
    player = state.cursor.actor
    return all(trade.name == "sell_shares" for trade in shares.TRADES.get(state)) and any(
        each.held.get(player) and allowed(shares.objections_to_pooling(state, each, 1))
        for each in _receivers(state)
    )


@skipped_step("trade_shares", game=has_receivers)
def could_only_take_over_a_receiver(site: Site, state: State) -> bool:
    """The site prices a president's certificate that is alone in the pool at its full size."""
    player, receivers = state.players[state.cursor.actor], _receivers(state)
    if not receivers or could_sell_but_for_receivership(state):
        return False
    too_dear = [
        BuyShare(player.id, each.id, POOL)
        for each in receivers
        if each.pool == each.kind.president_shares and each.value(each.pool) > player.cash
    ]
    return all(action in too_dear for move in open_moves(state) for action in move.legal(state))


@frozen
class OrderStands:
    """The site does not sort the round again after the sales of a bankruptcy."""

    @on("going_bankrupt")
    def sort(self, state: State, event: Event) -> None:
        open_ = (state.corporations.get(each.id) for each in order.ENTRANTS.get(state))
        order.ENTRANTS.set(state, tuple(order.facts(state, each) for each in open_ if each))

    @on("player_out")
    def keep(self, state: State, event: Event) -> None:
        entrants = (each for each in order.ENTRANTS.get(state) if each.id in state.corporations)
        unmoved = (replace(each, stack=state.corporations[each.id].arrival) for each in entrants)
        order.ENTRANTS.set(state, tuple(unmoved))


@frozen
class ReceiversCloseLate:
    """The site closes companies between logged actions, so a receiver at 0 may yet buy a train."""

    closing: ClosingSpaces

    @on("price_moved", "turn_ends")
    def close_if_due(self, state: State, event: Event) -> None:
        is_late = any(each.id == event.corporation for each in _receivers(state))
        closing = replace(self.closing, after_turn=True) if is_late else self.closing
        closing.close_if_due(state, event)


@adapts_rules(game=has_receivers)
def sort_and_close_as_the_site_does(rules: GameRules) -> GameRules:
    parts = (ReceiversCloseLate(p) if isinstance(p, ClosingSpaces) else p for p in rules.mechanics)
    return replace(rules, mechanics=(OrderStands(), *parts))
