"""The tiles and stations on the map."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import field, replace
from typing import TYPE_CHECKING, Any, NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.hexes import HexMap
from rules18xx.engine.track.tiles import Tile

if TYPE_CHECKING:
    from rules18xx.engine.game.reach import Reach

Tokens = Mapping[StopId, tuple[str, ...]]
NEUTRAL = "neutral"
"""The owner of a station that is nobody's, and lets everybody through its city."""
OBSTACLE = "obstacle"
"""The owner of a station that is nobody's, and blocks as a rival's does."""
GONE = -1
"""The new number of a stop that a tile does away with."""


class Place(NamedTuple):
    """A space kept for a company or private. With no `stop`, any one space of the hex will do."""

    owner: str
    hex: str
    stop: int | None


@frozen
class Layout:
    """Never changed in place, so copies of a game share it and what it has worked out.

    `supply` counts the tiles left, None meaning no limit. `reserved` holds the homes that await
    their stations, with a stop of None where the city is yet to be chosen; `kept` holds other
    spaces that are spoken for.

    `tokens` holds the stations in the spaces, which may overfill a city. Any name can own one: a
    station that belongs to no company in play is an obstacle. A city with a station of one of the
    `neutral` owners blocks nobody. Stations `outside` the spaces need none and fill none. `added`
    lists a city once for each space that it has beyond those on its tile.
    """

    map: HexMap
    supply: Mapping[str, int | None]
    reserved: Mapping[str, tuple[str, int | None]]
    laid: Mapping[str, Tile] = field(default_factory=dict)
    tokens: Tokens = field(default_factory=dict)
    kept: tuple[Place, ...] = ()
    neutral: frozenset[str] = frozenset({NEUTRAL})
    outside: Tokens = field(default_factory=dict)
    added: tuple[StopId, ...] = ()
    walks: dict[tuple[object, ...], Reach] = field(default_factory=dict, compare=False, repr=False)
    _boards: dict[tuple[str, ...], Board] = field(
        default_factory=dict, init=False, compare=False, repr=False
    )

    def but(self, **changes: Any) -> Layout:
        """The same with other values in these fields."""
        return replace(self, walks={}, **changes)

    def tile(self, name: str) -> Tile:
        """The tile laid on a hex, or else what is printed there."""
        return self.laid.get(name) or self.map.hexes[name].tile

    def board(self, colors: tuple[str, ...] = ()) -> Board:
        """The same as trains find it, where a city blocks if its stations fill its spaces."""
        if (board := self._boards.get(colors)) is None:
            seen = next(iter(self._boards.values()), None)
            laid, tokens = (seen.laid, seen.tokens) if seen else self._as_trains_find_it()
            board = self._boards[colors] = Board(self.map, laid, tokens, colors)
        return board

    def _as_trains_find_it(self) -> tuple[Mapping[str, Tile], Tokens]:
        is_ordinary = self.neutral.isdisjoint
        if all(map(is_ordinary, self.tokens.values())) and not (self.outside or self.added):
            return self.laid, self.tokens
        unusual = [stop for stop, owners in self.tokens.items() if not is_ordinary(owners)]
        laid, tokens = dict(self.laid), dict(self.tokens)
        for stop in dict.fromkeys((*unusual, *self.outside, *self.added)):
            (name, index), owners = stop, self.tokens.get(stop, ()) + self.outside.get(stop, ())
            tile = laid.get(name) or self.tile(name)
            room = max(self.vacancies(stop), stop in unusual)
            city = replace(tile.stops[index], slots=len(owners) + room)
            laid[name] = replace(tile, stops=(*tile.stops[:index], city, *tile.stops[index + 1 :]))
            if owners:
                tokens[stop] = owners
        return laid, tokens

    def stations(self, corporation: str) -> list[StopId]:
        """The cities in which a corporation has a station."""
        found = [stop for stop, owners in self.tokens.items() if corporation in owners]
        if self.outside:
            found += (stop for stop, owners in self.outside.items() if corporation in owners)
        return found

    def vacancies(self, stop: StopId) -> int:
        """How many of a stop's spaces hold no station, reserved or not; below 0 if overfull."""
        spaces = self.tile(stop[0]).stops[stop[1]].slots + self.added.count(stop)
        return spaces - len(self.tokens.get(stop, ()))

    def with_tile(self, name: str, tile: Tile | None, moved: tuple[int, ...]) -> Layout:
        """After a lay, or with None after the hex is cleared. `moved` renumbers its old stops."""
        supply, laid = dict(self.supply), dict(self.laid)
        for kind, change in ((tile, -1), (laid.get(name), 1)):
            if kind is not None and (left := supply[kind.name]) is not None:
                supply[kind.name] = left + change
        if tile is None:
            del laid[name]
        else:
            laid[name] = tile
        if all(new == index for index, new in enumerate(moved)):
            return self.but(supply=supply, laid=laid)

        def renumbered(where: str, stop: Any) -> Any:
            return where, moved[stop] if where == name and stop is not None else stop

        def carried(old: Tokens) -> Tokens:
            new: dict[StopId, tuple[str, ...]] = {}
            for stop, owners in old.items():
                if (to := renumbered(*stop))[1] != GONE:
                    new[to] = new.get(to, ()) + owners
            return new

        homes = {owner: renumbered(*home) for owner, home in self.reserved.items()}
        places = (Place(owner, *renumbered(*where)) for owner, *where in self.kept)  # type: ignore
        return self.but(
            supply=supply,
            laid=laid,
            tokens=carried(self.tokens),
            outside=carried(self.outside),
            reserved={owner: home for owner, home in homes.items() if home[1] != GONE},
            kept=tuple(place for place in places if place.stop != GONE),
            added=tuple(renumbered(*stop) for stop in self.added),
        )

    def with_station(self, owner: str, stop: StopId, outside: bool = False) -> Layout:
        """After a station is placed, which takes up the owner's home and its place on the hex."""
        old = self.outside if outside else self.tokens
        return self.but(
            reserved={each: home for each, home in self.reserved.items() if each != owner},
            kept=tuple(place for place in self.kept if place[:2] != (owner, stop[0])),
            **{"outside" if outside else "tokens": {**old, stop: (*old.get(stop, ()), owner)}},
        )

    def without(self, owner: str, name: str | None = None) -> Layout:
        """After an owner's stations and reservations are lifted, from one hex or from all."""

        def rest(old: Tokens) -> Tokens:
            left = {
                stop: tuple(o for o in owners if o != owner or name not in (None, stop[0]))
                for stop, owners in old.items()
            }
            return {stop: owners for stop, owners in left.items() if owners}

        freed = self.releasing(owner, name)
        return freed.but(tokens=rest(self.tokens), outside=rest(self.outside))

    def without_one(self, owner: str, stop: StopId) -> Layout:
        """After one of an owner's stations is lifted from a city's spaces."""
        owners = list(self.tokens[stop])
        owners.remove(owner)
        tokens = {**self.tokens, stop: tuple(owners)}
        return self.but(tokens={city: left for city, left in tokens.items() if left})

    def keeping(self, owner: str, name: str, stop: int | None) -> Layout:
        """With one more space kept for a company or private."""
        return self.but(kept=(*self.kept, Place(owner, name, stop)))

    def releasing(self, owner: str, name: str | None = None) -> Layout:
        """With nothing reserved or kept for this owner, on one hex or on any."""

        def stays(whose: str, where: str) -> bool:
            return whose != owner or name not in (None, where)

        return self.but(
            reserved={each: home for each, home in self.reserved.items() if stays(each, home[0])},
            kept=tuple(place for place in self.kept if stays(place.owner, place.hex)),
        )
