"""Placing home stations and further ones."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.rounds import OpenStep, Step
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.mechanics.powers import markers
from rules18xx.engine.track.board import StopId


@frozen
class HomeStations(Step):
    """In a turn, places that corporation's home station; before the turns, all that are due."""

    name = "home_stations"

    def begin(self, state: State) -> None:
        if state.cursor.actor:
            stations.place_home(state, state.operating)
        elif state.rules.home_timing == "round_start":
            for corporation in state.corporations.values():
                if corporation.floated:
                    stations.place_home(state, corporation)


@frozen
class PlaceStations(OpenStep):
    """`per_turn` is None without a limit. With `from_home`, other stations extend no reach."""

    name = "station"
    handles = (PlaceStation,)
    per_turn: int | None
    from_home: bool

    def actions(self, state: State) -> Iterator[Action]:
        corporation = state.operating
        if not corporation.stations or corporation.stations[0] > corporation.cash:
            return
        if not self.is_spent(state):
            yield from (PlaceStation(corporation.id, *stop) for stop in self.spaces(state))

    def is_spent(self, state: State) -> bool:
        """Whether the turn has had all the stations that it allows."""
        return stations.PLACED.get(state) == self.per_turn

    def spaces(self, state: State) -> Iterator[StopId]:
        """The cities that the corporation reaches and that have room for it."""
        for stop in self._reached(state):
            if state.layout.vacancies(stop) > 0 and allowed(_objections_to_space(state, stop)):
                yield stop

    def objections(self, state: State, stop: StopId) -> Iterator[RuleError]:
        """Why the corporation's station may not go in this city."""
        yield from _objections_to_space(state, stop)
        if stop not in self._reached(state):
            origin = "its home" if self.from_home else "a station"
            reason = f"{state.cursor.actor} has no track from {origin} to the city on {stop[0]}"
            yield RuleError("token_reach", reason)

    def _reached(self, state: State) -> Mapping[StopId, None]:
        corporation, layout = state.operating, state.layout
        if not self.from_home:
            return stations.reach(state, corporation.id).stops
        homes = [s for s in layout.stations(corporation.id) if s[0] == corporation.charter.home]
        return layout.walk(corporation.id, homes).stops

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceStation)
        corporation, stop = state.operating, (action.hex, action.stop)
        state.enforce(self.objections(state, stop))
        stations.place(state, corporation, stop, corporation.stations[0], "token_costs")
        stations.PLACED.set(state, stations.PLACED.get(state) + 1)


def _objections_to_space(state: State, stop: StopId) -> Iterator[RuleError]:
    yield from stations.objections_to_space(state, state.cursor.actor, stop)
    yield from markers.objections_to_station(state.operating, stop[0])
