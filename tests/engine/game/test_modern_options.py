"""The portable modern options on the classic titles: alone, together, and in the hands of bots."""

from itertools import chain, combinations

import pytest
from random_play import play_out
from tables import start

import rules18xx
from rules18xx.compiler.problems import InputError
from rules18xx.engine.bots.match import moves

ACTIONS = {
    "loans": {"take_loan", "repay_loan"},
    "shorts": {"sell_short"},
    "price-protection": {"protect"},
    "conversion": {"convert"},
}
MIXES = [mix for size in range(1, len(ACTIONS) + 1) for mix in combinations(ACTIONS, size)]
SPECS = ["+".join([title, *mix]) for title in ("1889", "1830") for mix in MIXES]
HOUSE_RULES = ["government-loans", "automatic-loans", "borrowing-players"]


def test_random_games_end_by_a_rule(sample):
    specs = [*SPECS, *(f"tests/scenarios/rules/{name}.yaml" for name in HOUSE_RULES)]
    for spec, seed in sample([(spec, seed) for spec in specs for seed in (3, 4)], 4):
        state, _ = play_out(spec, seed, seed, thrifty=seed == 4)
        assert state.end not in (None, "stalemate"), (spec, seed)


def test_bots_use_every_option_of_a_mix(sample):
    for spec in sample(SPECS, 4):
        left = {action for option in spec.split("+")[1:] for action in ACTIONS[option]}
        games = (moves(start(spec, 3 + seed % 3, seed=seed), seed) for seed in range(1, 25))
        for action in chain.from_iterable(games):
            left.discard(action.name)
            if not left:
                break
        assert not left, spec


@pytest.mark.parametrize("title", ["1889", "1830"])
def test_price_protection_is_refused_where_each_share_sells_for_less(write, title):
    falling = write("falling.yaml", f"extends: {title}\nsale_proceeds: falling")
    reason = "a price that falls as each share is sold cannot wait to be protected"
    assert start(falling).end is None
    with pytest.raises(InputError, match=reason):
        start(f"{falling}+price-protection")
    assert reason in [p.message for p in rules18xx.check(f"{falling}+price-protection").problems]


def test_bots_borrow_short_merge_and_take_over_in_a_game_of_the_1817_family():
    state = start("1817wo", 3, seed=3, log=True)
    made = {action.name for action in moves(state, 3)}
    assert made >= {"take_loan", "repay_loan", "sell_short", "convert", "merge", "hand_in"}
    assert any(line.rule == "acquisition" and " buys " in line.text for line in state.log)


def test_bots_protect_redeem_reissue_and_make_connection_runs():
    left, state = (
        {"protect", "redeem_share", "reissue", "connection_dividend"},
        start("1870", 4, seed=1),
    )
    for action in moves(state, 1):
        left -= {action.name, *(step.name for step in state.interrupts)}
        if not left:
            break
    assert not left
