"""Bots play a seeded set of mixes that holds every legal pair of choices, each to its end."""

from functools import cache
from itertools import combinations
from random import Random

import pytest
from atlas_table import MODES, NAMES, OPTIONS, is_legal, rules_of
from random_play import check_conserved, play_out

from rules18xx.engine.bots.match import moves
from rules18xx.engine.game import play
from rules18xx.engine.game.actions import from_data


def pairs(mode, players, options):
    """Every two facts about a mix: its mode and count, and each option being on or off."""
    return set(combinations([(mode, players), *((o, o in options) for o in OPTIONS)], 2))


def covering_mixes():
    """Takes, each time, the legal mix that adds the most pairs."""
    subsets = (s for size in range(len(OPTIONS) + 1) for s in combinations(OPTIONS, size))
    legal = [(mode, n, s) for s in subsets for mode, n in MODES if is_legal(mode, s)]
    Random(0).shuffle(legal)
    offers = {mix: pairs(*mix) for mix in legal}
    wanted, chosen = set().union(*offers.values()), []
    while wanted:
        chosen.append(max(offers, key=lambda mix: len(offers[mix] & wanted)))
        wanted -= offers[chosen[-1]]
    return chosen


MIXES = covering_mixes()


def holdings(state):
    """How many shares each player has, of all companies together."""
    companies = state.corporations.values()
    return {p: sum(c.held.get(p, 0) for c in companies) for p in state.players}


def start(seed):
    mode, players, options = MIXES[seed]
    rules = rules_of("+" + "+".join([mode, *options]), players)
    return play.new_game(rules, NAMES[:players], seed, log=True)


@cache
def played(seed):
    state, actions = start(seed), []
    before, round_ = holdings(state), state.cursor.round.id
    for action in moves(state, seed):
        actions.append(action)
        check_conserved(state)
        assert round_ != "merger" or holdings(state) == before
        before, round_ = holdings(state), state.cursor.round.id
    return state, actions


@pytest.mark.parametrize("seed", range(len(MIXES)))
def test_a_mix_plays_to_its_end_with_money_shares_and_trains_conserved(seed):
    state, _ = played(seed)
    assert state.end in ("bank" if "bank-break" in MIXES[seed][2] else "cycles", "bankrupt")
    assert play.winners(state)


@pytest.mark.parametrize(
    "words",
    ["merge into", "The vote passes", "The vote fails", "has its headquarters", "bank is broken"],
)
def test_it_really_happens_in_those_games(words):
    logs = (played(seed)[0].log for seed in range(len(MIXES)))
    assert any(words in entry.text for log in logs for entry in log)


def test_a_game_replays_from_its_seed_and_actions():
    (final, actions), state = played(0), start(0)
    for action in actions:
        play.apply(state, from_data(action.to_data()))
    assert state == final


@pytest.mark.parametrize("mode", ["long", "short", "micro"])
@pytest.mark.parametrize("options", ["", "+cut-throat+hostile-mergers+headquarters"])
def test_random_play_never_sticks_and_a_refusal_changes_nothing(mode, options):
    for seed in range(3):
        state, _ = play_out(f"lost-atlas+{mode}{options}", 3, seed, thrifty=True)
        assert state.end in ("cycles", "bankrupt")
