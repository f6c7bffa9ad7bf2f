"""Builds the step that puts off discards over the train limit."""

from rules18xx.compiler.build.registry import step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.late_discards import LateDiscards


@step("discard")
def discard(_: Terms) -> Step:
    return LateDiscards()
