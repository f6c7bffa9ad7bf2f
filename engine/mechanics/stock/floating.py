"""Terms of floating that change as the game goes on, and what floating does to the price."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market, trains
from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.holdings import FLOAT_PERCENT, INCREMENTAL, float_percent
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
class FloatByTrainsSold:
    """`needed` gives the percentage that holds once the last train of each type is sold."""

    needed: Mapping[str, int]

    @FLOAT_PERCENT.answered
    def percent(self, state: State, corporation: Corporation, usual: int) -> int:
        gone = [t for t in state.rules.trains if t in self.needed and trains.is_sold_out(state, t)]
        return self.needed[gone[-1]] if gone else usual

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        """Unless told otherwise, a company has floated only if it meets today's percentage."""
        for name, written in given.get("corporations", {}).items():
            each = state.corporations[name]
            is_short = 100 - each.percent(each.unsold) < float_percent(state, each)
            if is_short and "floated" not in written and not written.get("operated"):
                each.floated, each.turns = False, 0


@frozen
class FloatRetested:
    """A company that has had neither a turn nor its whole capital must keep up with the bar."""

    @on("train_sold", "phase_starts")
    def retest(self, state: State, event: Event) -> None:
        for each in state.corporations.values():
            is_new = each.floated and not each.turns and each.id != state.cursor.actor
            if is_new and each.kind.incremental:
                sold, needed = 100 - each.percent(each.unsold), float_percent(state, each)
                if sold < needed:
                    each.floated = False
                    why = f"{sold}% is sold, and it needs {needed}%"
                    state.say("float_percent", f"{each.id} cannot begin to operate: {why}")


@frozen
class FullCapitalAfter:
    """A company that is started after the last of these trains gets all its capital on floating."""

    train: str

    @INCREMENTAL.answered
    def is_incremental(self, state: State, corporation: Corporation, usual: bool) -> bool:
        return usual and (corporation.started or not trains.is_sold_out(state, self.train))

    @on("started")
    def fix_terms(self, state: State, event: Event) -> None:
        self._fix(state, state.corporations[event.corporation or ""])

    def _fix(self, state: State, corporation: Corporation) -> None:
        if trains.is_sold_out(state, self.train):
            corporation.kind = replace(corporation.kind, incremental=False)

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        """A company started on today's terms, unless it has an escrow or has arrived."""
        for name, written in given.get("corporations", {}).items():
            if "escrow" not in written and not written.get("arrived"):
                self._fix(state, state.corporations[name])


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
