"""Builds the step in which powers are used."""

from rules18xx.compiler.build.registry import step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.powers.use import UsePowers


@step("powers")
def powers(_: Terms) -> Step:
    return UsePowers()
