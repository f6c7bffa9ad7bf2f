"""Choosing a tile for a hex, and turning it."""

from collections.abc import Sequence
from typing import NamedTuple

from rules18xx.engine.game import lays
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.play import refusal
from rules18xx.engine.game.state import State
from rules18xx.engine.game.tiles import forced_fit
from rules18xx.reports.drawing.table_map import tile_svg
from rules18xx.web.offers import Group, grouped

_COMPASS = {
    "flat": ("south", "south-west", "north-west", "north", "north-east", "south-east"),
    "pointy": ("south-west", "west", "north-west", "north-east", "east", "south-east"),
}


class TileChoice(NamedTuple):
    name: str
    color: str
    left: int | None
    svg: str


class Laying(NamedTuple):
    """The tiles that fit a hex, the one in hand, the ways to lay it, and the map with it laid."""

    tiles: list[TileChoice]
    tile: str
    turn: int
    turns: int
    exits: list[str]
    groups: list[Group]
    layout: Layout


def laying(state: State, offered: Sequence[LayTile], tile: str | None, turn: int) -> Laying:
    """`offered` are all on one hex. `turn` counts the rotations that fit, round and round."""
    rotations: dict[str, list[int]] = {}
    for lay in offered:
        if lay.rotation not in rotations.setdefault(lay.tile, []):
            rotations[lay.tile].append(lay.rotation)
    tile = tile if tile is not None and tile in rotations else next(iter(rotations))
    turn %= len(rotations[tile])
    layout, box = state.layout, state.rules.track.tiles
    turned = {
        name: box[name].rotated(ways[turn if name == tile else 0])
        for name, ways in rotations.items()
    }
    tiles = [
        TileChoice(name, each.color, layout.supply.get(name), tile_svg(each, layout.map.layout))
        for name, each in turned.items()
    ]
    ways = [lay for lay in offered if (lay.tile, lay.rotation) == (tile, rotations[tile][turn])]
    where = ways[0].hex
    fit = lays.fit_of(state, ways[0]) or forced_fit(layout.tile(where), turned[tile])
    if fit is not None:
        layout = layout.with_tile(where, turned[tile], fit.moved)
    exits = [_COMPASS[layout.map.layout][edge] for edge in sorted(turned[tile].exits)]
    return Laying(tiles, tile, turn, len(rotations[tile]), exits, grouped(state, ways), layout)


def why_no_tile(state: State, name: str, actions: Sequence[Action]) -> tuple[str, str] | None:
    """In a step that lays tiles, the rule and reason that most often keep one off this hex."""
    if state.to_act is None or not any(isinstance(a, LayTile) and not a.private for a in actions):
        return None
    colors, box = state.phase.tile_colors, state.rules.track.tiles
    fitting = [key for key in lays.fits(state, name) if box[key[0]].color in colors]
    tried = (refusal(state, LayTile(state.to_act, name, *key)) for key in fitting)
    found = [(error.rule, error.reason) for error in tried if error]
    return max(found, key=found.count, default=("", "no tile of this phase fits there"))
