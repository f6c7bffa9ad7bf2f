"""A city in which a company's station eases its interest, and which is a home on special terms."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, stations
from rules18xx.engine.game.actions import Action, BidForCompany, Choose, PlaceStation
from rules18xx.engine.game.lending import INTEREST, Bill
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.track.board import StopId

RULE = "havens"


def _free_cities(state: State, by: str) -> Iterator[StopId]:
    for name in state.layout.map.hexes:
        for city in stations.cities(state, name):
            if allowed(stations.objections_to_space(state, by, (name, city))):
                yield name, city


@frozen
class Haven:
    """Its holder pays no interest on `free_loans` loans, and with no loans receives `income`."""

    hex: str
    start: Moment | None
    min_shares: int
    second_station: bool
    free_loans: int
    income: int

    def _holder(self, state: State, name: str) -> bool:
        return any(where == self.hex for where, _ in state.layout.stations(name))

    @objects_to(PlaceStation)
    def while_closed(self, state: State, place: PlaceStation) -> Iterator[RuleError]:
        if place.hex == self.hex and self.start and not self.start.reached(state):
            yield RuleError(RULE, f"{self.hex} is closed until {self.start}")

    @objects_to(BidForCompany)
    def no_other_home(self, state: State, bid: BidForCompany) -> Iterator[RuleError]:
        """No company is put up for auction while the only free city is closed."""
        if state.interrupts or not state.cursor.round.stock:
            return
        if self.start and not self.start.reached(state):
            free = _free_cities(state, bid.corporation)
            if all(name == self.hex for name, _ in free):
                yield RuleError(RULE, f"no open city is free to be the home of {bid.corporation}")

    @objects_to(Choose)
    def too_small(self, state: State, choose: Choose) -> Iterator[RuleError]:
        step = flow.current_step(state)
        name = getattr(step, "corporation", "") if step.name == "choose_size" else ""
        is_small = choose.choice.isdecimal() and int(choose.choice) < self.min_shares
        if is_small and self._holder(state, name):
            yield RuleError(RULE, f"a company on {self.hex} needs {self.min_shares} shares or more")

    @on("stations_bought", "home_placed")
    def place_second(self, state: State, event: Event) -> None:
        """An unopposed bidder may have bought the stations before choosing the home."""
        company = state.corporations[event.corporation or ""]
        if self.second_station and company.stations and self._holder(state, company.id):
            state.interrupt(SecondStation(company.id))

    @INTEREST.answered
    def ease(self, state: State, bill: Bill, due: int) -> int:
        if not self._holder(state, bill.company.id):
            return due
        return due - (min(bill.loans, self.free_loans) * bill.rate if bill.loans else self.income)


@frozen
class SecondStation(stations.ChooseCity):
    """The company places its next station, free, in any city that has room."""

    name = "second_station"

    def actions(self, state: State) -> Iterator[Action]:
        return (PlaceStation(self.corporation, *at) for at in _free_cities(state, self.corporation))

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{self.corporation} must place its second station")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, PlaceStation)
        stop = (action.hex, action.stop)
        state.enforce(stations.objections_to_space(state, self.corporation, stop))
        self.finish(state)
        stations.place(state, state.corporations[self.corporation], stop, 0, RULE)
