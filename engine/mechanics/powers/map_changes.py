"""Effects that take back what is on the map: tiles are removed, or a station is moved."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, stations
from rules18xx.engine.game.actions import Action, LayTile, Pass, PlaceStation
from rules18xx.engine.game.board import NEUTRAL
from rules18xx.engine.game.powers import Effect, Event, Held, note_use
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.track.board import StopId

RULE = "privates"
TILE_GIVEN_UP = Note("game", "tile_given_up", "")
"""The private, if any, whose owner moved a station and declined the tile that came with it."""


@frozen
class RemoveTiles(Effect):
    """Tiles of this colour on these hexes go back to the supply. Stations stay."""

    hexes: tuple[str, ...]
    color: str

    def happen(self, state: State, held: Held, event: Event) -> None:
        for name in self.hexes:
            tile = state.layout.laid.get(name)
            if tile and tile.color == self.color:
                last = len(state.layout.map.hexes[name].tile.stops) - 1
                moved = tuple(min(stop, last) for stop in range(len(tile.stops)))
                state.layout = state.layout.with_tile(name, None, moved)
                state.say(held.power.rule, f"Tile {tile.name} is removed from {name}")


@frozen
class LiftStation(Action):
    """Picks up one of the company's stations, which the power of `private` then puts elsewhere."""

    name = "lift_station"
    hex: str
    private: str
    stop: int = 0

    @property
    def uses_power(self) -> bool:
        return True


@frozen
class MoveStation(Effect):
    """One of the owner's stations moves, free and with no route, to one of `hexes` from elsewhere.

    With `neutral_for_home`, a neutral station takes the place of a home that moves. With
    `then_tile`, the owner may then build on the new hex, on top of the turn's tiles.
    """

    handles = (LiftStation,)
    hexes: tuple[str, ...]
    neutral_for_home: bool = False
    then_tile: bool = False

    def holds_turn(self, state: State, held: Held) -> bool:
        return True

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.private and (by := held.user(state) or "") in state.corporations:
            for name, stop in state.layout.stations(by):
                lift = LiftStation(by, name, held.private.id, stop)
                if allowed(self._objections(state, lift)):
                    yield lift

    def destinations(self, state: State, by: str) -> Iterator[StopId]:
        """The cities to which the company's station could go."""
        for name in self.hexes:
            for city in stations.cities(state, name):
                if allowed(stations.objections_to_space(state, by, (name, city))):
                    yield name, city

    def _leaves_neutral(self, state: State, lift: LiftStation) -> bool:
        return self.neutral_for_home and lift.hex == state.corporation(lift.by).charter.home

    def _objections(self, state: State, lift: LiftStation) -> Iterator[RuleError]:
        layout, by, name = state.layout, lift.by, lift.hex
        if by not in layout.tokens.get((name, lift.stop), ()):
            yield RuleError("stations", f"{by} has no station in that city of {name}")
        if name in self.hexes:
            yield RuleError("station_move", f"{lift.private} moves no station away from {name}")
        owners = (each for stop, each in layout.tokens.items() if stop[0] == name)
        if self._leaves_neutral(state, lift) and not all(map(layout.neutral.isdisjoint, owners)):
            yield RuleError(
                "station_move", f"{by}'s home stays, since {name} has a neutral station"
            )
        if not any(self.destinations(state, by)):
            yield RuleError(RULE, f"{lift.private} has nowhere to move a station to")

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, LiftStation)
        state.enforce(self._objections(state, action))
        stop = (action.hex, action.stop)
        state.layout = state.layout.without_one(action.by, stop)
        state.say(RULE, f"{action.by} lifts its station from {action.hex} with {action.private}")
        if self._leaves_neutral(state, action):
            owner = min(state.layout.neutral - {NEUTRAL}, default=NEUTRAL)
            state.layout = state.layout.with_station(owner, stop)
            state.say(RULE, f"A neutral station takes its place on {action.hex}")
        state.interrupt(PutStationDown(action.by, action.private, self))
        note_use(state, held, action.hex)


@frozen
class PutStationDown(Step):
    """A company says where the station that it has lifted goes."""

    name = "moved_station"
    handles = (PlaceStation,)
    corporation: str
    private: str
    effect: MoveStation

    def waiting(self, state: State) -> str | None:
        return self.corporation

    def actions(self, state: State) -> Iterator[Action]:
        by = self.corporation
        return (PlaceStation(by, *stop) for stop in self.effect.destinations(state, by))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        where = ", ".join(self.effect.hexes)
        yield RuleError("station_move", f"the station must go in a free space of {where}")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceStation)
        stop = (action.hex, action.stop)
        state.enforce(stations.objections_to_space(state, action.by, stop))
        if action.hex not in self.effect.hexes:
            state.enforce(self.objections_to_pass(state))
        self.finish(state)
        stations.place(state, state.corporations[action.by], stop, 0, RULE, extra=True)
        if self.effect.then_tile:
            state.interrupt(TileUnderStation(action.by, self.private, action.hex))


@frozen
class TileUnderStation(Step):
    """A company may lay or upgrade, by the usual rules, where it has just moved a station."""

    name = "private_track"
    handles = (LayTile,)
    corporation: str
    private: str
    hex: str

    def waiting(self, state: State) -> str | None:
        return self.corporation

    def actions(self, state: State) -> Iterator[Action]:
        offers = lays.connected_lays(state, state.corporations[self.corporation], lambda _: True)
        return (lay for lay in offers if lay.hex == self.hex)

    def decline(self, state: State, action: Pass) -> None:
        TILE_GIVEN_UP.set(state, self.private)
        state.say(RULE, f"{action.by} gives up the tile of {self.private}")
        self.finish(state)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        if action.hex != self.hex:
            raise RuleError(RULE, f"the tile of {self.private} goes on {self.hex}")
        fit = lays.checked_fit(state, action)
        state.enforce(lays.objections_to_lay(state, action, fit))
        self.finish(state)
        lays.build(state, action, fit)
