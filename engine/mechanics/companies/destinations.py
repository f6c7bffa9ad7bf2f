"""Reaching a destination, and the cash, station and bonus that come of it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.destinations import (
    ARRIVED,
    DESTINATION,
    SEEKS,
    STATIONED,
    Destination,
    goal,
    home_cities,
)
from rules18xx.engine.game.distances import distances
from rules18xx.engine.game.facts import CORPORATION_FACTS, GIVEN, Facts
from rules18xx.engine.game.order import by_market
from rules18xx.engine.game.powers import Event, fire, on
from rules18xx.engine.game.reach import places_for, reached, walk
from rules18xx.engine.game.rounds import OPERATED, Step
from rules18xx.engine.game.runs import RUN
from rules18xx.engine.game.state import Corporation, Note, State, allowed
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.model import Area, Bonus, Run, Train
from rules18xx.engine.track.board import StopId
from rules18xx.engine.track.tiles import KINDS

RULE = "destinations"
ONCE = "destination_bonus"
"""The rule that one route earns the bonus. If it is waived, one of each class of train does."""
_SQUEEZED = Note[tuple[str, ...]]("game", "destination_spaces", ())
"""The hex of each space that has been added for a destination station."""
_HOME: Area = frozenset({"home"})
_GOAL: Area = frozenset({"destination"})
FROM_HOME = Bonus("destination", 0, (_HOME, _GOAL), once=True, again=_GOAL, multiplied=True)
AT_END = Bonus("destination", 0, (_GOAL,), on="ends", again=_GOAL)


@frozen
class PlaceDestinationStation(Action):
    """Places the free station that a company gains on reaching its destination."""

    name = "place_destination_station"


@frozen
class Station:
    """The terms of the destination station. One that is `outside` needs no space and fills none.

    A company that does not place an `optional` one gains an ordinary station, if that has a
    `spare_price`. The companies named in `from_start` place theirs with their home station.
    """

    optional: bool
    outside: bool
    spare_price: int | None
    from_start: frozenset[str]

    def place(self, state: State, company: Corporation, name: str) -> None:
        stop = (name, stations.cities(state, name)[0])
        STATIONED.set(state, STATIONED.get(state) | {company.id})
        if stop in state.layout.stations(company.id):
            company.stations += company.charter.stations[-1:]
            state.say(RULE, f"The destination station of {company.id} frees its other on {name}")
            return
        if not (self.outside or allowed(stations.objections_to_space(state, company.id, stop))):
            state.layout = state.layout.but(added=(*state.layout.added, stop))
            _SQUEEZED.set(state, (*_SQUEEZED.get(state), name))
        stations.place(state, company, stop, 0, RULE, extra=True, outside=self.outside)

    def forgo(self, state: State, company: Corporation) -> None:
        state.say(RULE, f"{company.id} places no station at its destination")
        if self.spare_price is not None:
            company.stations += (self.spare_price,)

    @on("tile_laid", "station_lifted")
    def close_up(self, state: State, event: Event) -> None:
        """An added space goes as soon as the city has room without it."""
        name, squeezed = event.hex or "", list(_SQUEEZED.get(state))
        while name in squeezed:
            stop = (name, stations.cities(state, name)[0])
            if not allowed(stations.objections_to_space(state, "", stop)):
                return
            added = list(state.layout.added)
            added.remove(stop)
            squeezed.remove(name)
            state.layout = state.layout.but(added=tuple(added))
            _SQUEEZED.set(state, tuple(squeezed))


@frozen
class Destinations:
    """Each company's destination, what counts as reaching it, and the rewards."""

    goals: Mapping[str, Destination]
    reached_by: Literal["track", "open_track", "train", "station"]
    cash: int
    station: Station | None
    bonus: Bonus | None

    @DESTINATION.answered
    def of(self, state: State, company: Corporation, _: Destination | None) -> Destination | None:
        return self.goals.get(company.id)

    def connection(self, state: State, company: Corporation) -> str | None:
        """The hex of its destination, if it has yet to arrive and is joined to it."""
        bound = goal(state, company)
        if bound is None or not SEEKS.ask(state, company, company.home_placed):
            return None
        layout, by, any_track = state.layout, company.id, self.reached_by == "track"
        is_from_home = not (any_track or bound.origin)
        if is_from_home and reached(state, by).entries.keys().isdisjoint(bound.hexes):
            return None
        origin = bound.origin or company.charter.home
        if any_track and origin and origin not in bound.hexes:
            is_built = layout.tile(origin).track and any(layout.tile(n).track for n in bound.hexes)
            if not is_built:
                return None
        starts = home_cities(state, company)
        if origin and not is_from_home:
            starts = [(origin, city) for city in stations.cities(state, origin)]
        reach = walk(layout, by, starts, unblocked=any_track, places=places_for(state, by))
        for name in bound.hexes:
            if any_track and any(e in layout.tile(name).links for e in reach.entries.get(name, ())):
                return name
            if any(where == name for where, _ in reach.stops) and (
                self.reached_by != "train" or _could_run(state, company, starts, name)
            ):
                return name
        return None

    def arrive(self, state: State, company: Corporation, name: str) -> None:
        ARRIVED.set(state, ARRIVED.get(state) | {company.id})
        state.say(RULE, f"{company.id} reaches its destination, {name}")
        if self.cash:
            state.say(RULE, f"{company.id} receives {state.rules.money(self.cash)}")
            state.pay(state.bank, company, self.cash)
        if self.station:
            state.interrupt(DestinationStation(company.id, name, self.station))
        fire(state, Event("destination_reached", company.id, hex=name))

    @on("station_placed")
    def arrive_by_station(self, state: State, event: Event) -> None:
        company = state.corporations.get(event.corporation or "")
        bound = goal(state, company) if company and self.reached_by == "station" else None
        if company and bound and event.hex in bound.hexes:
            self.arrive(state, company, event.hex or "")

    @on("home_placed")
    def start_there(self, state: State, event: Event) -> None:
        if self.station and (by := event.corporation or "") in self.station.from_start:
            ARRIVED.set(state, ARRIVED.get(state) | {by})
            self.station.place(state, state.corporations[by], self.goals[by].hexes[0])

    @RUN.answered
    def reward(self, state: State, company: Corporation, run: Run) -> Run:
        if (bound := self.goals.get(company.id)) is None:
            return run
        own: dict[str, Area] = {
            "home": frozenset(home_cities(state, company)),
            "destination": frozenset(bound.hexes),
        }
        earns = company.id in (STATIONED if self.station else ARRIVED).get(state)
        bonuses = [self.bonus] if self.bonus and earns else []
        if ONCE in state.waived:
            bonuses = [replace(b, trains=sort) for b in bonuses for sort in _classes(run)]
        return replace(run, own_places={**run.own_places, **own}, bonuses=(*run.bonuses, *bonuses))

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        if company.id not in self.goals:
            return facts
        hexes, arrived = list(self.goals[company.id].hexes), company.id in ARRIVED.get(state)
        return facts | {"destination": hexes, "arrived": arrived}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        """One that starts with its destination station has it, unless told otherwise."""
        for name, written in given.get("corporations", {}).items():
            placed = {at for at, _ in state.layout.stations(name)}
            has_it = bool(placed and self.station and name in self.station.from_start)
            if has_it and written.keys().isdisjoint(("stations", "arrived")):
                self.start_there(state, Event("home_placed", name))
            elif name in self.goals and written.get(
                "arrived", has_it and self.goals[name].hexes[0] in placed
            ):
                ARRIVED.set(state, ARRIVED.get(state) | {name})
                if not placed.isdisjoint(self.goals[name].hexes):
                    STATIONED.set(state, STATIONED.get(state) | {name})
                    company = state.corporations[name]
                    company.stations += company.charter.stations[-1:] if self.station else ()


@frozen
class DestinationBonuses:
    """Each route that stops on a company's home hex and on a destination earns a fixed amount."""

    goals: Mapping[str, Destination]
    amounts: Mapping[str, int]

    @RUN.answered
    def reward(self, state: State, company: Corporation, run: Run) -> Run:
        if company.id not in self.goals or (home := company.charter.home) is None:
            return run
        bonuses = (
            Bonus("destination", self.amounts[company.id], (frozenset({home}), frozenset({name})))
            for name in self.goals[company.id].hexes
        )
        return replace(run, bonuses=(*run.bonuses, *bonuses))


def _classes(run: Run) -> list[frozenset[str]]:
    """The names of the trains that may not share track, class by class."""
    classes = dict.fromkeys(train.track_class for train in run.trains)
    return [frozenset(t.name for t in run.trains if t.track_class == each) for each in classes]


def _could_run(state: State, company: Corporation, starts: list[StopId], name: str) -> bool:
    if not (company.trains or company.rusted):
        return False
    run, ends = state.rules.running.run(state, company), (frozenset(starts), frozenset({name}))
    fewest = _fewest_stops(state, company, starts, name)
    return any(
        best_routes(replace(run, trains=(replace(train, ends=ends),), bonuses=())).routes
        for train in dict.fromkeys(run.trains)
        if not _is_too_short(train, fewest)
    )


def _fewest_stops(state: State, company: Corporation, starts: list[StopId], name: str) -> int:
    """No route to the hex uses up fewer stops. This spares most searches for one."""
    found = distances(state.layout, company.id, starts, in_stops=True)
    if not all(state.layout.tile(where).stops[index].visit_cost for where, index in found):
        return 0
    return 1 + min((far for (where, _), far in found.items() if where == name), default=0)


def _is_too_short(train: Train, stops: int) -> bool:
    (kinds, _, most), *others = train.reach
    return not others and kinds == KINDS and most is not None and most < stops


@frozen
class CheckDestinations(Step):
    """Tests the company on turn, and with `everybody` the rest after it, in the round's order."""

    name = "destinations"
    terms: Destinations
    everybody: bool

    def begin(self, state: State) -> None:
        names = [state.cursor.actor]
        if self.everybody:
            waiting = (each.id for each in by_market(state.corporations.values()))
            names += (*OPERATED.get(state), *waiting, *state.corporations)
        companies = filter(None, map(state.corporations.get, dict.fromkeys(names)))
        for company, name in [(each, self.terms.connection(state, each)) for each in companies]:
            if name:
                self.terms.arrive(state, company, name)


@frozen
class DestinationStation(Step):
    """A company that has arrived places its station, or declines an optional one."""

    name = "destination_station"
    handles = (PlaceDestinationStation,)
    corporation: str
    hex: str
    terms: Station

    def waiting(self, state: State) -> str | None:
        return self.corporation

    def _is_there(self, state: State) -> bool:
        own = state.layout.stations(self.corporation)
        return self.terms.optional and any(name == self.hex for name, _ in own)

    def actions(self, state: State) -> Iterator[Action]:
        if not self._is_there(state):
            yield PlaceDestinationStation(self.corporation)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if not self.terms.optional:
            yield RuleError(RULE, f"{self.corporation} must place its station on {self.hex}")

    def apply(self, state: State, action: Action) -> None:
        if self._is_there(state):
            raise RuleError(RULE, f"{self.corporation} already has a station on {self.hex}")
        self.finish(state)
        self.terms.place(state, state.corporations[self.corporation], self.hex)

    def decline(self, state: State, action: Pass) -> None:
        self.finish(state)
        self.terms.forgo(state, state.corporations[self.corporation])
