"""Certificates of half a share: buying one from the pool, and using one as change.

Selling one is an ordinary sale. Each move here is an ordinary trade on slightly different terms,
so it is judged as that trade is.
"""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, shares
from rules18xx.engine.game.actions import POOL, Action, BuyShare, SellShares
from rules18xx.engine.game.facts import CORPORATION_FACTS, Facts
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.state import Account, Corporation, State


@frozen
class BuyHalfShare(Action):
    """Buys a half share from the pool or, with `swap`, a whole one for a half and the rest."""

    name = "buy_half_share"
    corporation: str
    swap: bool = False


@frozen
class SellForHalfShare(Action):
    """Sells a block of whole shares, taking a half share from the pool as part of the price."""

    name = "sell_for_half_share"
    corporation: str
    percent: int


def _record(state: State, trade: Action) -> None:
    shares.TRADES.set(state, (*shares.TRADES.get(state), trade))
    ACTED.set(state, True)


def _objections_to_half(company: Corporation, holder: str) -> Iterator[RuleError]:
    if not company.halves.get(holder):
        whose = "the pool" if holder == POOL else holder
        yield RuleError("shares", f"{whose} has no half share of {company.id}")


@frozen
class HalfShares:
    """A half share is worth half the price, rounded up by itself."""

    @shares.WORTH.answered
    def round_each(self, state: State, player: Account, usual: int) -> int:
        halves = ((c, c.halves.get(player.id, 0)) for c in state.corporations.values())
        return usual + sum(n * each.value(1) - each.value(n) for each, n in halves)

    @CORPORATION_FACTS.answered
    def facts(self, state: State, company: Corporation, facts: Facts) -> Facts:
        holders = (*state.players, POOL)
        return facts | {"half_shares": {each: company.halves.get(each, 0) for each in holders}}


@frozen
class BuyingHalves(Move[BuyHalfShare]):
    """Either way the player gains half a share. Only a whole one counts as a certificate."""

    handles = (BuyHalfShare,)
    steps = ("trade_shares",)
    buying: Move[BuyShare]

    def candidates(self, state: State) -> Iterator[BuyHalfShare]:
        player = state.cursor.actor
        for company in state.corporations.values():
            for swap, holder in ((False, POOL), (True, player)) if company.halves else ():
                if company.pool and company.halves.get(holder):
                    yield BuyHalfShare(player, company.id, swap)

    def objections(self, state: State, action: BuyHalfShare) -> Iterator[RuleError]:
        company, player = state.corporation(action.corporation), action.by
        yield from _objections_to_half(company, player if action.swap else POOL)
        plain = BuyShare(player, company.id, POOL)
        # What it would cost and add as a whole share is beside the point.
        lifted = {"cash", "holding_limit"}
        if not action.swap:
            lifted |= {"shares", "certificate_limit"}
        yield from (no for no in self.buying.objections(state, plain) if no.rule not in lifted)
        yield from current_step(state).objections_to_pass(state)
        yield from other_objections(state, plain)
        yield from state.objections_to_cost(state.players[player], company.value(1))
        yield from shares.objections_to_holding(state, player, company, 1, POOL)

    def perform(self, state: State, action: BuyHalfShare) -> None:
        company, player = state.corporations[action.corporation], action.by
        price, what = company.value(1), f"half a share of {company.id} from the pool for"
        if action.swap:
            price = company.value(2) - price
            what = f"a share of {company.id} from the pool for a half share and"
            holdings.transfer(state, company, player, POOL, 1, settle=False)
        state.say("shares", f"{player} buys {what} {state.rules.money(price)}")
        state.pay(state.players[player], state.bank, price)
        holdings.transfer(state, company, POOL, player, 2 if action.swap else 1)
        _record(state, BuyShare(player, company.id, POOL))


@frozen
class SellingForHalves(Move[SellForHalfShare]):
    """The pool limit and the drop in price go by what the player has parted with in the end."""

    handles = (SellForHalfShare,)
    steps = ("trade_shares",)
    selling: Move[SellShares]

    def candidates(self, state: State) -> Iterator[SellForHalfShare]:
        player = state.cursor.actor
        for company in state.corporations.values():
            for percent in shares.blocks(company, player) if company.halves.get(POOL) else ():
                yield SellForHalfShare(player, company.id, percent)

    def objections(self, state: State, action: SellForHalfShare) -> Iterator[RuleError]:
        company = state.corporation(action.corporation)
        plain, count = (
            SellShares(action.by, company.id, action.percent),
            company.shares(action.percent),
        )
        yield from _objections_to_half(company, POOL)
        if count % 2:
            yield RuleError("shares", "a half share is taken only as change for whole shares")
        yield from (no for no in self.selling.objections(state, plain) if no.rule != "pool_limit")
        yield from other_objections(state, plain)
        yield from shares.objections_to_pooling(state, company, count - 1)

    def perform(self, state: State, action: SellForHalfShare) -> None:
        company, player = state.corporations[action.corporation], action.by
        count = company.shares(action.percent)
        steps = shares.drop_for(state, player, company, count - 1)
        shares.SOLD.set(state, shares.SOLD.get(state) | {(player, company.id)})
        state.say("shares", f"{player} takes a half share of {company.id} from the pool as change")
        holdings.transfer(state, company, POOL, player, 1, settle=False)
        shares.sell_for(state, player, company, count, company.value(count) - company.value(1))
        shares.lower_price(state, company, steps)
        _record(state, SellShares(player, company.id, action.percent))
