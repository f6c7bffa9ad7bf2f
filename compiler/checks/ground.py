"""Rules that never arise, since the map and the tiles have nothing of the sort that they name."""

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.compiler.checks.files import at_own_rule, own_rules
from rules18xx.compiler.checks.spans import own_parts
from rules18xx.compiler.problems import Problem, quoted, suggest
from rules18xx.compiler.ruleset.mentions import mentions
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import load_schema
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.track.tiles import CITY, TOWN, Tile
from rules18xx.engine.words import joined


def unknown_ground(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """Terrain and colours, which tile code defines and no rule does."""
    tiles = [*_printed(rules).values(), *rules.track.tiles.values()]
    colors = {tile.color for tile in tiles}
    colors |= {color for tile in tiles for stop in tile.stops for color, _ in stop.by_color}
    colors |= set(load_schema("rules/board.json#/$defs/color")["enum"])
    known = {"color": colors}
    if rules.map_maker is None:
        known["terrain"] = {kind for tile in tiles for each in tile.terrain for kind in each.kinds}
        known["terrain"] |= {border.kind for tile in tiles for border in tile.borders} - {""}
    for key in own_rules(ruleset):
        for path, sort, name in mentions(key, ruleset.get(key)):
            if name not in known.get(sort, (name,)):
                what = "colour" if sort == "color" else sort
                message = f"no hex or tile has the {what} {quoted(name)}"
                names = sorted(known[sort])
                advice = suggest(name, names, f"they have {joined(names) if names else 'none'}")
                yield from at_own_rule(ruleset, [path], message, "unknown-name", advice)


def unusable_powers(ruleset: Ruleset, rules: GameRules) -> Iterator[Problem]:
    """Powers that lay a tile or place a station on named hexes, none of which can take it."""
    if rules.map_maker or ruleset.get("extra_upgrades"):
        return
    for path, do in own_parts(ruleset):
        if path[-1] != "do" or not (hexes := do.get("hexes")) or do.get("forced"):
            continue
        if lack := _lack(rules, do, [t for name in hexes for t in _ever_on(rules, name)]):
            message = f"this power can never be used, since {lack} on {' or '.join(hexes)}"
            at = [(*path, "hexes"), (*path, "tiles")]
            yield from at_own_rule(ruleset, at, message, "no-effect")


def _lack(rules: GameRules, do: Mapping[str, Any], tiles: list[Tile]) -> str | None:
    """A town is given the benefit of the doubt, since some rules let one become a city."""
    stops = {stop.kind for tile in tiles for stop in tile.stops}
    if TOWN in stops:
        return None
    if do["kind"] == "place_station":
        return None if CITY in stops else "there is never a city"
    if do["kind"] != "lay_tiles" or do.get("elsewhere"):
        return None
    named = do.get("tiles") or rules.track.tiles
    if any(tile.name in named for tile in tiles):
        return None
    return f"tile {' or '.join(named)} does not fit" if do.get("tiles") else "no tile fits"


def _printed(rules: GameRules) -> dict[str, Tile]:
    return {name: space.tile for name, space in rules.layout.map.hexes.items()}


def _ever_on(rules: GameRules, name: str) -> list[Tile]:
    """What is printed on a hex, and every tile that can follow it."""
    tiles = [printed := _printed(rules)[name]]
    for tile in tiles:
        names = dict.fromkeys(new for new, _ in rules.track.fits(tile, printed.future_label))
        tiles += [new for each in names if (new := rules.track.tiles[each]) not in tiles]
    return tiles
