"""Builds the laying of track."""

from rules18xx.compiler.build.mechanics.private_buying import buy_in
from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.allowance import Allowance
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.track import Laying, LayTrack


@step("track", IN_OPERATING_TURN)
def track(terms: Terms) -> Step:
    """The company lays and upgrades tiles."""
    lays = Allowance()
    if not terms.says("tile_lays", 1) and (rule := terms.part("tile_lays")):
        lays = Allowance(rule.number("tiles"), rule.word("upgrades", "alone", "one", "any"))
    return LayTrack((Laying(lays),), buy_in(terms))
