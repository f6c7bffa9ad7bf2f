"""Which tile can replace which, wherever they lie."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field
from functools import lru_cache
from itertools import pairwise, product
from typing import Literal, NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.board import GONE
from rules18xx.engine.track.tiles import BLANK, FIRST_STOP, JUNCTION, TOWN, FutureLabel, Tile

WATER = "blue"
UpgradeRule = Literal[
    "permissive",
    "semi_restrictive",
    "restrictive_except_cities",
    "restrictive",
    "all_new_track",
    "old_track",
]


class Fit(NamedTuple):
    """A turned tile that can replace another; `moved` gives the new number of each old stop.

    `new` holds the indexes of the pieces that it adds, `revalued` the stops that change value.
    """

    tile: Tile
    moved: tuple[int, ...]
    new: frozenset[int]
    revalued: frozenset[int]


Fits = Mapping[tuple[str, int], Fit]
"""By the name and rotation of the new tile."""


@frozen
class TrackRules:
    """`colors` is the order of upgrades. `special` tiles are laid only by a power.

    `town_upgrades` holds the numbers of towns with which a laid tile can still be upgraded.
    With `to_fixed_cities`, track may run to the blank side of a city that takes no tiles; with
    `to_bridges`, anyone's may run to the end of a bridge. `barred` holds (old, new) pairs of tiles.
    No hex costs less than `minimum_cost`. With `each_side_pays`, a costed side is paid for by each
    tile that runs to it, and otherwise once, when track first meets across it. The
    `upgrade_rule` does not hold on the `permissive_hexes`.
    """

    tiles: Mapping[str, Tile]
    colors: tuple[str, ...]
    special: frozenset[str]
    town_upgrades: frozenset[int]
    connected: bool
    upgrade_rule: UpgradeRule
    to_fixed_cities: bool = False
    to_bridges: bool = True
    barred: frozenset[tuple[str, str]] = frozenset()
    minimum_cost: int = 0
    each_side_pays: bool = False
    permissive_hexes: frozenset[str] = frozenset()
    _fits: dict[tuple[Tile, FutureLabel | None], Fits] = field(
        default_factory=dict, compare=False, repr=False
    )

    def fits(self, old: Tile, future: FutureLabel | None = None) -> Fits:
        """Every tile and rotation that can replace this one, on a hex with this future label."""
        found = self._fits.get((old, future))
        if found is None:
            found = self._fits[old, future] = {
                (name, rotation): fit
                for name, tile in self.tiles.items()
                if self._follows(old, tile, future)
                for rotation in range(6)
                if (fit := _fit(old, tile.rotated(rotation)))
            }
        return found

    def fit(
        self, old: Tile, name: str, rotation: int, future: FutureLabel | None = None
    ) -> Fit | None:
        """One entry of `fits`, without working out the others."""
        tile = self.tiles[name]
        if rotation in range(6) and self._follows(old, tile, future):
            return _fit(old, tile.rotated(rotation))
        return None

    def _follows(self, old: Tile, new: Tile, future: FutureLabel | None) -> bool:
        if (old.name, new.name) in self.barred:
            return False
        if WATER in (old.color, new.color):
            return old.color == new.color and not (old.track or old.stops)
        order = (BLANK, *self.colors)
        if (old.color, new.color) not in pairwise(order):
            return False
        future = old.future_label or future
        label = future.label if future and future.color == new.color else old.label
        regroups = label is not None and bool(old.stops and new.stops)
        if label != new.label or not (regroups or len(new.stops) == len(old.stops)):
            return False
        towns = _towns(old)
        may_grow = not towns or old.color == BLANK or towns in self.town_upgrades
        return may_grow and towns == _towns(new)


def _towns(tile: Tile) -> int:
    return [stop.kind for stop in tile.stops].count(TOWN)


def moved_ends(ends: Iterable[int], moved: tuple[int, ...]) -> list[int]:
    """Track ends of an old tile as the new one numbers them."""
    return [end if end < FIRST_STOP else FIRST_STOP + moved[end - FIRST_STOP] for end in ends]


def _sides(tile: Tile, stop: int) -> set[int]:
    """The edges to which a stop has track of its own."""
    return {far % 6 for far, _ in tile.links.get(FIRST_STOP + stop, ()) if far < JUNCTION}


def _joins(ends: Iterable[int]) -> frozenset[int]:
    """What a piece of track joins, in whichever lanes."""
    return frozenset([end % 6 if end < JUNCTION else end for end in ends])


def _fit(old: Tile, new: Tile) -> Fit | None:
    """How the new tile keeps all the old track, if it can. Stops keep their numbers if possible."""
    if not old.exits <= new.exits:
        return None
    if not (old.track or old.stops):
        return Fit(new, (), frozenset(range(len(new.track))), frozenset())
    return _fit_over_track(old, new)


@lru_cache(maxsize=4096)
def _fit_over_track(old: Tile, new: Tile) -> Fit | None:
    choices = [
        sorted(
            (
                n
                for n, each in enumerate(new.stops)
                if each.kind == stop.kind and _sides(old, index) <= _sides(new, n)
            ),
            key=lambda n: n != index,
        )
        for index, stop in enumerate(old.stops)
    ]
    pieces = [_joins(piece[:2]) for piece in new.track]
    joined = frozenset(end for piece in pieces if JUNCTION in piece for end in piece)
    for moved in product(*choices):
        kept = {_joins(moved_ends(piece[:2], moved)) for piece in old.track}
        if len(set(moved)) == min(len(old.stops), len(new.stops)) and all(
            len(k) == 1 or k in pieces or k <= joined for k in kept
        ):
            added = frozenset(index for index, piece in enumerate(pieces) if piece not in kept)
            pairs = zip(old.stops, moved, strict=True)
            revalued = frozenset(n for stop, n in pairs if stop.revenue != new.stops[n].revenue)
            return Fit(new, moved, added, revalued)
    return None


def forced_fit(old: Tile, new: Tile) -> Fit | None:
    """How a tile of any sort replaces another whose exits it keeps. Stops may come and go."""
    if len(new.stops) >= len(old.stops) and (fit := _fit(old, new)):
        return fit
    if not old.exits <= new.exits:
        return None

    moved = tuple(
        max(
            (n for n, each in enumerate(new.stops) if each.kind == stop.kind),
            key=lambda n: len(_sides(old, index) & _sides(new, n)),
            default=GONE,
        )
        for index, stop in enumerate(old.stops)
    )
    return Fit(new, moved, frozenset(range(len(new.track))), frozenset(range(len(new.stops))))


def is_empty(color: str) -> bool:
    """Whether a tile laid over this colour is a new tile rather than an upgrade."""
    return color in (BLANK, WATER)
