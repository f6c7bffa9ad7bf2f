"""Checks of the map, the homes on it, and the tiles that go on it."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace
from functools import cache
from itertools import pairwise

from rules18xx.compiler.build.boards import (
    build_hex_map,
    build_supply,
    off_grid,
    off_grid_problem,
    printed_tile,
)
from rules18xx.compiler.build.companies import build_homes
from rules18xx.compiler.build.mapmaking import PIECES, build_map_maker
from rules18xx.compiler.catalogue.catalogue import PACKAGED, is_built_in
from rules18xx.compiler.checks.files import at_own_rule, is_own, nearest_the_author, own_rules
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.game.tiles import TrackRules
from rules18xx.engine.track.hexes import HexMap, locate
from rules18xx.engine.track.tiles import BLANK, CITY, TOWN, Tile
from rules18xx.engine.words import joined

_BOARD_RULES = ("extra_upgrades", "phases", "tiles", "map", "privates")
"""All that `upgrades` reads."""


def drawing(ruleset: Ruleset) -> Iterator[Problem]:
    """Every hex and tile that cannot be read or placed, where building would stop at the first."""
    yield from _wrong_hexes(ruleset).values()
    yield from _wrong_tiles(ruleset).values()


def _wrong_hexes(ruleset: Ruleset) -> dict[str, Problem]:
    written, wrong = ruleset.get("map", {"layout": "flat", "hexes": {}}), {}
    points = {name: at for name in written["hexes"] if (at := locate(name, written["layout"]))}
    while stray := off_grid(points):
        wrong[stray] = off_grid_problem(ruleset, stray)
        del points[stray]
    for name in points:
        try:
            printed_tile(ruleset, name)
        except InputError as error:
            wrong[name] = error.problems[0]
    return wrong


def _wrong_tiles(ruleset: Ruleset) -> dict[str, Problem]:
    wrong = {}
    for name, written in ruleset.get("tiles", {}).items():
        try:
            build_supply(_with_only(ruleset, "tiles", {name: written}))
        except InputError as error:
            wrong[name] = error.problems[0]
    return wrong


def _sound_map(ruleset: Ruleset) -> HexMap:
    """The map without its wrong hexes, so that one of them does not hide another mistake."""
    written, wrong = ruleset.need("map"), _wrong_hexes(ruleset)
    hexes = {name: printed for name, printed in written["hexes"].items() if name not in wrong}
    return build_hex_map(_with_only(ruleset, "map", written | {"hexes": hexes}))


def built_map(ruleset: Ruleset) -> list[Problem]:
    return build_map_maker(ruleset)[1] if ruleset.get(PIECES) else []


def homes(ruleset: Ruleset) -> Iterator[Problem]:
    if not ruleset.get("map"):
        return
    hex_map = _sound_map(ruleset)
    residents: dict[str, list[str]] = {}
    for name, written in ruleset.get("corporations", {}).items():
        if (home := written.get("home")) not in hex_map.hexes:
            continue
        try:
            build_homes(_with_only(ruleset, "corporations", {name: written}), hex_map)
        except InputError as error:
            yield from error.problems
            continue
        sharing = residents.setdefault(home, [])
        sharing.append(name)
        slots = sum(stop.slots for stop in hex_map.hexes[home].tile.stops if stop.kind == CITY)
        if len(sharing) > slots:
            message = f"{home} is the home of {' and '.join(sharing)}, but has room for {slots}"
            places = (("corporations", each, "home") for each in reversed(sharing))
            found = (ruleset.problem(*at, message=message, code="full-home") for at in places)
            yield nearest_the_author(ruleset, found)


def stray_track(ruleset: Ruleset) -> Iterator[Problem]:
    """Printed track that leads off the map, where the published map that it changes has none."""
    if not ruleset.get("map") or "map" not in own_rules(ruleset):
        return
    published = cache(_published_strays)
    for name, edges in _strays(ruleset).items():
        if not edges:
            continue
        file = _warning(ruleset, ("map", "hexes", name), "", "").file or ""
        known = published(file).get(name, edges) if is_built_in(file) else []
        if new := [str(edge) for edge in edges if edge not in known]:
            by = f"edge{'s' * (len(new) > 1)} {joined(new)}"
            message = f"the track of {name} leads off the map, or into a wall, by {by}"
            at = [("map", "hexes", name), ("map",)]
            yield from at_own_rule(ruleset, at, message, "stray-track")


def _published_strays(file: str) -> dict[str, list[int]]:
    try:
        return _strays(load(PACKAGED.parent / file))
    except InputError:
        return {}


def _strays(ruleset: Ruleset) -> dict[str, list[int]]:
    if not ruleset.get("map") or _wrong_hexes(ruleset):
        return {}
    hex_map = build_hex_map(ruleset)
    return {
        name: [edge for edge in sorted(space.tile.exits) if not hex_map.neighbors[name][edge]]
        for name, space in hex_map.hexes.items()
    }


def remembered_upgrades() -> Callable[[Ruleset], list[Problem]]:
    """`upgrades`, worked out once for each board among the variants of one title."""
    once = cache(lambda board: list(upgrades(board)))

    def check(ruleset: Ruleset) -> list[Problem]:
        rules = {key: ruleset.rules[key] for key in _BOARD_RULES if key in ruleset.rules}
        return once(Ruleset(ruleset.id, "", "", ruleset.file, rules, parents=ruleset.parents))

    return check


def upgrades(ruleset: Ruleset) -> Iterator[Problem]:
    """Hexes that take no tile, tiles that go nowhere, and tiles that lead nowhere."""
    phases = ruleset.get("phases", {}).values()
    colors = tuple(dict.fromkeys(c for phase in phases for c in phase.get("tile_colors", ())))
    if not (colors and ruleset.get("tiles")):
        return
    written, wrong = ruleset.need("tiles"), _wrong_tiles(ruleset)
    sound = _with_only(ruleset, "tiles", {n: t for n, t in written.items() if n not in wrong})
    tiles = {name: tile for name, (tile, count) in build_supply(sound).items() if count != 0}
    track = TrackRules(tiles, colors, frozenset(), frozenset({1, 2}), True, "permissive")
    # A tile that cannot be read may be the very upgrade that seems to be missing.
    doubtful = {
        color
        for name in wrong
        for color in ([written[name]["color"]] if isinstance(written[name], dict) else colors)
    }
    steps = {old: new for old, new in pairwise((BLANK, *colors)) if new not in doubtful}
    yield from _dead_ends(ruleset, track, steps)
    if ruleset.get("map"):
        printed = {name: space.tile for name, space in _sound_map(ruleset).hexes.items()}
        yield from _bare_hexes(ruleset, track, printed, steps.keys() & {BLANK, colors[0]})
        if not wrong and printed.keys() == ruleset.need("map")["hexes"].keys():
            yield from _spare_tiles(ruleset, track, printed)


def _dead_ends(
    ruleset: Ruleset, track: TrackRules, following: Mapping[str, str]
) -> Iterator[Problem]:
    """Published titles end the lines of towns, and of some later tiles, on purpose."""
    for name, tile in track.tiles.items():
        if tile.color not in following or any(stop.kind == TOWN for stop in tile.stops):
            continue
        message = f"tile {name} has no upgrade: no {following[tile.color]} tile keeps all it has"
        problem = _warning(ruleset, ("tiles", name), message, "no-upgrade")
        if not track.fits(tile) and (tile.color == track.colors[0] or is_own(problem)):
            yield problem


def _bare_hexes(
    ruleset: Ruleset, track: TrackRules, printed: Mapping[str, Tile], buildable: set[str]
) -> Iterator[Problem]:
    served = {name for name, _ in _over_print(ruleset)}
    for name, tile in printed.items():
        if tile.color in buildable and name not in served and not track.fits(tile):
            message = f"{name} has no upgrade: no tile has its label, stops and track"
            yield _warning(ruleset, ("map", "hexes", name), message, "no-upgrade")


def _over_print(ruleset: Ruleset) -> list[tuple[str, str]]:
    """Each hex and tile of an extra upgrade that replaces what is printed on the map."""
    extras = (each for each in ruleset.get("extra_upgrades", ()) if "from" not in each)
    return [
        (name, tile) for each in extras for name in each.get("hexes", ()) for tile in each["to"]
    ]


def _forced_tiles(ruleset: Ruleset) -> set[str]:
    """The tiles that a private lays whether or not they suit the hex."""
    privates = ruleset.get("privates", {}).values()
    effects = (power["do"] for each in privates for power in each.get("powers", {}).values())
    return {
        tile
        for do in effects
        if do.get("forced")
        for tile in (*do.get("tiles", ()), *do.get("placed", {}).values())
    }


def _spare_tiles(
    ruleset: Ruleset, track: TrackRules, printed: Mapping[str, Tile]
) -> Iterator[Problem]:
    placeable = list(dict.fromkeys((tile, tile.future_label) for tile in printed.values()))
    extra = {name for each in ruleset.get("extra_upgrades", ()) for name in each["to"]}
    forced = _forced_tiles(ruleset)
    reached = forced | extra
    placeable += [(track.tiles[name], None) for name in sorted(forced) if name in track.tiles]
    for name, first in _over_print(ruleset):
        if name in printed and first in track.tiles:
            reached.add(first)
            placeable.append((track.tiles[first], printed[name].future_label))
    for tile, future in placeable:
        found = {name for name, _ in track.fits(tile, future)}
        reached |= found
        laid = ((track.tiles[name], future) for name in sorted(found))
        placeable += [each for each in laid if each not in placeable]
    for name in track.tiles:
        if name not in reached:
            message = f"tile {name} can never be laid: no hex, and no tile that can be, takes it"
            yield _warning(ruleset, ("tiles", name), message, "spare-tile")


def _warning(ruleset: Ruleset, path: tuple[str, ...], message: str, code: str) -> Problem:
    return ruleset.problem(*path, message=message, code=code, severity="warning")


def _with_only(ruleset: Ruleset, key: str, value: object) -> Ruleset:
    return replace(ruleset, rules={key: replace(ruleset.rules[key], value=value)})
