"""Tiles that are laid in pairs, of which a log names only one."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.operating.upgrades import PairedTiles
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.pieces import Tiles
from rules18xx.replaying.readers.track import lay_tile
from rules18xx.replaying.site import Site


def _has_pairs(rules: GameRules) -> bool:
    return any(isinstance(part, PairedTiles) for part in rules.parts)


@reads("lay_tile", LayTile, game=_has_pairs)
def lay_with_partner(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The partner is copy 0, and a station in its city names it so."""
    before, named = state.layout.laid, site.id(logged, "hex")
    yield from lay_tile(site, state, logged)
    for name in state.layout.map.neighbors[named]:
        if name and (tile := state.layout.laid.get(name)) and tile is not before.get(name):
            site.memory(Tiles).lay(f"{tile.name}-0", name)
