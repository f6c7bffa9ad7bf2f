"""Room for stations, and home stations."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import ClassVar, NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.board import Place
from rules18xx.engine.game.distances import distances
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.reach import places_for, reached, walk
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.tiles import CITY

PLACED = Note("turn", "stations_placed", 0)
BARRED_HEXES = Query[Corporation, Mapping[str, RuleError]]("barred_hexes")
"""The hexes that are closed to one corporation's stations, each with the reason."""


class Site(NamedTuple):
    """A city in which a corporation would place its next station."""

    by: str
    stop: StopId


LIST_PRICE = Query[Site, int]("station_list_price", lambda site: site.by)
"""What the title's own rule makes of the cost on the charter."""
STATION_COST = Query[Site, int]("station_cost", lambda site: site.by)
"""What a station costs, once special prices and discounts are applied to the list price."""
REMOTE = Query[Corporation, tuple[StopId, ...]]("remote_cities")
"""The cities in which a corporation may place the turn's station with no track to them."""
HOME_TAKES_HEX = Query[str, bool]("home_takes_hex", whose=None)
"""Whether a home whose city is yet to be chosen closes its whole hex, or keeps just one space."""
HOME_TIMING = Query[Corporation, str]("home_timing")
"""When a company's home station is placed, as a value of `home_token_timing`."""
HOME_CHOICE = Query[Corporation, Step | None]("home_choice")
"""The step in which a company that has no printed home chooses one."""
HOME_SITES = Query[Corporation, tuple[StopId, ...]]("home_sites")
"""The cities to one of which a company with no printed home adds a space for it."""
SHARES_HEX = Query[str, bool]("shares_hex", whose=None)
"""Whether a corporation may have stations in several cities of this hex."""


def cities(state: State, name: str) -> list[int]:
    """The numbers of the stops of a hex that are cities."""
    return [index for index, stop in enumerate(state.layout.tile(name).stops) if stop.kind == CITY]


def objections_to_space(
    state: State, owner: str, stop: StopId, claims: tuple[str, ...] = ()
) -> Iterator[RuleError]:
    """Why a city has no room for this owner's station. It may use what is kept for `claims`."""
    layout, (name, index) = state.layout, stop
    if name not in layout.map.hexes or index not in (numbers := cities(state, name)):
        yield RuleError("stations", f"{name} has no city numbered {index}")
        return
    free = layout.vacancies(stop)
    if free <= 0:
        yield RuleError("stations", f"the city on {name} is full")
    own = [city for where, city in layout.stations(owner) if where == name]
    if own and (index in own or not SHARES_HEX.ask(state, name, False)):
        yield RuleError("stations", f"{owner} already has a station on {name}")
    homes = [Place(whose, *home) for whose, home in layout.reserved.items() if home[0] == name]
    places = [*homes, *(place for place in layout.kept if place.hex == name)]
    spare = places and sum(max(0, layout.vacancies((name, number))) for number in numbers)
    for left, place in enumerate(p for p in places if p.owner not in (owner, *claims)):
        is_home = place in homes
        free -= place.stop == index
        closed = place.stop is None and is_home and HOME_TAKES_HEX.ask(state, place.owner, True)
        if closed or (place.stop == index and free <= 0) or (spare or 0) - left <= 1 <= free:
            purpose = "as the home of" if is_home else "for"
            yield RuleError("stations", f"{name} is reserved {purpose} {place.owner}")


def price(state: State, corporation: Corporation, stop: StopId) -> int:
    """What the corporation's next station costs in this city."""
    site = Site(corporation.id, stop)
    return STATION_COST.ask(state, site, LIST_PRICE.ask(state, site, corporation.stations[0]))


def place(
    state: State,
    corporation: Corporation,
    stop: StopId,
    price: int,
    rule: str,
    *,
    extra: bool = False,
    outside: bool = False,
) -> None:
    """Puts the corporation's next station in a city, or an `extra` one from outside its supply.

    It stands `outside` the city's spaces, or else in one: a city that has none left is overfilled.
    """
    state.pay(corporation, state.bank, price)
    if not extra:
        corporation.stations = corporation.stations[1:]
    state.layout = state.layout.with_station(corporation.id, stop, outside)
    terms = f" for {state.rules.money(price)}" if price else ""
    state.say(rule, f"{corporation.id} places a station on {stop[0]}{terms}")
    fire(state, Event("station_placed", corporation.id, hex=stop[0]))


def return_doubles(state: State, name: str) -> None:
    """A company left with two stations in one city, as when cities merge, takes one back."""
    for stop in [(name, number) for number in cities(state, name)]:
        for owner, count in Counter(state.layout.tokens.get(stop, ())).items():
            corporation = state.corporations.get(owner)
            for _ in range(count - 1):
                if corporation and corporation.charter.stations:
                    state.layout = state.layout.without_one(owner, stop)
                    corporation.stations += corporation.charter.stations[-1:]
                    state.say("stations", f"{owner} takes back its second station on {name}")


@frozen
class StationRules:
    """`per_turn` is None without a limit. `reach` is a value of `token_reach`."""

    per_turn: int | None
    reach: str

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
        """The cities that the operating corporation reaches, or need not, and that are not full."""
        remote = dict.fromkeys(REMOTE.ask(state, state.operating, ()))
        stops = {**self._reached(state), **remote} if remote else self._reached(state)
        return (stop for stop in stops if state.layout.vacancies(stop) > 0)

    def objections(self, state: State, stop: StopId, owner: str = "") -> Iterator[RuleError]:
        """Why the operating corporation's station may not go here, as its own or the `owner`'s."""
        yield from objections_to_space(state, owner or state.cursor.actor, stop)
        if barred := BARRED_HEXES.ask(state, state.operating, {}).get(stop[0]):
            yield barred
        if stop not in self._reached(state) and stop not in REMOTE.ask(state, state.operating, ()):
            origin = "its home" if self.reach == "connected_to_home" else "a station"
            reason = f"{state.cursor.actor} has no track from {origin} to the city on {stop[0]}"
            within = " within its trains' range" * (self.reach == "train_range")
            yield RuleError("token_reach", reason + within)

    def _reached(self, state: State) -> Mapping[StopId, object]:
        corporation, layout = state.operating, state.layout
        by, places = corporation.id, places_for(state, corporation.id)
        if self.reach == "connected":
            return reached(state, by).stops
        starts = layout.stations(by)
        if self.reach == "connected_to_home":
            homes = [stop for stop in starts if stop[0] == corporation.charter.home]
            return walk(layout, by, homes, places=places).stops
        if self.reach == "connected_past_full_cities":
            return walk(layout, by, starts, unblocked=True, places=places).stops
        if self.reach == "connected_with_reversal":
            return distances(layout, by, starts, reverses=True)
        trains = state.rules.running.trains
        limits = [r.visit for t in corporation.trains for r in trains[t].reach if CITY in r.kinds]
        counted = distances(layout, by, starts, in_stops=True)
        return {
            stop: None for stop, far in counted.items() if any(n is None or far < n for n in limits)
        }


def home_timing(state: State, corporation: Corporation) -> str:
    """When the company's home station is due."""
    return HOME_TIMING.ask(state, corporation, state.rules.home_timing)


def place_home(state: State, corporation: Corporation, moment: str | None = None) -> None:
    """Places the home station, free, unless it is there already or is due at another `moment`."""
    if corporation.home_placed or moment not in (None, home_timing(state, corporation)):
        return
    if corporation.id not in state.layout.reserved:
        if choice := HOME_CHOICE.ask(state, corporation, None):
            corporation.home_placed = True
            state.interrupt(choice)
        return
    corporation.home_placed = True
    name, city = state.layout.reserved[corporation.id]
    if city is None and state.layout.tile(name).track:
        corporation.stations = corporation.stations[1:]
        state.interrupt(ChooseHome(corporation.id, name))
    else:
        free = (n for n in cities(state, name) if state.layout.vacancies((name, n)) > 0)
        stop = (name, next(free, cities(state, name)[0]) if city is None else city)
        place(state, corporation, stop, 0, "home_token_timing")
    fire(state, Event("home_placed", corporation.id, hex=name))


@frozen
class ChooseCity(Step):
    """Play waits for a corporation to pick a city for a station, if one is open to it."""

    handles: ClassVar[tuple[type[Action], ...]] = (PlaceStation,)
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
