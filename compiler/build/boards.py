"""Builds a ruleset's map and tiles."""

from collections.abc import Mapping
from functools import cache

from rules18xx.compiler.catalogue.standard_tiles import standard_codes
from rules18xx.compiler.problems import InputError, Problem, quoted
from rules18xx.compiler.ruleset.id_case import spelt
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.track.code import TileCodeError, parse_tile
from rules18xx.engine.track.hexes import Hex, HexMap, Point, build_map, locate
from rules18xx.engine.track.tiles import BLANK, Tile

OFF_GRID = "does not lie on the same grid as the other hexes"
OFF_GRID_HELP = "names go in steps of two along a line of hexes: A1, A3, then B2, B4"


def build_hex_map(ruleset: Ruleset) -> HexMap:
    """The map as printed."""
    rule = ruleset.need("map")
    hexes = {}
    for name, written in rule["hexes"].items():
        given = written.get("at") if isinstance(written, dict) else None
        at = (given[0], given[1]) if given else locate(name, rule["layout"], rule.get("letters"))
        assert at is not None, "the schema admits only names that have a position"
        place = written.get("name", "") if isinstance(written, dict) else ""
        hexes[name] = Hex(at, printed_tile(ruleset, name), place)
    if stray := off_grid({name: space.at for name, space in hexes.items()}):
        raise InputError(off_grid_problem(ruleset, stray))
    return build_map(rule["layout"], hexes)


def printed_tile(ruleset: Ruleset, name: str) -> Tile:
    """What the map has on one hex."""
    written = ruleset.need("map")["hexes"][name]
    printed = written if isinstance(written, dict) else {"code": written}
    return written_tile(ruleset, ("map", "hexes", name), printed, name)


def build_supply(ruleset: Ruleset) -> dict[str, tuple[Tile, int | None]]:
    """Each tile in the box with its count, which is None where the supply is unlimited."""
    supply = {}
    for name, written in ruleset.need("tiles").items():
        is_own = isinstance(written, dict)
        tile = (
            written_tile(ruleset, ("tiles", name), written, name) if is_own else standard_tile(name)
        )
        if tile is None:
            message = f"there is no standard tile {quoted(name)}"
            advice = "describe it as {count: 1, color: yellow, code: ...}"
            raise InputError(ruleset.problem("tiles", name, message=message, help=advice))
        count = written["count"] if is_own else written
        supply[name] = (tile, None if count == "unlimited" else count)
    return supply


def standard_tile(name: str) -> Tile | None:
    """The standard tile with this number, if there is one."""
    name = spelt(name, standard_codes())
    return _standard_tile(name) if name in standard_codes() else None


def off_grid(points: Mapping[str, Point]) -> str | None:
    """A hex that would overlap the others, since its position is out of step with theirs."""
    even = [name for name, (x, y) in points.items() if (x + y) % 2 == 0]
    odd = [name for name, (x, y) in points.items() if (x + y) % 2 == 1]
    fewer = odd if len(odd) <= len(even) else even
    return fewer[0] if fewer else None


def off_grid_problem(ruleset: Ruleset, name: str) -> Problem:
    path, message = ("map", "hexes", name), f"{name} {OFF_GRID}"
    return ruleset.problem(*path, message=message, code="off-grid", help=OFF_GRID_HELP)


@cache
def _standard_tile(name: str) -> Tile:
    color, code = standard_codes()[name]
    return parse_tile(code, color, name)


def written_tile(
    ruleset: Ruleset, path: tuple[str, ...], written: Mapping[str, str], name: str
) -> Tile:
    """The tile that `written` gives in tile code; `path` leads to it from its rule key."""
    try:
        return parse_tile(written.get("code") or "", written.get("color", BLANK), name)
    except TileCodeError as error:
        problem = ruleset.problem(*path, "code", message=str(error), code="tile-code")
        raise InputError(problem) from None
