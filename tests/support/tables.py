"""Games of the classic titles, arranged at a chosen moment."""

from functools import cache

import pytest

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import flow, market, stations, trains
from rules18xx.engine.game.actions import Pass
from rules18xx.engine.game.play import apply, legal_actions, new_game, set_up

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo"]
STOCK, OPERATING = 1, 2


@cache
def rules_of(spec, players=3):
    return build_game(load(spec, players))


def start(spec="1889", players=3, **options):
    """A game at its first decision."""
    return new_game(rules_of(spec, players), NAMES[:players], **options)


def table(
    slot,
    corporations,
    spec="1889",
    *,
    players=3,
    cash=None,
    privates=None,
    tiles=None,
    newest=None,
    depot=None,
    pool_trains=(),
    bank=None,
    cycle=2,
    rounds=(1, 1),
):
    """A game as a stock or operating round begins. Only the `privates` given are open.

    A corporation takes `at` (row, column), `held`, `pool`, `cash`, `trains`, `stations` (further
    ones, as hexes), `floated` and `new` (home not yet placed). `newest` is the last train bought.
    """
    state = set_up(rules_of(spec, players), NAMES[:players], log=True)
    state.privates = {name: state.privates[name] for name in privates or {}}
    for name, owner in (privates or {}).items():
        state.privates[name].owner = owner
    for name, amount in (cash or {}).items():
        state.players[name].cash = amount
    if newest:
        _sell_up_to(state, newest)
    state.depot |= depot or {}
    state.pool_trains = tuple(pool_trains)
    for name, (tile, rotation) in (tiles or {}).items():
        kept = tuple(range(len(state.layout.tile(name).stops)))
        laid = state.rules.track.tiles[tile].rotated(rotation)
        state.layout = state.layout.with_tile(name, laid, kept)
    for name, facts in corporations.items():
        _arrange(state, state.corporations[name], **facts)
    if bank is not None:
        state.bank.cash = bank
    state.cycle, state.sets_done = cycle, cycle - 1
    flow.open_round(state, slot, *rounds)
    flow.settle(state)
    return state


def _sell_up_to(state, newest):
    for name in state.depot:
        trains.introduce(state, name)
        if name == newest:
            trains.draw(state, name)
            return
        state.depot[name] = 0


def _arrange(
    state, corporation, at=None, held=None, pool=0, cash=0, floated=True, new=False, **pieces
):
    spaces = state.rules.market
    market.place(state, corporation, spaces.spaces[at] if at else spaces.pars[max(spaces.pars)])
    corporation.par, corporation.cash, corporation.floated = corporation.price, cash, floated
    corporation.held, corporation.pool = dict(held or {"Ann": 60}), pool
    corporation.unsold = 100 - pool - sum(corporation.held.values())
    corporation.president = max(corporation.held, key=corporation.held.get)
    corporation.trains = tuple(pieces.pop("trains", ()))
    if floated and not new:
        stations.place_home(state, corporation)
        corporation.turns = 1
    for name in pieces.pop("stations", ()):
        stations.place(state, corporation, (name, 0), 0, "test")
    assert not pieces


def step(state):
    return flow.current_step(state).name


def play(state, *actions):
    for action in actions:
        apply(state, action)
    return state


def pass_to(state, name):
    """Passes until this step is reached."""
    while step(state) != name:
        apply(state, Pass(state.to_act))
    return state


def pass_round(state):
    """Passes until the round, or the game, is over."""
    label = state.cursor.label
    while state.end is None and state.cursor.label == label:
        apply(state, Pass(state.to_act))
    return state


def offered(state, kind):
    return [action for action in legal_actions(state) if isinstance(action, kind)]


def refusal(state, action):
    """The rule that refuses an action, which must leave the game as it was."""
    before = state.copy()
    with pytest.raises(RuleError) as caught:
        apply(state, action)
    assert state == before
    return caught.value.rule
