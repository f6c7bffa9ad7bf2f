"""Selling short: a player owes a share, which appears in the pool, until buying one back."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import debts, flow, growth, holdings, market, shares
from rules18xx.engine.game.actions import IPO, POOL, Action, Bankrupt, SellShares
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.shares import SOLD, TRADES
from rules18xx.engine.game.state import Corporation, Note, State

RULE = "shorts"
_MADE = Note("turn", "shorts_made", 0)


@frozen
class SellShort(Action):
    """Sells one share that the player does not have."""

    name = "sell_short"
    corporation: str


def pool_shorts(company: Corporation) -> int:
    """How many shorts bankrupts have left in the pool."""
    return company.uncancelled or max(0, -company.pool)


def outstanding(company: Corporation) -> int:
    """How many shorts there are in a company, the pool's included."""
    return pool_shorts(company) - sum(count for count in company.held.values() if count < 0)


@frozen
class Shorting(Move[SellShort]):
    """A short counts as a sale of one share, and obeys the same limits.

    `limit` is None where a company may have as many shorts as shares.
    """

    handles = (SellShort,)
    steps = ("trade_shares",)
    per_turn: int
    min_shares: int
    after_operating: bool
    limit: int | None
    until: Moment | None
    owes_dividends: bool
    squeeze: bool

    def candidates(self, state: State) -> Iterator[SellShort]:
        player = state.cursor.actor
        for company in state.corporations.values():
            if company.floated and company.space and company.held.get(player, 0) <= 0:
                yield SellShort(player, company.id)

    def objections(self, state: State, action: SellShort) -> Iterator[RuleError]:
        company, player = state.corporation(action.corporation), action.by
        name, most = company.id, self.limit or company.kind.shares
        if self.until and self.until.reached(state):
            yield RuleError(RULE, f"short selling ended with {self.until}")
        if not company.floated or company.space is None:
            raise RuleError(RULE, f"{name} has no price at which to be sold short")
        if company.kind.shares < self.min_shares:
            yield RuleError(RULE, f"{name} has fewer than {self.min_shares} shares")
        if self.after_operating and not company.turns:
            yield RuleError(RULE, f"{name} has not operated yet")
        if company.held.get(player, 0) > 0:
            yield RuleError(RULE, f"{player} holds shares of {name}")
        if outstanding(company) >= most:
            yield RuleError(RULE, f"{name} already has {most} shorts")
        if _MADE.get(state) >= self.per_turn:
            yield RuleError(RULE, f"{player} has sold short as often as a turn allows")
        if not all(isinstance(trade, SellShares) for trade in TRADES.get(state)):
            yield RuleError("stock_turn_order", "a short comes before the turn's purchase")
        timing = state.rules.shares.timing.objections(state, player, company)
        yield from (each for each in timing if self.after_operating or each.rule != "first_sale")
        yield from shares.objections_to_pooling(state, company, 1)
        if market.is_failing(company):
            yield RuleError(RULE, f"{name} is up for sale, and its shares are not traded")
        yield from flow.current_step(state).objections_to_pass(state)

    def perform(self, state: State, action: SellShort) -> None:
        company, player = state.corporations[action.corporation], action.by
        _MADE.set(state, _MADE.get(state) + 1)
        SOLD.set(state, SOLD.get(state) | {(player, company.id)})
        TRADES.set(state, (*TRADES.get(state), SellShares(player, company.id, company.percent(1))))
        ACTED.set(state, True)
        state.say(RULE, f"{player} goes short in {company.id}")
        company.uncancelled = pool_shorts(company)
        shares.sell(state, player, company, 1)

    @on("acted")
    def cancel_after_a_sale(self, state: State, event: Event) -> None:
        """The share that a short brings cancels none of the pool's shorts until somebody sells."""
        if event.other in (SellShares.name, Bankrupt.name):
            for company in state.corporations.values():
                company.uncancelled = 0

    @on("absorbed")
    def cancel_in_a_merger(self, state: State, event: Event) -> None:
        if event.other in growth.GROWN.get(state):
            state.corporations[event.other or ""].uncancelled = 0

    @on("paid_out")
    def collect(self, state: State, event: Event) -> None:
        company = state.corporations[event.corporation or ""]
        for player in state.seats_from(company.president or state.priority):
            owed = event.amount * -company.held.get(player, 0) // company.kind.shares
            if owed > 0 and self.owes_dividends:
                debts.charge(state, player, owed, RULE, f"for being short in {company.id}")

    @on("stock_round_begins")
    def close_the_pools(self, state: State, event: Event) -> None:
        """The bank buys unsold shares to cancel the shorts that a bankrupt left in the pool."""
        for company in by_market(filter(pool_shorts, state.corporations.values())):
            count = 0 if market.is_failing(company) else min(pool_shorts(company), company.unsold)
            if count:
                state.say(RULE, f"The bank closes {count} of the pool's shorts in {company.id}")
                state.pay(state.bank, shares.seller(state, company, IPO), company.value(count))
                holdings.transfer(state, company, IPO, POOL, count)
                company.uncancelled = max(0, company.uncancelled - count)

    @holdings.SOLD_OUT.answered
    def sold_out(self, state: State, company: Corporation, usual: int) -> int:
        """What counts is how much the players who are not short hold."""
        if not outstanding(company):
            return usual
        over = sum(count for count in company.held.values() if count > 0) - company.kind.shares
        return (over >= 0) + (over > 0 and self.squeeze)
