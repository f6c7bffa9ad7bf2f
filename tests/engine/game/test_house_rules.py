"""Rules that none of the playable titles has, put on 1889."""

import pytest

import rules18xx

EARNED = {
    "round": {"kind": "operating", "to_act": "IR", "step": "dividend", "revenue": 110},
    "players": {"Ann": {"cash": 0, "shares": {"IR": 50}}, "Ben": {}},
    "corporations": {"IR": {"par": 100}},
}


@pytest.fixture
def holds(write):
    def run(rules, given, move, then):
        scenario = {"name": "It holds", "given": given, "when": [move], "then": then}
        title = write("house.yaml", f"extends: 1889\n{rules}\n")
        (result,) = rules18xx.run_scenarios(scenario, title=title).scenarios
        assert result.ok, result.explain()

    return run


@pytest.mark.parametrize(
    ("rule", "president", "kept"),
    [
        ("{percent: 50, rounding: holders}", 5 * 6, 50),
        ("{percent: 50, rounding: company}", 5 * 5, 60),
        ("{percent: 50}", 27, 55),
        ("{percent: 75, rounding: company}", 5 * 8, 30),
    ],
)
def test_a_part_of_110_is_paid_out(holds, rule, president, kept):
    then = {
        "players": {"Ann": {"cash": president}},
        "corporations": {"IR": {"cash": kept, "price": 110}},
    }
    holds(f"partial_payout: {rule}", EARNED, {"action": "dividend", "kind": "partial"}, then)


@pytest.mark.parametrize(
    ("move", "price"),
    [("{half_payout: stays}", 100), ("{one_space: 100}", 100), ("{one_space: 55}", 110)],
)
def test_the_price_moves_by_what_was_paid(holds, move, price):
    rules = f"partial_payout: {{percent: 50}}\ndividend_move: {move}"
    then = {"corporations": {"IR": {"price": price}}}
    holds(rules, EARNED, {"action": "dividend", "kind": "half"}, then)


@pytest.mark.parametrize("rules", ["", "partial_payout: {percent: 75}"])
def test_half_is_refused_where_the_rules_do_not_give_it(holds, rules):
    holds(rules, EARNED, {"action": "dividend", "kind": "half"}, {"refused": "partial_payout"})


def test_a_report_has_a_witness_and_bots_use_the_rule(write, tmp_path):
    half = "1889+" + write("half.yaml", "partial_payout: {percent: 50}")
    assert rules18xx.compare("1889", half).differences[0].witness.kind == "scenario"
    rules18xx.playtest(half, games=2, save=tmp_path / "games")
    assert any('"partial"' in game.read_text("utf-8") for game in (tmp_path / "games").iterdir())


def test_the_bank_gives_no_change_for_a_trade_in(holds):
    given = {
        "round": {"kind": "operating", "to_act": "IR", "step": "trains"},
        "phase": 6,
        "players": {"Ann": {"shares": {"IR": 50}}, "Ben": {}},
        "corporations": {"IR": {"par": 100, "cash": 100, "trains": [4]}},
    }
    move = {"action": "buy_train", "train": "D", "trade_in": 4}
    then = {"corporations": {"IR": {"cash": 100, "trains": ["D"]}}}
    holds("trains: {D: {price: 250}}", given, move, then)
