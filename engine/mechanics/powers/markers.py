"""Markers that make cities pay more to one corporation."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.actions import Action, PlaceMarker
from rules18xx.engine.game.powers import Effect, Held
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mapmaking.pieces import is_plain_city
from rules18xx.engine.routes.model import Bonus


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
            for name, _ in stations.reach(state, held.corporation.id).stops:
                marker = PlaceMarker(held.corporation.id, name)
                if allowed(self._objections(state, marker)):
                    yield marker

    def _objections(self, state: State, marker: PlaceMarker) -> Iterator[RuleError]:
        by, name = marker.by, marker.hex
        if len(self.placed) == self.count:
            yield RuleError("corporations", f"{by} has placed all {self.count} of its markers")
        if (name, 0) not in stations.reach(state, by).stops:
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


def objections_to_station(corporation: Corporation, name: str) -> Iterator[RuleError]:
    """Why its own markers keep a corporation's station out of a hex."""
    for power in corporation.powers:
        effect = power.effect
        if isinstance(effect, CityMarkers) and effect.bars_station and name in effect.placed:
            yield RuleError(power.rule, f"{corporation.id} has a marker on {name}")


def bonuses(state: State, corporation: Corporation) -> tuple[Bonus, ...]:
    """What a corporation's markers add to its routes."""
    return tuple(
        Bonus(f"marker on {name}", power.effect.amount, (frozenset({(name, 0)}),))
        for power in corporation.powers
        if isinstance(power.effect, CityMarkers)
        for name in power.effect.placed
        if power.effect.kept_under_station or (name, 0) not in state.layout.stations(corporation.id)
    )
