"""Builds the deal of privates."""

from rules18xx.compiler.build.registry import IN_OPENING, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.opening.deal import DealPrivates


@step("deal_privates", IN_OPENING)
def deal(terms: Terms) -> Step:
    terms.says("unsold_private", "dealt")
    terms.says("advance_bids", "none")
    return DealPrivates()
