"""The rise of sold-out corporations."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market
from rules18xx.engine.game.order import in_moving_order
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State


@frozen
class SoldOutRise(Step):
    """Corporations with no share unsold or in the pool rise, in operating order.

    `at_top` is the direction taken where there is no space above, if any.
    """

    name = "sold_out_rise"
    rises: bool
    at_top: str | None

    def begin(self, state: State) -> None:
        sold_out = [c for c in state.corporations.values() if c.floated and not c.unsold + c.pool]
        for corporation in in_moving_order(state, sold_out if self.rises else ()):
            space = corporation.space
            assert space is not None
            at_top = state.rules.market.beside(space, "up") == space
            direction = self.at_top if at_top and self.at_top else "up"
            market.move(state, corporation, direction, 1, "sold_out_move", "it is sold out")
