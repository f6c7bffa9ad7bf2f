"""Limits that follow the companies in the game: on certificates, and on companies started."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Literal

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.shares import CERTIFICATE_LIMIT
from rules18xx.engine.game.state import Account, Corporation, Note, State

Counted = Literal[
    "companies", "closed_companies", "ten_share_companies", "receiverships", "players"
]

_CLOSED = Note("game", "companies_closed", 0)
_CLOSED_STARTS = Note("game", "started_and_closed", 0)
_COUNTED = Note[int | None]("game", "companies_counted", None)
_WITHDRAWN = Note("game", "companies_withdrawn", 0)
"""How many companies have left unstarted since the last closing. They count until the next."""


def _priced(state: State) -> list[Corporation]:
    return [each for each in state.corporations.values() if each.kind.priced]


@frozen
class LimitByCount:
    """`limits` is by count, for this number of players. Past either end the nearest count holds.

    With `at_nationalisation`, the count is taken only then, and until then the usual limit holds.
    """

    counts: Counted
    limits: Mapping[int, int]
    at_nationalisation: bool = False

    @on("closed", "nationalised")
    def note_closing(self, state: State, event: Event) -> None:
        _WITHDRAWN.set(state, 0)
        _CLOSED.set(state, _CLOSED.get(state) + _has_price(state, event))
        if self.at_nationalisation and event.trigger == "nationalised":
            _COUNTED.set(state, self._count(state))

    @CERTIFICATE_LIMIT.answered
    def limit(self, state: State, player: Account, usual: int | None) -> int | None:
        count = _COUNTED.get(state) if self.at_nationalisation else self._count(state)
        if count is None:
            return usual
        reached = [each for each in self.limits if each <= count]
        return self.limits[max(reached, default=min(self.limits))]

    def _count(self, state: State) -> int:
        if self.counts == "players":
            return len(state.seats) - len(state.out)
        if self.counts == "closed_companies":
            return _CLOSED.get(state)
        companies = _priced(state)
        if self.counts == "companies":
            return len(companies) + _WITHDRAWN.get(state)
        if self.counts == "receiverships":
            return sum(each.in_receivership for each in companies)
        return sum(each.started and each.kind.shares == 10 for each in companies)


def _has_price(state: State, event: Event) -> bool:
    return state.rules.corporations[event.corporation or ""].kind.priced


@frozen
class LargeHoldings:
    """One more certificate for each company of which a player holds this percentage."""

    percent: int

    @CERTIFICATE_LIMIT.answered
    def limit(self, state: State, player: Account, usual: int | None) -> int | None:
        held = (each.percent(each.held.get(player.id, 0)) for each in _priced(state))
        return None if usual is None else usual + sum(part >= self.percent for part in held)


@frozen
class CompanyLimit:
    """Once `most` companies with a price have started, closed ones counted, the rest leave.

    Stations that they have on the map stay there.
    """

    most: int

    @on("closed")
    def note_closing(self, state: State, event: Event) -> None:
        _CLOSED_STARTS.set(state, _CLOSED_STARTS.get(state) + _has_price(state, event))

    @on("started")
    def withdraw_the_rest(self, state: State, event: Event) -> None:
        companies = _priced(state)
        if sum(each.started for each in companies) + _CLOSED_STARTS.get(state) < self.most:
            return
        for corporation in (each for each in companies if not each.started):
            name = corporation.id
            state.say("company_limit", f"{name} leaves the game: {self.most} have started")
            state.pay(corporation, state.bank, corporation.cash)
            state.layout = state.layout.releasing(name)
            del state.corporations[name]
            _WITHDRAWN.set(state, _WITHDRAWN.get(state) + 1)
