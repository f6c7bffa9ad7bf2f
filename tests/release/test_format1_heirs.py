"""Rulesets of release 1 that extend a title which has gained rules since. See format1-heirs/."""

import shutil
from pathlib import Path

import pytest

import rules18xx
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.catalogue.catalogue import PACKAGED
from rules18xx.compiler.load import load

FILES = Path(__file__).parent / "format1-heirs"
GAMES = sorted(path.name for path in FILES.glob("isle-*.yaml"))
MAP = (FILES / "map.yaml").read_text("utf-8")
MARKED_MAP = MAP.replace("map:\n", "map:\n  replace: true\n", 1)
WITH_BOARDS = ["1817", "1822", "1846", "1856", "1861", "1867", "1870", "1882", "18al", "18eu"]


@pytest.fixture(autouse=True)
def among_the_files(tmp_path, monkeypatch):
    shutil.copytree(FILES, tmp_path, dirs_exist_ok=True)
    monkeypatch.chdir(tmp_path)


def left_out(ruleset):
    return " ".join(p.message for p in ruleset.notices if p.code == "not-inherited")


def errors(spec):
    return [p.message for p in rules18xx.check(spec).problems if p.severity == "error"]


@pytest.mark.parametrize("file", GAMES)
def test_a_game_stays_playable_on_its_own_components(file):
    ruleset = load(file)
    assert try_game(ruleset).errors == []
    assert len(ruleset.get("map")["hexes"]) == 14
    assert list(ruleset.get("corporations")) == ["NR", "SC", "HR", "EH"]
    assert list(ruleset.get("privates")) == ["Tram", "Quarry"]


@pytest.mark.parametrize(
    ("title", "worths"), [("1846", [2242, 1925, 1863]), ("1856", [10781, 10498, 8680])]
)
def test_a_saved_game_reaches_the_result_that_release_1_gave(title, worths):
    game = rules18xx.replay(f"game-{title}.json")
    assert sorted(game.result.values(), reverse=True) == worths


def test_the_old_values_of_every_title_are_valid(write, sample):
    for path in sample(sorted((PACKAGED / "release1").iterdir()), 5):
        assert load(write("old.yaml", path.read_text("utf-8"))).rules


def test_the_warning_names_what_is_left_out_until_it_is_taken_or_declined(write):
    assert "loans" in left_out(load("isle-1856.yaml"))
    assert "shorts" not in left_out(load("isle-1856.yaml"))
    declined = load(write("no.yaml", "extends: isle-1856.yaml\nloans: {delete: true}"))
    taken = load(write("yes.yaml", "extends: isle-1856.yaml\nloans: {like: 1856}"))
    assert "loans" not in left_out(declined) + left_out(taken)
    assert (declined.get("loans"), taken.get("loans")) == ("none", load("1856").get("loans"))


def test_a_map_alone_is_not_merged_with_the_titles(write, sample):
    for title in sample(WITH_BOARDS, 3):
        for text in (MAP, MARKED_MAP):
            file = write("mine.yaml", f"extends: {title}\n{text}")
            assert len(load(file).get("map")["hexes"]) == 14
            assert "privates" in left_out(load(file)) or "corporations" in left_out(load(file))
            assert errors(file) == []


def test_a_map_in_an_option_is_not_merged_either():
    assert len(load("18al+map.yaml").get("map")["hexes"]) == 14


def test_a_map_that_replaces_the_titles_takes_the_rules_that_fit(write):
    ruleset = load(write("mine.yaml", f"extends: 1817\n{MARKED_MAP}"))
    assert ruleset.get("loans") == load("1817").get("loans")


def test_a_change_to_the_titles_map_inherits_everything(write):
    ruleset = load(write("mine.yaml", "extends: 18al\nmap: {hexes: {A4: {name: Music City}}}"))
    assert ruleset.get("map")["hexes"].keys() == load("18al").get("map")["hexes"].keys()
    assert not left_out(ruleset)
    assert try_game(ruleset).errors == []
