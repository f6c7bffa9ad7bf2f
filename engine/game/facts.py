"""One account of a game, as plain data. Each mechanic adds its own facts by answering a query.

Scenarios, the comparison of two replays and anything that shows a game all read it from here.
"""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from rules18xx.engine.game import flow, shares
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import Account, Corporation, State

Facts = dict[str, Any]
NONE = "none"

PLAYER_FACTS = Query[Account, Facts]("player_facts")
CORPORATION_FACTS = Query[Corporation, Facts]("corporation_facts")
GAME_FACTS = Query[None, Facts]("game_facts", whose=None)
HAND = Query[None, Facts]("hand", whose=None)
GIVEN = Query[Mapping[str, Any], None]("given", whose=None)
"""Asked with a scenario's `given` once the table is arranged, for a mechanic to set its facts."""


def account(state: State) -> Facts:
    """Every fact. Each mapping holds every name that is valid in it."""
    facts = {
        "players": {name: _player(state, each) for name, each in state.players.items()},
        "corporations": {id_: _corporation(state, id_) for id_ in state.rules.corporations},
        "bank": state.bank.cash,
        "bank_trains": {t: "unlimited" if n is None else n for t, n in state.depot.items()},
        "pool_trains": list(state.pool_trains),
        "phase": state.phase.id,
        "priority": state.priority,
        "seats": list(state.seats),
        "round": _round(state),
        "hexes": _hexes(state),
        "end": state.end or False,
    }
    return GAME_FACTS.ask(state, None, facts)


def hand(state: State) -> Facts:
    """What only the player who is to act may see. A fact of the same name is as secret."""
    return HAND.ask(state, None, {}) if state.to_act else {}


def _privates(state: State, owner: str) -> list[str]:
    return [private.id for private in state.privates.values() if private.owner == owner]


def _player(state: State, player: Account) -> Facts:
    held = {id_: c.percent(c.held.get(player.id, 0)) for id_, c in state.corporations.items()}
    facts = {
        "cash": player.cash,
        "out": player.id in state.out,
        "shares": dict.fromkeys(state.rules.corporations, 0) | held,
        "privates": _privates(state, player.id),
        "certificates": shares.certificates(state, player.id),
        "worth": shares.worth(state, player.id),
    }
    return PLAYER_FACTS.ask(state, player, facts)


def _corporation(state: State, id_: str) -> Facts:
    corporation = state.corporations.get(id_)
    if corporation is None:
        return {"closed": True}
    space = corporation.space
    facts = {
        "closed": False,
        "floated": corporation.floated,
        "president": corporation.president or NONE,
        "cash": corporation.cash,
        "par": corporation.par if space else NONE,
        **{key: getattr(space, key, NONE) for key in ("price", "row", "column")},
        "size": corporation.kind.shares,
        "stations_left": len(corporation.stations),
        "ipo_percent": corporation.percent(corporation.unsold),
        "pool_percent": corporation.percent(corporation.pool),
        "redeemed_percent": corporation.percent(corporation.elsewhere.get(id_, 0)),
        "trains": list(corporation.trains),
        "obsolete": list(corporation.rusted),
        "stations": [f"{name}.{stop}" for name, stop in state.layout.stations(id_)],
        "privates": _privates(state, id_),
    }
    return CORPORATION_FACTS.ask(state, corporation, facts)


def _round(state: State) -> Facts:
    return {
        "kind": state.cursor.round.id,
        "cycle": state.cycle,
        "number": state.cursor.repeat,
        "to_act": state.to_act or NONE,
        "step": flow.current_step(state).name if state.to_act else NONE,
    }


def _hexes(state: State) -> Facts:
    laid = {name: {"tile": t.name, "rotation": t.rotation} for name, t in state.layout.laid.items()}
    return {name: {"tile": NONE, "rotation": NONE} for name in state.layout.map.hexes} | laid
