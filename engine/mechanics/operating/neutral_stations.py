"""Stations that let everybody through, and stations that are on the map from the start."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action, Par
from rules18xx.engine.game.board import NEUTRAL, OBSTACLE
from rules18xx.engine.game.facts import GAME_FACTS, GIVEN, Facts
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.game.stations import StationRules
from rules18xx.engine.track.board import stop_name

RULE = "neutral_stations"
USED = Note[tuple[str, ...]]("game", "neutral_stations_used", ())
"""The companies that have placed their neutral station."""


@frozen
class PlaceNeutralStation(Action):
    """Places the company's neutral station, free, as the turn's station."""

    name = "place_neutral_station"
    hex: str
    stop: int = 0


@frozen
class NeutralStations(Move[PlaceNeutralStation]):
    """Each of the `companies` has one. Once placed it is the `owner`'s.

    Where that is a company with no home, the first to be placed counts as its home.
    """

    handles = (PlaceNeutralStation,)
    steps = ("station", "track_and_station")
    rules: StationRules
    companies: tuple[str, ...]
    owner: str = NEUTRAL

    @on("setup")
    def mark(self, state: State, event: Event) -> None:
        state.layout = state.layout.but(neutral=state.layout.neutral | {self.owner})

    def is_held(self, state: State, company: str) -> bool:
        """Whether the company still has its neutral station."""
        return company in self.companies and company not in USED.get(state)

    def candidates(self, state: State) -> Iterator[PlaceNeutralStation]:
        if allowed(self._objections_to_any(state)):
            by = state.cursor.actor
            yield from (PlaceNeutralStation(by, *stop) for stop in self.rules.spaces(state))

    def _objections_to_any(self, state: State) -> Iterator[RuleError]:
        if not self.is_held(state, state.cursor.actor):
            yield RuleError(RULE, f"{state.cursor.actor} has no neutral station to place")
        yield from self.rules.objections_to_another(state, (0,))

    def objections(self, state: State, action: PlaceNeutralStation) -> Iterator[RuleError]:
        yield from self._objections_to_any(state)
        yield from self.rules.objections(state, (action.hex, action.stop), self.owner)

    def perform(self, state: State, action: PlaceNeutralStation) -> None:
        state.layout = state.layout.with_station(self.owner, (action.hex, action.stop))
        owner = state.corporations.get(self.owner)
        hexes = [name for name, _ in state.layout.stations(self.owner)]
        if owner and not owner.charter.stations and owner.charter.home not in hexes:
            owner.charter = replace(owner.charter, home=hexes[0])
        USED.set(state, (*USED.get(state), action.by))
        stations.PLACED.set(state, stations.PLACED.get(state) + 1)
        state.say(RULE, f"{action.by} places a neutral station on {action.hex}")

    @objects_to(Par)
    def needs_a_station(self, state: State, action: Par) -> Iterator[RuleError]:
        if action.corporation == self.owner and not state.layout.stations(self.owner):
            yield RuleError(RULE, f"{self.owner} cannot start until a neutral station is placed")

    @GAME_FACTS.answered
    def tell(self, state: State, _: None, facts: Facts) -> Facts:
        return facts | {RULE: [stop_name(stop) for stop in state.layout.stations(self.owner)]}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        for text in given.get(RULE, ()):
            name, _, index = text.partition(".")
            stop = (name, int(index) if index.isdecimal() else 0)
            state.enforce(stations.objections_to_space(state, self.owner, stop))
            state.layout = state.layout.with_station(self.owner, stop)


@frozen
class StartingStation:
    """A station of no company, which fills a space from set-up and may go with a phase."""

    hex: str
    blocks: bool
    city: int = 0
    until_phase: str | None = None

    @property
    def _owner(self) -> str:
        return OBSTACLE if self.blocks else NEUTRAL

    @on("setup")
    def place(self, state: State, event: Event) -> None:
        stop = (self.hex, stations.cities(state, self.hex)[self.city])
        state.layout = state.layout.with_station(self._owner, stop)

    @on("phase_starts", "phase_given")
    def remove(self, state: State, event: Event) -> None:
        phases = state.rules.phases
        if self.until_phase and state.phase.number >= phases[self.until_phase].number:
            state.layout = state.layout.without(self._owner, self.hex)
