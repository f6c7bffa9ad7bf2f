"""Laying a tile on the map: where it may go, what it must add, and what it costs."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import LayTile
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.reach import can_cross, passable, reached
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.game.stations import ChooseHome
from rules18xx.engine.game.tiles import WATER, Fit, moved_ends
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import CITY, FIRST_STOP, JUNCTION, Tile

_FIXED = ("gray", "red", "blue")
LAID = Note[tuple[str, ...]]("turn", "laid", ())
"""The colour that each of the turn's tiles covered."""
TURN_COLORS = Note[tuple[str, ...]]("turn", "colors", ())
"""The colours that may be laid this turn, where they are not those of the phase."""


class Terms(NamedTuple):
    """What a special lay is excused: it may be `ahead` colours past the phase, or `free`."""

    ahead: int = 0
    free: bool = False


USUAL = Terms()


class Ground(NamedTuple):
    """One terrain of a hex that a player or corporation builds on."""

    by: str
    kinds: tuple[str, ...]


TERRAIN_COST = Query[Ground, int]("terrain_cost", lambda ground: ground.by)
TERRAIN_REWARD = Query[Ground, int]("terrain_reward", lambda ground: ground.by)
BLOCKED_HEXES = Query[None, Mapping[str, str]]("blocked_hexes", whose=None)
BUILDS_BRIDGES = Query[str, bool]("builds_bridges", whose=str)
LAYS_AFTER_UPGRADE = Query[str, bool]("lays_after_upgrade", whose=str)


def objections_to_reach(
    state: State, corporation: str, name: str, fit: Fit, entries: Iterable[int]
) -> Iterator[RuleError]:
    """Why a corporation that enters the hex at these ends gains too little from the tile."""
    if not state.rules.track.connected:
        return
    ends = moved_ends(entries, fit.moved)
    if not any(end in fit.tile.links for end in ends):
        yield RuleError("tile_lay_reach", f"{corporation} has no track to that tile on {name}")
        return
    rule = state.rules.track.upgrade_rule
    if rule == "permissive" or len(fit.new) == len(fit.tile.track):
        return
    if rule == "restrictive_except_cities" and any(s.kind == CITY for s in fit.tile.stops):
        return
    pieces, stops = _walk_tile(state, corporation, name, fit, ends)
    revalues = rule == "semi_restrictive" and not stops.isdisjoint(fit.revalued)
    if pieces.isdisjoint(fit.new) and not revalues:
        gain = "new track or value" if rule == "semi_restrictive" else "new track"
        yield RuleError("upgrade_rule", f"the tile on {name} adds no {gain} for {corporation}")


def _walk_tile(
    state: State, corporation: str, name: str, fit: Fit, ends: list[int]
) -> tuple[set[int], set[int]]:
    """The pieces and stops of a tile about to be laid that are reached from these ends."""
    pieces: set[int] = set()
    stops = {end - FIRST_STOP for end in ends if end >= FIRST_STOP}
    pending = list(ends)
    for end in pending:
        for far, piece in fit.tile.links.get(end, ()):
            plain = piece in fit.new and max(end, far) < JUNCTION
            if plain and not can_cross(state, corporation, name, end, far):
                continue
            pieces.add(piece)
            if far >= FIRST_STOP:
                stop = far - FIRST_STOP
                stops.add(stop)
                olds = (old for old, new in enumerate(fit.moved) if new == stop)
                owners = sum((state.layout.tokens.get((name, old), ()) for old in olds), ())
                if not passable(fit.tile.stops[stop], owners, corporation):
                    continue
            if far >= JUNCTION and far not in pending:
                pending.append(far)
    return pieces, stops


def open_edges(state: State, by: str, name: str) -> set[int]:
    """The edges of a hex that this builder's track may run to, with those that have track."""
    layout = state.layout
    edges = set(layout.tile(name).exits)
    for edge, there in enumerate(layout.map.neighbors[name]):
        if there is not None and (
            layout.map.hexes[there].tile.color not in _FIXED
            or _admits(state, by, layout.tile(there), opposite(edge))
        ):
            edges.add(edge)
    return edges


def _admits(state: State, by: str, fixed: Tile, edge: int) -> bool:
    if edge in fixed.exits:
        is_open = state.rules.track.to_bridges or fixed.color != WATER or fixed.stops
        return bool(is_open or BUILDS_BRIDGES.ask(state, by, False))
    if fixed.color == WATER and not fixed.track:
        return BUILDS_BRIDGES.ask(state, by, False)
    return state.rules.track.to_fixed_cities and any(stop.kind == CITY for stop in fixed.stops)


def _colors(state: State, by: str, ahead: int) -> tuple[str, ...]:
    colors = TURN_COLORS.get(state) or state.phase.tile_colors
    if ahead:
        colors += tuple(color for color in state.rules.track.colors if color not in colors)[:ahead]
    return (*colors, WATER) if BUILDS_BRIDGES.ask(state, by, False) else colors


def blocked_hexes(state: State) -> Mapping[str, str]:
    """The hexes that nobody may build on, each with what blocks it."""
    return BLOCKED_HEXES.ask(state, None, {})


def cost(state: State, payer: str, name: str) -> int:
    """What building on a hex costs this payer."""
    total = 0
    for amount, kinds in state.layout.tile(name).terrain:
        total += max(0, TERRAIN_COST.ask(state, Ground(payer, kinds), amount))
    return total


def candidates(state: State, by: str, name: str, terms: Terms = USUAL) -> Iterator[Fit]:
    """The distinct tiles in stock, of the phase's colours, that fit a hex and its borders."""
    fits = state.rules.track.fits(state.layout.tile(name))
    if not fits:
        return
    edges, colors = open_edges(state, by, name), _colors(state, by, terms.ahead)
    supply = state.layout.supply
    seen = set()
    for fit in fits.values():
        tile = fit.tile
        if tile.color in colors and supply[tile.name] != 0 and tile.exits <= edges:
            shape = (tile.name, frozenset(frozenset(piece[:2]) for piece in tile.track))
            if shape not in seen:
                seen.add(shape)
                yield fit


def checked_fit(state: State, lay: LayTile, terms: Terms = USUAL) -> Fit:
    """Checks what every lay must obey, by a power or not, and returns how the tile fits."""
    track, layout = state.rules.track, state.layout
    if lay.hex not in layout.map.hexes:
        raise RuleError("map", f"there is no hex {lay.hex}")
    if layout.supply.get(lay.tile, 0) == 0:
        raise RuleError("tiles", f"no tile {lay.tile} is in the supply")
    color = track.tiles[lay.tile].color
    if color not in _colors(state, lay.by, terms.ahead):
        if color == WATER:
            raise RuleError("corporations", f"{lay.by} has no power to lay {color} tiles")
        if color in state.phase.tile_colors:
            raise RuleError("leadoff_phase", f"{lay.by} may not lay {color} tiles in this turn")
        raise RuleError("phases", f"{color} tiles are not laid in phase {state.phase.id}")
    fit = track.fit(layout.tile(lay.hex), lay.tile, lay.rotation)
    if fit is None:
        keeps = "it must be of the next colour and keep the label, stops and track"
        raise RuleError(
            "tiles", f"tile {lay.tile} turned {lay.rotation} does not fit {lay.hex}: {keeps}"
        )
    if not fit.tile.exits <= open_edges(state, lay.by, lay.hex):
        state.enforce(
            [RuleError("map", f"tile {lay.tile} on {lay.hex} runs track where none may go")]
        )
    if blocker := blocked_hexes(state).get(lay.hex):
        state.enforce([RuleError("private_blocks_hex", f"{lay.hex} is blocked by {blocker}")])
    price = 0 if terms.free else cost(state, lay.by, lay.hex)
    state.enforce(state.objections_to_cost(state.account(lay.by), price))
    return fit


def build(state: State, lay: LayTile, fit: Fit, terms: Terms = USUAL) -> None:
    """Pays for a checked lay and puts the tile down."""
    price, old = 0 if terms.free else cost(state, lay.by, lay.hex), state.layout.tile(lay.hex)
    if state.log is not None:
        how = f" with {lay.private}" if lay.private else ""
        how += f", paying {state.rules.money(price)} for terrain" if price else ""
        state.say("tile_lays", f"{lay.by} lays tile {lay.tile} on {lay.hex}{how}")
    state.pay(state.account(lay.by), state.bank, price)
    for _, kinds in () if terms.free else old.terrain:
        if reward := TERRAIN_REWARD.ask(state, Ground(lay.by, kinds), 0):
            amount = state.rules.money(reward)
            state.say("corporations", f"{lay.by} receives {amount} for the {' and '.join(kinds)}")
            state.pay(state.bank, state.account(lay.by), reward)
    state.layout = state.layout.with_tile(lay.hex, fit.tile, fit.moved)
    if not old.track and len(fit.tile.stops) > 1:
        # A station among cities that had no track now has a real choice to make.
        for stop in range(len(fit.tile.stops)):
            for owner in state.layout.tokens.get((lay.hex, stop), ()):
                state.layout = state.layout.without(owner, lay.hex)
                state.interrupt(ChooseHome(owner, lay.hex))
    fire(state, Event("tile_laid", lay.by, hex=lay.hex))


def connected_lays(
    state: State, corporation: Corporation, may_cover: Callable[[str], bool], free: bool = False
) -> Iterator[LayTile]:
    """Every ordinary lay that the corporation can reach and pay for, over colours that it may."""
    track, layout, by = state.rules.track, state.layout, corporation.id
    blocked, entries = blocked_hexes(state), reached(state, by).entries
    for name in entries if track.connected else layout.map.hexes:
        if name in blocked or not may_cover(layout.tile(name).color):
            continue
        if not free and cost(state, by, name) > corporation.cash:
            continue
        ends = entries.get(name, ())
        for fit in candidates(state, by, name):
            if fit.tile.name not in track.special and allowed(
                objections_to_reach(state, by, name, fit, ends)
            ):
                yield LayTile(by, name, fit.tile.name, fit.tile.rotation)


def objections_to_lay(state: State, lay: LayTile, fit: Fit) -> Iterator[RuleError]:
    """Why a tile that fits may not be laid without a power."""
    track = state.rules.track
    if lay.tile in track.special:
        yield RuleError("special_tiles", f"tile {lay.tile} is laid only by a power")
    ends = reached(state, lay.by).entries.get(lay.hex, ())
    yield from objections_to_reach(state, lay.by, lay.hex, fit, ends)
