"""Seeded random play never crashes or sticks, conserves every piece, and refuses cleanly."""

import json

import pytest
from playable import playable_titles, tables_of
from random_play import is_ruined, play_out
from tables import start

from rules18xx.engine.bots.record import CAP, STUCK, play_recorded
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import from_data
from rules18xx.engine.game.play import apply, legal_actions, result

SPECS = ("1889", "1889+beginner-game", "1830", "18chesapeake")


@pytest.fixture(params=playable_titles())
def title(request, sample):
    """Every title also has a seeded random game among the transcripts."""
    if request.param not in sample(playable_titles(), 12):
        pytest.skip("it is not in the sample: give --whole")
    return request.param


def test_random_games_end_by_a_rule(title, sample):
    for spec, players in sample(tables_of(title), 1):
        for thrifty in (False, True):
            state, _ = play_out(spec, players, players, thrifty)
            if is_ruined(state):
                continue
            assert state.end not in (None, "stalemate"), (spec, players)
            assert legal_actions(state) == []


def test_bots_finish_by_a_rule(title, sample):
    for spec, players in sample(tables_of(title), 1):
        game, _ = play_recorded(start(spec, players, seed=players))
        assert game.end not in (CAP, STUCK, "stalemate"), (spec, players)


@pytest.mark.parametrize("spec", SPECS)
def test_a_game_replays_from_plain_data_and_copies_are_independent(spec):
    final, played = play_out(spec, 4, 1, thrifty=True)
    state = start(spec, 4, seed=1)
    untouched = state.copy()
    for action in played:
        apply(state, from_data(json.loads(json.dumps(action.to_data()))))
    assert (state, result(state)) == (final, result(final))
    assert untouched == start(spec, 4, seed=1)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        ({"action": "fly", "by": "Ann"}, "no action is named"),
        ({"action": "par", "by": "Ann", "corporation": "IR"}, "needs the field 'price'"),
        ({"action": "pass", "by": "Ann", "why": "tired"}, "has no field 'why'"),
        ({"action": "bid", "by": "Ann", "private": "TR", "price": "lots"}, "not a possible value"),
    ],
)
def test_malformed_actions_are_named(data, words):
    with pytest.raises(RuleError, match=words):
        from_data(data)
