"""Builds the power to place markers on cities."""

from rules18xx.compiler.build.registry import borne_by, effect
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.markers import CityMarkers


@effect("city_markers")
def city_markers(do: Terms) -> Effect:
    if do.above.has("uses"):
        do.above.warn('"uses" has no effect: "count" is the number of markers', "uses")
    return borne_by(do, "corporations").into(CityMarkers)
