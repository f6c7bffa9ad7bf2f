"""Games of the classic titles, arranged at a chosen moment."""

from functools import cache

import pytest

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import flow
from rules18xx.engine.game.actions import Pass
from rules18xx.engine.game.play import apply, legal_actions, new_game
from rules18xx.engine.scenario.table import arrange

NAMES = ["Ann", "Bob", "Cy", "Di", "Ed", "Flo", "Gil", "Hal", "Ida", "Jo", "Kit", "Lu"]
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
    rules, privates = rules_of(spec, players), privates or {}
    given = {
        "players": {name: {"shares": {}} for name in NAMES[:players]},
        "corporations": {},
        "bank_trains": depot or {},
        "pool_trains": pool_trains,
        "hexes": {at: {"tile": tile, "rotation": n} for at, (tile, n) in (tiles or {}).items()},
        **({"phase": _phase_of(rules, newest)} if newest else {}),
        **({} if bank is None else {"bank": bank}),
    }
    for name, facts in corporations.items():
        given["corporations"][name] = _written(rules, **facts)
        for player, percent in facts.get("held", {"Ann": 60}).items():
            given["players"][player]["shares"][name] = percent
    for name, amount in (cash or {}).items():
        given["players"][name]["cash"] = amount
    for name, owner in privates.items():
        (given["players"] | given["corporations"])[owner].setdefault("privates", []).append(name)
    state = arrange(rules, given)
    state.privates = {name: state.privates[name] for name in privates}
    state.cycle, state.sets_done = cycle, cycle - 1
    flow.open_round(state, slot, *rounds)
    flow.settle(state)
    return state


def _phase_of(rules, train):
    started = (phase.id for phase in rules.phases.values() if train in phase.starts_on)
    return next(started, next(iter(rules.phases)))


def _written(rules, at=None, held=None, pool=0, floated=True, new=False, **pieces):
    place = {"row": at[0], "column": at[1]} if at else {"par": max(rules.market.pars)}
    return (
        place | pieces | {"pool_percent": pool, "floated": floated, "operated": floated and not new}
    )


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
