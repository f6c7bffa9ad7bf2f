"""Games saved by release 1 keep their results, though rules were corrected. See their README."""

import json
import shutil
from pathlib import Path

import pytest

import rules18xx

FILES = Path(__file__).parent / "format1-games"
RESULTS = json.loads((FILES / "results.json").read_text("utf-8"))


def outcome(game):
    try:
        played = rules18xx.replay(game)
    except rules18xx.InputError as error:
        return error.problems[0].code
    return {"result": played.result, "end": played.end, "actions": played.actions}


@pytest.mark.parametrize("file", RESULTS)
def test_a_game_reaches_the_result_that_it_had(file):
    assert outcome(FILES / file) == RESULTS[file]


@pytest.mark.parametrize("file", RESULTS)
def test_the_same_moves_in_format_2_meet_the_corrected_rules(file, tmp_path):
    shutil.copy(FILES / "club.yaml", tmp_path)
    game = json.loads((FILES / file).read_text("utf-8")) | {"format": 2}
    (tmp_path / file).write_text(json.dumps(game), "utf-8")
    found = outcome(tmp_path / file)
    assert found == "illegal-action" or found["result"] != RESULTS[file]["result"]


def test_replay_and_check_name_the_rules_that_are_ignored():
    game = FILES / "ignored-rules.json"
    keys = ["company_purchases", "final_train_available", "first_round_sales", "unlimited_tiles"]
    assert sorted(warning.rule for warning in rules18xx.replay(game).warnings) == keys
    checked = rules18xx.check(game)
    assert checked.ok and [each.code for each in checked.problems] == ["ignored-rule"] * len(keys)
    assert rules18xx.replay(FILES / "penniless-owner.json").warnings == ()


def test_a_new_game_is_saved_in_format_2_and_a_later_format_is_refused(tmp_path):
    rules18xx.playtest("lost-atlas+micro", games=1, workers=1, save=tmp_path)
    (file,) = tmp_path.glob("game-*.json")
    game = json.loads(file.read_text("utf-8"))
    assert (game["format"], rules18xx.replay(file).end) == (2, "cycles")
    with pytest.raises(rules18xx.InputError, match='reads format 1 or 2, not "3"'):
        rules18xx.replay(game | {"format": 3})
