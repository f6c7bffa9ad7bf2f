"""Which tile may go where, at what cost."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import field
from itertools import pairwise, product
from typing import Literal, NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import LayTile
from rules18xx.engine.game.board import passable
from rules18xx.engine.game.powers import Effect, abilities, standing
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.game.stations import ChooseHome, can_cross
from rules18xx.engine.mechanics.powers.standing import Bridges, TerrainReward
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import BLANK, CITY, FIRST_STOP, JUNCTION, TOWN, Tile

WATER = "blue"
_FIXED = ("gray", "red", "blue")

TURN_COLORS = Note[tuple[str, ...]]("turn", "colors", ())
"""The colours that may be laid this turn, where they are not those of the phase."""


class Terms(NamedTuple):
    """What a special lay is excused: it may be `ahead` colours past the phase, or `free`."""

    ahead: int = 0
    free: bool = False


USUAL = Terms()


@frozen
class BlockHexes(Effect):
    """Nobody may build on these hexes."""

    hexes: tuple[str, ...]


@frozen
class TerrainDiscount(Effect):
    """The owner pays less on hexes that have this terrain and no other."""

    terrain: str
    amount: int


class Fit(NamedTuple):
    """A turned tile that can replace another; `moved` gives the new number of each old stop.

    `new` holds the indexes of the pieces that it adds, `revalued` the stops that change value.
    """

    tile: Tile
    moved: tuple[int, ...]
    new: frozenset[int]
    revalued: frozenset[int]


@frozen
class TrackRules:
    """`colors` is the order of upgrades. `special` tiles are laid only by a power.

    `town_upgrades` holds the numbers of towns with which a laid tile can still be upgraded.
    With `to_fixed_cities`, track may run to the blank side of a city that takes no tiles; with
    `to_bridges`, anyone's may run to the end of a bridge. `barred` holds (old, new) pairs of tiles.
    """

    tiles: Mapping[str, Tile]
    colors: tuple[str, ...]
    special: frozenset[str]
    town_upgrades: frozenset[int]
    connected: bool
    upgrade_rule: Literal[
        "permissive", "semi_restrictive", "restrictive_except_cities", "restrictive"
    ]
    to_fixed_cities: bool = False
    to_bridges: bool = True
    barred: frozenset[tuple[str, str]] = frozenset()
    _fits: dict[Tile, dict[tuple[str, int], Fit]] = field(
        default_factory=dict, compare=False, repr=False
    )

    def fits(self, old: Tile) -> dict[tuple[str, int], Fit]:
        """Every tile and rotation that can replace this one, wherever it lies."""
        found = self._fits.get(old)
        if found is None:
            found = self._fits[old] = {
                (name, rotation): fit
                for name, tile in self.tiles.items()
                if self._follows(old, tile)
                for rotation in range(6)
                if (fit := _fit(old, tile.rotated(rotation)))
            }
        return found

    def fit(self, old: Tile, name: str, rotation: int) -> Fit | None:
        """One entry of `fits`, without working out the others."""
        tile = self.tiles[name]
        if rotation in range(6) and self._follows(old, tile):
            return _fit(old, tile.rotated(rotation))
        return None

    def _follows(self, old: Tile, new: Tile) -> bool:
        if (old.name, new.name) in self.barred:
            return False
        if WATER in (old.color, new.color):
            return old.color == new.color and not (old.track or old.stops)
        order = (BLANK, *self.colors)
        if (old.color, new.color) not in pairwise(order):
            return False
        towns, new_towns = (sum(stop.kind == TOWN for stop in t.stops) for t in (old, new))
        if towns and old.color != BLANK and towns not in self.town_upgrades:
            return False
        merges = old.label is not None and len(new.stops) < len(old.stops)
        same = len(new.stops) == len(old.stops)
        return old.label == new.label and towns == new_towns and (same or merges)

    def objections_to_reach(
        self, state: State, corporation: str, name: str, fit: Fit, entries: Iterable[int]
    ) -> Iterator[RuleError]:
        """Why a corporation that enters the hex at these ends gains too little from the tile."""
        if not self.connected:
            return
        ends = moved_ends(entries, fit.moved)
        if not any(end in fit.tile.links for end in ends):
            yield RuleError("tile_lay_reach", f"{corporation} has no track to that tile on {name}")
            return
        rule = self.upgrade_rule
        if rule == "permissive" or len(fit.new) == len(fit.tile.track):
            return
        if rule == "restrictive_except_cities" and any(s.kind == CITY for s in fit.tile.stops):
            return
        pieces, stops = _walk_tile(state, corporation, name, fit, ends)
        revalues = rule == "semi_restrictive" and not stops.isdisjoint(fit.revalued)
        if pieces.isdisjoint(fit.new) and not revalues:
            gain = "new track or value" if rule == "semi_restrictive" else "new track"
            yield RuleError("upgrade_rule", f"the tile on {name} adds no {gain} for {corporation}")


def moved_ends(ends: Iterable[int], moved: tuple[int, ...]) -> list[int]:
    """Track ends of an old tile as the new one numbers them."""
    return [end if end < FIRST_STOP else FIRST_STOP + moved[end - FIRST_STOP] for end in ends]


def _fit(old: Tile, new: Tile) -> Fit | None:
    """How the new tile keeps all the old track, if it can. Stops keep their numbers if possible."""
    choices = [
        sorted(
            (n for n, s in enumerate(new.stops) if s.kind == stop.kind), key=lambda n: n != index
        )
        for index, stop in enumerate(old.stops)
    ]
    pieces = [frozenset(piece[:2]) for piece in new.track]
    for moved in product(*choices):
        kept = {frozenset(moved_ends(piece[:2], moved)) for piece in old.track}
        if len(set(moved)) == len(new.stops) and all(len(k) == 1 or k in pieces for k in kept):
            added = frozenset(index for index, piece in enumerate(pieces) if piece not in kept)
            pairs = zip(old.stops, moved, strict=True)
            revalued = frozenset(n for stop, n in pairs if stop.revenue != new.stops[n].revenue)
            return Fit(new, moved, added, revalued)
    return None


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


def is_empty(color: str) -> bool:
    """Whether a tile laid over this colour is a new tile rather than an upgrade."""
    return color in (BLANK, WATER)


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
        return bool(is_open or abilities(state, Bridges, by))
    if fixed.color == WATER and not fixed.track:
        return bool(abilities(state, Bridges, by))
    return state.rules.track.to_fixed_cities and any(stop.kind == CITY for stop in fixed.stops)


def _colors(state: State, by: str, ahead: int) -> tuple[str, ...]:
    colors = TURN_COLORS.get(state) or state.phase.tile_colors
    if ahead:
        colors += tuple(color for color in state.rules.track.colors if color not in colors)[:ahead]
    return (*colors, WATER) if abilities(state, Bridges, by) else colors


def blocked_hexes(state: State) -> dict[str, str]:
    """The hexes that nobody may build on, each with what blocks it."""
    return {
        name: held.private.id if held.private else "the rules"
        for effect, held in standing(state, BlockHexes)
        for name in effect.hexes
    }


def cost(state: State, payer: str, name: str) -> int:
    """What building on a hex costs this payer."""
    total = 0
    for amount, kinds in state.layout.tile(name).terrain:
        discounts = standing(state, TerrainDiscount, payer)
        total += max(0, amount - sum(d.amount for d, _ in discounts if kinds == (d.terrain,)))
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
    for reward in () if terms.free else abilities(state, TerrainReward, lay.by):
        if any(reward.terrain in terrain.kinds for terrain in old.terrain):
            amount = state.rules.money(reward.amount)
            state.say("corporations", f"{lay.by} receives {amount} for the {reward.terrain}")
            state.pay(state.bank, state.account(lay.by), reward.amount)
    state.layout = state.layout.with_tile(lay.hex, fit.tile, fit.moved)
    if not old.track and len(fit.tile.stops) > 1:
        # A station among cities that had no track now has a real choice to make.
        for stop in range(len(fit.tile.stops)):
            for owner in state.layout.tokens.get((lay.hex, stop), ()):
                state.layout = state.layout.without(owner, lay.hex)
                state.interrupt(ChooseHome(owner, lay.hex))
