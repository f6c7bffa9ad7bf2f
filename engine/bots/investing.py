"""A player's turn in a stock round: starting corporations, buying and selling."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.building import best_home
from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import (
    can_venture,
    least_missed,
    raisable,
    room,
    sale_towards,
    share_gain,
    spare_sales,
)
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game import lots, shares
from rules18xx.engine.game.actions import (
    IPO,
    POOL,
    Action,
    BuyShare,
    Exchange,
    Par,
    Pass,
    SellShares,
)
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.holdings import float_percent, sold_percent
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.shares import SOLD, TRADES
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.stock.trading import TradeShares

# A share is sold for another only if that one is so many times better.
_WORTH_SWAPPING = 1.5
# How often a player with one corporation or none will sell shares in order to start another.
_KEEN = 0.45


@habit(Par, BuyShare, SellShares, rank=70)
def trade_shares(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Floats what it has started, starts what it can float, and otherwise invests."""
    state, player = view.state, view.state.to_act or ""
    if player not in state.players:
        return None
    pars, buys, sales = only(Par, actions), only(BuyShare, actions), only(SellShares, actions)
    if Pass(player) not in actions:
        return _best_par(view, player, pars) if pars else least_missed(view, sales)
    if any(not isinstance(trade, SellShares) for trade in TRADES.get(state)):
        return _invest(view, player, buys)
    spare = spare_sales(view, sales)
    return (
        _finish_floating(view, player, buys, spare)
        or _start(view, player, pars, spare)
        or _invest(view, player, buys)
        or _swap(view, player, spare)
    )


def _to_float(view: Outlook, corporation: Corporation) -> int:
    """How many more shares must be sold before it floats."""
    needed = float_percent(view.state, corporation) - sold_percent(corporation)
    return max(0, -(corporation.shares(-needed) // corporation.kind.parts))


def _is_locked(view: Outlook, player: str, corporation: Corporation) -> bool:
    """Whether a special rule keeps its shares from being bought for now."""
    return not allowed(other_objections(view.state, BuyShare(player, corporation.id)))


def _finish_floating(
    view: Outlook, player: str, buys: Sequence[BuyShare], spare: Sequence[SellShares]
) -> Action | None:
    cash = view.state.players[player].cash
    for corporation in view.presided(player):
        if corporation.floated or _is_locked(view, player, corporation):
            continue
        if (buy := BuyShare(player, corporation.id, IPO)) in buys:
            return buy
        short = (
            _to_float(view, corporation) * shares.share_price(view.state, corporation, IPO) - cash
        )
        can_buy = (player, corporation.id) not in SOLD.get(view.state)
        if can_buy and (not room(view, player) or 0 < short <= raisable(view, spare)):
            return sale_towards(view, spare, short)
    return None


def _is_open_to_all(state: State, company: Corporation) -> bool:
    """Whether it waits to be started, and needs neither a bid in a box nor a concession."""
    if company.started or not company.kind.priced or lots.is_minor(state, company.id):
        return False
    return shares.START_CREDIT.ask(state, company, None) is None


def _start(
    view: Outlook, player: str, pars: Sequence[Par], spare: Sequence[SellShares]
) -> Action | None:
    """Starts a corporation that it can float and equip, selling other shares if need be."""
    state, own = view.state, view.presided(player)
    unstarted = [c for c in state.corporations.values() if _is_open_to_all(state, c)]
    prices = sorted(par_spaces(state))
    own = [each for each in own if each.floated or not _is_locked(view, player, each)]
    if not unstarted or not prices or not all(c.floated for c in own) or view.rounds_left() < 3:
        return None
    if not (isinstance(step := current_step(state), TradeShares) and step.chosen_par):
        return None
    needed = max(_to_float(view, unstarted[0]), unstarted[0].kind.president_shares)
    capital = needed if unstarted[0].kind.incremental else unstarted[0].kind.shares
    price = next((p for p in prices if p * capital >= view.next_price()), prices[-1])
    cash = state.players[player].cash
    if not can_venture(view, player, price * needed):
        return None
    if cash >= price * needed and pars:
        return _best_par(view, player, pars)
    keen = view.whim("enterprise", player, state.cycle) < _KEEN / max(1, len(own))
    if keen and cash + raisable(view, spare) >= price * needed:
        return sale_towards(view, spare, price * needed - cash)
    everyone = sum(each.cash for each in state.players.values())
    pending = any(
        c.space and not c.floated and not _is_locked(view, player, c)
        for c in state.corporations.values()
    )
    needs_a_leader = not view.running() or (not own and 3 * cash >= 2 * price * needed)
    if pars and not pending and needs_a_leader and everyone >= price * needed:
        return _best_par(view, player, pars)
    return None


def _best_par(view: Outlook, player: str, pars: Sequence[Par]) -> Par:
    """The most promising home, at the highest price at which it can float alone."""
    state = view.state
    name = best_home(view, player, list(dict.fromkeys(par.corporation for par in pars)))
    offers = sorted((par for par in pars if par.corporation == name), key=lambda par: par.price)
    corporation, cash = state.corporations[name], state.players[player].cash
    needed = _to_float(view, corporation)
    return [offers[0], *(par for par in offers if par.price * needed <= cash)][-1]


def _merit(view: Outlook, player: str, corporation: Corporation, source: str) -> float:
    """What buying a share brings, or 0 if its corporation is unlikely to float."""
    state = view.state
    cost = shares.share_price(state, corporation, source)
    if not corporation.floated:
        backers = {player, corporation.president} if view.running() else set(state.players)
        affordable = sum(state.players[p].cash // max(1, cost) for p in backers if p)
        if source != IPO or affordable < _to_float(view, corporation):
            return 0
    held = corporation.held.get(player, 0) + 1
    takes_over = corporation.president != player and held > corporation.held.get(
        corporation.president or "", 1
    )
    if takes_over and view.safety(corporation) <= 0 and corporation.cash < view.next_price():
        return 0
    return share_gain(view, corporation, player) + corporation.price - cost


def _invest(view: Outlook, player: str, buys: Sequence[BuyShare]) -> Action | None:
    """The best return on its cash, or on its certificates once those are the scarcer."""
    state = view.state
    cash = state.players[player].cash - _reserve(view, player)
    plenty, best, most = cash > 100 * room(view, player), None, 0.0
    for buy in buys:
        corporation = state.corporations[buy.corporation]
        cost = shares.share_price(state, corporation, buy.source)
        merit = _merit(view, player, corporation, buy.source) / (1 if plenty else max(1, cost))
        if cost <= cash and merit > most:
            best, most = buy, merit
    return best


def _reserve(view: Outlook, player: str) -> int:
    """The cash kept back for trains that its corporations lack and cannot pay for."""
    bare = (c for c in view.presided(player) if c.floated and c.turns and not c.trains)
    return sum(max(0, view.next_price() - corporation.cash) for corporation in bare)


def _swap(view: Outlook, player: str, spare: Sequence[SellShares]) -> Action | None:
    """At the certificate limit, sells its poorest share to make room for a far better one."""
    state = view.state
    if room(view, player) or not spare or TRADES.get(state):
        return None
    counted = [s for s in spare if state.rules.shares.counts(state.corporations[s.corporation])]
    gains = [(share_gain(view, state.corporations[s.corporation], player), s) for s in counted]
    loss, sale = min(gains, key=lambda each: each[0], default=(0, None))
    if sale is None:
        return None
    cash = state.players[player].cash - _reserve(view, player)
    merits = [
        _merit(view, player, corporation, source)
        for corporation in view.running()
        if corporation.id != sale.corporation
        and (player, corporation.id) not in SOLD.get(state)
        and corporation.percent(corporation.held.get(player, 0))
        < state.rules.shares.most(corporation)
        for source in (IPO, POOL)
        if shares.on_offer(corporation, source)
        and shares.share_price(state, corporation, source) <= cash
    ]
    return sale if max(merits, default=0) > _WORTH_SWAPPING * max(loss, 1) else None


@habit(Exchange, rank=60)
def exchange_private(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Takes the share once it is worth as much as the private, or lasting trains are in sight."""
    state, card = view.state, view.next_card()
    late = card is not None and not card.rusts_on
    for exchange in only(Exchange, actions):
        corporation = state.corporations[exchange.corporation]
        private = state.privates[exchange.private]
        if late or (corporation.turns and corporation.price >= private.card.price + private.income):
            return exchange
    return None
