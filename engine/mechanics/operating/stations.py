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

_PRICES = (stations.LIST_PRICE, stations.STATION_COST)


@frozen
class HomeStations(Step):
    """In a turn, places that corporation's home station; before the turns, all that are due."""

    name = "home_stations"

    def begin(self, state: State) -> None:
        if state.cursor.actor:
            stations.place_home(state, state.operating)
            return
        for moment in ("stock_round_end", "round_start"):
            for corporation in state.corporations.values():
                if corporation.floated:
                    stations.place_home(state, corporation, moment)


@frozen
class PlaceStations(Step):
    """The step in which stations, and whatever takes a station's place, are put on the map."""

    name = "station"
    rules: StationRules

    def parts(self) -> Iterable[object]:
        return (Placing(self.rules),)


@frozen
class Placing(Move[PlaceStation]):
    """The corporation's next station, at its printed cost unless something adjusts that."""

    handles = (PlaceStation,)
    steps = (PlaceStations.name, "track_and_station")
    rules: StationRules

    def holds_turn(self, state: State) -> bool:
        has_one = state.operating.stations and not self.rules.is_spent(state)
        return bool(has_one) and any(self.legal(state))

    def candidates(self, state: State) -> Iterator[PlaceStation]:
        corporation = state.operating
        if allowed(self._objections_to_any(state)):
            yield from (PlaceStation(corporation.id, *stop) for stop in self.rules.spaces(state))

    def _objections_to_any(self, state: State) -> Iterator[RuleError]:
        costs, varies = state.operating.stations, not state.rules.heeded.isdisjoint(_PRICES)
        return self.rules.objections_to_another(state, (0,) if varies and costs else costs)

    def objections(self, state: State, action: PlaceStation) -> Iterator[RuleError]:
        corporation, stop = state.operating, (action.hex, action.stop)
        yield from self._objections_to_any(state)
        yield from self.rules.objections(state, stop)
        if corporation.stations:
            price = stations.price(state, corporation, stop)
            yield from state.objections_to_cost(corporation, price)

    def perform(self, state: State, action: PlaceStation) -> None:
        corporation, stop = state.operating, (action.hex, action.stop)
        price = stations.price(state, corporation, stop)
        stations.place(state, corporation, stop, price, "token_costs")
        stations.PLACED.set(state, stations.PLACED.get(state) + 1)


@frozen
class SharedHexes:
    """Hexes on which a company may have a station in each city."""

    hexes: tuple[str, ...]

    @stations.SHARES_HEX.answered
    def allow(self, state: State, name: str, usual: bool) -> bool:
        return usual or name in self.hexes
