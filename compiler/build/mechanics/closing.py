"""Builds the closing of companies whose price falls too far."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.companies import Disposal
from rules18xx.engine.mechanics.stock.closing import ClosingSpaces


@mechanic("closing_company")
def closing(terms: Terms) -> Iterator[object]:
    closing = terms.only_if(terms.has("market.zones.closes"), "no market space closes a company")
    spaces = ClosingSpaces(
        after_turn=closing.says("closing_company.when", "end_of_turn"),
        assets=Disposal(closing.word("closing_company.trains", "pool", "removed")),
    )
    if terms.has("market.zones.closes"):
        yield spaces
