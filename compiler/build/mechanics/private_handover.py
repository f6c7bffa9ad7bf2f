"""Builds the step in which privates are handed to a company."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.private_handover import RULE, TakePrivates


@step("take_privates", IN_OPERATING_TURN)
def take_privates(terms: Terms) -> Step | None:
    """The company takes privates from their owners, for nothing."""
    return TakePrivates() if terms.says(RULE, "free") else None
