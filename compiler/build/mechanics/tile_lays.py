"""Builds the power to lay tiles."""

from rules18xx.compiler.build.registry import borne_by, effect
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles


@effect("lay_tiles")
def lay_tiles(do: Terms) -> Effect:
    if do.flag("together") and len(set(do.names("hexes"))) != 2:
        do.mistake("tiles laid together go on exactly two hexes", "together")
    return borne_by(do, "privates").into(LayTiles)
