"""Builds a player's sale of a private to the bank."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.private_selling import RULE, SellingPrivates


@mechanic(RULE)
def private_selling(terms: Terms) -> Iterator[object]:
    if terms.says(RULE, "exchange"):
        privates = terms.ruleset.get("privates", {}).values()
        kinds = {p["do"]["kind"] for each in privates for p in each.get("powers", {}).values()}
        if "exchange_for_share" not in kinds:
            terms.warn("no private has the power exchange_for_share", RULE)
    elif sale := terms.part(RULE):
        sale.word("afterwards", "closes")
        yield SellingPrivates(sale.number("discount"))
