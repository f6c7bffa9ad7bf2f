"""Builds the rise of sold-out companies."""

from rules18xx.compiler.build.registry import step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.sold_out import SoldOutRise


@step("sold_out_rise")
def sold_out_rise(terms: Terms) -> Step:
    rule = terms.at("sold_out_move")
    return SoldOutRise(
        rule.choice("move", {"up": True, "none": False}),
        rule.choice("at_top", {"stay": None, "right": "right", "down_right": "down_right"}),
        rule.number("min_shares", any=0),
        rule.word("pool_penalty", "none", "down", "left", "left_per_share"),
    )
