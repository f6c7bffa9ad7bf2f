"""Builds the spaces that are kept for companies' later stations."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.stations import check_city
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.reserved_stations import ReservedStation


@mechanic("reserved_stations")
def reserved_stations(terms: Terms) -> Iterator[object]:
    for name, rule in terms.entries("reserved_stations").items():
        station = rule.into(ReservedStation, corporation=name)
        check_city(rule, station.hex, station.city or 0)
        yield station
