"""Builds the exchange stations, and the powers that use one."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic, plain_effects
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.powers.exchange_stations import (
    ExchangeStations,
    PlaceExchangeStation,
    ReleaseStation,
)

plain_effects(
    "privates", release_station=ReleaseStation, place_exchange_station=PlaceExchangeStation
)


@mechanic("exchange_stations")
def exchange_stations(terms: Terms) -> Iterator[object]:
    if terms.has("exchange_stations") and not terms.says("exchange_stations", "none"):
        counts = {
            name: terms.pick("exchange_stations", company=name, kind=company["kind"]).number()
            for name, company in terms.ruleset.get("corporations", {}).items()
        }
        yield ExchangeStations(counts)
