"""Every opening comes to an end, in random play and between bots, and conserves what it should."""

import random
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from random_play import check_conserved, choose
from tables import start

from rules18xx.engine.bots.match import moves
from rules18xx.engine.game.actions import Pass
from rules18xx.engine.game.play import apply, legal_actions
from rules18xx.engine.mechanics.opening.draft import BLANK, TABLE, Pick
from rules18xx.engine.mechanics.opening.lot_auction.in_turn import ROWS

RULES = Path(__file__).parents[2] / "scenarios" / "rules"


def spec(*names):
    return "+".join(["1889", *(str(RULES / f"{name}.yaml") for name in names)])


OPENINGS = {
    "hidden": "1889+draft",
    "minors": spec("minors", "lots-of-minors"),
    **{
        name: spec(name)
        for name in (
            *("open-draft", "snake-draft", "removals", "tied-minor"),
            *("lots-in-order", "lots-subsidised", "lots-in-tiers", "lots-one-each"),
        )
    },
}


@pytest.mark.parametrize("name", OPENINGS)
@settings(max_examples=6, derandomize=True, deadline=None)
@given(seed=st.integers(0, 999))
def test_random_play_leaves_no_private_unsold(name, seed):
    state, rng = start(OPENINGS[name], 4, seed=seed), random.Random(seed)
    while not state.cycle:
        apply(state, choose(state, rng, False))
        check_conserved(state)
    assert name == "minors" or all(private.owner for private in state.privates.values())


@pytest.mark.parametrize("name", OPENINGS)
def test_bots_buy_something_and_keep_enough_to_start_a_corporation(name):
    state = start(OPENINGS[name], 4, seed=1)
    next(action for action in moves(state, 1) if state.cycle)
    purses = [player.cash for player in state.players.values()]
    assert sum(cash < 420 for cash in purses) >= 2 and min(purses) >= 130


def test_a_hidden_hand_is_two_cards_more_than_the_players_and_is_paid_for_at_the_end():
    state = start("1889+draft", 3, draws={"draft": ["ER", "TR", "MF", "SMR", "DR", BLANK, "SIR"]})
    last = state.seats[-1]
    assert legal_actions(state) == [Pick(last, name) for name in ("ER", "TR", "MF", "SMR", "DR")]
    apply(state, Pick(last, "ER"))
    assert state.players[last].cash == 420 and Pass(state.to_act) in legal_actions(state)
    assert "ER" not in TABLE.get(state).deck


def test_a_lot_left_with_no_neighbour_is_removed():
    order = ["TR", "MF", "ER", "SMR", "DR", "SIR"]
    state = start(OPENINGS["lots-in-tiers"], 3, draws={"tiers": order})
    assert ROWS.get(state)[-1] == ("SMR", "DR", "SIR")
    apply(state, next(bid for bid in legal_actions(state) if bid.private == "DR"))
    apply(state, Pass(state.to_act)), apply(state, Pass(state.to_act))
    assert [bid.private for bid in legal_actions(state)] == ["MF", "ER"]
