"""Room for stations, and home stations."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.reach import reached, walk
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.tiles import CITY

PLACED = Note("turn", "stations_placed", 0)
BARRED_HEXES = Query[Corporation, Mapping[str, RuleError]]("barred_hexes")
"""The hexes that are closed to one corporation's stations, each with the reason."""


def cities(state: State, name: str) -> list[int]:
    """The numbers of the stops of a hex that are cities."""
    return [index for index, stop in enumerate(state.layout.tile(name).stops) if stop.kind == CITY]


def objections_to_space(state: State, corporation: str, stop: StopId) -> Iterator[RuleError]:
    """Why a city has no room for this corporation's station."""
    layout, (name, index) = state.layout, stop
    if name not in layout.map.hexes or index not in (numbers := cities(state, name)):
        yield RuleError("stations", f"{name} has no city numbered {index}")
        return
    free = layout.vacancies(stop)
    if free <= 0:
        yield RuleError("stations", f"the city on {name} is full")
    if any(corporation in layout.tokens.get((name, number), ()) for number in numbers):
        yield RuleError("stations", f"{corporation} already has a station on {name}")
    for owner, (home, city) in layout.reserved.items():
        if home == name and owner != corporation and city in (None, index):
            free -= 1
            if city is None or free <= 0:
                yield RuleError("stations", f"{name} is reserved as the home of {owner}")


def place(state: State, corporation: Corporation, stop: StopId, price: int, rule: str) -> None:
    """Puts the corporation's next station in a city."""
    state.pay(corporation, state.bank, price)
    corporation.stations = corporation.stations[1:]
    state.layout = state.layout.with_station(corporation.id, stop)
    terms = f" for {state.rules.money(price)}" if price else ""
    state.say(rule, f"{corporation.id} places a station on {stop[0]}{terms}")
    fire(state, Event("station_placed", corporation.id, hex=stop[0]))


@frozen
class StationRules:
    """`per_turn` is None without a limit. With `from_home`, other stations extend no reach."""

    per_turn: int | None
    from_home: bool

    def is_spent(self, state: State) -> bool:
        """Whether the turn has had all the stations that it allows."""
        return PLACED.get(state) == self.per_turn

    def objections_to_another(
        self, state: State, costs: tuple[int, ...], counts: bool = True
    ) -> Iterator[RuleError]:
        """Why the operating corporation may not place the first station of these anywhere."""
        by = state.cursor.actor
        if not costs:
            yield RuleError("stations", f"{by} has no station left")
            return
        if counts and self.is_spent(state):
            yield RuleError("tokens_per_turn", f"{by} has placed this turn's station")
        yield from state.objections_to_cost(state.operating, costs[0])

    def spaces(self, state: State) -> Iterator[StopId]:
        """The cities that the operating corporation reaches and that are not full."""
        return (stop for stop in self._reached(state) if state.layout.vacancies(stop) > 0)

    def objections(self, state: State, stop: StopId) -> Iterator[RuleError]:
        """Why the operating corporation's station may not go in this city."""
        yield from objections_to_space(state, state.cursor.actor, stop)
        if barred := BARRED_HEXES.ask(state, state.operating, {}).get(stop[0]):
            yield barred
        if stop not in self._reached(state):
            origin = "its home" if self.from_home else "a station"
            reason = f"{state.cursor.actor} has no track from {origin} to the city on {stop[0]}"
            yield RuleError("token_reach", reason)

    def _reached(self, state: State) -> Mapping[StopId, None]:
        corporation, layout = state.operating, state.layout
        if not self.from_home:
            return reached(state, corporation.id).stops
        homes = [s for s in layout.stations(corporation.id) if s[0] == corporation.charter.home]
        return walk(layout, corporation.id, homes).stops


def place_home(state: State, corporation: Corporation) -> None:
    """Places the home station, free, unless it is there already."""
    if corporation.id not in state.layout.reserved or corporation.home_placed:
        return
    corporation.home_placed = True
    name, city = state.layout.reserved[corporation.id]
    if city is None and state.layout.tile(name).track:
        corporation.stations = corporation.stations[1:]
        state.interrupt(ChooseHome(corporation.id, name))
    else:
        stop = (name, cities(state, name)[0] if city is None else city)
        place(state, corporation, stop, 0, "home_token_timing")


@frozen
class ChooseCity(Step):
    """Play waits for a corporation to pick a city for a station, if one is open to it."""

    handles = (PlaceStation,)
    corporation: str

    def waiting(self, state: State) -> str | None:
        return self.corporation if any(self.actions(state)) else None


@frozen
class ChooseHome(ChooseCity):
    """A corporation says in which of its home hex's cities its station is."""

    name = "home_station"
    within_turn = True
    hex: str

    def actions(self, state: State) -> Iterator[Action]:
        for index in cities(state, self.hex):
            if state.layout.vacancies((self.hex, index)) > 0:
                yield PlaceStation(self.corporation, self.hex, index)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("stations", f"{self.corporation} must choose a city on {self.hex}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        state.layout = state.layout.with_station(self.corporation, (self.hex, action.stop))
        state.say("home_token_timing", f"{self.corporation} takes city {action.stop} of {self.hex}")
        self.finish(state)
