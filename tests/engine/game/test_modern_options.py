"""Loans, shorts and conversion on the classic titles: alone, together, and in the hands of bots."""

import pytest
from random_play import play_out
from tables import start

from rules18xx.engine.bots.match import moves

OPTIONS = ["loans", "shorts", "conversion", "loans+shorts+conversion"]
SPECS = [f"{title}+{options}" for title in ("1889", "1830") for options in OPTIONS]
HOUSE_RULES = ["government-loans", "automatic-loans", "borrowing-players"]


def test_random_games_end_by_a_rule(sample):
    specs = [*SPECS, *(f"tests/scenarios/rules/{name}.yaml" for name in HOUSE_RULES)]
    for spec, seed in sample([(spec, seed) for spec in specs for seed in (3, 4)], 4):
        state, _ = play_out(spec, seed, seed, thrifty=seed == 4)
        assert state.end not in (None, "stalemate"), (spec, seed)


@pytest.mark.parametrize(
    ("spec", "expected"),
    [("1889+loans+shorts+conversion", {"take_loan", "repay_loan", "sell_short", "convert"})],
)
def test_bots_use_them(spec, expected):
    left = set(expected)
    for action in moves(start(spec, 4, seed=1), 1):
        left.discard(action.name)
        if not left:
            break
    assert not left
