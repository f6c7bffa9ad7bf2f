"""Terms of floating that change with the phase, and what floating does to the price."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market
from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.holdings import FLOAT_PERCENT, INCREMENTAL
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State


@frozen
class FloatByPhase:
    """`needed` is by phase: a percentage, or with `in_shares` a number of shares."""

    needed: Mapping[str, int]
    in_shares: bool = False

    @FLOAT_PERCENT.answered
    def percent(self, state: State, corporation: Corporation, usual: int) -> int:
        needed = self.needed.get(state.phase.id)
        if needed is None:
            return usual
        return min(100, corporation.percent(needed)) if self.in_shares else needed


@frozen
class FullCapitalFrom:
    """A company that has not floated by this moment gets its whole capital when it does."""

    moment: Moment

    @INCREMENTAL.answered
    def is_incremental(self, state: State, corporation: Corporation, usual: bool) -> bool:
        return usual and not self.moment.reached(state)


@frozen
class MoveOnFloating:
    """A company's price moves one space as it floats."""

    direction: str

    @on("floated")
    def move(self, state: State, event: Event) -> None:
        corporation = state.corporations[event.corporation or ""]
        market.move(state, corporation, self.direction, 1, "float_move", "it floated")


@frozen
class PoolOnceFunded:
    """A company that floats with its whole capital gives up its unsold shares for it.

    It is then paid for any that it comes to hold, as one funded share by share is.
    """

    @on("floated")
    def give_up(self, state: State, event: Event) -> None:
        company = state.corporations[event.corporation or ""]
        if not company.kind.incremental:
            company.kind = replace(company.kind, incremental=True)
            if unsold := company.unsold:
                part = company.percent(unsold)
                state.say("unsold_at_float", f"The unsold {part}% goes to the pool")
                holdings.transfer(state, company, IPO, POOL, unsold, settle=False)


@frozen
class SellRestOnFloating:
    """From this moment, the bank buys the shares that a floating company still holds."""

    start: Moment

    @on("floated")
    def sell(self, state: State, event: Event) -> None:
        company = state.corporations[event.corporation or ""]
        if company.unsold and company.kind.incremental and self.start.reached(state):
            amount, part = company.value(company.unsold), company.percent(company.unsold)
            sale = f"its last {part}% to the pool for {state.rules.money(amount)}"
            state.say("unsold_at_float", f"{company.id} sells {sale}")
            state.pay(state.bank, company, amount)
            holdings.transfer(state, company, IPO, POOL, company.unsold, settle=False)
