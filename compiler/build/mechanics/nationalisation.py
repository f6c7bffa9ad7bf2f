"""Builds the national railway, and picks the builder for the companies that it absorbs."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import absorbs, mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.nationals import National


def national(rule: Terms) -> National:
    """The railway, given the view of `nationalisation`."""
    if rule.has("railway"):
        rule.name("railway")
    return National(
        id=rule.name("company"),
        most_stations=rule.number("stations") if rule.has("stations") else None,
        kept_for=rule.names("stations_kept_for"),
        keeps_assets=rule.choice("assets", {"national": True, "stations_only": False}),
    )


@mechanic("nationalisation")
def nationalisation(terms: Terms) -> Iterator[object]:
    if rule := terms.part("nationalisation"):
        yield national(rule)
        yield from rule.choice("absorbs", absorbs.all())(rule)
