"""Raising money that must be paid: remedies that need no decision, and a player's forced sales."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Literal, Protocol

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market, shares
from rules18xx.engine.game.actions import SellShares
from rules18xx.engine.game.order import by_market, in_moving_order
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query, other_objections
from rules18xx.engine.game.state import Account, Corporation, Note, State, allowed

FORCED_SALES = Note[tuple[tuple[str, int], ...]]("turn", "forced_sales", ())
"""Each corporation sold so far, with the price that a share fetched."""
OWED = Note[Mapping[str, int]]("game", "player_debts", {})
_UNPRICED = Note[tuple[tuple[str, int], ...]]("turn", "unpriced_sales", ())


class Remedy(Protocol):
    """A source of cash that needs nobody's decision."""

    def provide(self, state: State, debtor: Account, short: int) -> None:
        """Gives the debtor what it can of the amount that it lacks."""


def demand(state: State, debtor: Account, amount: int, remedies: Sequence[Remedy]) -> int:
    """Tries each remedy in turn until the debtor holds `amount`. Returns what it still lacks."""
    for remedy in remedies:
        if debtor.cash < amount:
            remedy.provide(state, debtor, amount - debtor.cash)
    return max(0, amount - debtor.cash)


PERSONAL_LOAN = Query[Account, Remedy | None]("personal_loan")
"""What lends to a player who must pay, and has nothing left to sell."""


def owed(state: State, player: str) -> int:
    """What a player has borrowed and not repaid, with its interest."""
    return OWED.get(state).get(player, 0)


def charge(
    state: State, player: str, amount: int, rule: str, why: str, payee: Account | None = None
) -> None:
    """A player pays the bank or the `payee` in full, and fires `overdrawn` if that is too much."""
    state.say(rule, f"{player} pays {state.rules.money(amount)} {why}")
    state.pay(state.players[player], payee or state.bank, amount)
    if state.players[player].cash < 0:
        fire(state, Event("overdrawn", player=player))


@frozen
class PresidentPays:
    """The president adds cash in hand. `why` ends a sentence about the corporation."""

    rule: str
    why: str

    def provide(self, state: State, debtor: Account, short: int) -> None:
        president = state.president(state.corporations[debtor.id])
        amount = min(short, president.cash)
        paid = state.rules.money(amount)
        state.say(self.rule, f"{president.id} adds {paid}: {debtor.id} {self.why}")
        state.pay(president, debtor, amount)


def _would_close(state: State, player: str, corporation: Corporation, count: int) -> bool:
    drop, space = state.rules.shares.drop, corporation.space
    if not (drop and space):
        return False
    steps = shares.drop_for(state, player, corporation, count)
    return "closes" in state.rules.market.beside(space, drop.direction, steps).zones


@frozen
class ForcedSales:
    """How a player sells shares to meet a debt. The `buyer` is the corporation on turn, if any.

    With `prices_hold`, the prices of what is sold drop only at `lower_prices`. With `one_step`, a
    drop is one space however much is sold. Without `stock_round_limits`, only the buyer's own pool
    can be too full, and no corporation is too new to sell. With `past_pool_limit`, no pool is.
    With `buyer_has_operated`, the buyer is not too new to sell in its first turn.
    """

    keep_presidency: Literal["buyer", "all"]
    once_per_company: bool
    prices_hold: bool
    one_step: bool
    stock_round_limits: bool
    may_close_buyer: bool = True
    past_pool_limit: bool = False
    buyer_has_operated: bool = False

    def offers(self, state: State, player: str) -> Iterator[SellShares]:
        """Every block that may be sold, needed or not."""
        for corporation in state.corporations.values():
            for count in self._permitted(state, player, corporation):
                yield SellShares(player, corporation.id, corporation.percent(count))

    def objections(self, state: State, sale: SellShares, short: int) -> Iterator[RuleError]:
        """Why a player who lacks `short` may not make this sale."""
        corporation = state.corporation(sale.corporation)
        yield from self._objections_to_block(state, sale.by, corporation, sale.percent)
        fewer = max(0, corporation.shares(sale.percent) - corporation.kind.parts)
        smaller = SellShares(sale.by, corporation.id, corporation.percent(fewer))
        if corporation.value(fewer) >= short and (
            short <= 0 or allowed(other_objections(state, smaller))
        ):
            yield RuleError("emergency_sales", "that is more than is needed")

    def _objections_to_block(
        self, state: State, player: str, corporation: Corporation, percent: int
    ) -> Iterator[RuleError]:
        name = corporation.id
        on_turn = name == state.cursor.actor
        lifted = set() if self.stock_round_limits else {"first_sale", "pool_limit"}
        if on_turn and self.buyer_has_operated:
            lifted.add("first_sale")
        for objection in shares.objections_to_sale(state, player, corporation, percent):
            if self.past_pool_limit and objection.rule == "pool_limit":
                continue
            if (on_turn and objection.rule == "pool_limit") or objection.rule not in lifted:
                yield objection
        yield from other_objections(state, SellShares(player, name, percent))
        if self.once_per_company and any(sold == name for sold, _ in FORCED_SALES.get(state)):
            yield RuleError("emergency_sales", f"{name} may be sold only once for this debt")
        must_survive = on_turn and not self.may_close_buyer
        if must_survive and _would_close(state, player, corporation, corporation.shares(percent)):
            yield RuleError("emergency_sales", f"the sale would close {name}")
        left = corporation.held.get(player, 0) - corporation.shares(percent)
        if (
            (on_turn or self.keep_presidency == "all")
            and corporation.president == player
            and holdings.rival_holding(corporation, player) > left
        ):
            yield RuleError("emergency_sales", f"the sale would change the president of {name}")

    def _permitted(self, state: State, player: str, corporation: Corporation) -> list[int]:
        return [
            corporation.shares(percent)
            for percent in shares.blocks(corporation, player)
            if allowed(self._objections_to_block(state, player, corporation, percent))
        ]

    def raisable(self, state: State, player: str) -> int:
        """What the largest sales would bring together."""
        return sum(
            corporation.value(max(self._permitted(state, player, corporation), default=0))
            for corporation in state.corporations.values()
        )

    def sell(self, state: State, sale: SellShares) -> None:
        """Makes a sale that has been checked."""
        corporation = state.corporations[sale.corporation]
        FORCED_SALES.set(state, (*FORCED_SALES.get(state), (corporation.id, corporation.price)))
        self._sell(state, sale.by, corporation, corporation.shares(sale.percent))

    def sell_all(self, state: State, player: str) -> None:
        """Sells all that may be sold, dearest first."""
        corporations = by_market(state.corporations.values())
        for corporation, counts in [(c, self._permitted(state, player, c)) for c in corporations]:
            if counts:
                self._sell(state, player, corporation, counts[-1])
            while corporation.halves and 1 in self._permitted(state, player, corporation):
                self._sell(state, player, corporation, 1)
        self.lower_prices(state)

    def _sell(self, state: State, player: str, corporation: Corporation, count: int) -> None:
        steps = shares.drop_for(state, player, corporation, count)
        steps = shares.steps_due(state, shares.Block(player, corporation, count), steps)
        shares.sell_for(state, player, corporation, count, corporation.value(count))
        _UNPRICED.set(state, (*_UNPRICED.get(state), (corporation.id, steps)))
        if not self.prices_hold:
            self.lower_prices(state)

    def lower_prices(self, state: State) -> None:
        """Makes the price drops that are still owed: one sale for each corporation."""
        sales, drop = _UNPRICED.get(state), state.rules.shares.drop
        if not sales or drop is None:
            return
        _UNPRICED.set(state, ())
        for corporation in in_moving_order(state, state.corporations.values()):
            steps = sum(steps for name, steps in sales if name == corporation.id)
            if steps and self.one_step:
                why = "shares were sold to pay for a train"
                market.move(state, corporation, drop.direction, 1, "emergency_sales", why)
            elif steps:
                shares.lower_price(state, corporation, 1 if drop.per == "block" else steps)
