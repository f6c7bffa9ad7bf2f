"""Builds the board that a game starts with, and the rules for laying its tiles."""

from collections.abc import Mapping

from rules18xx.compiler.build.boards import build_hex_map, build_supply, standard_tile
from rules18xx.compiler.build.companies import build_homes
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.rules import Phase
from rules18xx.engine.game.tiles import WATER, TrackRules
from rules18xx.engine.mapmaking.maker import MapMaker
from rules18xx.engine.mapmaking.pieces import Plan
from rules18xx.engine.track.tiles import TOWN, Tile

_GREEN_TOWNS = ("87", "88", "204", "141", "142", "143", "144")
_RICHER_TOWNS = ("145", "146", "147")


def _supply(terms: Terms) -> dict[str, tuple[Tile, int | None]]:
    """The tiles in the box, with any standard towns that the rule for upgrading them needs."""
    supply, towns = build_supply(terms.ruleset), terms.part("town_upgrades")
    if towns is None or towns.word("missing_tiles", "standard", "none") == "none":
        return supply
    if towns.says("single", "town", "town_or_city") and not any(
        tile.color != "yellow" and any(stop.kind == TOWN for stop in tile.stops)
        for tile, _ in supply.values()
    ):
        names = _GREEN_TOWNS + _RICHER_TOWNS * towns.flag("value_rises")
        return {name: (tile, None) for name in names if (tile := standard_tile(name))} | supply
    return supply


def build_layout(terms: Terms, maker: MapMaker | None) -> Layout:
    built = terms.has("map_pieces")
    printed = terms.only_if(not built, 'the map is built from "map_pieces"')
    for view, key in ((printed, "map"), (terms, "tiles")):
        view.part(key), view.value(key)
    if not ((maker or terms.has("map")) and terms.has("tiles") and terms.has("corporations")):
        raise LookupError("what the board lacks has been reported")
    hex_map = Plan().hex_map(maker.box) if maker else build_hex_map(terms.ruleset)
    counts = {name: count for name, (_, count) in _supply(terms).items()}
    return Layout(hex_map, counts, build_homes(terms.ruleset, hex_map))


def build_track(terms: Terms, phases: Mapping[str, Phase]) -> TrackRules:
    supply = _supply(terms) if terms.has("tiles") else {}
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
        town_upgrades=_town_upgrades(terms, tiles),
        connected=terms.choice("tile_lay_reach", {"connected": True, "anywhere": False}),
        upgrade_rule=terms.word(
            "upgrade_rule",
            "permissive",
            "semi_restrictive",
            "restrictive_except_cities",
            "restrictive",
            "all_new_track",
            "old_track",
        ),
        to_fixed_cities=terms.says("track_to_fixed_city", "allowed"),
        to_bridges=not terms.says("track_to_bridge", "builder_only"),
        barred=frozenset((old, new) for old, news in barred.items() for new in news.names()),
        minimum_cost=terms.number("minimum_tile_cost"),
        each_side_pays=terms.choice("edge_costs", {"when_joined": False, "each_side": True}),
        permissive_hexes=frozenset(terms.names("upgrade_rule_exceptions")),
    )


def _town_upgrades(terms: Terms, tiles: Mapping[str, Tile]) -> frozenset[int]:
    """The numbers of towns on the tiles that can be upgraded to other towns."""
    if (towns := terms.part("town_upgrades")) is None:
        return frozenset()
    colors = (c for phase in terms.ruleset.need("phases").values() for c in phase["tile_colors"])
    first = next(colors, None)
    values: dict[bool, list[int]] = {False: [], True: []}
    for tile in tiles.values():
        values[tile.color != first] += (stop.revenue for stop in tile.stops if stop.kind == TOWN)
    rises = max(values[True], default=0) > min(values[False], default=0)
    if towns.says("single", "town") and not values[True]:
        towns.warn("no town can be upgraded, since the box has no tile for it", "single")
    if towns.flag("value_rises") and not rises:
        towns.warn("no tile in the box makes an upgraded town worth more", "value_rises")
    sizes = {1: "single", 2: "double"}
    return frozenset(n for n, size in sizes.items() if towns.says(size, "town", "town_or_city"))
