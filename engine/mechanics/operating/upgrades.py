"""Upgrades outside the usual order, and limits on which tile may be chosen."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays
from rules18xx.engine.game.actions import LayTile
from rules18xx.engine.game.lay_costs import LAY_COST, Work
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.game.stations import cities
from rules18xx.engine.game.tiles import Fit, Fits, forced_fit
from rules18xx.engine.track.tiles import BLANK, CITY, TOWN, Tile


def _forced(old: Tile, tiles: Iterable[Tile]) -> Fits:
    return {
        (tile.name, rotation): fit
        for tile in tiles
        for rotation in range(6)
        if (fit := forced_fit(old, tile.rotated(rotation)))
    }


@frozen
class TownUpgrades:
    """What a town tile may become besides a larger town, by its number of towns.

    A `city` is of the next colour. `city_or_plain` keeps the colour, and both keep the exits and
    the label. Before `start` no town tile is upgraded at all.
    """

    becomes: Mapping[int, Literal["city", "city_or_plain"]]
    start: Moment | None

    @lays.FITS.answered
    def extend(self, state: State, name: str, fits: Fits) -> Fits:
        old, track = state.layout.tile(name), state.rules.track
        if not old.stops or any(stop.kind != TOWN for stop in old.stops):
            return fits
        if old.color != BLANK and self.start and not self.start.reached(state):
            return {}
        becomes = None if old.color == BLANK else self.becomes.get(len(old.stops))
        becomes = "city" if any(stop.to_city for stop in old.stops) else becomes
        order = (BLANK, *track.colors, None)
        if becomes is None or old.color not in order:
            return fits
        color = order[order.index(old.color) + (becomes == "city")]
        shapes = ([CITY],) if becomes == "city" else ([CITY], [])
        tiles = (
            tile
            for tile in track.tiles.values()
            if (tile.color, tile.label) == (color, old.label)
            and [stop.kind for stop in tile.stops] in shapes
            and (old.name, tile.name) not in track.barred
        )
        return {**fits, **_forced(old, tiles)}


@frozen
class ExtraUpgrade:
    """Any of the `old` tiles may be replaced by any of the `new`, which keeps its exits.

    With no `old` tiles, the new ones go on the `hexes` as printed.
    """

    old: tuple[str, ...]
    new: tuple[str, ...]
    hexes: tuple[str, ...]
    start: Moment | None
    rotations: tuple[int, ...]

    @lays.FITS.answered
    def extend(self, state: State, name: str, fits: Fits) -> Fits:
        old, is_laid = state.layout.tile(name), name in state.layout.laid
        is_old = is_laid and old.name in self.old if self.old else not is_laid
        if not is_old or (self.hexes and name not in self.hexes):
            return fits
        if self.start and not self.start.reached(state):
            return fits
        more = _forced(state.layout.tile(name), (state.rules.track.tiles[t] for t in self.new))
        return {**fits, **{key: fit for key, fit in more.items() if key[1] in self.rotations}}


@frozen
class FinalTiles:
    """Tiles that nothing replaces."""

    tiles: tuple[str, ...]

    @lays.FITS.answered
    def bar(self, state: State, name: str, fits: Fits) -> Fits:
        old = state.layout.laid.get(name)
        return {} if old and old.name in self.tiles else fits


@frozen
class MostExits:
    """Of the tiles of one colour that a company could lay on a city, it takes a widest."""

    @objects_to(LayTile)
    def check(self, state: State, lay: LayTile) -> Iterator[RuleError]:
        chosen, layout = state.rules.track.tiles.get(lay.tile), state.layout
        if lay.private or not chosen or lay.hex not in layout.map.hexes:
            return
        ends = reached(state, lay.by).entries.get(lay.hex, ())
        for fit in lays.candidates(state, lay.by, lay.hex) if cities(state, lay.hex) else ():
            tile = fit.tile
            if (
                tile.color == chosen.color
                and len(tile.exits) > len(chosen.exits)
                and tile.name not in state.rules.track.special
                and allowed(lays.objections_to_reach(state, lay.by, lay.hex, fit, ends))
            ):
                reason = f"tile {tile.name} fits {lay.hex} and has more exits than tile {lay.tile}"
                yield RuleError("upgrade_exits", reason)
                return


@frozen
class PairedTiles:
    """Laying a tile also lays its partner, turned alike, on the next hex that it fits.

    The upgrade costs the terrain of both hexes.
    """

    partners: Mapping[str, str]

    def _partner(self, state: State, name: str, tile: Tile) -> tuple[str, Fit] | None:
        other = self.partners[tile.name]
        for there in state.layout.map.neighbors[name] if state.layout.supply[other] != 0 else ():
            old = state.layout.tile(there) if there else None
            future = state.layout.map.hexes[there].tile.future_label if there else None
            if there and old and (fit := state.rules.track.fit(old, other, tile.rotation, future)):
                return there, fit
        return None

    @lays.FITS.answered
    def with_room(self, state: State, name: str, fits: Fits) -> Fits:
        return {
            key: fit
            for key, fit in fits.items()
            if key[0] not in self.partners or self._partner(state, name, fit.tile)
        }

    @LAY_COST.answered
    def both_hexes(self, state: State, work: Work, usual: int) -> int:
        found = work.tile.name in self.partners and self._partner(state, work.hex, work.tile)
        return usual + lays.cost(state, work.by, found[0]) if found else usual

    @on("tile_laid")
    def lay_partner(self, state: State, event: Event) -> None:
        tile = state.layout.tile(name := event.hex or "")
        if tile.name in self.partners and (found := self._partner(state, name, tile)):
            there, fit = found
            state.layout = state.layout.with_tile(there, fit.tile, fit.moved)
            state.say("paired_tiles", f"Tile {fit.tile.name} goes on {there} with it")


@frozen
class BarredRotations:
    """The rotations in which each of these tiles may not be laid."""

    barred: Mapping[str, Sequence[int]]

    @objects_to(LayTile)
    def check(self, state: State, lay: LayTile) -> Iterator[RuleError]:
        if lay.rotation in self.barred.get(lay.tile, ()):
            yield RuleError("barred_rotations", f"tile {lay.tile} may not be turned that way")
