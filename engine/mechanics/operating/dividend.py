"""Paying out or withholding a turn's revenue."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market
from rules18xx.engine.game.actions import Action, Dividend
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.runs import (
    EARNERS,
    FIXED_PAYOUT,
    REVENUE,
    ROUTE_REVENUES,
    SETTLED,
    SUBSIDY,
)
from rules18xx.engine.game.state import Corporation, State

PARTIAL = "partial"


@frozen
class Rise:
    """One more space for paying `percent` of the price, or more than that if it `must_exceed`."""

    percent: int
    must_exceed: bool = False
    from_price: int = 0

    def is_earned(self, paid: int, price: int) -> bool:
        return price >= self.from_price and paid * 100 >= price * self.percent + self.must_exceed


@frozen
class PayoutMove:
    """One space to the right for each rise that is earned.

    Rises past the first wait for `jumps_from`, and are for the kinds in `jumpers`, or with None
    for all. The kinds in `on_any_payout` rise one space whatever they pay.
    """

    rises: tuple[Rise, ...]
    restacks: bool = False
    least_price: int = 0
    jumps_from: Moment | None = None
    jumpers: frozenset[str] | None = None
    on_any_payout: frozenset[str] = frozenset()

    def steps(self, state: State, corporation: Corporation, paid: int) -> int:
        kind, price = corporation.kind.name, max(corporation.price, self.least_price)
        if kind in self.on_any_payout:
            return 1
        is_early = self.jumps_from is not None and not self.jumps_from.reached(state)
        jumps = not is_early and (self.jumpers is None or kind in self.jumpers)
        return sum(rise.is_earned(paid, price) for rise in self.rises[: None if jumps else 1])


@frozen
class PartialPayout:
    """A part of the revenue that may be paid out, and how that moves the price.

    Rounding for the `holders` or the `company` makes it a whole amount for each share. Otherwise
    each holder's sum is rounded down, as in any payout.
    """

    percent: int
    rounding: Literal["holders", "company", "bank"]
    move: Literal["same", "stays", "one_space", "down_right"]

    def paid(self, corporation: Corporation, revenue: int) -> int:
        kind = corporation.kind
        is_whole = kind.shares == kind.president_shares
        shares = 1 if self.rounding == "bank" or is_whole else kind.shares
        each, odd = divmod(revenue * self.percent, 100 * shares)
        return min(revenue, (each + bool(odd and self.rounding == "holders")) * shares)


def _fixed_payout(state: State) -> int | None:
    corporation = state.operating
    return FIXED_PAYOUT.ask(state, corporation, corporation.kind.fixed_payout)


@frozen
class PayDividend(Step):
    """No revenue counts as withholding. `treasury` says whose dividends the corporation gets.

    Without `routeless_falls`, a corporation with a train and nowhere to run it keeps its price.
    What the types of train in `apart` earn may be disposed of separately.
    """

    name = "dividend"
    handles = (Dividend,)
    treasury: Literal["none", "pool", "treasury", "redeemed"]
    payout_move: PayoutMove
    withhold_move: Literal["left", "none", "left_below_half", "left_if_pool_shares"]
    routeless_falls: bool = True
    partial: PartialPayout | None = None
    apart: tuple[str, ...] = ()
    rounds_up: bool = False

    def begin(self, state: State) -> None:
        if SETTLED.get(state):
            return
        if REVENUE.get(state):
            if (percent := _fixed_payout(state)) is not None:
                self._settle(state, percent, PartialPayout(percent, "holders", "same"))
            return
        SETTLED.set(state, not state.rules.as_released)
        corporation, has_route = state.operating, state.rules.running.has_route
        if self.routeless_falls or not corporation.trains or has_route(state, corporation):
            self._fall(state, corporation, "it earned nothing")
        else:
            state.say("no_route_move", f"{corporation.id} has no route, and keeps its price")

    def end(self, state: State) -> None:
        if (subsidy := SUBSIDY.get(state)) and state.cursor.actor in state.corporations:
            SUBSIDY.set(state, 0)
            state.pay(state.bank, state.operating, subsidy)
            amount = state.rules.money(subsidy)
            state.say("bonuses", f"{state.cursor.actor}'s treasury receives a subsidy of {amount}")

    def waiting(self, state: State) -> str | None:
        return state.cursor.actor if REVENUE.get(state) and not SETTLED.get(state) else None

    def actions(self, state: State) -> Iterator[Action]:
        by, kinds = state.cursor.actor, ["payout", "withhold", *[PARTIAL] * bool(self.partial)]
        yield from (Dividend(by, kind) for kind in kinds)
        if self._earned_apart(state):
            yield from (Dividend(by, kind, other) for kind in kinds for other in kinds)

    def _earned_apart(self, state: State) -> int:
        """What those trains earned, if it is a part and not the whole."""
        earnings = zip(EARNERS.get(state), filter(None, ROUTE_REVENUES.get(state)), strict=True)
        earned = sum(paid for train, paid in earnings if train in self.apart)
        return earned if earned < REVENUE.get(state) else 0

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("dividend", f"{state.to_act} must pay out or withhold")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Dividend)
        kinds = {"payout": 100, "withhold": 0}
        if self.partial:
            names = [PARTIAL, "half"] if self.partial.percent == 50 else [PARTIAL]
            kinds |= dict.fromkeys(names, self.partial.percent)
        if action.kind not in kinds:
            reason = f"a dividend is {' or '.join(kinds)}, not {action.kind}"
            raise RuleError("partial_payout", reason)
        if action.separate is None:
            self._settle(state, kinds[action.kind], self.partial)
        elif action.separate in kinds and self._earned_apart(state):
            self._settle_parts(state, kinds[action.kind], kinds[action.separate])
        else:
            raise RuleError("trains", f"{action.by} has no such separate dividend to declare")

    def _settle_parts(self, state: State, percent: int, separate: int) -> None:
        """Each part is rounded alone, and the price moves on what they pay together."""
        corporation, revenue, apart = state.operating, REVENUE.get(state), self._earned_apart(state)
        paid = sum(
            self.partial.paid(corporation, sum_)
            if self.partial and share % 100
            else sum_ * share // 100
            for sum_, share in ((revenue - apart, percent), (apart, separate))
        )
        if paid:
            state.say("dividend", f"{corporation.id} keeps {state.rules.money(revenue - paid)}")
            state.pay(state.bank, corporation, revenue - paid)
            REVENUE.set(state, paid)
        self._settle(state, 100 if paid else 0, None)

    def _settle(self, state: State, percent: int, part: PartialPayout | None) -> None:
        corporation, revenue = state.operating, REVENUE.get(state)
        self.finish(state)
        SETTLED.set(state, not state.rules.as_released)
        if percent == 100:
            self._pay_out(state, corporation, revenue)
            self._rise(state, corporation, revenue)
        elif percent and part:
            self._pay_part(state, corporation, revenue, part)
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
            self._rise(state, corporation, paid)
        elif rule.move != "stays":
            direction = "right" if rule.move == "one_space" else rule.move
            market.move(state, corporation, direction, 1, "dividend_move", "it paid out a part")

    def _pay_out(self, state: State, corporation: Corporation, revenue: int) -> None:
        money, shares = state.rules.money, corporation.kind.shares
        odd, held = shares - 1 if self.rounds_up else 0, corporation.held
        paid = {player: (revenue * n + odd) // shares for player, n in held.items() if n > 0}
        if state.log is not None:
            parts = ", ".join(f"{player} {money(amount)}" for player, amount in paid.items())
            state.say("dividend", f"{corporation.id} pays out {money(revenue)}: {parts}")
        for player, amount in paid.items():
            state.pay(state.bank, state.players[player], amount)
        if own := self._own_shares(corporation):
            amount = (revenue * own + odd) // shares
            if state.log is not None:
                where = "pool" if self.treasury == "pool" else "treasury"
                why = f"for the {corporation.percent(own)}% in the {where}"
                state.say("treasury_dividends", f"{corporation.id} receives {money(amount)} {why}")
            state.pay(state.bank, corporation, amount)
        fire(state, Event("paid_out", corporation.id, amount=revenue))

    def _own_shares(self, corporation: Corporation) -> int:
        """How many shares pay their dividends to the corporation."""
        redeemed = holdings.count(corporation, corporation.id)
        return {
            "none": 0,
            "pool": max(0, corporation.pool) + redeemed,
            "treasury": corporation.unsold + redeemed,
            "redeemed": redeemed,
        }[self.treasury]

    def _rise(self, state: State, corporation: Corporation, paid: int) -> None:
        if corporation.space is None:
            return
        if steps := self.payout_move.steps(state, corporation, paid):
            market.move(state, corporation, "right", steps, "dividend_move", "it paid out")
        elif self.withhold_move == "left_below_half" and 2 * paid < corporation.price:
            self._fall(state, corporation, "it paid less than half its price")
        else:
            state.say("dividend_move", f"{corporation.id} paid too little for its price to rise")
            if self.payout_move.restacks:
                market.place(state, corporation, corporation.space)

    def _fall(self, state: State, corporation: Corporation, why: str) -> None:
        is_spared = self.withhold_move == "left_if_pool_shares" and not corporation.pool
        if self.withhold_move != "none" and not is_spared:
            market.move(state, corporation, "left", 1, "withhold_move", why)
