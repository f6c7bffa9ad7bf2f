"""Placing home stations and further ones."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import PlaceStation
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.game.stations import StationRules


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
class PlaceStations(Step):
    """The step in which stations, and whatever takes a station's place, are put on the map."""

    name = "station"
    rules: StationRules

    def parts(self) -> Iterable[object]:
        return (Placing(self.rules),)


@frozen
class Placing(Move[PlaceStation]):
    """The corporation's next station, at its printed cost."""

    handles = (PlaceStation,)
    steps = (PlaceStations.name,)
    rules: StationRules

    def candidates(self, state: State) -> Iterator[PlaceStation]:
        corporation = state.operating
        if allowed(self.rules.objections_to_another(state, corporation.stations)):
            yield from (PlaceStation(corporation.id, *stop) for stop in self.rules.spaces(state))

    def objections(self, state: State, action: PlaceStation) -> Iterator[RuleError]:
        yield from self.rules.objections_to_another(state, state.operating.stations)
        yield from self.rules.objections(state, (action.hex, action.stop))

    def perform(self, state: State, action: PlaceStation) -> None:
        corporation, stop = state.operating, (action.hex, action.stop)
        stations.place(state, corporation, stop, corporation.stations[0], "token_costs")
        stations.PLACED.set(state, stations.PLACED.get(state) + 1)
