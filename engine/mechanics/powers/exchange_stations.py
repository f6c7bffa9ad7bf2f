"""The exchange stations that companies start with, and the powers that release or place one."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import allowance, exchange_stations, lays, stations
from rules18xx.engine.game.actions import Action, Choose, LayTile, PlaceStation
from rules18xx.engine.game.exchange_stations import RULE
from rules18xx.engine.game.facts import CORPORATION_FACTS, GIVEN, Facts
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.powers import Effect, Event, Held, note_use, on
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import Corporation, State, allowed

RELEASE, HOLD_BACK = "release", "hold_back"
_AT_START = Query[Corporation, int]("exchange_stations_at_start")


@frozen
class ExchangeStations:
    """How many each company starts with."""

    counts: Mapping[str, int]

    @_AT_START.answered
    def printed(self, state: State, company: Corporation, _: int) -> int:
        return self.counts.get(company.id, 0)

    @on("setup")
    def hand_out(self, state: State, event: Event) -> None:
        for name in state.corporations.keys() & self.counts.keys():
            exchange_stations.add(state, state.corporations[name], self.counts[name])

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        held = exchange_stations.held(state, company)
        return facts | {RULE: held, "available_stations": len(company.stations)}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        for name, written in given.get("corporations", {}).items():
            company = state.corporations[name]
            had = exchange_stations.held(state, company)
            exchange_stations.add(state, company, written.get(RULE, had) - had)


class _StationPower(Effect):
    __slots__ = ()

    def holds_turn(self, state: State, held: Held) -> bool:
        return current_step(state).name == "station" and any(self.actions(state, held))

    def use(self, state: State, held: Held, action: Action) -> None:
        if action not in self.actions(state, held):
            raise RuleError(RULE, f"{held.bearer} cannot do that with an exchange station now")
        self._perform(state, held, action)

    def _perform(self, state: State, held: Held, action: Action) -> None:
        raise NotImplementedError


@frozen
class ReleaseStation(_StationPower):
    """An exchange station becomes available. With `or_reverse`, an available one may go back."""

    handles = (Choose,)
    or_reverse: bool = False

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if company := state.corporations.get(held.owner or ""):
            count = exchange_stations.held(state, company)
            if count:
                yield Choose(company.id, RELEASE, held.bearer)
            if self.or_reverse and company.stations and count < _AT_START.ask(state, company, 0):
                yield Choose(company.id, HOLD_BACK, held.bearer)

    def _perform(self, state: State, held: Held, action: Action) -> None:
        company = state.corporations[action.by]
        if action == Choose(action.by, RELEASE, held.bearer):
            exchange_stations.release(state, company)
        else:
            company.stations = company.stations[:-1]
            exchange_stations.add(state, company, 1)
            state.say(RULE, f"An available station of {company.id} becomes an exchange station")
        note_use(state, held)


@frozen
class PlaceExchangeStation(_StationPower):
    """An exchange station goes on this hex, free and with no route.

    Where the city is full, one of `tiles` may be laid first, as the turn's upgrade.
    """

    handles = (PlaceStation, LayTile)
    hex: str
    tiles: tuple[str, ...] = ()

    def spaces(self, state: State, by: str) -> list[int]:
        return [
            city
            for city in stations.cities(state, self.hex)
            if allowed(stations.objections_to_space(state, by, (self.hex, city)))
        ]

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        company = state.corporations.get(by := held.owner or "")
        if company is None or not exchange_stations.held(state, company):
            return
        if any(name == self.hex for name, _ in state.layout.stations(by)):
            return
        step, free = current_step(state).name, self.spaces(state, by)
        if step != "track":
            yield from (PlaceStation(by, self.hex, city, held.bearer) for city in free)
        if step != "station" and not free and allowed(allowance.objections(state, self.hex)):
            for fit in lays.candidates(state, by, self.hex):
                tile = fit.tile
                if tile.name in self.tiles and lays.cost(state, by, self.hex, tile) <= company.cash:
                    yield LayTile(by, self.hex, tile.name, tile.rotation, held.bearer)

    def _perform(self, state: State, held: Held, action: Action) -> None:
        if isinstance(action, PlaceStation):
            exchange_stations.place(state, state.corporations[action.by], (self.hex, action.stop))
            note_use(state, held, self.hex)
        elif isinstance(action, LayTile):
            fit = lays.checked_fit(state, action)
            allowance.use(state, self.hex)
            lays.build(state, action, fit)
            state.interrupt(_FollowingStation(action.by, held.bearer, self))


@frozen
class _FollowingStation(stations.ChooseCity):
    """The station for which a tile has just made room."""

    name = "private_station"
    private: str
    effect: PlaceExchangeStation

    def actions(self, state: State) -> Iterator[Action]:
        for city in self.effect.spaces(state, self.corporation):
            yield PlaceStation(self.corporation, self.effect.hex, city)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{self.corporation} must place a station on {self.effect.hex}")

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise next(self.objections_to_pass(state))
        self.finish(state)
        exchange_stations.place(state, state.corporations[action.by], (action.hex, action.stop))
        private = state.privates[self.private]
        power = next(each for each in private.powers if each.effect == self.effect)
        note_use(state, Held(power, private), action.hex)
