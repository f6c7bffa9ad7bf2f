"""Builds a map at random, by the rules for placing its tiles."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.mapmaking.pieces import (
    BORDER,
    Box,
    MapTile,
    Placement,
    Plan,
    around,
    beside,
    triangle,
)
from rules18xx.engine.track.hexes import Point
from rules18xx.engine.track.tiles import BLANK, Tile

_ATTEMPTS = 50
_ROOMY = 2
"""A home with fewer open sides than this is cramped."""
_MARGIN = 2
"""Empty columns and rows left before the first, so that a saved map can grow that way."""


@frozen
class Placing:
    """A tile touches the map on `contact` sides. The other fields stand in for players' choices."""

    contact: int
    snug: bool = True
    room_for_homes: bool = True


def build(box: Box, tiles: Sequence[MapTile], capitals: int, placing: Placing, rng: Random) -> Plan:
    """Draws and places every tile and capital project, starting over if one fits nowhere."""
    for _ in range(_ATTEMPTS):
        pile: list[MapTile | None] = [*tiles, *[None] * capitals]
        rng.shuffle(pile)
        if (plan := _lay_out(box, pile, placing, rng)) is not None:
            return _shifted(_with_room(box, plan) if placing.room_for_homes else plan)
    reason = f"these tiles and {capitals} capitals made no map in {_ATTEMPTS} attempts"
    raise RuleError("map_building", reason)


def _lay_out(box: Box, pile: list[MapTile | None], placing: Placing, rng: Random) -> Plan | None:
    plan, printed = Plan(), dict[Point, Tile]()
    while pile:
        tile = pile.pop(0)
        if tile is not None:
            if (placed := _place(printed, tile, placing, rng)) is None:
                return None
            printed.update(placed.hexes())
            plan = replace(plan, placements=(*plan.placements, placed))
        elif sites := plan.capital_sites(box):
            plan = replace(plan, capitals=(*plan.capitals, rng.choice(sites)))
        elif any(pile):
            pile.append(None)
        else:
            return None
    return plan


def _place(
    printed: Mapping[Point, Tile], tile: MapTile, placing: Placing, rng: Random
) -> Placement | None:
    """A legal place. Like a player, it may prefer snug ones where printed track faces open land."""
    if not printed:
        return Placement(tile, (0, 0), rng.randrange(6))
    closed = {near for at, there in printed.items() if BORDER in there.marks for near in around(at)}
    closed.update(printed)
    touching: dict[Point, int] = {}
    for at in printed:
        for near in around(at):
            if near not in closed:
                touching[near] = touching.get(near, 0) + 1
    borders = [index for index, part in enumerate(tile.hexes) if BORDER in part.marks]
    places, weights = [], []
    for at in sorted({near for point in touching for near in (point, *around(point))} - closed):
        for rotation in range(6):
            points = triangle(at, rotation)
            if points[1] in closed or points[2] in closed:
                continue
            sides = [touching.get(point, 0) for point in points]
            if sum(sides) >= placing.contact and not any(sides[index] for index in borders):
                places.append(Placement(tile, at, rotation))
                weights.append(sum(sides) ** 3 * (1 + 20 * _open_exits(printed, places[-1])))
    return rng.choices(places, weights if placing.snug else None)[0] if places else None


def _open_exits(printed: Mapping[Point, Tile], placed: Placement) -> int:
    if not any(part.track for part in placed.tile.hexes):
        return 0
    faced = (beside(at, edge) for at, part in placed.hexes() for edge in part.exits)
    return sum(_is_open(printed.get(point)) for point in faced)


def _is_open(tile: Tile | None) -> bool:
    return tile is not None and tile.color == BLANK


def _with_room(box: Box, plan: Plan) -> Plan:
    """Adds plain single hexes around cramped homes, never against a border."""
    printed, singles = plan.printed(box), dict[Point, str]()
    for home in filter(None, plan.homes().values()):
        sides = [beside(home, edge) for edge in sorted(printed[home].exits) or range(6)]
        for point in sides:
            roomy = sum(_is_open(printed.get(side)) for side in sides) >= _ROOMY
            if roomy or len(singles) == box.most_singles:
                break
            if point not in printed and not borders_beside(printed, point):
                singles[point] = next(iter(box.singles))
                printed[point] = box.singles[singles[point]]
    return replace(plan, singles=singles)


def borders_beside(printed: Mapping[Point, Tile], point: Point) -> list[Point]:
    """The border hexes that touch a point."""
    return [near for near in around(point) if near in printed and BORDER in printed[near].marks]


def _shifted(plan: Plan) -> Plan:
    """The same plan moved to where every hex has a name, and `A1` would be a hex."""
    points = [*plan.singles, *(point for placed in plan.placements for point in placed.points)]
    dx, dy = (_MARGIN - min(axis) for axis in zip(*points, strict=True))
    dy += (dx + dy) % 2

    def moved(point: Point) -> Point:
        return point[0] + dx, point[1] + dy

    return Plan(
        tuple(placed._replace(at=moved(placed.at)) for placed in plan.placements),
        {moved(point): face for point, face in plan.singles.items()},
        tuple(map(moved, plan.capitals)),
    )
