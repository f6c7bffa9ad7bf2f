"""Homes out of the ordinary: placed at a time of their own, chosen, or two for one company."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, stations
from rules18xx.engine.game.actions import Action, Par, PlaceStation
from rules18xx.engine.game.flow import SKIPS
from rules18xx.engine.game.powers import Event, fire, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.reach import walk
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.track.board import StopId

RULE = "homes"


@frozen
class ReplaceNeutralStation(Action):
    """Takes the place of a neutral station as the company's home."""

    name = "replace_neutral_station"
    hex: str
    stop: int = 0


@frozen
class HomeTiming:
    """When homes are placed, by the id of a company or else by its kind."""

    companies: Mapping[str, str]
    kinds: Mapping[str, str]

    @stations.HOME_TIMING.answered
    def when(self, state: State, company: Corporation, usual: str) -> str:
        return self.companies.get(company.id) or self.kinds.get(company.kind.name, usual)

    @on("setup")
    def place_early(self, state: State, event: Event) -> None:
        for company in state.corporations.values():
            if company.id in state.layout.reserved:
                stations.place_home(state, company, "setup")


@frozen
class OneSpaceKept:
    """A home whose city is yet to be chosen keeps one space of its hex, and not the whole."""

    @stations.HOME_TAKES_HEX.answered
    def one_space(self, state: State, owner: str, usual: bool) -> bool:
        return False


@frozen
class PrintedCityKept:
    """A company that lays the first tile on its home, with no private, has no city to choose."""

    @on("tile_laid")
    def put_back(self, state: State, event: Event) -> None:
        by = event.corporation or ""
        name, city = state.rules.layout.reserved.get(by, ("", None))
        choice = stations.ChooseHome(by, name)
        if city is not None and choice in state.interrupts and name in allowance.LAID_ON.get(state):
            state.interrupts = tuple(step for step in state.interrupts if step != choice)
            state.layout = state.layout.with_station(by, (name, city))


@frozen
class SecondHome:
    """A space is kept on this hex, and the company takes it, free, with its first home."""

    corporation: str
    hex: str

    @on("setup")
    def reserve(self, state: State, event: Event) -> None:
        state.layout = state.layout.keeping(self.corporation, *self._stop(state))

    @on("home_placed")
    def place(self, state: State, event: Event) -> None:
        if event.corporation == self.corporation:
            stations.place(state, state.corporations[self.corporation], self._stop(state), 0, RULE)

    def _stop(self, state: State) -> StopId:
        return self.hex, stations.cities(state, self.hex)[0]


@frozen
class ChosenHome:
    """Where a company, or any of a kind, may choose its home if it has none printed."""

    corporation: str | None
    kind: str | None
    chosen: Literal["free_space", "empty_city", "empty_hex", "added_space"]
    among: tuple[str, ...] = ()
    unconnected_first: bool = False
    replaces_neutral: bool = False
    instead_of_track: bool = False
    unconnected_only: bool = False

    @stations.HOME_CHOICE.answered
    def offer(self, state: State, company: Corporation, usual: Step | None) -> Step | None:
        is_own = company.id == self.corporation or company.kind.name == self.kind
        return PickHome(company.id, self) if is_own and company.stations else usual

    @stations.HOME_SITES.answered
    def sites(
        self, state: State, company: Corporation, usual: tuple[StopId, ...]
    ) -> tuple[StopId, ...]:
        adds = self.chosen == "added_space" and self.offer(state, company, None)
        return tuple(self.cities(state, company.id)) if adds else usual

    @SKIPS.answered
    def no_track(self, state: State, company: Corporation, usual: frozenset[str]) -> frozenset[str]:
        is_own = company.id == self.corporation or company.kind.name == self.kind
        return (
            usual | {"track"} if self.instead_of_track and is_own and not company.turns else usual
        )

    def objections(self, state: State, by: str, stop: StopId) -> Iterator[RuleError]:
        """Why this city will not do, whatever else is on offer."""
        name, tokens = stop[0], state.layout.tokens
        if self.chosen != "added_space" or name not in state.layout.map.hexes:
            yield from stations.objections_to_space(state, by, stop)
        if self.among and name not in self.among:
            yield RuleError(RULE, f"{by} must choose among {', '.join(self.among)}")
        if self.chosen == "empty_city" and stop in tokens:
            yield RuleError(RULE, f"{by} must choose a city with no station")
        if self.chosen == "empty_hex" and any(where == name for where, _ in tokens):
            yield RuleError(RULE, f"{by} must choose a hex with no station")

    def _hexes(self, state: State) -> list[str]:
        hexes = state.layout.map.hexes
        return [name for name in hexes if name in self.among] if self.among else list(hexes)

    def has_city(self, state: State, by: str) -> bool:
        """Whether there is any, which is quicker to tell than all of them."""
        if self.unconnected_only:
            return bool(self.cities(state, by))
        stops = ((name, n) for name in self._hexes(state) for n in stations.cities(state, name))
        return any(allowed(self.objections(state, by, stop)) for stop in stops)

    def cities(self, state: State, by: str) -> list[StopId]:
        """Every city in which the company may take a free space."""
        layout = state.layout
        stops = [(name, n) for name in self._hexes(state) for n in stations.cities(state, name)]
        free = [stop for stop in stops if allowed(self.objections(state, by, stop))]
        if not (self.unconnected_first or self.unconnected_only):
            return free
        hexes = {name for name, _ in free if layout.tile(name).track}
        tracked = (stop for stop in stops if stop[0] in hexes)
        joined = {at[0] for at in tracked if walk(layout, by, [at], first_route=True).has_route}
        apart = [stop for stop in free if stop[0] not in joined]
        return apart if apart or self.unconnected_only else free

    @objects_to(Par)
    def nowhere_to_start(self, state: State, par: Par) -> Iterator[RuleError]:
        """A kind that needs an empty city for its home cannot start once none is left."""
        company = state.corporation(par.corporation)
        is_due = company.kind.name == self.kind and company.id not in state.layout.reserved
        if is_due and self.chosen != "free_space" and not self.has_city(state, company.id):
            yield RuleError(RULE, f"no city is free to be the home of {company.id}")


@frozen
class PickHome(stations.ChooseCity):
    """A company with no printed home chooses one."""

    name = "home_station"
    handles = (PlaceStation, ReplaceNeutralStation)
    terms: ChosenHome

    def waiting(self, state: State) -> str | None:
        is_open = self.terms.has_city(state, self.corporation) or any(self.actions(state))
        return self.corporation if is_open else None

    def actions(self, state: State) -> Iterator[Action]:
        by = self.corporation
        yield from (PlaceStation(by, *stop) for stop in self.terms.cities(state, by))
        for stop, owners in state.layout.tokens.items() if self.terms.replaces_neutral else ():
            if not state.layout.neutral.isdisjoint(owners):
                yield ReplaceNeutralStation(by, *stop)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("stations", f"{self.corporation} must choose a home")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceStation | ReplaceNeutralStation)
        by, stop, layout = self.corporation, (action.hex, action.stop), state.layout
        if isinstance(action, PlaceStation):
            state.enforce(self.terms.objections(state, by, stop))
            if action not in self.actions(state):
                raise RuleError(RULE, f"{by} must choose a hex that no track joins to another stop")
        elif action in self.actions(state):
            neutral = next(owner for owner in layout.tokens[stop] if owner in layout.neutral)
            state.layout = layout.without_one(neutral, stop)
            state.say(RULE, f"The neutral station on {action.hex} leaves the game")
        else:
            raise RuleError(RULE, f"{by} has no neutral station to replace there")
        self.finish(state)
        company = state.corporations[by]
        company.charter = replace(company.charter, home=action.hex)
        price = 0
        if self.terms.chosen == "added_space":
            state.layout = state.layout.but(added=(*state.layout.added, stop))
            price = min(company.cash, company.stations[0])
        stations.place(state, company, stop, price, RULE)
        fire(state, Event("home_placed", by, hex=action.hex))
