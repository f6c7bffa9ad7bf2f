"""Builds the cities that ease a company's interest."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.stations import check_city
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.havens import Haven


@mechanic("havens")
def havens(terms: Terms) -> Iterator[object]:
    for name, rule in terms.entries("havens").items():
        check_city(rule, name, 0)
        bought = rule.only_if(bool(terms.ruleset.get("stations_by_size")), "no stations are bought")
        sized = rule.only_if(terms.has("launch_auction.sizes"), "no company chooses its size")
        yield Haven(
            name,
            Moment(phase=rule.name("from_phase")) if rule.has("from_phase") else None,
            sized.value("min_shares") or 0,
            bool(bought.value("second_station")),
            rule.value("free_loans") or 0,
            rule.value("income") or 0,
        )
