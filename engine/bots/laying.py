"""Where to lay track."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby, islice
from typing import NamedTuple

from rules18xx.engine.bots.building import burden
from rules18xx.engine.bots.destinations import Heading
from rules18xx.engine.bots.habits import habit
from rules18xx.engine.bots.offers import Offers
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.bots.prospects import Prospects
from rules18xx.engine.game import allowance, lays, tiles
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.reach import reached
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.operating.track import Laying
from rules18xx.engine.mechanics.powers.tile_lays import LayTiles

_HEXES = 2
_EDGES = frozenset(range(6))


class Guess(NamedTuple):
    """A lay, and what it seems to be worth in revenue after its cost."""

    worth: float
    lay: LayTile
    fit: tiles.Fit


@habit(LayTile, rank=100)
def lay_track(view: Outlook, actions: Sequence[Action]) -> Action | None:
    """The tile that seems best, on the hexes that seem best. It tries no trains over them."""
    state = view.state
    corporation = state.corporations.get(state.to_act or "")
    if corporation is None or not (guesses := guessed(view, corporation, actions, _HEXES)):
        return None
    if guesses[0].worth > 0 or not state.rules.running.has_route(state, corporation):
        return guesses[0].lay
    unique = (each.lay for each in guesses if each.lay.tile in state.rules.track.special)
    return next((lay for lay in unique if _terms(state, lay, 0).free), None)


def guessed(
    view: Outlook, corporation: Corporation, actions: Sequence[Action], hexes: int
) -> list[Guess]:
    """The lays of powers, and the ordinary ones on so many promising hexes, best first."""
    state, by = view.state, corporation.id
    prospects, heading = Prospects(state, by, far=hexes > _HEXES), Heading(state, corporation)
    entries = reached(state, by).entries
    in_turn = state.cursor.actor == by and not state.interrupts
    fee = allowance.fee(state) if in_turn else 0

    def promise(name: str) -> float:
        worth = prospects.of_hex(name) + heading.gain(name, _EDGES, entries[name])
        ground = sum(cost for cost, _ in state.layout.tile(name).terrain)
        return worth * view.taste(0.2, name) - burden(view, corporation, ground)

    moves = actions.moves if isinstance(actions, Offers) else ()
    laying = next((move for move in moves if isinstance(move, Laying)), None)
    if isinstance(actions, Offers) and laying and entries:
        ranked = sorted(filter(prospects.takes_tile, entries), key=promise, reverse=True)
        by_hex = groupby(laying.legal(state, ranked), key=lambda lay: lay.hex)
        offers = [lay for _, on_hex in islice(by_hex, hexes) for lay in on_hex]
        offers += only(LayTile, actions.listed)
    else:
        offers = only(LayTile, actions)
    guesses = []
    for lay in offers:
        fit = prospects.fits(lay.hex).get((lay.tile, lay.rotation))
        if fit := fit or lays.fit_of(state, lay, lays.Terms(forced=True)):
            cost = lays.cost(state, lay.by, lay.hex, fit.tile, _terms(state, lay, fee))
            worth = prospects.of_lay(lay.hex, fit) * view.taste(0.15, lay.tile, lay.rotation)
            worth += heading.gain(lay.hex, fit.tile.exits, entries.get(lay.hex, ()))
            guesses.append(Guess(worth - burden(view, corporation, cost), lay, fit))
    return sorted(guesses, key=lambda each: -each.worth)


def _terms(state: State, lay: LayTile, fee: int) -> lays.Terms:
    """Those of the private that lays the tile, or else the turn's own."""
    if (private := state.privates.get(lay.private or "")) is None:
        return lays.Terms(fee=fee)
    effects = (power.effect for power in private.powers)
    return next((each.terms for each in effects if isinstance(each, LayTiles)), lays.USUAL)
