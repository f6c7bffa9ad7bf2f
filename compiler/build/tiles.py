"""Builds the board that a game starts with, and the rules for laying its tiles."""

from collections.abc import Mapping

from rules18xx.compiler.build.boards import build_hex_map, build_supply
from rules18xx.compiler.build.companies import build_homes
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.rules import Phase
from rules18xx.engine.game.tiles import WATER, TrackRules
from rules18xx.engine.mapmaking.maker import MapMaker
from rules18xx.engine.mapmaking.pieces import Plan


def build_layout(terms: Terms, maker: MapMaker | None) -> Layout:
    built = terms.has("map_pieces")
    printed = terms.only_if(not built, 'the map is built from "map_pieces"')
    for view, key in ((printed, "map"), (terms, "tiles")):
        view.part(key), view.value(key)
    if not ((maker or terms.has("map")) and terms.has("tiles") and terms.has("corporations")):
        raise LookupError("what the board lacks has been reported")
    hex_map = Plan().hex_map(maker.box) if maker else build_hex_map(terms.ruleset)
    counts = {name: count for name, (_, count) in build_supply(terms.ruleset).items()}
    return Layout(hex_map, counts, build_homes(terms.ruleset, hex_map))


def build_track(terms: Terms, phases: Mapping[str, Phase]) -> TrackRules:
    supply = build_supply(terms.ruleset) if terms.has("tiles") else {}
    tiles = {name: tile for name, (tile, _) in supply.items()}
    colors = [color for phase in phases.values() for color in phase.tile_colors]
    # A colour that no phase reaches may still be laid by a power that ignores the phase.
    colors += [tile.color for tile in tiles.values() if tile.color != WATER]
    # Bridges are ordinary lays for whoever has the power to lay their colour.
    special = [name for name in terms.names("special_tiles") if name in tiles]
    bridges = {name: name in special for name, tile in tiles.items() if tile.color == WATER}
    if len(set(bridges.values())) > 1:
        message = f"every {WATER} tile needs the power bridges, whether it is listed here or not"
        terms.warn(message, "special_tiles")
    barred = terms.entries("barred_upgrades")
    return TrackRules(
        tiles=tiles,
        colors=tuple(dict.fromkeys(colors)),
        special=frozenset(name for name in special if tiles[name].color != WATER),
        town_upgrades=_town_upgrades(terms),
        connected=terms.choice("tile_lay_reach", {"connected": True, "anywhere": False}),
        upgrade_rule=terms.word(
            "upgrade_rule",
            "permissive",
            "semi_restrictive",
            "restrictive_except_cities",
            "restrictive",
        ),
        to_fixed_cities=terms.says("track_to_fixed_city", "allowed"),
        to_bridges=not terms.says("track_to_bridge", "builder_only"),
        barred=frozenset((old, new) for old, news in barred.items() for new in news.names()),
    )


def _town_upgrades(terms: Terms) -> frozenset[int]:
    """The numbers of towns on the tiles that can be upgraded."""
    if (towns := terms.part("town_upgrades")) is None:
        return frozenset()
    if towns.flag("value_rises"):
        towns.warn("a town's value is what its tile says, whatever this rule does", "value_rises")
    sizes = {1: "single", 2: "double"}
    return frozenset(n for n, size in sizes.items() if towns.word(size, "never", "town") == "town")
