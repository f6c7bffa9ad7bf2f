"""Builds the running of trains."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.routes import RunTrains


@step("routes", IN_OPERATING_TURN)
def routes(terms: Terms) -> Step:
    """The company runs its trains."""
    return RunTrains(best_required=terms.says("best_revenue_required", "required"))
