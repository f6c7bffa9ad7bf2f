"""Builds the effects that remove tiles or move a station."""

from rules18xx.compiler.build.registry import plain_effects
from rules18xx.engine.mechanics.powers.map_changes import MoveStation, RemoveTiles

plain_effects(remove_tiles=RemoveTiles, move_station=MoveStation)
