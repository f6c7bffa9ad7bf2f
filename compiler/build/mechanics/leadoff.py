"""Builds the purchase of a train before a first turn."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.leadoff import LeadoffTrain


@step("leadoff_train", IN_OPERATING_TURN, runs="leadoff_train")
def leadoff_train(terms: Terms) -> Step:
    return LeadoffTrain(
        terms.names("leadoff_train"),
        not terms.says("leadoff_phase", "next_turn"),
        terms.names("leadoff_types"),
    )
