"""Price moves at the end of a stock round: up if sold out, and down for shares in the pool."""

from __future__ import annotations

from typing import Literal

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market
from rules18xx.engine.game.holdings import SOLD_OUT, sold_percent
from rules18xx.engine.game.order import in_moving_order, operates
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, State


@frozen
class SoldOutRise(Step):
    """Corporations with no share unsold or in the pool rise, and any with pool shares may fall.

    `at_top` is the direction taken where there is no space above, if any. One with fewer than
    `min_shares`, or with a single share, does not rise.
    """

    name = "sold_out_rise"
    rises: bool
    at_top: str | None
    min_shares: int = 0
    pool_penalty: Literal["none", "down", "left", "left_per_share"] = "none"

    def begin(self, state: State) -> None:
        floated = [each for each in state.corporations.values() if operates(each)]
        for corporation in in_moving_order(state, floated):
            usual = int(not corporation.pool and sold_percent(corporation) == 100)
            for _ in range(SOLD_OUT.ask(state, corporation, usual) if self.rises else 0):
                self._rise(state, corporation)
            if corporation.pool > 0:
                self._fall(state, corporation)

    def _rise(self, state: State, corporation: Corporation) -> None:
        space, kind = corporation.space, corporation.kind
        if space is not None and kind.shares >= max(self.min_shares, 2):
            at_top = state.rules.market.beside(space, "up") == space
            direction = self.at_top if at_top and self.at_top else "up"
            market.move(state, corporation, direction, 1, "sold_out_move", "it is sold out")

    def _fall(self, state: State, corporation: Corporation) -> None:
        if self.pool_penalty != "none":
            direction, _, each = self.pool_penalty.partition("_")
            steps, why = corporation.pool if each else 1, "it has shares in the pool"
            market.move(state, corporation, direction, steps, "sold_out_move", why)
