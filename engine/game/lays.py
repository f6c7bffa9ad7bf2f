"""Laying a tile on the map: where it may go, what it must add, and what it costs."""

from __future__ import annotations

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import allowance, lay_costs
from rules18xx.engine.game.actions import LayTile
from rules18xx.engine.game.allowance import LAID as LAID
from rules18xx.engine.game.allowance import LAYS_AFTER_UPGRADE as LAYS_AFTER_UPGRADE
from rules18xx.engine.game.lay_costs import TERRAIN_COST as TERRAIN_COST
from rules18xx.engine.game.lay_costs import USUAL as USUAL
from rules18xx.engine.game.lay_costs import Ground as Ground
from rules18xx.engine.game.lay_costs import Terms as Terms
from rules18xx.engine.game.lay_costs import cost as cost
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.reach import can_cross, passable, reached
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.game.stations import ChooseHome, cities, return_doubles
from rules18xx.engine.game.tiles import WATER, Fit, Fits, forced_fit, moved_ends
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import CITY, FIRST_STOP, JUNCTION, Partition, Tile

_FIXED = ("gray", "red", "blue")
TURN_COLORS = Note[tuple[str, ...]]("turn", "colors", ())
"""The colours that may be laid this turn, where they are not those of the phase."""

TERRAIN_REWARD = Query[Ground, int]("terrain_reward", lambda ground: ground.by)
BLOCKED_HEXES = Query[None, Mapping[str, str]]("blocked_hexes", whose=None)
BUILDS_BRIDGES = Query[str, bool]("builds_bridges", whose=str)
CREDIT = Query[str, int]("track_credit", whose=str)
"""How much a builder may spend on a tile beyond its cash."""
BORROW = Query[tuple[str, int], None]("track_borrow", whose=None)
"""Asked of a builder and a price that is beyond its cash, for whoever gave it credit to lend."""
FITS = Query[str, Fits]("fits", whose=None)
"""The tiles that can go on a hex, whatever the supply and the phase.

An answer adds tiles or takes them away one by one, since it may be shown only the one being laid.
"""
STUBS = Query[tuple[str, str], frozenset[int]]("stubs", whose=None)
"""The edges to which a tile must run, asked of a builder and a hex."""
PARTITIONS = Query[str, tuple[Partition, ...]]("partitions", whose=None)
"""The barriers within a hex that track may not cross at present."""


def objections_to_reach(
    state: State, corporation: str, name: str, fit: Fit, entries: Collection[int]
) -> Iterator[RuleError]:
    """Why a corporation that enters the hex at these ends gains too little from the tile."""
    if not state.rules.track.connected:
        return
    ends = moved_ends(entries, fit.moved)
    if lost := {end % 6 for end in ends if end < JUNCTION and end not in fit.tile.links}:
        # Track that it reaches may be widened into several lanes.
        lost &= {
            end % 6 for end in entries if end < JUNCTION and end in state.layout.tile(name).links
        }
        ends += (end for end in fit.tile.links if end < JUNCTION and end % 6 in lost)
    if not any(end in fit.tile.links for end in ends):
        yield RuleError("tile_lay_reach", f"{corporation} has no track to that tile on {name}")
        return
    track = state.rules.track
    rule = "permissive" if name in track.permissive_hexes else track.upgrade_rule
    if rule == "old_track":
        old = state.layout.tile(name)
        if old.track and not any(end in old.links for end in entries):
            yield RuleError("upgrade_rule", f"{corporation} reaches none of the track on {name}")
        return
    if rule == "permissive" or len(fit.new) == len(fit.tile.track):
        return
    if rule == "restrictive_except_cities" and any(s.kind == CITY for s in fit.tile.stops):
        return
    pieces, stops = _walk_tile(state, corporation, name, fit, ends)
    if rule == "all_new_track" and not fit.new <= pieces:
        reason = f"{corporation} does not reach all the new track on {name}"
        yield RuleError("upgrade_rule", reason)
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
                is_open = not state.layout.neutral.isdisjoint(owners)
                if not (is_open or passable(fit.tile.stops[stop], owners, corporation)):
                    continue
            if far >= JUNCTION and far not in pending:
                pending.append(far)
    return pieces, stops


def open_edges(state: State, by: str, name: str, partner: str | None = None) -> set[int]:
    """The edges of a hex that this builder's track may run to, with those that have track."""
    built = state.layout.tile(name).exits
    return {edge for edge in range(6) if edge in built or _is_open(state, by, name, edge, partner)}


def _is_open(state: State, by: str, name: str, edge: int, partner: str | None) -> bool:
    layout = state.layout
    there = layout.map.neighbors[name][edge]
    return there is not None and (
        there == partner
        or layout.map.hexes[there].tile.color not in _FIXED
        or _admits(state, by, layout.tile(there), opposite(edge))
    )


def _admits(state: State, by: str, fixed: Tile, edge: int) -> bool:
    if edge in fixed.exits:
        is_open = state.rules.track.to_bridges or fixed.color != WATER or fixed.stops
        return bool(is_open or BUILDS_BRIDGES.ask(state, by, False))
    if fixed.color == WATER and not fixed.track:
        return BUILDS_BRIDGES.ask(state, by, False)
    return state.rules.track.to_fixed_cities and any(stop.kind == CITY for stop in fixed.stops)


def _colors(state: State, by: str, ahead: int) -> tuple[str, ...]:
    colors = TURN_COLORS.get(state) or state.phase.tile_colors
    if by == state.cursor.actor and by in state.corporations:
        own = allowance.allowance(state).colors
        colors = tuple(color for color in colors if color in own) if own else colors
    if ahead:
        colors += tuple(color for color in state.rules.track.colors if color not in colors)[:ahead]
    return (*colors, WATER) if BUILDS_BRIDGES.ask(state, by, False) else colors


def blocked_hexes(state: State) -> Mapping[str, str]:
    """The hexes that nobody may build on, each with what blocks it, which alone still may."""
    return BLOCKED_HEXES.ask(state, None, {})


def fits(state: State, name: str) -> Fits:
    """The tiles that can replace what is on a hex, whatever the supply and the phase."""
    future = state.layout.map.hexes[name].tile.future_label
    return FITS.ask(state, name, state.rules.track.fits(state.layout.tile(name), future))


def _objections_to_course(state: State, by: str, name: str, tile: Tile) -> Iterator[RuleError]:
    """Why a tile does not suit the stubs and barriers printed on its hex."""
    printed = state.layout.map.hexes[name].tile
    if printed.stubs and not STUBS.ask(state, (by, name), printed.stubs) <= tile.exits:
        yield RuleError("stubs", f"a tile on {name} must run to the stub printed there")
    for barrier in printed.partitions and PARTITIONS.ask(state, name, printed.partitions):
        pieces = [{end for end in piece[:2] if end < JUNCTION} for piece in tile.track]
        if not all(any(piece <= side for side in barrier.sides) for piece in pieces):
            yield RuleError(
                "partitions", f"track may not cross the {barrier.kind or 'line'} on {name}"
            )


def candidates(
    state: State, by: str, name: str, terms: Terms = USUAL, tiles: Collection[str] = ()
) -> Iterator[Fit]:
    """The distinct tiles in stock, of the phase's colours, that fit a hex and its borders.

    On `forced` terms, they are those of `tiles` that can be forced there.
    """
    layout, found = state.layout, list(fits(state, name).values())
    if terms.forced:
        turned = (state.rules.track.tiles[tile].rotated(n) for tile in tiles for n in range(6))
        found = [fit for tile in turned if (fit := forced_fit(layout.tile(name), tile))]
    if not found:
        return
    edges, colors = open_edges(state, by, name, terms.partner), _colors(state, by, terms.ahead)
    printed, seen = layout.map.hexes[name].tile, set()
    is_marked = printed.stubs or printed.partitions
    for fit in found:
        tile = fit.tile
        in_phase = tile.color in colors or terms.forced
        if in_phase and layout.supply[tile.name] != 0 and tile.exits <= edges:
            shape = (tile.name, tile.shape)
            if shape not in seen:
                seen.add(shape)
                if not is_marked or allowed(_objections_to_course(state, by, name, tile)):
                    yield fit


def checked_fit(state: State, lay: LayTile, terms: Terms = USUAL) -> Fit:
    """Checks what every lay must obey, by a power or not, and returns how the tile fits."""
    layout = state.layout
    if lay.hex not in layout.map.hexes:
        raise RuleError("map", f"there is no hex {lay.hex}")
    if layout.supply.get(lay.tile, 0) == 0:
        raise RuleError("tiles", f"no tile {lay.tile} is in the supply")
    if not terms.forced:
        _check_color(state, lay, terms)
    fit = fit_of(state, lay, terms)
    if fit is None:
        keeps = "it must be of the next colour and keep the label, stops and track"
        raise RuleError(
            "tiles", f"tile {lay.tile} turned {lay.rotation} does not fit {lay.hex}: {keeps}"
        )
    added = fit.tile.exits - layout.tile(lay.hex).exits
    if not all(_is_open(state, lay.by, lay.hex, edge, terms.partner) for edge in added):
        state.enforce(
            [RuleError("map", f"tile {lay.tile} on {lay.hex} runs track where none may go")]
        )
    state.enforce(_objections_to_course(state, lay.by, lay.hex, fit.tile))
    if (blocker := blocked_hexes(state).get(lay.hex)) and blocker != lay.private:
        state.enforce([RuleError("private_blocks_hex", f"{lay.hex} is blocked by {blocker}")])
    price = cost(state, lay.by, lay.hex, fit.tile, terms)
    state.enforce(objections_to_price(state, lay.by, price))
    return fit


def _check_color(state: State, lay: LayTile, terms: Terms) -> None:
    color = state.rules.track.tiles[lay.tile].color
    if color in _colors(state, lay.by, terms.ahead):
        return
    if color == WATER:
        raise RuleError("corporations", f"{lay.by} has no power to lay {color} tiles")
    if color in (TURN_COLORS.get(state) or state.phase.tile_colors):
        raise RuleError(allowance.RULE, f"{lay.by} never lays {color} tiles")
    if color in state.phase.tile_colors:
        raise RuleError("leadoff_phase", f"{lay.by} may not lay {color} tiles in this turn")
    raise RuleError("phases", f"{color} tiles are not laid in phase {state.phase.id}")


def fit_of(state: State, lay: LayTile, terms: Terms = USUAL) -> Fit | None:
    """How a tile of the box fits a hex of the map, if it does."""
    track, old = state.rules.track, state.layout.tile(lay.hex)
    if terms.forced and lay.rotation in range(6):
        return forced_fit(old, track.tiles[lay.tile].rotated(lay.rotation))
    key, future = (lay.tile, lay.rotation), state.layout.map.hexes[lay.hex].tile.future_label
    usual = track.fit(old, *key, future)
    return FITS.ask(state, lay.hex, {key: usual} if usual else {}).get(key)


def objections_to_price(state: State, by: str, price: int) -> Iterator[RuleError]:
    """Why a builder cannot pay for a tile, even with what it would be lent."""
    return state.objections_to_cost(state.account(by), price - CREDIT.ask(state, by, 0))


def build(state: State, lay: LayTile, fit: Fit, terms: Terms = USUAL) -> None:
    """Pays for a checked lay and puts the tile down.

    It then fires `edge_crossed` for each costed side, with
    the kind of side as `other`, and `tile_laid`.
    """
    builder, price = state.account(lay.by), cost(state, lay.by, lay.hex, fit.tile, terms)
    old, sides = state.layout.tile(lay.hex), lay_costs.crossings(state, lay.hex, fit.tile)
    if state.log is not None:
        how = f" with {lay.private}" if lay.private else ""
        how += f", paying {state.rules.money(price)}" if price else ""
        how += " for terrain" if price and old.terrain and not (terms.fee or sides) else ""
        state.say("tile_lays", f"{lay.by} lays tile {lay.tile} on {lay.hex}{how}")
    if price > builder.cash:
        BORROW.ask(state, (lay.by, price), None)
    state.pay(builder, state.bank, price)
    for _, kinds in () if terms.free else old.terrain:
        if reward := TERRAIN_REWARD.ask(state, Ground(lay.by, kinds, lay.hex), 0):
            amount = state.rules.money(reward)
            state.say("corporations", f"{lay.by} receives {amount} for the {' and '.join(kinds)}")
            state.pay(state.bank, builder, reward)
    state.layout = state.layout.with_tile(lay.hex, fit.tile, fit.moved)
    if len(fit.tile.stops) < len(old.stops):
        return_doubles(state, lay.hex)
    if not old.track and len(numbers := cities(state, lay.hex)) > 1:
        # A station among cities that had no track has a real choice to make.
        for stop in numbers:
            for owner in state.layout.tokens.get((lay.hex, stop), ()):
                if owner in state.corporations:
                    state.layout = state.layout.without_one(owner, (lay.hex, stop))
                    state.interrupt(ChooseHome(owner, lay.hex))
    for side in sides:
        fire(state, Event("edge_crossed", lay.by, hex=lay.hex, other=side.kind))
    fire(state, Event("tile_laid", lay.by, hex=lay.hex))


def connected_lays(
    state: State,
    corporation: Corporation,
    may_cover: Callable[[str], bool],
    terms: Terms = USUAL,
    hexes: Iterable[str] | None = None,
) -> Iterator[LayTile]:
    """Every ordinary lay that the corporation can reach and pay for, over colours that it may.

    With `hexes`, only those on them.
    """
    track, layout, by = state.rules.track, state.layout, corporation.id
    blocked, entries = blocked_hexes(state), reached(state, by).entries
    funds = corporation.cash + CREDIT.ask(state, by, 0)
    if hexes is None:
        hexes = entries if track.connected else layout.map.hexes
    for name in hexes:
        if name in blocked or not may_cover(layout.tile(name).color):
            continue
        ends = entries.get(name, ())
        for fit in candidates(state, by, name):
            if (
                fit.tile.name not in track.special
                and allowed(objections_to_reach(state, by, name, fit, ends))
                and cost(state, by, name, fit.tile, terms) <= funds
            ):
                yield LayTile(by, name, fit.tile.name, fit.tile.rotation)


def objections_to_lay(state: State, lay: LayTile, fit: Fit) -> Iterator[RuleError]:
    """Why a tile that fits may not be laid without a power."""
    track = state.rules.track
    if lay.tile in track.special:
        yield RuleError("special_tiles", f"tile {lay.tile} is laid only by a power")
    ends = reached(state, lay.by).entries.get(lay.hex, ())
    yield from objections_to_reach(state, lay.by, lay.hex, fit, ends)
