"""Games in which some companies have no share price."""

import random
from pathlib import Path

from random_play import check_conserved, choose
from tables import NAMES, rules_of

from rules18xx.engine.bots.match import moves
from rules18xx.engine.game import companies
from rules18xx.engine.game.play import apply, new_game

RULES = Path(__file__).parents[2] / "scenarios/rules"
SPEC = f"1889+{RULES / 'minors.yaml'}"


def with_minors(spec=SPEC):
    state = new_game(rules_of(spec), NAMES[:3])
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


def test_bots_finish_a_game_with_minors_and_issue_shares():
    state = with_minors(f"{SPEC}+{RULES / 'treasury-shares.yaml'}")
    played = {action.name for action in moves(state, seed=1)}
    assert state.end in ("bank", "bankrupt")
    assert "issue_share" in played
