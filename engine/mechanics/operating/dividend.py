"""Paying out or withholding a turn's revenue."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market
from rules18xx.engine.game.actions import Action, Dividend
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.runs import REVENUE, SETTLED
from rules18xx.engine.game.state import Corporation, State

PARTIAL = "partial"


@frozen
class PayoutMove:
    """One space to the right for each threshold, a percentage of the price, that is reached."""

    thresholds: tuple[int, ...]
    restacks: bool = False

    def apply(self, state: State, corporation: Corporation, paid: int) -> None:
        steps = sum(paid * 100 >= corporation.price * percent for percent in self.thresholds)
        if steps:
            market.move(state, corporation, "right", steps, "dividend_move", "it paid out")
            return
        state.say("dividend_move", f"{corporation.id} paid too little for its price to rise")
        if self.restacks and corporation.space is not None:
            market.place(state, corporation, corporation.space)


@frozen
class PartialPayout:
    """A part of the revenue that may be paid out, and how that moves the price.

    Rounding for the `holders` or the `company` makes it a whole amount for each share. Otherwise
    each holder's sum is rounded down, as in any payout.
    """

    percent: int
    rounding: Literal["holders", "company", "bank"]
    move: Literal["same", "stays", "one_space"]

    def paid(self, corporation: Corporation, revenue: int) -> int:
        shares = 1 if self.rounding == "bank" else corporation.kind.shares
        each, odd = divmod(revenue * self.percent, 100 * shares)
        return min(revenue, (each + bool(odd and self.rounding == "holders")) * shares)


@frozen
class PayDividend(Step):
    """No revenue counts as withholding. `treasury` says whose dividends the corporation gets.

    Without `routeless_falls`, a corporation with a train and nowhere to run it keeps its price.
    """

    name = "dividend"
    handles = (Dividend,)
    treasury: Literal["none", "pool", "treasury"]
    payout_move: PayoutMove
    withhold_moves: bool
    routeless_falls: bool = True
    partial: PartialPayout | None = None

    def begin(self, state: State) -> None:
        if REVENUE.get(state) or SETTLED.get(state):
            return
        SETTLED.set(state, True)
        corporation, has_route = state.operating, state.rules.running.has_route
        if self.routeless_falls or not corporation.trains or has_route(state, corporation):
            self._fall(state, corporation, "it earned nothing")
        else:
            state.say("no_route_move", f"{corporation.id} has no route, and keeps its price")

    def waiting(self, state: State) -> str | None:
        return state.cursor.actor if REVENUE.get(state) and not SETTLED.get(state) else None

    def actions(self, state: State) -> Iterator[Action]:
        yield Dividend(state.cursor.actor, "payout")
        yield Dividend(state.cursor.actor, "withhold")
        if self.partial:
            yield Dividend(state.cursor.actor, PARTIAL)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("dividend", f"{state.to_act} must pay out or withhold")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Dividend)
        corporation, revenue = state.operating, REVENUE.get(state)
        kinds = ["payout", "withhold"]
        if self.partial:
            kinds += [PARTIAL, "half"] if self.partial.percent == 50 else [PARTIAL]
        if action.kind not in kinds:
            reason = f"a dividend is {' or '.join(kinds)}, not {action.kind}"
            raise RuleError("partial_payout", reason)
        self.finish(state)
        SETTLED.set(state, True)
        if action.kind == "payout":
            self._pay_out(state, corporation, revenue)
            self.payout_move.apply(state, corporation, revenue)
        elif self.partial and action.kind != "withhold":
            self._pay_part(state, corporation, revenue, self.partial)
        else:
            state.say("dividend", f"{corporation.id} withholds {state.rules.money(revenue)}")
            state.pay(state.bank, corporation, revenue)
            self._fall(state, corporation, "it withheld")

    def _pay_part(
        self, state: State, corporation: Corporation, revenue: int, rule: PartialPayout
    ) -> None:
        paid = rule.paid(corporation, revenue)
        state.say("partial_payout", f"{corporation.id} keeps {state.rules.money(revenue - paid)}")
        state.pay(state.bank, corporation, revenue - paid)
        self._pay_out(state, corporation, paid)
        if rule.move == "same":
            self.payout_move.apply(state, corporation, paid)
        elif rule.move == "one_space":
            market.move(state, corporation, "right", 1, "dividend_move", "it paid out a part")

    def _pay_out(self, state: State, corporation: Corporation, revenue: int) -> None:
        money, shares = state.rules.money, corporation.kind.shares
        paid = {
            player: revenue * held // shares for player, held in corporation.held.items() if held
        }
        if state.log is not None:
            parts = ", ".join(f"{player} {money(amount)}" for player, amount in paid.items())
            state.say("dividend", f"{corporation.id} pays out {money(revenue)}: {parts}")
        for player, amount in paid.items():
            state.pay(state.bank, state.players[player], amount)
        own = {"none": 0, "pool": corporation.pool, "treasury": corporation.unsold}[self.treasury]
        if own:
            amount = revenue * own // shares
            why = f"for the {corporation.percent(own)}% in the {self.treasury}"
            state.say("treasury_dividends", f"{corporation.id} receives {money(amount)} {why}")
            state.pay(state.bank, corporation, amount)

    def _fall(self, state: State, corporation: Corporation, why: str) -> None:
        if self.withhold_moves:
            market.move(state, corporation, "left", 1, "withhold_move", why)
