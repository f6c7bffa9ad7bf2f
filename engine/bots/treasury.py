"""A corporation's money: dividends, trains, privates and its own shares."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.holdings import least_missed, means
from rules18xx.engine.bots.outlook import FOR_EVER, Outlook, only
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import (
    BANK,
    POOL,
    Action,
    Bankrupt,
    BuyPrivate,
    BuyTrain,
    DiscardTrain,
    Dividend,
    Pass,
    SellShares,
)
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import Corporation
from rules18xx.engine.mechanics.companies.connection_runs import ConnectionDividend
from rules18xx.engine.mechanics.operating.dividend import PARTIAL, PayDividend
from rules18xx.engine.mechanics.stock.issuing import (
    DealBeforeDividend,
    IssueOrRedeem,
    IssueShare,
    RedeemShare,
)

# A train is in danger once no more than this many are left to sell before it rusts.
_DANGER = 2
# How many turns' revenue a corporation will withhold to replace its trains, or to add one.
_TURNS_IN_DANGER, _TURNS_TO_GROW = 1, 1.2
# And how many to save its president from ruin.
_TURNS_EXPOSED = 3
# What cash withheld is worth, given that the shareholders would have had only part of it.
_THRIFT = 0.7
# What a second train is expected to earn once there is more track, as a part of the first's run.
_GROWTH = 0.4
# A new company wants the price of so many trains, for its track and trains together.
_OUTFIT = 5
_AFTER_TRAINS = ("trains", "last_call")


@habit(Dividend, rank=120)
def pay_or_withhold(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Pays out, unless the revenue or a part of it is needed for the next train."""
    choices = {each.kind: each for each in only(Dividend, actions) if not each.separate}
    if not choices:
        return None
    if isinstance(step := current_step(view.state), ConnectionDividend):
        company = view.state.corporations[step.corporation]
        return choices["withhold" if view.at_risk(company) else "payout"]
    corporation, revenue = view.state.operating, REVENUE.get(view.state)
    if not _should_save(view, corporation, revenue):
        return choices["payout"]
    if isinstance(step, PayDividend) and step.partial:
        kept = revenue - step.partial.paid(corporation, revenue)
        short = max(view.next_price(), view.replacement_price(corporation)) - corporation.cash
        if not kept < short <= revenue:
            return choices[PARTIAL]
    return choices["withhold"]


def _should_save(view: Outlook, corporation: Corporation, revenue: int) -> bool:
    card, safety, left = view.next_card(), view.safety(corporation), view.rounds_left()
    if card is None or not left or _would_close(view, corporation):
        return False
    if safety <= _DANGER and 0 < _uncovered(view, corporation) <= _TURNS_EXPOSED * revenue:
        return True
    owned = sorted(corporation.trains, key=view.life)
    traded = next((train for train in owned if train in card.trade_in), None)
    short = card.cost(traded) - corporation.cash
    fits = traded is not None or len(owned) < trains.limit(view.state, corporation)
    turns = short / revenue / view.taste(0.5, "thrift", corporation.president)
    if short <= 0 or left < 2:
        return False
    if safety <= _DANGER:
        return turns <= _TURNS_IN_DANGER
    if not fits or turns > (0 if card.rusts_on else _TURNS_TO_GROW):
        return False
    gain = _gain(view, corporation, card.id, traded)
    return gain * (left - turns) > short * _THRIFT


def _uncovered(view: Outlook, corporation: Corporation) -> float:
    """What its president could not find, even after a round's dividends, if its trains rusted."""
    player = corporation.president
    is_funded = corporation.cash >= view.replacement_price(corporation)
    if player is None or is_funded or not view.at_risk(corporation):
        return 0
    income = sum(view.revenue(c) * c.held.get(player, 0) / c.kind.shares for c in view.running())
    return view.exposure(player) - means(view, player) - income


def _would_close(view: Outlook, corporation: Corporation) -> bool:
    """Whether its price is so low that it should not be made to fall."""
    space = corporation.space
    return space is not None and "closes" in view.state.rules.market.beside(space, "left", 2).zones


def _gain(view: Outlook, corporation: Corporation, train: str, traded: str | None) -> int:
    """How much more it would earn with this train, after whatever that rusts."""
    cards, owned = view.state.rules.trains, corporation.trains
    kept = trains.without(owned, traded) if traded else owned
    fleet = (*(t for t in kept if train not in cards[t].rusts_on), train)
    return view.revenue(corporation, fleet) - view.revenue(corporation)


@habit(BuyTrain, Bankrupt, SellShares, rank=150)
def buy_train(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Buys a train that earns or outlasts its own. It trades only with its president's others."""
    state = view.state
    if state.cursor.actor not in state.corporations:
        return None
    offers, sales = only(BuyTrain, actions), only(SellShares, actions)
    if not (offers or sales):
        return None
    buyer = state.operating
    new = [buy for buy in offers if buy.source in (BANK, POOL)]
    wanted = [(_appeal(view, buyer, buy), buy) for buy in new if buy.price <= buyer.cash]
    appeal, best = max(wanted, key=lambda each: each[0], default=(0, None))
    if appeal > 0:
        return best
    siblings = {each.id for each in view.presided(buyer.president)}
    trades = [buy for buy in offers if buy.source in siblings]
    if trade := _from_sibling(view, buyer, trades):
        return trade
    if Pass(buyer.id) in actions:
        return None
    if issues := [sale for sale in sales if sale.by == buyer.id and not new]:
        return issues[0]
    if new:
        return min(new, key=lambda buy: buy.price)
    # A rival would not sell a train to save it, so bankruptcy comes before any other trade.
    cheapest = min(trades, key=lambda buy: buy.price, default=None)
    return least_missed(view, sales) or cheapest or next(iter(only(Bankrupt, actions)), None)


def _appeal(view: Outlook, buyer: Corporation, buy: BuyTrain) -> float:
    """Above 0 if a train from the bank or pool is worth buying. A treasury scores nothing."""
    life, safety = view.life(buy.train), view.safety(buyer)
    if buyer.trains and _ruins(view, buyer, buy.train):
        return 0
    gain = _gain(view, buyer, buy.train, buy.trade_in)
    if not buyer.trains:
        return 1 + gain + min(life, FOR_EVER) * 10
    if safety < FOR_EVER and life > safety and (buyer.turns or life >= FOR_EVER):
        return 1 + max(gain, 0) + min(life, FOR_EVER)
    if life >= FOR_EVER:
        return gain
    hoped = _GROWTH * view.revenue(buyer, (buy.train,)) if len(buyer.trains) == 1 else 0
    eagerness = view.taste(0.5, "haste", buyer.president)
    spare = buyer.cash - buy.price >= view.replacement_price(buyer)
    return max(gain, hoped) * (2 + life / 2) * eagerness - buy.price * (0.2 if spare else 0.6)


def _ruins(view: Outlook, buyer: Corporation, train: str) -> bool:
    """Whether this would rust more of its president's other trains than could be replaced."""
    cards, player = view.state.rules.trains, view.state.president(buyer).id
    bill = sum(
        max(0, cards[train].price - each.cash)
        for each in view.presided(player)
        if each is not buyer
        and each.trains
        and all(train in cards[t].rusts_on for t in each.trains)
    )
    return bill > means(view, player)


def _from_sibling(view: Outlook, buyer: Corporation, offers: list[BuyTrain]) -> BuyTrain | None:
    """Takes a train that the seller can spare, or pools two treasuries towards a new one."""
    sellers = view.state.corporations
    spare = [buy for buy in offers if _can_spare(view, sellers[buy.source], buyer, buy.train)]
    pooled = [
        buy for buy in offers if _pools(view, sellers[buy.source], buyer, buy.train, buy.price)
    ]
    lasting = [buy for buy in spare if view.life(buy.train) >= FOR_EVER]
    choices = lasting or pooled or spare
    return min(choices, key=lambda buy: (view.life(buy.train), buy.price), default=None)


def _can_spare(view: Outlook, seller: Corporation, buyer: Corporation, train: str) -> bool:
    """Whether the train would save the buyer, and the seller keeps one that lasts as long."""
    life = min(FOR_EVER, view.life(train))
    keeps = any(view.life(other) >= life for other in trains.without(seller.trains, train))
    return keeps and view.at_risk(buyer) and life > view.safety(buyer)


def _pools(view: Outlook, seller: Corporation, buyer: Corporation, train: str, price: int) -> bool:
    """Whether this price lets the seller buy a train that one of the two needs."""
    wanted = view.next_price()
    completes = max(seller.cash, buyer.cash) < wanted <= seller.cash + price
    needed = view.at_risk(seller) or (view.at_risk(buyer) and view.safety(seller) < FOR_EVER)
    card, president = view.next_card(), view.state.president(buyer).id
    kept = (view.state.rules.trains[name] for name in (*buyer.trains, train))
    strands = card is not None and all(card.id in each.rusts_on for each in kept)
    is_safe = not strands or means(view, president) >= wanted
    return completes and needed and is_safe and view.rounds_left() > 0


@habit(DiscardTrain, rank=140)
def discard_train(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Gives up the cheapest, and only when it must."""
    cards = view.state.rules.trains
    if Pass(view.state.to_act or "") in actions:
        return None
    return min(only(DiscardTrain, actions), key=lambda d: cards[d.train].price, default=None)


@habit(BuyPrivate, rank=160)
def buy_private(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Once it has its trains, buys its president's privates for as much as it may."""
    state = view.state
    buyer = state.corporations.get(state.to_act or "")
    if buyer is None or not buyer.trains or current_step(state).name not in _AFTER_TRAINS:
        return None
    offers = [
        buy
        for buy in only(BuyPrivate, actions)
        if (private := state.privates[buy.private]).owner == buyer.president
        and buy.price >= private.card.price
    ]
    return max(offers, key=lambda buy: buy.price, default=None)


@habit(IssueShare, RedeemShare, rank=130)
def issue_or_redeem(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """Issues towards a train that it needs, and redeems with money that no train will need."""
    issues = only(IssueShare, actions)
    redemptions = [each for each in only(RedeemShare, actions) if each.source == POOL]
    if not issues and not redemptions:
        return None
    name = (redemptions[0].corporation if redemptions else None) or view.state.cursor.actor
    corporation, price = view.state.corporations[name], view.next_price()
    steps = (p for p in view.state.rules.parts if isinstance(p, IssueOrRedeem | DealBeforeDividend))
    is_cheap = any(each.dealing.issuing and not each.dealing.issuing.drops for each in steps)
    outfit = min(_OUTFIT * price, price + corporation.cash)
    wanted = outfit if is_cheap and not corporation.turns else price
    safety, short = view.safety(corporation), wanted - corporation.cash
    has_room = len(corporation.trains) < trains.limit(view.state, corporation)
    completes = has_room and short <= (1 + is_cheap) * corporation.price and view.rounds_left() > 1
    needed = short > 0 and (safety <= _DANGER or completes)
    if (needed or _uncovered(view, corporation) > 0) and not _would_close(view, corporation):
        enough = (
            i for i in issues if corporation.value(corporation.shares(i.percent or 0) or 1) >= short
        )
        return next(enough, issues[-1]) if issues else None
    is_idle = safety == FOR_EVER and not has_room
    return next(iter(redemptions), None) if is_idle else None
