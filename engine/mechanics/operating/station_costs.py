"""Stations priced by distance or by the city's value, and stations paid for in advance."""

from __future__ import annotations

from collections.abc import Mapping

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.distances import distances, straight
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import State
from rules18xx.engine.game.stations import LIST_PRICE, Site


@frozen
class ByDistance:
    """The cost on the charter is a rate for each hex from the nearest station, or from home."""

    base: int
    along_track: bool
    from_home: bool

    @LIST_PRICE.answered
    def price(self, state: State, site: Site, rate: int) -> int:
        layout, home = state.layout, state.corporations[site.by].charter.home
        starts = layout.stations(site.by)
        if self.from_home:
            starts = [stop for stop in starts if stop[0] == home] or starts[:1]
        far = distances(layout, site.by, starts).get(site.stop) if self.along_track else None
        if far is None:
            far = straight(layout.map, (name for name, _ in starts), site.stop[0])
        return self.base + rate * far


@frozen
class ByCityValue:
    """A station costs so many times what its city pays."""

    base: int
    times: int

    @LIST_PRICE.answered
    def price(self, state: State, site: Site, _: int) -> int:
        city = state.layout.tile(site.stop[0]).stops[site.stop[1]]
        return self.base + self.times * city.value(state.phase.tile_colors)


@frozen
class ByPhase:
    """A station's price in each phase, in order."""

    amounts: tuple[int, ...]

    @LIST_PRICE.answered
    def price(self, state: State, site: Site, _: int) -> int:
        return self.amounts[list(state.rules.phases).index(state.phase.id)]


@frozen
class Prepaid:
    """On the event that makes it `due`, a company pays its fee, and `each` for later stations.

    One with less than that pays what it has.
    """

    fees: Mapping[str, int]
    each: int
    due: str = "floated"

    @on("started", "floated")
    def pay(self, state: State, event: Event) -> None:
        if event.trigger != self.due:
            return
        company = state.corporations[event.corporation or ""]
        others = max(0, len(company.charter.stations) - 1)
        due = self.fees.get(company.id, 0) + self.each * others if others else 0
        if due := min(due, company.cash):
            state.pay(company, state.bank, due)
            state.say("token_costs", f"{company.id} pays {state.rules.money(due)} for its stations")
