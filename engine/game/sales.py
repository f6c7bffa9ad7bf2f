"""When shares may be sold, and how far a sale lowers the price."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.market import LEDGE, Market, Space
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State

Sellers = Literal["anyone", "president", "nobody"]


def is_first_stock_round(state: State) -> bool:
    """A round that follows an operating round of the first set, as for mergers, is past it."""
    return not (state.sets_done or state.cursor.round.operating or state.cursor.followed)


@frozen
class SaleDrop:
    """How far a sale lowers the price. A ledge is the edge of the market's zone `LEDGE`."""

    per: Literal["share", "block", "certificate", "ten_percent", "twenty_percent"]
    direction: str
    seller: Literal["any", "president", "others_per_block"] = "any"
    max_steps: int | None = None
    only_after: Literal["start", "floating", "operating"] = "start"
    ledge: Literal["none", "stops_last_step", "absorbs_one_step", "president_only"] = "none"

    def steps(self, market: Market, corporation: Corporation, player: str, count: int) -> int:
        """The drop for a block that the player is about to sell."""
        presides = corporation.president == player
        begun = {"start": True, "floating": corporation.floated, "operating": corporation.turns}
        if not begun[self.only_after] or (self.seller == "president" and not presides):
            return 0
        steps = self._by_size(corporation, player, count)
        if self.seller == "others_per_block" and not presides:
            steps = min(steps, 1)
        steps = min(steps, self.max_steps or steps)
        if self.ledge == "none" or corporation.space is None:
            return steps
        return self._at_ledge(market, corporation.space, steps, presides)

    def _by_size(self, corporation: Corporation, player: str, count: int) -> int:
        if self.per == "block":
            return 1
        if self.per in ("ten_percent", "twenty_percent"):
            return corporation.percent(count) // (10 if self.per == "ten_percent" else 20)
        if self.per == "certificate" and corporation.president == player:
            singles = corporation.held[player] - corporation.kind.president_shares
            return min(count, singles) // corporation.kind.parts + (count > singles)
        return count // corporation.kind.parts

    def _at_ledge(self, market: Market, space: Space, steps: int, presides: bool) -> int:
        below = [LEDGE in market.beside(space, self.direction, n).zones for n in range(steps + 1)]
        if below[0] or not any(below):
            return steps
        crossing = below.index(True)
        if self.ledge == "president_only":
            return steps if presides else crossing - 1
        return steps - (crossing == (steps if self.ledge == "stops_last_step" else 1))


@frozen
class SaleTiming:
    """Who may sell in the first stock round, and who before the corporation has operated."""

    first_round: Sellers
    before_operating: Sellers
    start: Moment | None = None

    def objections(
        self, state: State, player: str, corporation: Corporation
    ) -> Iterator[RuleError]:
        name = corporation.id
        may = ("anyone", "president") if corporation.president == player else ("anyone",)
        first = self.first_round
        if first not in may and is_first_stock_round(state):
            what = "nothing may be sold" if first == "nobody" else "only a president may sell"
            yield RuleError("first_round_sales", f"{what} in the first stock round")
        if self.before_operating not in may and not corporation.turns:
            yield RuleError("first_sale", f"{name} has not operated yet")
        if self.start is not None and not self.start.reached(state):
            yield RuleError("first_sale", f"nothing may be sold before {self.start}")
