"""Builds the hexes that are built on by consent."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.consent import RULE, Consenting


@mechanic(RULE)
def consent_hexes(terms: Terms) -> Iterator[object]:
    if reserved := terms.value(RULE):
        yield Consenting({name: company for company, hexes in reserved.items() for name in hexes})
