"""The portable modern options on the classic titles: alone, together, and in the hands of bots."""

from random_play import play_out
from tables import start

from rules18xx.engine.bots.match import moves

OPTIONS = ["loans", "shorts", "conversion", "loans+shorts+conversion"]
OPTIONS += ["price-protection", "price-protection+loans+shorts+conversion"]
SPECS = [f"{title}+{options}" for title in ("1889", "1830") for options in OPTIONS]
HOUSE_RULES = ["government-loans", "automatic-loans", "borrowing-players"]


def test_random_games_end_by_a_rule(sample):
    specs = [*SPECS, *(f"tests/scenarios/rules/{name}.yaml" for name in HOUSE_RULES)]
    for spec, seed in sample([(spec, seed) for spec in specs for seed in (3, 4)], 4):
        state, _ = play_out(spec, seed, seed, thrifty=seed == 4)
        assert state.end not in (None, "stalemate"), (spec, seed)


def test_bots_use_the_options():
    left = {"take_loan", "repay_loan", "sell_short", "convert"}
    for action in moves(start("1889+loans+shorts+conversion", 4, seed=1), 1):
        left.discard(action.name)
        if not left:
            break
    assert not left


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
