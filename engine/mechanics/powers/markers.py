"""Markers that make cities pay more to one corporation."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.powers import Effect, Held
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.runs import RUN
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mapmaking.pieces import is_plain_city
from rules18xx.engine.routes.model import Bonus, Run


@frozen
class PlaceMarker(Action):
    """Puts one of the corporation's revenue markers on a city."""

    name = "place_marker"
    hex: str

    @property
    def uses_power(self) -> bool:
        return True


@frozen
class CityMarkers(Effect):
    """`count` free markers for plain cities. Each adds `amount` to each train that stops there.

    With `bars_station`, the owner may place no station in a city that has one of them.
    """

    handles = (PlaceMarker,)
    count: int
    amount: int
    kept_under_station: bool = True
    bars_station: bool = False
    placed: tuple[str, ...] = ()

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.corporation is not None and len(self.placed) < self.count:
            for name, _ in reached(state, held.corporation.id).stops:
                marker = PlaceMarker(held.corporation.id, name)
                if allowed(self._objections(state, marker)):
                    yield marker

    def _objections(self, state: State, marker: PlaceMarker) -> Iterator[RuleError]:
        by, name = marker.by, marker.hex
        if len(self.placed) == self.count:
            yield RuleError("corporations", f"{by} has placed all {self.count} of its markers")
        if (name, 0) not in reached(state, by).stops:
            yield RuleError("corporations", f"{by} has no track to a city on {name}")
        elif not is_plain_city(state.layout.tile(name)):
            yield RuleError("corporations", f"a marker needs a basic city, and {name} is not one")
        if name in self.placed or by in state.layout.tokens.get((name, 0), ()):
            yield RuleError("corporations", f"{by} already has a marker or station on {name}")

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, PlaceMarker)
        assert held.corporation is not None
        state.enforce(self._objections(state, action))
        used = replace(held.power, effect=replace(self, placed=(*self.placed, action.hex)))
        powers = held.corporation.powers
        held.corporation.powers = tuple(used if power is held.power else power for power in powers)
        worth = state.rules.money(self.amount)
        state.say(held.power.rule, f"{action.by} places a marker worth {worth} on {action.hex}")

    @stations.BARRED_HEXES.by_power
    def bar(
        self, state: State, held: Held, owner: Corporation, barred: Mapping[str, RuleError]
    ) -> Mapping[str, RuleError]:
        own = self.placed if self.bars_station else ()
        reasons = {h: RuleError(held.power.rule, f"{owner.id} has a marker on {h}") for h in own}
        return {**barred, **reasons}

    @RUN.by_power
    def add_bonuses(self, state: State, held: Held, owner: Corporation, run: Run) -> Run:
        bonuses = (
            Bonus(f"marker on {name}", self.amount, (frozenset({(name, 0)}),))
            for name in self.placed
            if self.kept_under_station or (name, 0) not in state.layout.stations(owner.id)
        )
        return replace(run, bonuses=(*run.bonuses, *bonuses))
