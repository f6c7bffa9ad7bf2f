"""Any game can be written as a saved game, which notices a change to its ruleset."""

import json

import pytest
from recorded import SHARED, needs_records

import rules18xx
from rules18xx.compiler.cases.saved_games import CHANGED, SavedGame, fingerprint
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.game.actions import Bid
from rules18xx.replaying.export import read_export
from rules18xx.replaying.saving import as_saved_game
from rules18xx.replaying.titles import played_ruleset


@pytest.fixture
def saved(write):
    def save(*actions, **fields):
        ruleset = rules18xx.load(write("mine.yaml", "extends: 1889\nbank_size: 6000\n"), 2)
        fields["fingerprint"] = fingerprint(ruleset)
        game = SavedGame(ruleset.spec, ("Ann", "Ben"), 0, actions, **fields)
        return write("game.json", game.to_text())

    return save


def test_a_changed_value_is_noticed_and_a_comment_is_not(saved, write):
    game = saved()
    write("mine.yaml", "# Ours.\nextends: 1889\nbank_size: {value: 6000, note: Shorter.}\n")
    assert rules18xx.replay(game).warnings == ()
    write("mine.yaml", "extends: 1889\nbank_size: 5000\n")
    assert [warning.reason for warning in rules18xx.replay(game).warnings] == [CHANGED]


def test_a_refusal_after_a_change_names_the_change(saved, write):
    game = saved(Bid("Ann", "TR", 20))
    write("mine.yaml", "extends: 1889\nprivates: {TR: {price: 25}}\n")
    with pytest.raises(rules18xx.InputError, match=CHANGED):
        rules18xx.replay(game)


def test_a_rule_that_was_set_aside_is_warned_of(saved):
    too_low = Bid("Ann", "MF", 31)
    with pytest.raises(rules18xx.InputError) as refused:
        rules18xx.replay(saved(too_low))
    rule = str(refused.value).partition("(rule: ")[2].partition(")")[0]
    replayed = rules18xx.replay(saved(too_low, waived={1: [rule]}))
    assert [(warning.action, warning.rule) for warning in replayed.warnings] == [(1, rule)]


@needs_records
@pytest.mark.parametrize("title", ["1830", "18Chesapeake", "1846"])
def test_an_export_is_saved_as_a_game_with_the_same_result(title, write):
    logs = (SHARED / "data").glob(f"*games/{title}/*.json")
    path = min((log for log in logs if "trace" not in log.name), key=lambda log: log.name)
    export = read_export(read_document(path))
    saving = as_saved_game(export, played_ruleset(export), len(export.actions), variant=False)
    assert saving.caveat is None
    replayed = rules18xx.replay(write("game.json", saving.game.to_text()))
    stored = json.loads(path.read_text(encoding="utf-8"))["result"]
    assert sorted(replayed.result.values()) == sorted(stored.values())


@needs_records
def test_what_the_site_plays_after_the_end_is_no_difference_unless_it_changes_a_score():
    export = read_export(read_document(SHARED / "data/more-games/1817/181414.json"))
    saving = as_saved_game(export, played_ruleset(export), len(export.actions), variant=False)
    assert (saving.caveat, saving.state.end) == (None, "bankrupt")
