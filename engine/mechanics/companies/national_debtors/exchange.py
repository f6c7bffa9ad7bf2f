"""The national railway's price and shares, and a presidency that is only part paid."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, market, shares
from rules18xx.engine.game.actions import BANK, IPO, POOL, Action, BuyShare, Par, Pass
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.nationals import RULE
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import Corporation, State


@frozen
class TwoForOne:
    """One share for two. If that is more than the railway has, its shares are split in half.

    Its price is the mean of its parts', less the lowest of three or more, rounded down to a
    multiple of `price_step`: the nearest space of the top row that is not below `least_price`.
    """

    id: str
    least_price: int
    price_step: int

    def launch(
        self, state: State, railway: Corporation, parts: Sequence[Corporation], seats: Sequence[str]
    ) -> None:
        """Starts the railway, with no capital. Players are served in the order of `seats`."""
        held = {player: sum(max(0, old.held.get(player, 0)) for old in parts) for player in seats}
        held[POOL] = sum(n % 2 for n in held.values()) + sum(old.pool for old in parts)
        size, given = railway.kind.shares, dict[str, int]()
        for holder, count in held.items():
            given[holder] = min(count // 2, 2 * size - sum(given.values()))
        if sum(given.values()) > size:
            companies.convert(state, railway, replace(railway.kind, shares=2 * size))
        self._set_terms(railway)
        companies.found(state, railway, self._space(state, parts))
        railway.started = railway.floated = railway.home_placed = True
        railway.president = max(seats, key=given.__getitem__)
        price = state.rules.money(railway.price)
        state.say(RULE, f"{self.id} forms at {price}, with {railway.president} as president")
        for holder, count in given.items():
            if count:
                holdings.transfer(state, railway, IPO, holder, count, settle=False)
                who = "The pool" if holder == POOL else holder
                state.say(RULE, f"{who} gets {railway.percent(count)}% of {self.id}")
        if unpaid := min(_unpaid(railway), railway.unsold):
            holdings.transfer(state, railway, IPO, BANK, unpaid, settle=False)

    def _set_terms(self, railway: Corporation) -> None:
        split = railway.kind.shares // railway.charter.kind.shares
        railway.kind = replace(railway.kind, incremental=False, shares_per_certificate=split)

    def _space(self, state: State, parts: Sequence[Corporation]) -> market.Space:
        prices = sorted(old.price for old in parts)[len(parts) > 2 :]
        mean = sum(prices) // len(prices) // self.price_step * self.price_step
        top = [space for space in state.rules.market.spaces.values() if space.row == 0]
        spaces = [space for space in top if space.price >= self.least_price] or top
        return min(spaces, key=lambda space: (abs(space.price - mean), -space.price))

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        if (railway := state.corporations[self.id]).started:
            self._set_terms(railway)
            railway.floated = True

    @objects_to(BuyShare)
    def pool_first(self, state: State, buy: BuyShare) -> Iterator[RuleError]:
        railway = state.corporations.get(self.id)
        if railway and (buy.corporation, buy.source) == (self.id, IPO) and _glut(state, railway):
            yield RuleError(
                RULE, f"the pool is over its limit, so {self.id} is sold only from there"
            )


def _glut(state: State, railway: Corporation) -> bool:
    """Whether the pool is overfull, at a price at which holdings are limited."""
    rules = state.rules.shares
    return railway.percent(railway.pool) > rules.pool_limit and rules.most(railway) < 100


def _unpaid(railway: Corporation) -> int:
    """How many shares of the president's certificate its holder lacks."""
    return max(0, railway.kind.president_shares - railway.held.get(railway.president or "", 0))


@frozen
class PartPaidPresidency:
    """A president who was given too few shares must buy the rest, or the game ends.

    Meanwhile the bank keeps the rest of the certificate. It makes good the share that is bought.
    """

    id: str

    def offers(self, state: State, player: str) -> list[BuyShare]:
        """The purchases of which this player must make one, if any."""
        railway = state.corporations.get(self.id)
        if not (railway and railway.president == player and _unpaid(railway)):
            return []
        if state.cursor.actor != player or (player, self.id) in shares.SOLD.get(state):
            return []
        sources = (POOL,) if _glut(state, railway) else (IPO, POOL)
        return [BuyShare(player, self.id, at) for at in sources if shares.on_offer(railway, at)]

    @objects_to(Pass, Par, BuyShare)
    def comes_first(self, state: State, action: Action) -> Iterator[RuleError]:
        if (offers := self.offers(state, action.by)) and action not in offers:
            reason = f"{action.by} must buy a share to complete the presidency of {self.id}"
            yield RuleError(RULE, reason)

    @on("share_bought")
    def complete(self, state: State, event: Event) -> None:
        railway = state.corporations[event.corporation or ""]
        if railway.id == self.id and not _unpaid(railway):
            kept = holdings.count(railway, BANK)
            holdings.transfer(state, railway, BANK, event.other or IPO, kept, settle=False)

    @on("stock_turn_ends")
    def ruin(self, state: State, event: Event) -> None:
        player = event.player or ""
        offers = self.offers(state, player)
        prices = [shares.share_price(state, state.corporations[self.id], b.source) for b in offers]
        if prices and state.players[player].cash < min(prices):
            why = f"{player} cannot pay for the rest of the presidency of {self.id}"
            state.rules.end.stop(state, "bankrupt", RULE, why)
