"""What a player's shares are worth to it, and which it can spare."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game import shares
from rules18xx.engine.game.actions import Action, SellShares
from rules18xx.engine.game.holdings import float_percent, rival_holding, sold_percent
from rules18xx.engine.game.state import Corporation, State

_RISE = 0.08
# Prices fall and pools fill in a crisis, so shares are not all as good as cash.
_SALEABLE = 0.7
# What a corporation that has yet to run is expected to pay each round, as a part of its price.
_UNTRIED_YIELD = 0.1


def share_gain(view: Outlook, corporation: Corporation, player: str) -> float:
    """What a player expects of one share over the next few rounds, in dividends and price."""
    rounds, price = view.rounds_counted(), corporation.price
    dividend = view.revenue(corporation) * corporation.kind.parts / corporation.kind.shares
    funded = corporation.cash >= view.replacement_price(corporation) or not corporation.floated
    safety = view.safety(corporation)
    if safety < 0:
        gain = (rounds - 1) * price * (_UNTRIED_YIELD + _RISE) * (1 if funded else 0.5)
        gain -= price * _RISE
    else:
        paying = rounds if funded else min(rounds, 1 + safety / 2)
        gain = paying * (dividend + price * _RISE)
    loyalty = 1.25 if corporation.president == player else 1
    return gain * loyalty * view.taste(0.15, player, corporation.id, view.state.cycle)


def least_missed(view: Outlook, sales: Sequence[SellShares]) -> SellShares | None:
    """The smallest sale of the poorest share, if possible one that keeps every presidency."""

    def loss(sale: SellShares) -> tuple[bool, float, int]:
        corporation = view.state.corporations[sale.corporation]
        gain = share_gain(view, corporation, sale.by) / max(1, corporation.price)
        return not _keeps_control(corporation, sale), gain, sale.percent

    return min(sales, key=loss, default=None)


def _keeps_control(corporation: Corporation, sale: SellShares) -> bool:
    left = corporation.held[sale.by] - corporation.shares(sale.percent)
    return corporation.president != sale.by or left >= rival_holding(corporation, sale.by)


def spare_sales(view: Outlook, actions: Sequence[Action]) -> list[SellShares]:
    corporations = view.state.corporations
    return [s for s in only(SellShares, actions) if _is_spare(corporations[s.corporation], s)]


def _is_spare(corporation: Corporation, sale: SellShares) -> bool:
    """Whether a sale is of a floated corporation, and leaves a president well in charge."""
    left = corporation.held[sale.by] - corporation.shares(sale.percent)
    safe = left >= max(2 * corporation.kind.president_shares, rival_holding(corporation, sale.by))
    return corporation.floated and (corporation.president != sale.by or safe)


def raisable(view: Outlook, sales: Sequence[SellShares]) -> int:
    """The cash that the largest of these sales would bring together."""
    largest = {sale.corporation: sale.percent for sale in sales}
    corporations = view.state.corporations
    return sum(corporations[n].value(corporations[n].shares(part)) for n, part in largest.items())


def sale_towards(view: Outlook, sales: Sequence[SellShares], short: int) -> SellShares | None:
    """One block of the poorest share, no larger than the need."""
    poorest = least_missed(view, sales)
    if poorest is None:
        return None
    corporation = view.state.corporations[poorest.corporation]
    blocks = [sale for sale in sales if sale.corporation == corporation.id]
    enough = (s for s in blocks if corporation.value(corporation.shares(s.percent)) >= short)
    return next(enough, blocks[-1])


def to_float(state: State, corporation: Corporation) -> int:
    """How many more shares must be sold before it floats."""
    needed = float_percent(state, corporation) - sold_percent(corporation)
    return max(0, -(corporation.shares(-needed) // corporation.kind.parts))


def room(view: Outlook, player: str) -> int:
    """How many more certificates a player may hold."""
    limit = shares.certificate_limit(view.state, player)
    return 100 if limit is None else max(0, limit - shares.certificates(view.state, player))


def can_venture(view: Outlook, player: str, stake: int) -> bool:
    """Whether a player can sink this much in a new corporation and still pay for its old ones."""
    exposure = view.exposure(player)
    return not exposure or means(view, player) - stake >= exposure


def means(view: Outlook, player: str) -> float:
    """The cash that a player could count on in an emergency, keeping every presidency."""
    state = view.state
    total: float = state.players[player].cash
    for each in view.running():
        kept = max(each.kind.president_shares, rival_holding(each, player))
        spare = each.held.get(player, 0) - (kept if each.president == player else 0)
        count = max(0, min(spare, each.shares(state.rules.shares.pool_limit) - each.pool))
        total += each.value(count) * _SALEABLE
    return total
