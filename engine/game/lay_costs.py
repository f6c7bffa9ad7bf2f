"""What a tile costs to lay: terrain or the minimum, the sides that it crosses, and any fee."""

from __future__ import annotations

from typing import NamedTuple

from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import State
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import Border, Terrain, Tile


class Terms(NamedTuple):
    """How one lay differs from the usual.

    It may be `ahead` colours past the phase. A `forced` tile need not suit the phase, the colour
    order, the label or the stops, and only keeps the old exits. `free` waives all but the `fee`,
    `free_terrain` only the hex's own cost, and `discount` comes off all but the fee.
    Track may run to a `partner` hex that is built on at the same time, whatever is there.
    """

    ahead: int = 0
    free: bool = False
    free_terrain: bool = False
    discount: int = 0
    fee: int = 0
    forced: bool = False
    partner: str | None = None


USUAL = Terms()


class Ground(NamedTuple):
    """One terrain that a player or corporation builds on: a hex's own, or that of an `edge`."""

    by: str
    kinds: tuple[str, ...]
    hex: str = ""
    edge: bool = False


class Work(NamedTuple):
    """A turned tile about to go on a hex. `paid` says that it has terrain or a costed edge."""

    by: str
    hex: str
    tile: Tile
    paid: bool


TERRAIN = Query[str, tuple[Terrain, ...]]("terrain", whose=None)
"""The terrain to be paid for on a hex."""
TERRAIN_COST = Query[Ground, int]("terrain_cost", lambda ground: ground.by)
"""What one terrain costs, before the title's minimum is applied."""
LAY_COST = Query[Work, int]("lay_cost", lambda work: work.by)
"""What terrain, minimum and edges come to. An answer below 0 counts as 0."""


def terrain(state: State, name: str) -> tuple[Terrain, ...]:
    """The terrain that the next tile on a hex pays for."""
    return TERRAIN.ask(state, name, state.layout.tile(name).terrain)


def crossings(state: State, name: str, tile: Tile) -> list[Border]:
    """The costed sides of a hex that this tile would pay for."""
    layout, found = state.layout, []
    for border in layout.map.hexes[name].tile.borders:
        edge = border.edge
        if border.cost and edge in tile.exits and edge not in layout.tile(name).exits:
            there = layout.map.neighbors[name][edge]
            joined = there is not None and opposite(edge) in layout.tile(there).exits
            if joined or state.rules.track.each_side_pays:
                found.append(border)
    return found


def cost(
    state: State, payer: str, name: str, tile: Tile | None = None, terms: Terms = USUAL
) -> int:
    """What a tile on a hex costs this payer. With no tile named, no side is counted."""
    if terms.free:
        return terms.fee
    grounds, total = terrain(state, name), 0
    if not terms.free_terrain:
        for amount, kinds in grounds:
            total += max(0, TERRAIN_COST.ask(state, Ground(payer, kinds, name), amount))
        total = max(total, state.rules.track.minimum_cost)
    if tile is not None:
        sides = crossings(state, name, tile)
        for side in sides:
            total += max(
                0, TERRAIN_COST.ask(state, Ground(payer, (side.kind,), name, True), side.cost)
            )
        total = LAY_COST.ask(state, Work(payer, name, tile, bool(grounds or sides)), total)
    return max(0, total - terms.discount) + terms.fee
