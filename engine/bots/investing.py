"""A player's turn in a stock round: starting corporations, buying and selling."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.building import best_home
from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import (
    can_venture,
    least_missed,
    means,
    raisable,
    room,
    sale_towards,
    share_gain,
    spare_sales,
    to_float,
)
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.bots.selling import fears_dump, sell_off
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
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.shares import SOLD, TRADES
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.stock.trading import TradeShares

# A share is sold for another only if that one is so many times better.
_WORTH_SWAPPING = 1.5
# How often a player with one corporation or none will sell shares in order to start another.
_KEEN = 0.45
# A player keeps the means for so many times the bill that it expects.
_CAUTION = 1.3
# What a player means to hold of a new corporation that is paid for its shares as they sell.
_FOUNDERS_PERCENT = 40


@habit(Par, BuyShare, SellShares, rank=70)
def trade_shares(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Floats what it has started, starts what it can float, and otherwise invests."""
    state, player = view.state, view.state.to_act or ""
    if player not in state.players:
        return None
    if Pass(player) not in actions:
        pars = only(Par, actions)
        sales = only(SellShares, actions)
        return _best_par(view, player, pars) if pars else least_missed(view, sales)
    if any(not isinstance(trade, SellShares) for trade in TRADES.get(state)):
        return _invest(view, player, actions)
    return (
        sell_off(view, player, actions)
        or _finish_floating(view, player, actions)
        or _start(view, player, actions)
        or _invest(view, player, actions)
        or _swap(view, player, actions)
    )


def _is_locked(view: Outlook, player: str, corporation: Corporation) -> bool:
    """Whether a special rule keeps its shares from being bought for now."""
    return not allowed(other_objections(view.state, BuyShare(player, corporation.id)))


def _finish_floating(view: Outlook, player: str, actions: Sequence[Action]) -> Action | None:
    cash = view.state.players[player].cash
    for corporation in view.presided(player):
        if corporation.floated or _is_locked(view, player, corporation):
            continue
        if (buy := BuyShare(player, corporation.id, IPO)) in actions:
            return buy
        spare = [s for s in spare_sales(view, actions) if s.corporation != corporation.id]
        short = (
            to_float(view.state, corporation) * shares.share_price(view.state, corporation, IPO)
            - cash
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


def _is_thinly_held(company: Corporation, player: str) -> bool:
    """Whether it still looks to its president for capital."""
    is_thin = company.percent(company.held.get(player, 0)) < _FOUNDERS_PERCENT
    return company.kind.incremental and company.unsold > 0 and is_thin and not company.turns


def _start(view: Outlook, player: str, actions: Sequence[Action]) -> Action | None:
    """Starts a corporation that it can float and equip, selling other shares if need be."""
    state, own = view.state, view.presided(player)
    unstarted = [c for c in state.corporations.values() if _is_open_to_all(state, c)]
    own = [each for each in own if each.floated or not _is_locked(view, player, each)]
    if not unstarted or not all(c.floated for c in own) or view.rounds_left() < 3:
        return None
    if any(_is_thinly_held(company, player) for company in own):
        return None
    if not (prices := sorted(par_spaces(state))):
        return None
    if not (isinstance(step := current_step(state), TradeShares) and step.chosen_par):
        return None
    needed = max(to_float(view.state, unstarted[0]), unstarted[0].kind.president_shares)
    capital = needed if unstarted[0].kind.incremental else unstarted[0].kind.shares
    price = next((p for p in prices if p * capital >= view.next_price()), prices[-1])
    cash = state.players[player].cash
    if unstarted[0].kind.incremental:
        needed = max(
            needed, min(unstarted[0].shares(_FOUNDERS_PERCENT), -(-view.next_price() // price))
        )
    if not can_venture(view, player, price * needed):
        return None
    if cash >= price * needed and (pars := only(Par, actions)):
        return _best_par(view, player, pars)
    keen = view.whim("enterprise", player, state.cycle) < _KEEN / max(1, len(own))
    spare = spare_sales(view, actions) if keen and cash < price * needed else []
    if spare and cash + raisable(view, spare) >= price * needed:
        return sale_towards(view, spare, price * needed - cash)
    everyone = sum(each.cash for each in state.players.values())
    pending = any(
        c.space and not c.floated and not _is_locked(view, player, c)
        for c in state.corporations.values()
    )
    needs_a_leader = not view.running() or (not own and 3 * cash >= 2 * price * needed)
    if player in view.steady:
        # A strong bot leaves that to others, for as long as one of them could do it alone.
        is_poor = all(each.cash < price * needed for each in state.players.values())
        needs_a_leader = is_poor and not view.running()
    is_wanted = not pending and needs_a_leader and everyone >= price * needed
    pars = only(Par, actions) if is_wanted else []
    return _best_par(view, player, pars) if pars else None


def _best_par(view: Outlook, player: str, pars: Sequence[Par]) -> Par:
    """The most promising home, at the highest price at which it can float alone."""
    state = view.state
    name = best_home(view, player, list(dict.fromkeys(par.corporation for par in pars)))
    offers = sorted((par for par in pars if par.corporation == name), key=lambda par: par.price)
    corporation, cash = state.corporations[name], state.players[player].cash
    needed = to_float(view.state, corporation)
    if corporation.kind.incremental:
        needed = max(needed, corporation.shares(_FOUNDERS_PERCENT))
    return [offers[0], *(par for par in offers if par.price * needed <= cash)][-1]


def _merit(view: Outlook, player: str, corporation: Corporation, source: str) -> float:
    """What buying a share brings, or 0 if its corporation is unlikely to float."""
    state = view.state
    cost = shares.share_price(state, corporation, source)
    if not corporation.floated:
        backers = {player, corporation.president} if view.running() else set(state.players)
        affordable = sum(state.players[p].cash // max(1, cost) for p in backers if p)
        if source != IPO or affordable < to_float(view.state, corporation):
            return 0
    held = corporation.held.get(player, 0) + 1
    takes_over = corporation.president != player and held > corporation.held.get(
        corporation.president or "", 1
    )
    if takes_over and view.safety(corporation) <= 0 and corporation.cash < view.next_price():
        return 0
    if held >= corporation.kind.president_shares and fears_dump(view, player, corporation):
        return 0
    return share_gain(view, corporation, player) + corporation.price - cost


def _invest(view: Outlook, player: str, actions: Sequence[Action]) -> Action | None:
    """The best return on its cash, or on its certificates once those are the scarcer."""
    state, buys = view.state, only(BuyShare, actions)
    if not buys:
        return None
    cash = state.players[player].cash - _reserve(view, player)
    plenty, best, most = cash > 100 * room(view, player), None, 0.0
    for buy in buys:
        corporation = state.corporations[buy.corporation]
        cost = shares.share_price(state, corporation, buy.source)
        merit = _merit(view, player, corporation, buy.source) / (1 if plenty else max(1, cost))
        if cost <= cash and merit > most:
            best, most = buy, merit
    return best


def _reserve(view: Outlook, player: str) -> float:
    """The cash kept back for trains that its corporations cannot pay for.

    That is the whole bill where they have none, and otherwise what its shares would not raise.
    """
    bare = (c for c in view.presided(player) if c.floated and c.turns and not c.trains)
    due = sum(max(0, view.next_price() - corporation.cash) for corporation in bare)
    if not (exposure := view.exposure(player)):
        return due
    return max(due, _CAUTION * exposure - means(view, player) + view.state.players[player].cash)


def _swap(view: Outlook, player: str, actions: Sequence[Action]) -> Action | None:
    """Out of room or of cash, sells its poorest share for a far better one."""
    state = view.state
    if TRADES.get(state):
        return None
    wanted = [
        (
            _merit(view, player, company, source),
            shares.share_price(state, company, source),
            company.id,
        )
        for company in view.running()
        if (player, company.id) not in SOLD.get(state)
        and company.percent(company.held.get(player, 0)) < state.rules.shares.most(company)
        for source in (IPO, POOL)
        if shares.on_offer(company, source)
    ]
    merit, price, best = max(wanted, default=(0, 0, ""))
    cash, is_full = state.players[player].cash - _reserve(view, player), not room(view, player)
    losses = {
        company.id: share_gain(view, company, player)
        for company in view.running()
        if merit > 0
        and company.id != best
        and company.held.get(player, 0) > 0
        and cash + company.price >= price
        and (state.rules.shares.counts(company) or not is_full)
    }
    poor = {name for name, loss in losses.items() if merit > _WORTH_SWAPPING * max(loss, 1)}
    sales = [s for s in spare_sales(view, actions) if s.corporation in poor] if poor else []
    return min(sales, key=lambda sale: losses[sale.corporation], default=None)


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
