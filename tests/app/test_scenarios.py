"""The scenario runner and the pytest plugin: what passes, what fails, and what they say."""

import json
import re
import subprocess
import sys
from pathlib import Path

import pytest
from command_line import run, run_json
from recorded import SHARED, needs_records

import rules18xx

DOCS = Path(__file__).resolve().parents[2] / "docs"

FLOAT = """\
name: The fifth share floats IR
ruleset: "1889"
given:
  round: {kind: stock, to_act: Aiko}
  players: {Aiko: {cash: 100, shares: {IR: 30}}, Ben: {shares: {IR: 10}}}
  corporations: {IR: {par: 65}}
when:
  - {action: buy_share, corporation: IR}
then:
  players: {Aiko: {cash: 35}}
  corporations: {IR: {floated: true, cash: 650}}
"""
BEFORE_THEN = FLOAT.partition("then:")[0]
WRONG = FLOAT.replace("cash: 650", "cash: 325")


@pytest.fixture
def result(write):
    def of(text, title=None):
        (only,) = rules18xx.run_scenarios(write("a.test.yaml", text), title=title).scenarios
        return only

    return of


def test_a_scenario_that_holds_passes(write):
    done = run("test", write("a.test.yaml", FLOAT))
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (0, "1 passed, 0 failed")


def test_names_may_be_in_any_letter_case(result):
    head, _, rest = FLOAT.partition("shares:")
    assert result(f"{head}shares:{rest.lower()}").ok
    round_ = "ruleset: 1889\ngiven: {round: {companies: [{id: A, price: 9}, {id: B, price: 8}]}}"
    assert result(round_ + "\nthen: {order: [a, b]}").ok
    assert result(round_ + "\nthen: {order: [b, a]}").unmet


def test_a_failure_shows_expected_actual_and_the_reasons(write):
    done = run("test", path := write("a.test.yaml", WRONG))
    assert done.exit_code == 1
    assert f"{path}:11: corporations.IR.cash: expected 325, actual 650" in done.stdout
    assert re.search(r"(?s)reasons, under 1889:.*Aiko buys IR.*floats", done.stdout)
    (unmet,) = run_json("test", path)["scenarios"][0]["unmet"]
    assert unmet == {"what": "corporations.IR.cash", "expected": 325, "actual": 650, "line": 11}


def test_another_title_can_be_put_in_place_of_the_scenarios_own(result, write):
    later = result(FLOAT, write("late.yaml", "extends: 1889\nfloat_percent: 60"))
    assert [unmet.actual for unmet in later.unmet] == [False, 0]


@pytest.mark.parametrize(
    ("then", "cause"),
    [
        ("", 'needs "then"'),
        ("then:", "then"),
        ("then: {}", "1 or more"),
        ("than: {bank: 1}", 'did you mean "then"'),
        ("then: {players: {}}", "1 or more"),
        ("then: {players: {Aiko: {}}}", "1 or more"),
        ("then: {players: {Aiko: {cash: }}}", "Aiko"),
        ("then: {refused: }", "then"),
        ("then: {playres: {Aiko: {cash: 35}}}", 'did you mean "players"'),
        ("then: {players: {Aiko: {csah: 35}}}", 'did you mean "cash"'),
        ("then: {players: {Aikoo: {cash: 35}}}", 'did you mean "Aiko"'),
        ("then: {players: {Aiko: {shares: {IRR: 0}}}}", 'did you mean "IR"'),
        ("then: {corporations: {IRR: {closed: true}}}", 'did you mean "IR"'),
        ("then: {corporations: {IR: {cash: 1}, ir: {cash: 650}}}", "twice"),
        ("then: {hexes: {Z9: {tile: none}}}", 'no hex "Z9"'),
        ("then: {rules: {float_precent: unknown}}", 'did you mean "float_percent"'),
        ("then: {rules: {trains: {2: {rust_on: none}}}}", 'did you mean "rusts_on"'),
    ],
)
def test_an_empty_or_misspelt_expectation_is_an_error(result, then, cause):
    found = result(BEFORE_THEN + then)
    assert cause in found.explain()
    assert found.problems and all(problem.line for problem in found.problems)


@pytest.mark.parametrize(
    "then",
    [
        "{vote: {passed: false}}",
        "{refused: true}",
        "{end: true}",
        "{revenue: 0}",
        "{order: []}",
        "{rules: {trains: {}}}",
        "{rules: {trains: {2: {rusts_on: none}}}}",
    ],
)
def test_what_did_not_happen_meets_no_expectation(result, then):
    assert result(f"{BEFORE_THEN}then: {then}").unmet


def test_a_field_that_a_rule_lacks_reads_as_none(result):
    assert result("ruleset: 1889\nthen: {rules: {trains: {5: {rusts_on: none}, 9: none}}}").ok


def test_a_refusal_passes_only_if_it_is_expected_with_its_rule(result):
    poor = BEFORE_THEN.replace("cash: 100", "cash: 64")
    unexpected = result(poor + "then: {players: {Aiko: {cash: 64}}}")
    assert "move 1: expected accepted, actual refused" in unexpected.explain()
    assert "Refused: " in unexpected.explain()
    assert result(poor + "then: {refused: cash}").ok
    assert not result(poor + "then: {refused: holding_limit}").ok


def test_one_bad_scenario_or_file_does_not_stop_the_others(write, tmp_path):
    write("a.test.yaml", "name: [unclosed")
    write("deeper/b.test.yaml", f"ruleset: nowhere\nthen: {{bank: 1}}\n---\n{FLOAT}")
    write("c.test.yaml", "# Nothing yet.")
    done = run("test", tmp_path)
    assert (done.exit_code, done.stdout.splitlines()[-1]) == (1, "1 passed, 3 failed")
    assert 'b.test.yaml:1:10: error[unknown-title]: no title is named "nowhere"' in done.stderr


def test_nothing_to_run_is_not_a_pass(tmp_path):
    assert run("test", tmp_path).exit_code == run("test", tmp_path / "no.test.yaml").exit_code == 2


def test_a_scenario_starts_from_any_action_of_a_saved_game(write, result):
    actions = [
        {"action": "bid", "by": "Ann", "private": "TR", "price": 20},
        {"action": "bid", "by": "Ben", "private": "MF", "price": 30},
    ]
    game = {"format": 1, "ruleset": "1889", "players": ["Ann", "Ben"], "actions": actions}
    write("game.json", json.dumps(game))
    text = "given: {game: game.json%s}\nthen: {players: {Ann: {cash: %d}, Ben: {cash: %d}}}"
    assert result(text % (", action: 0", 420, 420)).ok
    assert result(text % (", action: 1", 400, 420)).ok
    assert result(text % ("", 400, 390)).ok
    assert result(text % (", action: 1", 400, 390) + f"\nwhen: {json.dumps(actions[1:])}").ok
    assert "only 2 actions" in result(text % (", action: 3", 0, 0)).explain()


@needs_records
def test_a_scenario_starts_from_a_recorded_game():
    path = SHARED / "data" / "games" / "1889" / "233.json"
    game = json.loads(path.read_text("utf-8"))
    names = {str(p.get("id", p["name"])): p["name"] for p in game["players"]}
    worth = {names.get(key, key): {"worth": value} for key, value in game["result"].items()}
    ended = {"given": {"game": str(path)}, "then": {"end": True, "players": worth}}
    early = ended | {"given": {"game": str(path), "action": game["actions"][0]["id"]}}
    assert [s.ok for s in rules18xx.run_scenarios(ended, early).scenarios] == [True, False]


@needs_records
def test_the_example_in_the_style_guide_passes_as_written(result):
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", (SHARED / "style.md").read_text("utf-8"))
    (example,) = (block for block in blocks if "given:" in block)
    assert result(example).ok


def test_the_examples_in_the_reference_pass(write):
    blocks = re.findall(r"(?s)```yaml\n(.*?)```", (DOCS / "scenarios.md").read_text("utf-8"))
    found = rules18xx.run_scenarios(write("a.test.yaml", "---\n".join(blocks)))
    assert found.passed >= 4
    assert [s.explain() for s in found.scenarios if not s.ok] == []


def test_pytest_collects_scenarios_and_explains_failures(write, tmp_path):
    write("a.test.yaml", f"{FLOAT}---\n{WRONG.replace('The fifth', 'Wrongly, the fifth')}")
    write("b.test.yaml", BEFORE_THEN)
    write("login.test.yaml", "name: authentication\ngiven: a user\nthen: {status: 200}")
    write("lint.test.yaml", "ruleset: api\nrules: {a: {given: $.paths, then: {field: get}}}")
    write("template.test.yaml", "{{ if given }}: [then")
    write("empty.test.yaml", "")
    write("slip.test.yaml", "ruleset: 1889\nthen: [")
    command = [sys.executable, "-m", "pytest", "-v", "-p", "no:cacheprovider"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 1
    for part in (
        "a.test.yaml::The fifth share floats IR PASSED",
        "a.test.yaml:23: corporations.IR.cash: expected 325, actual 650",
        "Aiko buys IR",
        'needs "then"',
        "3 failed, 1 passed",
    ):
        assert part in done.stdout
    assert "Traceback" not in done.stdout
