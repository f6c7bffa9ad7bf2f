"""Builds what makes a ruleset's map from pieces."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any, TypeVar

from rules18xx.compiler.build.boards import written_tile
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.catalogue.catalogue import is_built_in
from rules18xx.compiler.problems import InputError, Problem, Severity, quoted, suggest
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.errors import RuleError
from rules18xx.engine.mapmaking.building import Placing
from rules18xx.engine.mapmaking.faults import Fault, faults
from rules18xx.engine.mapmaking.maker import MapMaker, Selection
from rules18xx.engine.mapmaking.pieces import LAYOUT, Box, MapTile, Placement, Plan, hex_name
from rules18xx.engine.track.hexes import Point, locate
from rules18xx.engine.track.tiles import Tile

PIECES, BUILDING = "map_pieces", "map_building"

T = TypeVar("T")
_Path = tuple[str | int, ...]


def read_map_maker(terms: Terms) -> MapMaker:
    """The maker of a game's maps."""
    for key in (PIECES, BUILDING, "destination_revenue", "map_source", "map_layout"):
        terms.value(key)
    terms.value("premade_maps")
    laid_out = terms.has("map_layout") or terms.says("map_source", "premade")
    terms.only_if(laid_out, "the map is not laid out beforehand").value("custom_map")
    return build_map_maker(terms.ruleset)[0]


def build_map_maker(ruleset: Ruleset) -> tuple[MapMaker, list[Problem]]:
    """The maker of this ruleset's maps, with warnings about a map that the players laid out."""
    box, building = _box(ruleset), ruleset.need(BUILDING)
    revenue, card = ruleset.need("destination_revenue"), None
    if revenue != "own_cards":
        card = revenue["card"]
        _named(ruleset, ("destination_revenue", "card"), card, box.cards, "revenue card")
    selection = _selection(ruleset, box)
    snug = building["placement"] == "snug"
    placing = Placing(building["contact"], snug, building["room_for_homes"])
    maker = MapMaker(box, selection, building["capitals"], placing, card)
    homes = sum(bool(tile.brings) for tile in selection.draw(box, Random(0)))
    if not homes:
        raise InputError(ruleset.problem(BUILDING, message="this leaves no home tile to play"))
    if ruleset.get("map_layout") is None and ruleset.get("map_source") != "premade":
        if not all(is_built_in(ruleset.rules[key].origin.file) for key in (PIECES, BUILDING)):
            made_map(ruleset, maker, seed=0)
        return maker, []
    path, layout = _layout(ruleset, box, homes)
    plan = _plan(ruleset, path, layout, box)
    terms = ruleset.get("custom_map", {})
    found = faults(plan, box, maker.capitals, placing.contact)
    if terms.get("placing_rules") == "bind":
        found = [fault._replace(tolerated=False) for fault in found]
    if terms.get("homes") != "any" or not plan.homes():
        found += _homes(ruleset, plan, box, homes)
    problems = [_problem(ruleset, path, layout, fault) for fault in found]
    if errors := [problem for problem in problems if problem.severity == "error"]:
        raise InputError(errors)
    return replace(maker, plan=plan, draws_capitals=terms.get("capitals") == "drawn"), problems


def made_map(ruleset: Ruleset, maker: MapMaker, seed: int) -> Plan:
    """Raises InputError, at the rule, if the pieces make no map."""
    try:
        return maker.make(seed)
    except RuleError as error:
        advice = "use more tiles, or fewer capitals, or ask for less contact between tiles"
        problem = ruleset.problem(BUILDING, message=error.reason, code="map", help=advice)
        raise InputError(problem) from None


def _named(ruleset: Ruleset, path: _Path, name: str, among: Mapping[str, T], what: str) -> T:
    if name not in among:
        advice = suggest(name, among, f"there are: {', '.join(among)}")
        message = f"no {what} is named {quoted(name)}"
        raise InputError(ruleset.problem(str(path[0]), *path[1:], message=message, help=advice))
    return among[name]


def _box(ruleset: Ruleset) -> Box:
    rule = ruleset.need(PIECES)
    kinds = {
        name: written_tile(ruleset, (PIECES, "hexes", name), written, name)
        for name, written in rule["hexes"].items()
    }

    def kind(name: str, *path: str) -> Tile:
        return _named(ruleset, (PIECES, *path), name, kinds, "kind of hex")

    tiles = {
        name: MapTile(
            name,
            tile["count"],
            tuple(kind(each, "tiles", name) for each in tile["hexes"]),
            tile["brings"] or None,
            tile["home"] - 1 if tile["home"] else None,
        )
        for name, tile in rule["tiles"].items()
    }
    for tile in tiles.values():
        if tile.home is not None and not any(stop.slots for stop in tile.hexes[tile.home].stops):
            message = f"the home on map tile {tile.id} is not a city"
            raise InputError(ruleset.problem(PIECES, "tiles", tile.id, message=message))
    if not rule["cards"]:
        raise InputError(ruleset.problem(PIECES, "cards", message="there must be a revenue card"))
    singles = rule.get("singles", {"count": 0, "faces": []})
    faces = {name: kind(name, "singles") for name in singles["faces"]}
    return Box(tiles, faces, singles["count"], kind(rule["capital"], "capital"), rule["cards"])


def _selection(ruleset: Ruleset, box: Box) -> Selection:
    rule = ruleset.need(BUILDING)
    piles = rule["piles"]
    listed = [] if isinstance(piles, int) else piles
    for field, names in (("removed", rule["removed"]), *(("piles", pile) for pile in listed)):
        for name in names:
            tile = _named(ruleset, (BUILDING, field), name, box.tiles, "map tile")
            if names.count(name) > tile.count:
                message = f"the box holds only {tile.count} of map tile {name}"
                raise InputError(ruleset.problem(BUILDING, field, message=message))
    return Selection(
        tuple(rule["removed"]), rule["homes_removed"], tuple(map(tuple, listed)) or piles
    )


def _layout(ruleset: Ruleset, box: Box, homes: int) -> tuple[_Path, Any]:
    """The players' own layout, or else the first ready-made one with enough homes."""
    if (own := ruleset.get("map_layout")) is not None:
        return ("map_layout",), own
    for name, layout in ruleset.get("premade_maps", {}).items():
        if len(_plan(ruleset, ("premade_maps", name), layout, box).homes()) == homes:
            return ("premade_maps", name), layout
    message = f"no ready-made map has the {homes} homes that {ruleset.label} needs"
    advice = "save one with `rules18xx map SPEC -o mine.yaml`, and add +./mine.yaml"
    raise InputError(ruleset.problem("map_source", message=message, help=advice))


def _plan(ruleset: Ruleset, path: _Path, layout: Any, box: Box) -> Plan:
    placements = []
    for name, placed in layout["tiles"].items():
        at = (*path, "tiles", name)
        tile = _named(ruleset, (*at, "tile"), placed["tile"], box.tiles, "map tile")
        if card := placed["card"] or None:
            _named(ruleset, (*at, "card"), card, box.cards, "revenue card")
        placements.append(Placement(tile, _point(name), placed["rotation"], card))
    for name, face in layout["hexes"].items():
        _named(ruleset, (*path, "hexes", name), face, box.singles, "single hex")
    singles = {_point(name): face for name, face in layout["hexes"].items()}
    return Plan(tuple(placements), singles, tuple(map(_point, layout["capitals"])))


def _point(name: str) -> Point:
    point = locate(name, LAYOUT)
    assert point is not None, "the schema admits only names that have a position"
    return point


def _homes(ruleset: Ruleset, plan: Plan, box: Box, wanted: int) -> list[Fault]:
    found = plan.homes()
    if len(found) == wanted:
        return []
    text = f"the map has {len(found)} home tiles, and {ruleset.mode or ruleset.name} needs {wanted}"
    absent = [tile.id for tile in box.tiles.values() if tile.brings and tile.brings not in found]
    return [Fault(text + (f"; not on it: {', '.join(absent)}" if len(found) < wanted else ""))]


def _problem(ruleset: Ruleset, path: _Path, layout: Any, fault: Fault) -> Problem:
    name = hex_name(fault.at) if fault.at else ""
    part = "capitals" if fault.of_capitals else "hexes" if name in layout["hexes"] else "tiles"
    where = (*path[1:], part, *filter(None, [name]))
    severity: Severity = "warning" if fault.tolerated else "error"
    return ruleset.problem(str(path[0]), *where, message=fault.text, code="map", severity=severity)
