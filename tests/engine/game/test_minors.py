"""Games in which some companies have no share price."""

import random
from pathlib import Path

from random_play import check_conserved, choose
from tables import NAMES, rules_of

from rules18xx.engine.game import companies
from rules18xx.engine.game.play import apply, new_game

SPEC = f"1889+{Path(__file__).parents[2] / 'scenarios/rules/minors.yaml'}"


def with_minors():
    state = new_game(rules_of(SPEC), NAMES[:3])
    for owner, name in zip(NAMES, ["M1", "M2"], strict=False):
        companies.start(state, owner, state.corporations[name], None)
        state.pay(state.bank, state.corporations[name], 100)
    return state


def test_random_play_with_minors_conserves_everything():
    state, rng = with_minors(), random.Random(1)
    while state.end is None:
        apply(state, choose(state, rng, thrifty=True))
        check_conserved(state)
    assert state.corporations["M1"].turns > 1
