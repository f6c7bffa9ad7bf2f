"""Limits on selling shares that were only just bought, and on sales in the first stock round."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import SellShares
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.sales import is_first_stock_round
from rules18xx.engine.game.shares import PROCEEDS, Block
from rules18xx.engine.game.state import Note, State


@frozen
class KeepNewShares:
    """A share stays with its buyer for the rest of the turn or round."""

    rule: str
    span: Literal["turn", "round"]
    first_round_only: bool = False

    @property
    def _bought(self) -> Note[tuple[tuple[str | None, str | None], ...]]:
        return Note(self.span, f"bought_{self.rule}", ())

    @on("share_bought", "started")
    def note(self, state: State, event: Event) -> None:
        kind = state.corporations[event.corporation or ""].kind
        count = kind.president_shares if event.trigger == "started" else 1
        new = ((event.player, event.corporation),) * count
        self._bought.set(state, self._bought.get(state) + new)

    @objects_to(SellShares)
    def objections(self, state: State, sale: SellShares) -> Iterator[RuleError]:
        if self.first_round_only and not is_first_stock_round(state):
            return
        corporation = state.corporation(sale.corporation)
        kept = self._bought.get(state).count((sale.by, corporation.id))
        if kept and corporation.held[sale.by] - corporation.shares(sale.percent) < kept:
            what = f"the {corporation.percent(kept)}% of {corporation.id} bought this {self.span}"
            yield RuleError(self.rule, f"{sale.by} must keep {what}")


@frozen
class HalfPriceInFirstRound:
    """A sale in the first stock round fetches half as much, rounded down."""

    @PROCEEDS.answered
    def halve(self, state: State, block: Block, usual: int) -> int:
        return usual // 2 if is_first_stock_round(state) else usual
