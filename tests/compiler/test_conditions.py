"""A condition written as `except` is shown, compared, and never run as if it were not there."""

import pytest

import rules18xx
from rules18xx.compiler.build.capabilities import can_order, can_play, why_unplayable
from rules18xx.reports.rules.answers import answers
from rules18xx.reports.rules.differences import contrast
from rules18xx.reports.sentences import describe_rule

CONDITION = "It never rises above 150."
CAPPED = f"extends: 1830\ndividend_move: {{one_space: any, except: {CONDITION}}}"


@pytest.fixture
def load(tmp_path):
    def loaded(text, name="mine"):
        (tmp_path / f"{name}.yaml").write_text(text, "utf-8")
        return rules18xx.load(tmp_path / f"{name}.yaml")

    return loaded


def test_it_is_shown_with_the_value(load):
    mine = load(CAPPED)
    assert describe_rule(mine.rules["dividend_move"]).endswith(CONDITION)
    assert CONDITION in answers("dividend_move", [mine])[0].text
    assert mine.to_json()["rules"]["dividend_move"]["except"] == CONDITION


def test_it_makes_two_equal_values_differ(load):
    mine, plain = load(CAPPED), rules18xx.load("1830")
    assert mine.get("dividend_move") == plain.get("dividend_move")
    assert contrast("dividend_move", mine, plain).verdict == "different"
    assert contrast("dividend_move", mine, load(CAPPED, "twin")).verdict == "same"


def test_it_stops_the_rule_from_being_run(load):
    (problem,) = why_unplayable(load(CAPPED))
    assert (problem.code, problem.line) == ("cannot-run", 2)
    assert CONDITION in problem.message
    assert not can_order(load("operating_order: {like: 1830, except: Red goes first.}", "red"))


@pytest.mark.parametrize(
    ("change", "kept"),
    [("{two_spaces: 200}", CONDITION), ("{replace: true, one_space: any}", None), ("none", None)],
)
def test_a_patch_keeps_it_and_a_new_value_drops_it(load, change, kept):
    load(CAPPED, "capped")
    child = load(f"extends: capped.yaml\ndividend_move: {change}")
    assert child.rules["dividend_move"].condition == kept


def test_a_file_that_borrows_one_of_ours_is_played_with_a_warning(load):
    mine = load("extends: 1830\ndividend_move: {like: 18sj}")
    assert can_play(mine)
    (warning,) = (p for p in rules18xx.check(mine.spec).problems if p.code == "no-effect")
    assert "only from a price of 90" in warning.message
