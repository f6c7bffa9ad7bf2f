"""Stations that a company holds back, and may not place until something releases them."""

from __future__ import annotations

from collections.abc import Mapping

from rules18xx.engine.game import stations
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.track.board import StopId

RULE = "exchange_stations"
_HELD = Note[Mapping[str, int]]("game", RULE, {})


def held(state: State, company: Corporation) -> int:
    return _HELD.get(state).get(company.id, 0)


def add(state: State, company: Corporation, count: int) -> None:
    _HELD.set(state, {**_HELD.get(state), company.id: held(state, company) + count})


def release(state: State, company: Corporation) -> None:
    """One becomes an ordinary station, at the price of the company's last."""
    add(state, company, -1)
    company.stations += company.charter.stations[-1:]
    state.say(RULE, f"An exchange station of {company.id} becomes available")


def place(state: State, company: Corporation, stop: StopId, price: int = 0) -> None:
    """One goes straight onto the map."""
    add(state, company, -1)
    stations.place(state, company, stop, price, RULE, extra=True)
