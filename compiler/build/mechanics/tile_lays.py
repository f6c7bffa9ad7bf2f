"""Builds the power to lay tiles."""

from rules18xx.compiler.build.registry import borne_by, effect
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game import lays
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles


@effect("lay_tiles")
def lay_tiles(do: Terms) -> Effect:
    placed = tuple((do.value("placed") or {}).items())
    hexes = do.names("hexes") or tuple(name for name, _ in placed)
    tiles = do.names("tiles") or tuple(tile for _, tile in placed)
    pairs = [field for field in ("together", "links") if do.value(field)]
    if pairs and len(set(hexes)) != 2:
        do.mistake("tiles laid together go on exactly two hexes", pairs[0])
    terms = lays.Terms(**{key: do.value(key) for key in lays.Terms._fields if do.has(key)})
    if terms.forced and not tiles:
        do.mistake('a "forced" lay must name its tiles', "forced")
    counts_as = do.word("replaces_lay", False, True, "upgrade")
    return borne_by(do, "privates").into(
        LayTiles,
        hexes=hexes,
        tiles=tiles,
        placed=placed,
        terms=terms,
        count=do.value("count") or (2 if pairs else 1),
        replaces_lay=bool(counts_as),
        as_upgrade=counts_as == "upgrade",
    )
