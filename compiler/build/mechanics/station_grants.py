"""Builds the powers that place stations, keep a space for one, or add to the supply."""

from rules18xx.compiler.build.registry import borne_by, effect, plain_effects
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers import station_grants

plain_effects("privates", keep_space=station_grants.KeepSpace)
plain_effects("privates", "corporations", give_stations=station_grants.GiveStations)


@effect("place_station")
def place_station(do: Terms) -> Effect:
    piece = do.word("piece", "next", "extra", "neutral", "obstacle")
    return borne_by(do, "privates").into(station_grants.SpecialStation, piece=piece)
