"""Rules are read out with the title's own names and figures, and never without their exceptions."""

import pytest

import rules18xx
from rules18xx.reports.rules.answers import answers


def said(key, spec, players=None, paths=()):
    (answer,) = answers(key, [rules18xx.load(spec, players=players)], paths)
    return answer.text


@pytest.mark.parametrize(
    ("key", "spec", "words"),
    [
        ("removals", "1846", "Lake Shore Line, Michigan Central"),
        ("bonuses", "1867", "Timmins bonus: A route earns it by joining Timmins (D2) to Toronto"),
        ("bonuses", "18eu", "calls at a city with the company's station"),
        ("privates", "1846", "each time that the route calls at any stop"),
        ("availability", "1861", "Nikolaev Railway (N) must be the first"),
        ("certificates", "1867", "A minor company has a single certificate"),
        ("privates_close", "1867", "until the national railway takes them"),
    ],
)
def test_things_are_called_what_players_call_them(key, spec, words):
    assert words in said(key, spec)


def test_figures_inside_a_rule_are_those_of_the_player_count():
    assert "The number drawn at random is 2." in said("removals", "1867", 2)
    assert said("removals", "1867", 4) == "Nothing is removed at random."


def test_a_draw_is_never_told_without_its_size():
    assert "0 for 3–6" in said("removals", "1867", paths=[("privates", "privates")])


def test_a_rule_is_told_with_its_exceptions_and_not_with_those_that_it_lacks():
    text = said("float_percent", "1856", paths=[("by_phase",)])
    assert "once 20%" in text and "60% once the last 5-train" in text
    assert "the same in every phase" not in text


def test_a_brief_gives_train_limits_by_kind_and_no_tables_that_agree():
    assert "Train limit, minor" in rules18xx.brief("1822", "1822mx").to_text()
    assert "\nPhases\n" not in rules18xx.brief("1867", "1861").to_text()


def test_a_sheet_leaves_out_the_parts_that_only_fill_a_silence():
    assert "extra run" not in " ".join(rules18xx.sheet("1822", 4).to_text().split())
