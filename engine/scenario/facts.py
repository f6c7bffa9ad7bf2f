"""Reads a game as the facts that the `then` of a scenario may expect."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from typing import Any

from rules18xx.engine.game import flow, order, shares
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.merger_vote import TALLY
from rules18xx.engine.mechanics.operating.dividend import REVENUE
from rules18xx.engine.order import Round
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.scenario.script import Played

NONE = "none"


def game_facts(played: Played, keys: Iterable[str]) -> dict[str, Any]:
    """Only those asked for, since some are costly. Mappings hold every name that is valid."""
    return {key: FACTS[key](played) for key in keys}


def _privates(state: State, owner: str) -> list[str]:
    return [private.id for private in state.privates.values() if private.owner == owner]


def _player(state: State, name: str) -> dict[str, Any]:
    held = {id_: corporation.held.get(name, 0) for id_, corporation in state.corporations.items()}
    return {
        "cash": state.players[name].cash,
        "shares": dict.fromkeys(state.rules.corporations, 0) | held,
        "privates": _privates(state, name),
        "certificates": shares.certificates(state, name),
        "worth": shares.worth(state, name),
    }


def _corporation(state: State, id_: str) -> dict[str, Any]:
    corporation = state.corporations.get(id_)
    if corporation is None:
        return {"closed": True}
    space = corporation.space
    return {
        "closed": False,
        "floated": corporation.floated,
        "president": corporation.president or NONE,
        "cash": corporation.cash,
        "par": corporation.par if space else NONE,
        **{key: getattr(space, key, NONE) for key in ("price", "row", "column")},
        "ipo_percent": corporation.unsold,
        "pool_percent": corporation.pool,
        "trains": list(corporation.trains),
        "stations": [name for name, _ in state.layout.stations(id_)],
        "privates": _privates(state, id_),
    }


def _round(state: State) -> dict[str, Any]:
    return {
        "kind": state.cursor.round.id,
        "cycle": state.cycle,
        "number": state.cursor.repeat,
        "to_act": state.to_act or NONE,
        "step": flow.current_step(state).name if state.to_act else NONE,
    }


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


def _vote(state: State) -> dict[str, Any]:
    if (tally := TALLY.get(state)) is None:
        return dict.fromkeys(("passed", "for", "against"), NONE)
    return {"passed": tally[0] > tally[1], "for": tally[0], "against": tally[1]}


def _hexes(state: State) -> dict[str, Any]:
    laid = {name: {"tile": t.name, "rotation": t.rotation} for name, t in state.layout.laid.items()}
    return {name: {"tile": NONE, "rotation": NONE} for name in state.layout.map.hexes} | laid


FACTS: dict[str, Callable[[Played], Any]] = {
    "players": lambda p: {name: _player(p.state, name) for name in p.state.players},
    "corporations": lambda p: {c: _corporation(p.state, c) for c in p.state.rules.corporations},
    "bank": lambda p: p.state.bank.cash,
    "bank_trains": lambda p: {t: "unlimited" if n is None else n for t, n in p.state.depot.items()},
    "pool_trains": lambda p: list(p.state.pool_trains),
    "phase": lambda p: p.state.phase.id,
    "priority": lambda p: p.state.priority,
    "round": lambda p: _round(p.state),
    "hexes": lambda p: _hexes(p.state),
    "order": lambda p: _order(p.state),
    "revenue": _revenue,
    "vote": lambda p: _vote(p.state),
    "refused": lambda p: p.refusal.rule if p.refusal else False,
    "end": lambda p: p.state.end or False,
}
