"""The power to start in any plain city."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.powers import Effect, Event, Held
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.mapmaking.pieces import is_plain_city


@frozen
class AnyHome(Effect):
    """On an event about its owner, the owner chooses a home."""

    def happen(self, state: State, held: Held, event: Event) -> None:
        corporation = held.corporation
        if corporation and corporation.id == event.corporation and not corporation.home_placed:
            corporation.home_placed = True
            state.interrupt(ChooseAnyHome(corporation.id))


@frozen
class ChooseAnyHome(stations.ChooseCity):
    """A corporation takes a free, unreserved space in any plain city, with or without track."""

    name = "home_station"

    def _objections(self, state: State, name: str, stop: int) -> Iterator[RuleError]:
        yield from stations.objections_to_space(state, self.corporation, (name, stop))
        if not is_plain_city(state.layout.tile(name)):
            yield RuleError("corporations", f"a home needs a basic city, and {name} is not one")

    def actions(self, state: State) -> Iterator[Action]:
        for name in state.layout.map.hexes:
            if allowed(self._objections(state, name, 0)):
                yield PlaceStation(self.corporation, name)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError("stations", f"{self.corporation} must choose a home")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceStation)
        state.enforce(self._objections(state, action.hex, action.stop))
        stop = (action.hex, action.stop)
        stations.place(state, state.corporations[action.by], stop, 0, "home_token_timing")
        self.finish(state)
