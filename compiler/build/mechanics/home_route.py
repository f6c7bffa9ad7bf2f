"""Builds the rule that one of a company's routes includes its home station."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.home_route import OneFromHome


@mechanic("route_network")
def home_route(terms: Terms) -> Iterator[object]:
    if terms.choice("route_network", {"independent": False, "one_from_home": True}):
        for name, company in terms.ruleset.get("corporations", {}).items():
            if not isinstance(company.get("home"), str):
                terms.warn(
                    f'"route_network" does not bind {name}: it has no printed home', "route_network"
                )
        yield OneFromHome()
