"""The files in format1/ open whole. See its README."""

from pathlib import Path

import pytest

import rules18xx

FILES = Path(__file__).parent / "format1"


@pytest.fixture(autouse=True)
def among_the_files(monkeypatch):
    monkeypatch.chdir(FILES)


def test_all_of_them_pass_check():
    assert rules18xx.check(".").ok


def test_a_title_keeps_its_values_states_and_sources():
    isle = rules18xx.load("isle.yaml", 4)
    assert (isle.name, isle.mode, isle.get("bank_size")) == ("18Isle", "full", 4000)
    assert {name: train["count"] for name, train in isle.get("trains").items()} == {
        "2": 5,
        "3": 3,
        "4": 2,
        "5": "unlimited",
    }
    assert len(isle.get("map")["hexes"]) == 14
    states = [isle.state(key) for key in ("bank_cash_visible", "pool_limit", "deals_visible")]
    assert states == ["unspecified", "disputed", "unknown"]
    origin = isle.rules["holding_limit"].origin
    assert (origin.source, origin.basis) == ("Club rules, 2026, page 1", "assumed")


def test_its_modes_and_options():
    sprint = rules18xx.load("isle.yaml+sprint", 2)
    assert (sprint.get("bank_size"), sprint.get("float_percent")) == (3000, 60)
    assert rules18xx.load("isle.yaml+free-towns").get("town_counting") == "skippable"
    assert rules18xx.load("isle.yaml+early-float.yaml").get("capitalisation") == "incremental"
    assert not rules18xx.check("isle.yaml+late-float+free-towns").ok


def test_a_round():
    assert rules18xx.order("round.yaml").order == ["A", "C", "B"]


def test_positions():
    line = rules18xx.routes("position.yaml")
    assert (line.revenue, line.claimed.revenue) == ((20 + 10 + 30 + 20) + (20 + 40) * 2, 70)
    assert rules18xx.routes("on-a-map.json").revenue == 20 + 30


def test_scenarios():
    result = rules18xx.run_scenarios("isle.test.yaml")
    assert (result.passed, result.failed) == (3, 0)


def test_a_saved_map():
    saved = rules18xx.make_map("lost-atlas+map.yaml")
    assert saved.capitals == ["F10"]
    assert saved.homes["Expansive"] == "D8"


@pytest.mark.parametrize(
    ("file", "actions", "end"),
    [("isle-game.json", 276, "bank"), ("atlas-game.json", 172, "cycles")],
)
def test_a_saved_game_plays_to_its_last_action(file, actions, end):
    game = rules18xx.replay(file)
    assert (game.actions, game.end) == (actions, end)
