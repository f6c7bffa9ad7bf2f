"""The site's habits in titles whose interest is due between the run and the dividend.

It looks for interest, and for loans over the limit, only after a logged action.
"""

from collections.abc import Iterator
from dataclasses import fields, replace
from typing import Any

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, lending, trains
from rules18xx.engine.game.actions import Action, BuyTrain, Pass
from rules18xx.engine.game.lending import TakeLoan
from rules18xx.engine.game.powers import Event, fire, on
from rules18xx.engine.game.rounds import Slot, Step
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.runs import FIXED_PAYOUT, REVENUE, ROUTE_REVENUES
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.game.stations import ChooseHome
from rules18xx.engine.mechanics.companies.loans.borrowing import Borrowing
from rules18xx.engine.mechanics.companies.loans.interest import CHARGED, PayInterest
from rules18xx.engine.mechanics.companies.loans.repayment import Repay
from rules18xx.engine.mechanics.companies.national_debtors.forming import RepayOrJoin
from rules18xx.engine.mechanics.operating.private_buying import LastCall
from rules18xx.engine.mechanics.stock.cash_crisis import CashCrisis
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, site_waits
from rules18xx.replaying.readers import train_buying
from rules18xx.replaying.site import Site

UNPAID = Note[tuple[str, ...]]("game", "interest_never_charged", ())
"""The companies that have ended a turn without paying, of which no warning has been given yet."""
_AT_LOANS = ("pass", "take_loan", "payoff_loan")
_DISCARDS = Note[tuple[Step, ...]]("turn", "discards_after_loans", ())


def charges_late(rules: GameRules) -> bool:
    return any(isinstance(part, PayInterest) and part.from_revenue for part in rules.parts)


@frozen
class _LateInterest(PayInterest):
    def begin(self, state: State) -> None:
        """Leaves it to `_Charges`."""


@frozen
class _LateRepay(Repay):
    def begin(self, state: State) -> None:
        """Leaves it to `_Charges`."""

    def end(self, state: State) -> None:
        state.interrupts += _DISCARDS.get(state)


@frozen
class _SiteBorrowing(Borrowing):
    @flow.STAYS_OPEN.answered
    def could_pay_by_borrowing(self, state: State, step: Step, usual: bool) -> bool:
        """A possible loan holds up the station step, and the privates when it is too late."""
        if isinstance(step, LastCall) and not usual:
            if not allowed(self.objections(state, TakeLoan(state.cursor.actor))):
                return False
            kept = self.late_rate.now(state) if self.late_rate and CHARGED.get(state) else 0
            trial = state.copy()
            trial.operating.cash += self.lending.proceeds - kept
            return step.waiting(trial) is not None
        is_station = step.name == "station"
        return Borrowing.could_pay_by_borrowing(self, state, step, usual) if is_station else usual


@frozen
class _Charges:
    @on("acted")
    def charge(self, state: State, event: Event) -> None:
        cursor = state.cursor
        if not (cursor.round.operating and cursor.stage == flow.TURNS):
            return
        if cursor.actor not in state.corporations or cursor.step < 0:
            return
        steps = cursor.round.stages[flow.TURNS]
        step, before = steps[cursor.step], [each.name for each in steps[: cursor.step]]
        is_over = step.name == "trains" and (
            cursor.passed
            or (event.other == "buy_train" and not (step.waiting(state) or could_trade(state)))
        )
        cursor.passed |= is_over
        for each in steps:
            if isinstance(each, PayInterest) and not CHARGED.get(state):
                if event.other == "run_routes" or "routes" in before:
                    PayInterest.begin(each, state)
            elif isinstance(each, Repay) and (is_over or "trains" in before):
                Repay.begin(each, state)
        waiting = sorted(state.interrupts, key=lambda each: not isinstance(each, CashCrisis))
        state.interrupts = tuple(waiting)

    @on("turn_ends")
    def note_unpaid(self, state: State, event: Event) -> None:
        if not CHARGED.get(state) and lending.held(state, name := event.corporation or ""):
            UNPAID.set(state, (*UNPAID.get(state), name))


_ON_THE_SITE = {PayInterest: _LateInterest, Repay: _LateRepay, Borrowing: _SiteBorrowing}


def _adapted(part: Any) -> Any:
    kind: Any = _ON_THE_SITE.get(type(part))
    return kind(**{each.name: getattr(part, each.name) for each in fields(part)}) if kind else part


def _adapted_slot(slot: Slot) -> Slot:
    before, turn, after = slot.round.stages
    stages = before, tuple(map(_adapted, turn)), after
    return replace(slot, round=replace(slot.round, stages=stages))


@adapts_rules(game=charges_late)
def charge_after_logged_actions(rules: GameRules) -> GameRules:
    sequence = replace(rules.sequence, slots=tuple(map(_adapted_slot, rules.sequence.slots)))
    mechanics = (*map(_adapted, rules.mechanics), _Charges())
    return replace(rules, sequence=sequence, mechanics=mechanics)


@reads("message", game=charges_late)
@reads("log", game=charges_late)
@reads("program_buy_shares", game=charges_late)
@reads("program_share_pass", game=charges_late)
@reads("program_disable", game=charges_late)
def remark(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """Even chat, or a standing order, sets the charges off."""
    if state.end is None:
        fire(state, Event("acted"))
        flow.settle(state)
    yield from ()


def _next_decision(site: Site, logged: Logged) -> str | None:
    """The type of the next action, leaving out remarks and sales for a debt."""
    later = site.following(logged)
    while later and (later.is_remark or later.kind == "sell_shares"):
        later = site.following(later)
    return later.kind if later else None


@reads("buy_train", BuyTrain, game=charges_late)
def loans_before_discards(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """A purchase that ends the trains step may put the buyer's loans before anybody's discards."""
    yield from train_buying.buy_train(site, state, logged)
    discards = tuple(each for each in state.interrupts if isinstance(each, trains.DiscardTrains))
    if discards and state.cursor.passed and _next_decision(site, logged) in _AT_LOANS:
        if any(isinstance(each, RepayOrJoin) for each in state.interrupts):
            return
        state.interrupts = tuple(each for each in state.interrupts if each not in discards)
        _DISCARDS.set(state, discards)
        flow.settle(state)


def _home_is_being_chosen(site: Site, state: State, logged: Logged) -> bool:
    return bool(state.interrupts) and all(isinstance(s, ChooseHome) for s in state.interrupts)


@reads("take_loan", TakeLoan, game=charges_late, when=_home_is_being_chosen)
def borrow_before_choosing(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The loan changes nothing about the choice, which waits."""
    choices, state.interrupts = state.interrupts, ()
    yield TakeLoan(site.actor(state, logged))
    state.interrupts = choices
    flow.settle(state)


@site_waits("interest", game=charges_late)
def dividend_of_nothing(state: State) -> bool:
    """The site asks for a dividend even if interest has taken all the revenue."""
    is_chosen = FIXED_PAYOUT.ask(state, state.operating, None) is None
    return is_chosen and bool(ROUTE_REVENUES.get(state)) and not REVENUE.get(state)


@reads("dividend", Pass, game=charges_late, step="interest")
def either_choice_withholds(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Pass(site.actor(state, logged))


@site_waits("loans", game=charges_late)
def over_the_limit(state: State) -> bool:
    terms, company = lending.terms(state), state.operating
    return terms is not None and lending.held(state, company.id) > terms.most(state, company)


@site_waits("trains", game=charges_late)
def could_trade(state: State) -> bool:
    """Any train of another company counts as one on offer for 1."""
    company = state.operating
    has_means = company.cash > 0 and len(company.trains) < trains.limit(state, company)
    return has_means and any(c.trains for c in state.corporations.values() if c is not company)
