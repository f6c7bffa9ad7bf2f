"""Builds the placing of stations."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.stations import StationRules
from rules18xx.engine.mechanics.operating.stations import HomeStations, PlaceStations


@step("home_stations", (("operating", "before"), *IN_OPERATING_TURN))
def home_stations(_: Terms) -> Step:
    return HomeStations()


@step("station", IN_OPERATING_TURN)
def station(terms: Terms) -> Step:
    """The company places a station."""
    return PlaceStations(station_rules(terms))


def station_rules(terms: Terms) -> StationRules:
    return StationRules(
        terms.number("tokens_per_turn", unlimited=None),
        terms.choice("token_reach", {"connected": False, "connected_to_home": True}),
    )
