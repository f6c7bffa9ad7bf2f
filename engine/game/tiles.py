"""Which tile can replace which, wherever they lie."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import field
from itertools import pairwise, product
from typing import Literal, NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.tiles import BLANK, FIRST_STOP, TOWN, Tile

WATER = "blue"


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


def is_empty(color: str) -> bool:
    """Whether a tile laid over this colour is a new tile rather than an upgrade."""
    return color in (BLANK, WATER)
