"""A space kept for a company's later station, which has a price of its own."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import stations
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.stations import REMOTE, STATION_COST, Site
from rules18xx.engine.track.board import StopId


@frozen
class ReservedStation:
    """With a `remote_price` it needs no track. The prices outlast the reservation."""

    corporation: str
    hex: str
    price: int
    city: int | None = None
    remote_price: int | None = None
    until_phase: str | None = None

    @on("setup")
    def reserve(self, state: State, event: Event) -> None:
        if self.corporation in state.corporations:
            stop = None if self.city is None else stations.cities(state, self.hex)[self.city]
            state.layout = state.layout.keeping(self.corporation, self.hex, stop)

    @on("phase_starts", "phase_given")
    def lapse(self, state: State, event: Event) -> None:
        phases = state.rules.phases
        if self.until_phase and state.phase.number >= phases[self.until_phase].number:
            state.layout = state.layout.releasing(self.corporation, self.hex)

    @REMOTE.answered
    def offer(
        self, state: State, corporation: Corporation, usual: tuple[StopId, ...]
    ) -> tuple[StopId, ...]:
        if corporation.id != self.corporation or self.remote_price is None:
            return usual
        return (*usual, *((self.hex, city) for city in stations.cities(state, self.hex)))

    @STATION_COST.answered
    def charge(self, state: State, site: Site, usual: int) -> int:
        if (site.by, site.stop[0]) != (self.corporation, self.hex):
            return usual
        if self.remote_price is None or site.stop in reached(state, site.by).stops:
            return self.price
        return self.remote_price
