"""Builds the power to place markers on cities."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.markers import CityMarkers

plain_effects(city_markers=CityMarkers)
