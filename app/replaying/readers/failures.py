"""The nationalisation of companies that fail."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.flow import TURNS
from rules18xx.engine.game.nationals import National
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import OPERATED, Step, Then
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.mechanics.companies.failures import NATIONALISE, Failures, GiveUp
from rules18xx.engine.mechanics.companies.state_railway import StateRailway
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, extra_pass, reads, site_waits
from rules18xx.replaying.site import Site

_AFTER_INCOME = Note[tuple[Step, ...]]("round", "decisions_after_income", ())


def _has_failures(rules: GameRules) -> bool:
    return any(isinstance(part, Failures) for part in rules.mechanics)


@reads("choose", Choose, step=GiveUp.name)
def give_up(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    choice = logged.text("choice")
    yield Choose(site.actor(state, logged), NATIONALISE if choice == "nationalize" else choice)


@extra_pass(game=_has_failures, warns=True)
def turn_of_a_major_that_gave_itself_up(site: Site, state: State, logged: Logged) -> bool:
    """If it was to open the round, the site may still ask it to lay track."""
    company = state.corporations.get(site.actor(state, logged))
    is_gone = company is not None and company.kind.priced and not company.started
    return is_gone and state.cursor.round.operating and not OPERATED.get(state)


def _hold_until_income(state: State) -> None:
    if state.cursor.round.operating:
        _AFTER_INCOME.set(state, state.interrupts)
        state.interrupts = ()


@frozen
class _IncomeFirst:
    """Where an export's decisions open an operating round, the site has the privates pay first."""

    @on("first_train")
    def hold(self, state: State, event: Event) -> None:
        if state.cursor.stage != TURNS:
            state.interrupts = (Then(_hold_until_income, ()), *state.interrupts)

    @on("privates_pay")
    def release(self, state: State, event: Event) -> None:
        state.interrupts += _AFTER_INCOME.get(state)


@adapts_rules(game=_has_failures)
def privates_pay_before_an_exports_decisions(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _IncomeFirst()))


def _has_state_railway(rules: GameRules) -> bool:
    return any(isinstance(part, StateRailway) for part in rules.mechanics)


@site_waits("trains", game=_has_state_railway)
def the_nationals_trains_seem_for_sale(state: State) -> bool:
    buyer = state.operating
    if not buyer.cash or len(buyer.trains) >= trains.limit(state, buyer):
        return False
    nationals = (part for part in state.rules.mechanics if isinstance(part, National))
    return any(national.company(state).trains for national in nationals)
