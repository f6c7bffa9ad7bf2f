"""Draws before play: the privates and companies that are left out, and the seats."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates, stations
from rules18xx.engine.game.powers import Event, fire, on
from rules18xx.engine.game.state import Note, State

_RULE = "removals"


class Obstacle(NamedTuple):
    """A station that a removed company leaves, at once or when its hex takes this `color`."""

    owner: str
    hex: str
    city: int
    color: str | None


_AWAITED = Note[tuple[Obstacle, ...]]("game", "awaited_obstacles", ())


@frozen
class Removal:
    """A draw of `count` of these. They are left out of the game, or if it `keeps`, the rest are."""

    name: str
    count: int
    keeps: bool
    privates: tuple[str, ...]
    corporations: tuple[str, ...]
    home_station: bool
    second_stations: tuple[Obstacle, ...]

    @property
    def draw(self) -> str:
        return f"removals {self.name}"

    def left_out(self, drawn: Sequence[str]) -> Sequence[str]:
        """Those that go, of all in the order drawn."""
        return drawn[self.count :] if self.keeps else drawn[: self.count]

    @on("dealing")
    def remove(self, state: State, event: Event) -> None:
        present = self.corporations or self.privates
        among = state.corporations if self.corporations else state.privates
        for name in self.left_out(state.shuffled(self.draw, (n for n in present if n in among))):
            state.say(_RULE, f"{name} is removed from the game")
            (self._remove_corporation if self.corporations else _remove_private)(state, name)

    def _remove_corporation(self, state: State, name: str) -> None:
        del state.corporations[name]
        home = state.layout.reserved.get(name)
        state.layout = state.layout.without(name)
        if home and self.home_station:
            city = stations.cities(state, home[0])[0] if home[1] is None else home[1]
            state.layout = state.layout.with_station(name, (home[0], city))
        for each in self.second_stations:
            if each.owner == name and each.color:
                _AWAITED.set(state, (*_AWAITED.get(state), each))
            elif each.owner == name:
                _obstruct(state, each)

    @on("tile_laid")
    def place_awaited(self, state: State, event: Event) -> None:
        for each in _AWAITED.get(state):
            if each.hex == event.hex and state.layout.tile(each.hex).color == each.color:
                _AWAITED.set(state, tuple(o for o in _AWAITED.get(state) if o != each))
                _obstruct(state, each)


def _remove_private(state: State, name: str) -> None:
    del state.privates[name]
    state.layout = state.layout.releasing(name)
    privates.REMOVED.set(state, (*privates.REMOVED.get(state), name))
    fire(state, Event("private_closed", private=name))


def _obstruct(state: State, obstacle: Obstacle) -> None:
    for city in stations.cities(state, obstacle.hex)[obstacle.city :][:1]:
        if state.layout.vacancies((obstacle.hex, city)) > 0:
            state.layout = state.layout.with_station(obstacle.owner, (obstacle.hex, city))
            state.say(_RULE, f"A station of the removed {obstacle.owner} goes on {obstacle.hex}")


@frozen
class RandomSeats:
    """The seats are drawn, and the first has the priority."""

    @on("dealing")
    def draw_seats(self, state: State, event: Event) -> None:
        state.seats = tuple(state.shuffled("seats", state.seats))
        state.priority = state.seats[0]
        state.say("seating", f"The seats are drawn: {', '.join(state.seats)}")
