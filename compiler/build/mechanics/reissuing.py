"""Builds the reissue of redeemed shares."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.reissuing import RULE, Reissuing


@mechanic(RULE)
def reissuing(terms: Terms) -> Iterator[object]:
    if (rule := terms.part(RULE)) is None:
        return
    redeems = terms.says("company_purchases.own_shares", "stock_round", "operating_round")
    if not redeems or terms.says("capitalisation", "incremental"):
        rule.warn("nothing is reissued, since no company holds redeemed shares apart")
    yield Reissuing(rule.number("percent"), rule.number("highest_par", any=None))
