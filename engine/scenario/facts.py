"""Reads a game as the facts that the `then` of a scenario may expect."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from rules18xx.engine.game import order
from rules18xx.engine.game.facts import NONE, account
from rules18xx.engine.game.runs import REVENUE
from rules18xx.engine.game.state import State
from rules18xx.engine.order import Round
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.scenario.script import Played


def game_facts(played: Played, keys: Iterable[str]) -> dict[str, Any]:
    """The account of the game, with those facts of the scenario's own that are asked for."""
    return account(played.state) | {key: _OWN[key](played) for key in keys if key in _OWN}


def _order(state: State) -> list[str]:
    """The order of the floated corporations, were a round to begin with prices as they stand."""
    floated = tuple(order.facts(state, c) for c in state.corporations.values() if c.floated)
    number = state.operating_rounds + (not state.cursor.round.operating)
    places = state.rules.order.policy.order(Round(floated, operating_round=number))
    return [place.company for place in places]


def _revenue(played: Played) -> int | str:
    """That of the last run; before any, the best that the operating corporation can earn."""
    state = played.state
    if played.revenue is not None:
        return played.revenue
    if state.cursor.actor not in state.corporations:
        return NONE
    run = state.rules.running.run(state, state.operating)
    return REVENUE.get(state) or best_routes(run).revenue


_OWN: dict[str, Callable[[Played], Any]] = {
    "order": lambda played: _order(played.state),
    "revenue": _revenue,
    "refused": lambda played: played.refusal.rule if played.refusal else False,
}
