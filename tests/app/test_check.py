"""`check` finds mistakes of meaning where they were written, and raises no false alarm."""

import json
import shutil
from pathlib import Path

import pytest
from command_line import run

import rules18xx
from rules18xx.compiler.catalogue.catalogue import Catalogue

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
TOWN = "town=revenue:10;path=a:0,b:_0;path=a:3,b:_0"
CITY = "city=revenue:20;path=a:0,b:_0;path=a:3,b:_0"


@pytest.fixture
def found(write, tmp_path):
    """The line and code of each problem in a child of the tutorial's title, from line 2 on."""
    shutil.copytree(EXAMPLES / "tutorial", tmp_path, dirs_exist_ok=True)

    def in_child(text):
        path = write("mine.yaml", f"extends: isle.yaml\n{text}")
        problems = rules18xx.check(path).problems
        assert {problem.file for problem in problems} <= {path}, "\n".join(map(str, problems))
        return [(problem.line, problem.code) for problem in problems]

    return in_child


def own_tile(color, code):
    return f'{{count: 1, color: {color}, code: "{code}"}}'


@pytest.mark.parametrize(
    ("text", "wrong", "right", "code"),
    [
        ("trains: {2: {rusts_on: @}}", "6", "5", "unknown-name"),
        ("trains: {2: {rusts_on: [4, @]}}", "6", "5", "unknown-name"),
        ("trains: {4: {rusts_on: @}}", "3", "5", "never-rusts"),
        ("trains: {4: {rusts_on: @}}", "4", "5", "never-rusts"),
        ("trains: {5: {available_from_phase: @}}", "9", "4", "unknown-name"),
        ("phases: {4: {starts_on: @}}", "6", "5", "unknown-name"),
        ("phases: {3: {starts_on: @}}", "5", "[3, 4]", "unreached-phase"),
        ("phases: {3: {par_range: @}}", "[95, 99]", "[90, 99]", "no-par"),
        ("corporations: {NR: {home: @}}", "Z9", "D4", "unknown-name"),
        ("corporations: {NR: {home: @}}", "B6", "D4", "full-home"),
        ("corporations: {NR: {home: @}}", "B4", "D4", "rule"),
        ("starting_cash: {4: @}", "1001", "1000", "cash-beyond-bank"),
        ("bank_size: @", "1000", "1600", "cash-beyond-bank"),
        ("market: {zones: {par: [[0, 3, @]]}}", "10", "9", "zone"),
        ("privates_close: @", "6", "5", "unknown-name"),
        ('map: {hexes: {@: ""}}', "E6", "E7", "off-grid"),
        ('map: {hexes: {B2: {code: "city=revenue:@"}}}', "lots", "10", "tile-code"),
        ('map: {hexes: {E7: "city=revenue:0@"}}', ";label=Q", "", "no-upgrade"),
        ("tiles: {@: 1}", "99999", "25", "rule"),
        (
            f"tiles: {{X: {own_tile('yellow', '@')}}}",
            "path=a:0,b:1;path=a:2,b:4",
            CITY,
            "no-upgrade",
        ),
        (f"tiles: {{X: {own_tile('@', TOWN)}}}", "brown", "yellow", "spare-tile"),
        ("float_percent: @", "50", "40", "restated"),
    ],
)
def test_a_mistake_is_found_and_its_nearest_neighbour_is_not(found, text, wrong, right, code):
    assert found(text.replace("@", wrong)) == [(2, code)]
    # A bank that the starting cash just empties is allowed, but breaks before a train runs.
    left = [(2, "no-revenue")] if code == "cash-beyond-bank" else []
    assert found(text.replace("@", right)) == left


def test_a_phase_whose_train_is_never_sold_is_never_reached(found):
    text = "trains: {2: {rusts_on: 3}, 3: {rusts_on: 5}, 4: {count: %s}}"
    assert found(text % 0) == [(2, "unreached-phase")]
    assert found(text % 1) == []


def test_mistakes_of_shape_and_of_meaning_all_come_in_one_run(found):
    lines = {
        "float_percent: 50": "restated",
        "bank_size: 500": "cash-beyond-bank",
        "pool_limt: 40": "unknown-key",
        "trains:": None,
        "  2: {rusts_on: 9}": "unknown-name",
        "  3: {price: cheap}": "bad-value",
        "  4: {count: 0}": "unreached-phase",
        "corporations:": None,
        "  NR: {home: Z99}": "unknown-name",
        "  SC: {home: D2}": "full-home",
        "tiles:": None,
        f"  X: {own_tile('yellow', CITY + ';label=Q')}": "no-upgrade",
        f"  Y: {own_tile('yellow', 'citty=revenue:20')}": "tile-code",
        "map:": None,
        "  hexes:": None,
        '    D4: {code: "path=a:9,b:1"}': "tile-code",
        '    E6: ""': "off-grid",
        '    E8: ""': "off-grid",
    }
    assert found("\n".join(lines)) == [(n, c) for n, c in enumerate(lines.values(), 2) if c]


def test_a_misshapen_hex_hides_no_other_mistake_in_the_map(found):
    text = 'corporations: {NR: {home: Z9}}\nmap:\n  hexes:\n    B4: {color: pink}\n    C1: "twon="'
    assert found(text) == [(2, "unknown-name"), (5, "unknown-value"), (6, "tile-code")]


def test_a_name_in_another_letter_case_is_no_mistake_beside_a_real_one(found):
    assert found("corporations: {NR: {home: d4}}\npool_limt: 40") == [(3, "unknown-key")]


def test_a_mistake_in_an_option_that_was_not_asked_for_is_found(found):
    assert found("options: {fast: {trains: {2: {rusts_on: 6}}}}") == [(2, "unknown-name")]
    assert found("options: {fast: {trains: {2: {rusts_on: 3}}}}") == []


def test_no_built_in_title_or_option_raises_a_false_alarm(sample):
    catalogue = Catalogue()
    paths = [entry.path for entry in [*sample(catalogue.titles(), 50), *catalogue.options()]]
    problems = rules18xx.check("1830lummerland", *paths).problems
    problems = [p for p in problems if p.severity != "note"]
    alarms = {(p.severity, p.code, p.file) for p in problems if p.code != "open-tie"}
    # Its source gives the players 2,400 and the bank 2,000.
    assert alarms == {("warning", "cash-beyond-bank", "rulesets/titles/1830lummerland.yaml")}


def test_every_example_is_sound():
    assert rules18xx.check(EXAMPLES).problems == ()


GAME = {"format": 1, "ruleset": "1889", "players": ["Ann", "Ben"]}
BID = {"action": "bid", "by": "Ann", "private": "TR", "price": "@"}


@pytest.mark.parametrize(
    ("name", "text", "wrong", "right"),
    [
        ("r.yaml", "title: '@'\ncompanies: [{id: A, price: 9}]", "nowhere", "1830"),
        ("r.jsonl", '{"companies": [{"id": "A"}]}\n{"companies": [{"id": @}]}', "[]", '"A"'),
        ("p.yaml", "title: 1889\ncompany: IR\nphase: 2\ntrains: [2]\nhexes: {@: {}}", "Z9", "E2"),
        ("s.yaml", "ruleset: 1889\nthen: {rules: {@: 50}}", "float", "float_percent"),
        ("g.json", json.dumps(GAME | {"actions": [BID]}), "19", "20"),
    ],
)
def test_other_sorts_of_file_are_checked_as_what_they_are(write, name, text, wrong, right):
    bad = run("check", path := write(name, text.replace("@", wrong)))
    assert bad.exit_code == 1
    assert bad.stderr.startswith(f"{path}:") and bad.stderr.count("error[") == 1
    assert (
        run("check", write(name, text.replace("@", right))).stdout == "OK: 0 errors, 0 warnings\n"
    )


def test_a_scenario_that_is_sound_but_fails_earns_a_warning(write):
    checked = rules18xx.check(write("a.test.yaml", "ruleset: 1889\nthen: {rules: {bank_size: 1}}"))
    assert checked.ok and [(p.line, p.code) for p in checked.problems] == [(2, "unmet")]


def test_a_folder_is_checked_file_by_file(write, tmp_path):
    assert run("check", tmp_path).exit_code == 2
    write("part.yaml", "trains: {2: {rusts_on: 3}}")
    write("good.yaml", "extends: 1889\ninclude: [part.yaml]")
    bad = write("deeper/bad.yaml", "extends: 1889\ntrains: {2: {rusts_on: 9}}")
    assert [(p.file, p.line) for p in rules18xx.check(tmp_path).problems] == [(bad, 2)]
