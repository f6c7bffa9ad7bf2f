"""Powers that place a station on special terms, keep a space for one, or add to the supply."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, stations
from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.board import NEUTRAL
from rules18xx.engine.game.powers import Effect, Event, Held, note_use, on
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.state import Corporation, Note, State, allowed

RULE = "privates"
_PASSING = Note[tuple[tuple[str, str, str], ...]]("game", "passing_stations", ())
"""The owner and hex of each station that leaves the map, with the phase in which it does."""


@frozen
class SpecialStation(Effect):
    """A station in a city of `hexes`, or of any hex. The fields are those of `place_station`."""

    handles = (PlaceStation,)
    hexes: tuple[str, ...] = ()
    city: int | None = None
    price: int = 0
    piece: Literal["next", "extra", "neutral", "obstacle"] = "next"
    replaces_station: bool = False
    connected: bool = False
    trackless: bool = False
    overfills: bool = False
    until_phase: str | None = None

    def parts(self) -> Iterable[object]:
        return (PassingStations(),) if self.until_phase else ()

    def holds_turn(self, state: State, held: Held) -> bool:
        company = state.corporations.get(held.user(state) or "")
        if company is None or not allowed(self._objections_to_any(state, company)):
            return False
        own = {name for name, _ in state.layout.stations(self._owner(company, held))}
        return not self.hexes or not own.issuperset(self.hexes)

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.private and (by := held.user(state)) in state.corporations:
            for name in self.hexes or state.layout.map.hexes:
                for city in stations.cities(state, name):
                    place = PlaceStation(by or "", name, city, private=held.private.id)
                    if allowed(self._objections(state, held, place)):
                        yield place

    def _owner(self, company: Corporation, held: Held) -> str:
        return {"neutral": NEUTRAL, "obstacle": held.bearer}.get(self.piece, company.id)

    def _objections_to_any(self, state: State, company: Corporation) -> Iterator[RuleError]:
        if self.piece == "next" and not company.stations:
            yield RuleError("stations", f"{company.id} has no station left")
        if self.replaces_station and stations.PLACED.get(state):
            yield RuleError("tokens_per_turn", f"{company.id} has placed this turn's station")

    def _objections(self, state: State, held: Held, place: PlaceStation) -> Iterator[RuleError]:
        company, name, stop = state.corporation(place.by), place.hex, (place.hex, place.stop)
        yield from self._objections_to_any(state, company)
        if name not in (self.hexes or state.layout.map.hexes):
            raise RuleError(RULE, f"{held.bearer} places no station on {name}")
        if place.stop not in stations.cities(state, name) or self.city not in (None, place.stop):
            yield RuleError(RULE, f"{held.bearer} places no station in that city of {name}")
        owner = self._owner(company, held)
        crowded = list(stations.objections_to_space(state, owner, stop, (held.bearer,)))
        if not self.overfills:
            yield from crowded
        elif not crowded or any(where == name for where, _ in state.layout.stations(owner)):
            yield RuleError(RULE, f"{held.bearer} is for a full city that lacks its station")
        if self.trackless:
            if state.layout.tile(name).track:
                yield RuleError(RULE, f"{held.bearer} is for a hex that has no track")
            if blocker := lays.blocked_hexes(state).get(name):
                yield RuleError("private_blocks_hex", f"{name} is blocked by {blocker}")
        if self.connected and stop not in reached(state, company.id).stops:
            yield RuleError("token_reach", f"{company.id} has no track to the city on {name}")
        yield from state.objections_to_cost(company, self.price)

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, PlaceStation)
        state.enforce(self._objections(state, held, action))
        company, stop = state.corporations[action.by], (action.hex, action.stop)
        owner = self._owner(company, held)
        state.layout = state.layout.releasing(held.bearer, action.hex)
        if owner == company.id:
            extra = self.piece == "extra"
            stations.place(state, company, stop, self.price, held.power.rule, extra=extra)
        else:
            state.pay(company, state.bank, self.price)
            state.layout = state.layout.with_station(owner, stop)
            what = "a neutral station" if owner == NEUTRAL else "an obstacle"
            state.say(held.power.rule, f"{company.id} places {what} on {action.hex}")
        if self.replaces_station:
            stations.PLACED.set(state, stations.PLACED.get(state) + 1)
        if self.until_phase:
            _PASSING.set(state, (*_PASSING.get(state), (owner, action.hex, self.until_phase)))
        note_use(state, held, action.hex)


@frozen
class PassingStations:
    """Lifts the stations that were placed only until a phase."""

    @on("phase_starts")
    def lift(self, state: State, event: Event) -> None:
        phases, placed = state.rules.phases, _PASSING.get(state)
        due = [each for each in placed if phases[each[2]].number <= state.phase.number]
        _PASSING.set(state, tuple(each for each in placed if each not in due))
        for owner, name, _ in due:
            state.layout = state.layout.without(owner, name)
            state.say(RULE, f"The station of {owner} leaves {name}")


@frozen
class KeepSpace(Effect):
    """A space is kept for the private from set-up, until a company buys it or it closes."""

    hex: str
    city: int | None = None

    def parts(self) -> Iterable[object]:
        return (KeptSpaces(),)

    def prepare(self, state: State, held: Held) -> None:
        state.layout = state.layout.keeping(held.bearer, self.hex, self.city)


@frozen
class KeptSpaces:
    """Frees the space that was kept for a private."""

    @on("sold_to_corporation", "private_closed")
    def release(self, state: State, event: Event) -> None:
        if event.private and any(place.owner == event.private for place in state.layout.kept):
            state.layout = state.layout.releasing(event.private)


@frozen
class GiveStations(Effect):
    """The owning company has more stations to place, free."""

    count: int = 1

    def happen(self, state: State, held: Held, event: Event) -> None:
        if company := state.corporations.get(held.owner or ""):
            company.stations += (0,) * self.count
            state.say(held.power.rule, f"{company.id} gains stations: {self.count}")
