"""Builds price protection."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, IN_PLAYER_TURN, step
from rules18xx.compiler.build.shares import protects_past_limit
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.price_protection import RULE, Protection


@step(RULE, IN_PLAYER_TURN + IN_OPERATING_TURN, after=("trade_shares", "trains", "last_call"))
def price_protection(terms: Terms) -> Step | None:
    """Presidents may buy what was sold in the turn. The prices of the rest drop."""
    if (rule := terms.part(RULE)) is None:
        return None
    if terms.says("sale_price_drop", "none"):
        rule.warn("there is nothing to protect, since a sale does not lower the price")
    if terms.says("sale_proceeds", "falling"):
        message = "a price that falls as each share is sold cannot wait to be protected"
        rule.mistake(message, code="cannot-run")
    rule.word("buys", "whole_block")
    return Protection(
        barred=rule.word("barred", "sold_this_round", "seller"),
        over_holding_limit=protects_past_limit(terms),
        skips_players=rule.choice("play_resumes", {"after_protector": True, "after_seller": False}),
        forced_sales=rule.word("forced_sales", "protected", "other_companies", "unprotected"),
    )
