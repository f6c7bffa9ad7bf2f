"""Builds the corporations as printed, and finds their homes."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build.mechanics.station_costs import printed_costs
from rules18xx.compiler.build.powers import build_powers
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.rules import Charter, Kind
from rules18xx.engine.track.hexes import HexMap
from rules18xx.engine.track.tiles import CITY

# Stands in for a kind that does not exist, which is reported where it is named.
_NO_KIND = Kind("", 1, 1, 100, False, False)
_WHOLE_SHARES = "the whole and the president's certificate must be whole numbers of shares"


def build_charters(terms: Terms) -> dict[str, Charter]:
    companies = terms.entries("corporations")
    used = {company.name("kind") for company in companies.values()}
    kinds = {
        kind: _kind(terms, kind, each.only_if(kind in used, f"no corporation is a {kind}"))
        for kind, each in terms.entries("certificates").items()
    }
    charters = {}
    for number, (name, company) in enumerate(companies.items(), 1):
        company.only_if(company.has("home"), f"{name} has no home").value("home_city")
        charters[name] = Charter(
            id=name,
            number=number,
            kind=_own_kind(terms, name, company, kinds.get(company.name("kind"), _NO_KIND)),
            stations=_station_costs(terms, name, company),
            home=company.value("home"),
            powers=build_powers(company.at("powers")),
            cash=company.value("starting_cash") or 0,
            trains=company.names("starting_trains"),
        )
    # With every cost on the charters, a list for all companies has nothing left to price.
    if terms.is_a(list, "token_costs"):
        terms.only_if(False, "every corporation lists its own costs").value("token_costs")
    return charters


def _kind(terms: Terms, name: str, kind: Terms) -> Kind:
    share, president = kind.number("share"), kind.number("president")
    if 100 % share or president % share:
        kind.mistake(_WHOLE_SHARES, "share" if 100 % share else "president")
    priced = kind.flag("priced")
    if not priced and president != 100:
        kind.mistake("a company with no price must have a single certificate of 100%", "president")
    listed = listed_steps(terms)
    for step in kind.items("skips"):
        if listed and step.name() not in listed:
            step.mistake(f"no round lists the step {step.name()}", code="unknown-step")
    return Kind(
        name=name,
        shares=100 // share,
        president_shares=president // share,
        float_percent=_float_percent(terms, president, kind=name),
        incremental=_is_incremental(terms, name),
        unsold_to_pool=terms.says("unsold_at_float", "pool"),
        priced=priced,
        skips=frozenset(kind.names("skips")),
        fixed_payout=kind.choice("pays", {"chosen": None, "half": 50, "all": 100, "nothing": 0}),
        price_multiple=kind.number("price_multiple"),
        ceiling=kind.value("ceiling_zone") or "",
    )


def _own_kind(terms: Terms, name: str, company: Terms, kind: Kind) -> Kind:
    """The company's kind, with the terms in which this one company differs."""
    share = 100 // kind.shares
    own = company.has("president")
    president = company.number("president") if own else share * kind.president_shares
    if president % share:
        company.mistake(_WHOLE_SHARES, "president")
    reserved = terms.ruleset.get("reserved_shares", {}).get(name, ())
    parts = 2 if any(2 * size == share for size in reserved) else 1
    return replace(
        kind,
        shares=kind.shares * parts,
        parts=parts,
        president_shares=president // share * parts,
        float_percent=_float_percent(terms, president, company=name, kind=kind.name),
        incremental=_is_incremental(terms, name, kind.name),
    )


def _float_percent(terms: Terms, president: int, **case: str) -> int:
    """What floats it at the start. `mechanics/floating.py` reads what changes with the phase."""
    figure = terms.pick("float_percent", **case)
    return figure.number(president=president, phase_number=president)


def _is_incremental(terms: Terms, *names: str) -> bool:
    """Whether a company of this id or kind is paid share by share at the start of the game."""
    rule = terms.at("capitalisation")
    if not rule.is_a(dict):
        return rule.choice("", {"full": False, "incremental": True})
    rule.word("otherwise", "incremental")
    return set(rule.names("full_for")).isdisjoint(names)


def _station_costs(terms: Terms, name: str, company: Terms) -> tuple[int, ...]:
    listed = company.is_a(list, "stations")
    count = len(company.value("stations")) if listed else company.number("stations")
    if not count and company.has("home"):
        company.mistake(f"{name} has a home, so it needs a station", "stations")
    if terms.is_a(dict, "token_costs") and not terms.says("token_costs.kind", "charter"):
        return printed_costs(terms.at("token_costs"), count, company.name("kind"))
    if listed:
        return tuple(company.value("stations"))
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
