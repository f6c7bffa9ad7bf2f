"""Privates that are the sole right to start a company, and part of its price."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, privates
from rules18xx.engine.game.actions import BuyPrivate, Par
from rules18xx.engine.game.destinations import home_cities
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.shares import START_CREDIT
from rules18xx.engine.game.state import Corporation, Private, State
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import FIRST_STOP

RULE = "concessions"


@frozen
class Concessions:
    """`rights` gives each company's concession, which is used from `start` and closes at `end`."""

    rights: Mapping[str, str]
    credit: int
    start: Moment | None
    end: Moment | None

    def _open(self, state: State, company: str | None) -> Private | None:
        return state.privates.get(self.rights.get(company or "", ""))

    @objects_to(Par)
    def sole_right(self, state: State, par: Par) -> Iterator[RuleError]:
        if (concession := self._open(state, par.corporation)) is None:
            return
        if concession.owner != par.by:
            yield RuleError(RULE, f"only the holder of {concession.id} may start {par.corporation}")
        if self.start and not self.start.reached(state):
            yield RuleError(RULE, f"concessions are used from {self.start}")

    @objects_to(BuyPrivate)
    def never_sold(self, state: State, buy: BuyPrivate) -> Iterator[RuleError]:
        if buy.private in self.rights.values():
            yield RuleError(RULE, f"{buy.private} is a concession, and does not change hands")

    @START_CREDIT.answered
    def part_payment(self, state: State, company: Corporation, usual: int | None) -> int | None:
        return self.credit if self._open(state, company.id) else usual

    @on("started")
    def hand_in(self, state: State, event: Event) -> None:
        if concession := self._open(state, event.corporation):
            privates.close(state, concession, RULE, f"{event.corporation} has been started")

    @on("phase_starts")
    def lapse(self, state: State, event: Event | None = None) -> None:
        for company in self.rights if self.end and self.end.reached(state) else ():
            if concession := self._open(state, company):
                privates.close(state, concession, RULE, f"{self.end} has begun")

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], _: None) -> None:
        self.lapse(state)
        for company in given.get("corporations", ()):
            if state.corporations[company].started:
                self.hand_in(state, Event("started", company))


@frozen
class OwnedStubs:
    """A stub belongs to the company whose home it faces, and binds only while no player has that.

    Holding its concession will do. The player is taken to have agreed to any tile, and only the
    hex's first tile is bound.
    """

    rights: Mapping[str, str]

    @lays.STUBS.answered
    def waive(self, state: State, lay: tuple[str, str], edges: frozenset[int]) -> frozenset[int]:
        if lay[1] in state.layout.laid:
            return frozenset()
        return frozenset(edge for edge in edges if not self._is_held(state, lay[1], edge))

    def _is_held(self, state: State, name: str, edge: int) -> bool:
        there = state.layout.map.neighbors[name][edge]
        ends = state.layout.tile(there).links.get(opposite(edge), ()) if there else ()
        faced = {(there, end - FIRST_STOP) for end, _ in ends}
        for company in state.corporations.values():
            concession = state.privates.get(self.rights.get(company.id, ""))
            is_held = company.president or (concession and concession.owner)
            if is_held and not faced.isdisjoint(home_cities(state, company)):
                return True
        return False
