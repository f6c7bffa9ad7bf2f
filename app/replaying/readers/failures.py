"""The nationalisation of companies that fail."""

from collections.abc import Iterator

from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.nationals import National
from rules18xx.engine.game.rounds import OPERATED
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.failures import NATIONALISE, Failures, GiveUp
from rules18xx.engine.mechanics.companies.state_railway import StateRailway
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import extra_pass, reads, site_waits
from rules18xx.replaying.site import Site


@reads("choose", Choose, step=GiveUp.name)
def give_up(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    choice = logged.text("choice")
    yield Choose(site.actor(state, logged), NATIONALISE if choice == "nationalize" else choice)


@extra_pass(game=lambda rules: any(isinstance(p, Failures) for p in rules.mechanics), warns=True)
def turn_of_a_major_that_gave_itself_up(site: Site, state: State, logged: Logged) -> bool:
    """If it was to open the round, the site may still ask it to lay track."""
    company = state.corporations.get(site.actor(state, logged))
    is_gone = company is not None and company.kind.priced and not company.started
    return is_gone and state.cursor.round.operating and not OPERATED.get(state)


def _has_state_railway(rules: GameRules) -> bool:
    return any(isinstance(part, StateRailway) for part in rules.mechanics)


@site_waits("trains", game=_has_state_railway)
def the_nationals_trains_seem_for_sale(state: State) -> bool:
    buyer = state.operating
    if not buyer.cash or len(buyer.trains) >= trains.limit(state, buyer):
        return False
    nationals = (part for part in state.rules.mechanics if isinstance(part, National))
    return any(national.company(state).trains for national in nationals)
