"""A stated rule acts, or `check` says that it will not and why."""

import json
from dataclasses import replace
from pathlib import Path

import pytest

import rules18xx
from rules18xx.compiler.build.game import build_game, obstacles
from rules18xx.compiler.load import load
from rules18xx.engine.bots.match import moves
from rules18xx.engine.game.play import new_game
from rules18xx.reports.rules.differences import contrast


@pytest.fixture
def mine(write):
    return lambda rules, parent="1889": write("mine.yaml", f'extends: "{parent}"\n{rules}\n')


def event(power):
    return f"events: {{a: {power}}}"


@pytest.mark.parametrize(
    ("rules", "same_as"),
    [
        ("final_train_available: sold_out", "trains: {D: {available_from_phase: null}}"),
        ("unlimited_tiles: [57]", "tiles: {57: unlimited}"),
        ("first_round_sales: allowed", "first_sale: any_time"),
        ("company_purchases: {privates: false}", "private_buy_in: never"),
    ],
)
def test_either_of_two_rules_that_say_the_same_thing_acts(mine, rules, same_as):
    one, other = load(mine(rules), 3), load(mine(same_as), 3)
    assert build_game(one) == build_game(other) != build_game(load("1889", 3))
    for key in (rules.partition(":")[0], same_as.partition(":")[0]):
        assert contrast(key, load("1889", 3), other).verdict == "different"
    assert not one.notices
    assert not other.notices


def test_unlimited_yellow_tiles_leave_the_green_ones_limited(mine):
    tiles = load(mine("unlimited_tiles: yellow")).get("tiles")
    assert (tiles["57"], tiles["14"]) == ("unlimited", load("1889").get("tiles")["14"])


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("closes_on_use: never", 'by "privates" it is some'),
        ("final_train_available: part_way", 'by "trains" it is after_first'),
        ("special_trains: {doubling: true}", '"special_trains.doubling: true" has no effect'),
        ("market: {zones: {close: [[10, 0, 0]]}}", 'did you mean "closes"'),
        ("bankruptcy: ends_game_unless_agreed", "cannot agree to play on"),
        ("bankruptcy_default: play_on", '"after_bankruptcy" is not companies_close'),
        ("dividend_move: {half_payout: stays}", 'the game has no "partial_payout"'),
        ("rounds: {stock: {after: []}}", "no round lists the step sold_out_rise"),
        ("special_tiles: [999]", 'there is no tile "999"'),
        (event("{when: [share_bought], do: {kind: give_share, corporation: IR}}"), "an owner"),
        (event("{when: [floated], if: {owner: player}, do: {kind: close_privates}}"), "no owner"),
        (event("{when: [floated], if: {train: 3}, do: {kind: close_privates}}"), "never holds"),
        (event("{when: [cycle_ends], uses: 1, do: {kind: export_train}}"), '"uses" has no effect'),
        (event("{when: [cycle_ends], do: {kind: retire_pool_share}}"), "tells of no corporation"),
    ],
)
def test_a_rule_with_no_effect_is_warned_of_and_the_game_still_plays(mine, rules, words):
    path = mine(rules)
    problems = rules18xx.check(path).problems
    assert any(words in str(problem) for problem in problems)
    assert {problem.severity for problem in problems} == {"warning"}
    assert build_game(load(path, 3)).players == 3


def test_one_run_names_every_value_that_cannot_run(mine):
    rules = "capitalisation: half\nwithhold_move: left_if_zero_declared\ntoken_reach: new_tile"
    found = obstacles(load(mine(rules)))
    assert sorted((problem.code, problem.line) for problem in found) == [
        ("cannot-run", line) for line in (2, 3, 4)
    ]


def test_a_value_that_cannot_run_stays_an_obstacle_without_its_step(mine):
    rules = "withhold_move: left_if_zero_declared\nrounds: {operating: {steps: [routes]}}"
    (found,) = obstacles(load(mine(rules)))
    assert "withhold_move is left_if_zero_declared" in found.message


@pytest.mark.parametrize(
    "rules", ["sale_proceeds: falling", "advance_bids: {replace: true, step: 10}"]
)
def test_compare_sees_a_value_that_a_game_runs_on_in_silence(mine, rules):
    key = rules.partition(":")[0]
    changed = load(mine(rules, "1830"))
    assert contrast(key, load("1830"), changed).verdict == "different"
    assert load("1830").rules["sale_proceeds"].origin.basis == "assumed"


def test_a_field_that_is_left_out_shows_the_value_that_is_played(mine):
    rule = load(mine("advance_bids: {replace: true, step: 10}")).rules["advance_bids"]
    assert rule.value["opening_margin"] == 10
    assert rule.parts["opening_margin",].basis == "assumed"


def test_a_title_that_is_only_catalogued_stays_unknown(write):
    assert (
        load(write("new.yaml", "name: New\nfloat_percent: 50")).state("sale_proceeds") == "unknown"
    )


def test_a_game_saved_while_a_rule_was_ignored_still_replays(mine):
    """Release 1 let a company buy a private although `company_purchases` forbade it."""
    path = mine("private_buy_in: {from: start}")
    players, rules = ["Ann", "Ben"], replace(build_game(load(path, 2)), as_released=True)
    actions = [action.to_data() for action in moves(new_game(rules, players, 1), 1)]
    assert "buy_private" in {action["action"] for action in actions}
    saved = Path(path).with_name("game.json")
    game = {"format": 1, "ruleset": path, "players": players, "seed": 1, "actions": actions}
    saved.write_text(json.dumps(game), encoding="utf-8")
    mine("private_buy_in: {from: start}\ncompany_purchases: {privates: false}")
    assert load(path).get("private_buy_in") == "never"
    assert not [p for p in rules18xx.check(saved).problems if p.severity == "error"]
