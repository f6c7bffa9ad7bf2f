"""The tiles and stations on the map."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field
from typing import TYPE_CHECKING

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.hexes import HexMap
from rules18xx.engine.track.tiles import Tile

if TYPE_CHECKING:
    from rules18xx.engine.game.reach import Reach


@frozen
class Layout:
    """Never changed in place, so copies of a game share it and what it has worked out.

    `supply` counts the tiles left, None meaning no limit. `reserved` holds the homes that await
    their stations; a stop of None reserves the whole hex.
    """

    map: HexMap
    supply: Mapping[str, int | None]
    reserved: Mapping[str, tuple[str, int | None]]
    laid: Mapping[str, Tile] = field(default_factory=dict)
    tokens: Mapping[StopId, tuple[str, ...]] = field(default_factory=dict)
    walks: dict[tuple[str, bool], Reach] = field(default_factory=dict, compare=False, repr=False)

    def tile(self, name: str) -> Tile:
        """The tile laid on a hex, or else what is printed there."""
        return self.laid.get(name) or self.map.hexes[name].tile

    def board(self, colors: tuple[str, ...]) -> Board:
        """The same, as route finding reads it."""
        return Board(self.map, self.laid, self.tokens, colors)

    def stations(self, corporation: str) -> list[StopId]:
        """The cities in which a corporation has a station."""
        return [stop for stop, owners in self.tokens.items() if corporation in owners]

    def vacancies(self, stop: StopId) -> int:
        """How many of a stop's spaces hold no station, reserved or not."""
        return self.tile(stop[0]).stops[stop[1]].slots - len(self.tokens.get(stop, ()))

    def with_tile(self, name: str, tile: Tile, moved: tuple[int, ...]) -> Layout:
        """After a lay. `moved` gives the new number of each of the hex's old stops."""
        supply, old = dict(self.supply), self.laid.get(name)
        for kind, change in ((tile, -1), (old, 1)):
            if kind is not None and (left := supply[kind.name]) is not None:
                supply[kind.name] = left + change
        tokens, reserved = self.tokens, self.reserved
        if any(new != index for index, new in enumerate(moved)):
            tokens = {}
            for (where, index), owners in self.tokens.items():
                stop = (where, moved[index] if where == name else index)
                tokens[stop] = tokens.get(stop, ()) + owners
            reserved = {
                owner: (where, moved[home] if where == name and home is not None else home)
                for owner, (where, home) in reserved.items()
            }
        return Layout(self.map, supply, reserved, {**self.laid, name: tile}, tokens)

    def with_station(self, corporation: str, stop: StopId) -> Layout:
        """After a station is placed, which takes up any reservation of the corporation's."""
        tokens = {**self.tokens, stop: (*self.tokens.get(stop, ()), corporation)}
        return self._restationed(corporation, tokens)

    def without(self, corporation: str, name: str | None = None) -> Layout:
        """After a corporation's stations are lifted, from one hex or from all."""
        tokens = {
            stop: tuple(o for o in owners if o != corporation or name not in (None, stop[0]))
            for stop, owners in self.tokens.items()
        }
        return self._restationed(corporation, {s: o for s, o in tokens.items() if o})

    def _restationed(self, corporation: str, tokens: Mapping[StopId, tuple[str, ...]]) -> Layout:
        reserved = {owner: home for owner, home in self.reserved.items() if owner != corporation}
        return Layout(self.map, self.supply, reserved, self.laid, tokens)
