"""Builds a game's pieces: market, phases, trains, corporations, privates and map."""

from collections.abc import Mapping
from typing import Any

from rules18xx.compiler.build.powers import build_powers
from rules18xx.compiler.build.values import several
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.market import Market, Space
from rules18xx.engine.game.rules import Charter, Phase, PrivateCard, TrainCard
from rules18xx.engine.track.hexes import HexMap
from rules18xx.engine.track.tiles import CITY

_NO_LIMIT = 1_000


def build_market(ruleset: Ruleset) -> Market:
    rule = ruleset.need("market")
    zones: dict[tuple[int, int], set[str]] = {}
    for zone, spans in rule["zones"].items():
        for row, first, last in spans:
            for column in range(first, min(last, _NO_LIMIT) + 1):
                zones.setdefault((row, column), set()).add(zone)
    spaces = {
        (row, column): Space(row, column, price, frozenset(zones.get((row, column), ())))
        for row, prices in enumerate(rule["rows"])
        for column, price in enumerate(prices)
        if price is not None
    }
    pars = {space.price: space for space in spaces.values() if "par" in space.zones}
    if not pars:
        message = "the market has no par space, so no corporation could start"
        raise InputError(ruleset.problem("market", message=message))
    return Market(
        spaces,
        pars,
        blocked_rise_restacks=ruleset.get("blocked_rise") == "restacks",
        closes_after_turn=ruleset.get("closing_company", {}).get("when") == "end_of_turn",
        lowest_moves_first=ruleset.get("simultaneous_moves") == "reverse_order",
    )


def build_phases(ruleset: Ruleset) -> dict[str, Phase]:
    phases = {}
    for number, (name, phase) in enumerate(ruleset.need("phases").items()):
        limit = phase["train_limit"]
        limits = {
            kind: limit.get(kind, 0) if isinstance(limit, dict) else limit
            for kind in ruleset.need("certificates")
        }
        phases[name] = Phase(
            id=name,
            number=number,
            starts_on=several(phase["starts_on"]),
            train_limit={kind: _NO_LIMIT if n == "none" else n for kind, n in limits.items()},
            tile_colors=tuple(phase["tile_colors"]),
            operating_rounds=phase["operating_rounds"],
            par_range=tuple(phase["par_range"]) if phase.get("par_range") else None,
        )
    return phases


def build_trains(ruleset: Ruleset) -> dict[str, TrainCard]:
    return {
        name: TrainCard(
            id=name,
            price=train["price"],
            count=train["count"] if isinstance(train.get("count"), int) else None,
            rusts_on=several(train.get("rusts_on")),
            available_from_phase=train.get("available_from_phase"),
            same_card_as=train.get("same_card_as"),
            trade_in=train.get("trade_in", {}),
        )
        for name, train in ruleset.need("trains").items()
    }


def build_charters(ruleset: Ruleset) -> dict[str, Charter]:
    certificates = ruleset.need("certificates")
    return {
        name: Charter(
            id=name,
            number=number,
            kind=written["kind"],
            share_percent=certificates[written["kind"]]["share"],
            president_percent=certificates[written["kind"]]["president"],
            stations=_station_costs(ruleset, name, written["stations"]),
            home=written.get("home"),
            powers=build_powers(ruleset, "corporations", written.get("powers", {})),
        )
        for number, (name, written) in enumerate(ruleset.need("corporations").items(), 1)
    }


def _station_costs(ruleset: Ruleset, name: str, stations: int | list[int]) -> tuple[int, ...]:
    if isinstance(stations, list):
        return tuple(stations)
    costs = ruleset.need("token_costs")
    if not isinstance(costs, list):
        message = f"{name} must list the cost of each station, since token_costs does not"
        raise InputError(ruleset.problem("corporations", name, "stations", message=message))
    return tuple(costs[min(number, len(costs) - 1)] for number in range(stations))


def build_privates(ruleset: Ruleset, players: int) -> dict[str, PrivateCard]:
    return {
        name: PrivateCard(
            id=name,
            price=written["price"],
            income=written["income"],
            powers=build_powers(ruleset, "privates", written.get("powers", {})),
        )
        for name, written in ruleset.get("privates", {}).items()
        if written["min_players"] <= players
    }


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
