"""Games in which every company can close, and the rounds then run on unattended."""

from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.exhaustion import EndWhenAllClosed
from rules18xx.replaying.parts import adapts_rules

_LAST_CYCLE = 100


@frozen
class GivingUp:
    """The site scores a game that reaches the end of its hundredth stock round."""

    @on("cycle_ends")
    def give_up(self, state: State, event: Event) -> None:
        if state.cycle + 1 == _LAST_CYCLE:
            state.rules.end.trigger(state, "dnf", "sequence", "any_round")


@adapts_rules(game=lambda rules: EndWhenAllClosed() in rules.mechanics)
def give_up_at_last(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, GivingUp()))
