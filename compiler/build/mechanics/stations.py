"""Builds the placing of stations."""

from collections.abc import Iterator

from rules18xx.compiler.build.boards import build_hex_map
from rules18xx.compiler.build.registry import IN_OPERATING_TURN, mechanic, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.stations import StationRules
from rules18xx.engine.mechanics.operating.stations import HomeStations, PlaceStations, SharedHexes
from rules18xx.engine.track.tiles import CITY


@step("home_stations", (("operating", "before"), *IN_OPERATING_TURN))
def home_stations(_: Terms) -> Step:
    return HomeStations()


@step("station", IN_OPERATING_TURN)
def station(terms: Terms) -> Step:
    """The company places a station."""
    return PlaceStations(station_rules(terms))


@mechanic("stations_per_hex")
def stations_per_hex(terms: Terms) -> Iterator[object]:
    if not terms.says("stations_per_hex", 1):
        yield SharedHexes(terms.names("stations_per_hex"))


def station_rules(terms: Terms) -> StationRules:
    return StationRules(
        terms.number("tokens_per_turn", unlimited=None),
        terms.word(
            "token_reach",
            "connected",
            "connected_to_home",
            "connected_past_full_cities",
            "connected_with_reversal",
            "train_range",
        ),
    )


def check_city(rule: Terms, name: str, city: int) -> None:
    """Notes a mistake if a hex of the printed map has no city of this number."""
    hexes = build_hex_map(rule.ruleset).hexes if rule.title.has("map") else {}
    if name in hexes and sum(stop.kind == CITY for stop in hexes[name].tile.stops) <= city:
        rule.mistake(f"{name} has no city numbered {city}" if city else f"{name} has no city")
