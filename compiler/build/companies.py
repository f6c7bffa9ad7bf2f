"""Builds the corporations as printed, and finds their homes."""

from collections.abc import Mapping
from typing import Any

from rules18xx.compiler.build.powers import build_powers
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import Charter, Kind
from rules18xx.engine.track.hexes import HexMap
from rules18xx.engine.track.tiles import CITY

# Stands in for a kind that does not exist, which is reported where it is named.
_NO_KIND = Kind("", 1, 1, 100, False, False)


def build_charters(terms: Terms) -> dict[str, Charter]:
    companies = terms.entries("corporations")
    used = {company.name("kind") for company in companies.values()}
    kinds = {
        kind: _kind(terms, kind, each.only_if(kind in used, f"no corporation is a {kind}"))
        for kind, each in terms.entries("certificates").items()
    }
    charters = {}
    for number, (name, company) in enumerate(companies.items(), 1):
        company.value("home_city")
        charters[name] = Charter(
            id=name,
            number=number,
            kind=kinds.get(company.name("kind"), _NO_KIND),
            stations=_station_costs(terms, name, company),
            home=company.value("home"),
            powers=build_powers(company.at("powers")),
        )
    # With every cost on the charters, a list for all companies has nothing left to price.
    if terms.is_a(list, "token_costs"):
        terms.only_if(False, "every corporation lists its own costs").value("token_costs")
    elif terms.has("token_costs"):
        terms.word("token_costs.kind", "charter")
    return charters


def _kind(terms: Terms, name: str, kind: Terms) -> Kind:
    share, president = kind.number("share"), kind.number("president")
    if 100 % share or president % share:
        message = "the whole and the president's certificate must be whole numbers of shares"
        kind.mistake(message, "share" if 100 % share else "president")
    floats = terms.number("float_percent", president=None)
    return Kind(
        name=name,
        shares=100 // share,
        president_shares=president // share,
        float_percent=president if floats is None else floats,
        incremental=terms.choice("capitalisation", {"full": False, "incremental": True}),
        unsold_to_pool=terms.says("unsold_at_float", "pool"),
    )


def _station_costs(terms: Terms, name: str, company: Terms) -> tuple[int, ...]:
    if company.is_a(list, "stations"):
        return tuple(company.value("stations"))
    count = company.number("stations")
    if terms.is_a(dict, "token_costs"):
        message = f"{name} must list the cost of each station, since token_costs does not"
        company.mistake(message, "stations")
        return ()
    costs = [cost.number() for cost in terms.items("token_costs")] or [0]
    return tuple(costs[min(number, len(costs) - 1)] for number in range(count))


def build_homes(ruleset: Ruleset, hex_map: HexMap) -> dict[str, tuple[str, int | None]]:
    """Each home's hex and stop. The stop is None where the corporation chooses among cities."""
    corporations: Mapping[str, Any] = ruleset.need("corporations")
    homes: dict[str, tuple[str, int | None]] = {}
    for name, written in corporations.items():
        if (home := written.get("home")) is None:
            continue
        stops = hex_map.hexes[home].tile.stops
        cities = [index for index, stop in enumerate(stops) if stop.kind == CITY]
        city = written.get("home_city", 0 if len(cities) < 2 else None)
        if city is not None and city >= len(cities):
            message = f"{home} has no such city to be the home of {name}"
            raise InputError(ruleset.problem("corporations", name, "home", message=message))
        homes[name] = (home, None if city is None else cities[city])
    return homes
