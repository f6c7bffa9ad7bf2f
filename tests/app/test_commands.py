"""Exit statuses, streams, JSON and help of the commands."""

import json
import re

import pytest
import typer
from command_line import run, run_json

from rules18xx.cli import build_app

ROUND = """
    id: tie
    title: 1830
    companies:
      - {id: A, price: 67, row: 6, column: 6, stack: 0}
      - {id: B, price: 67, row: 5, column: 6, stack: 0}
    expect: {order: [A, B]}
"""


def test_show_gives_each_value_with_its_origin():
    rule = run_json("show", "1889")["rules"]["float_percent"]
    assert rule["value"] == 50
    assert rule["origin"]["file"] == "rulesets/titles/1889.yaml"
    assert "float_percent: A company floats once 50%" in run("show", "1889").stdout


def test_check_exits_0_1_or_2(write):
    assert run("check", write("good.yaml", "extends: 1830")).exit_code == 0
    bad = write("bad.yaml", "extends: 1830\nbank: 5")
    result = run("check", bad, "--format", "json")
    (problem,) = json.loads(result.stdout)["problems"]
    assert (result.exit_code, problem["file"], problem["line"]) == (1, bad, 2)
    missing = run("check", "missing.yaml")
    assert (missing.exit_code, missing.stdout) == (2, "")
    assert "missing.yaml" in missing.stderr


def test_order_uses_the_files_title_and_never_its_expectation(write):
    file = write("round.yaml", ROUND)
    assert run_json("order", file)["order"] == ["B", "A"]
    assert "OPEN TIE" in run("order", file, "--title", "1856").stdout


def test_order_answers_the_good_lines_of_a_batch(write):
    line = '{"id": "%s", "title": "%s", "companies": [{"id": "A", "price": 1}]}'
    lines = [line % ("a", "1830"), "{oops", line % ("b", "nonesuch"), line % ("c", "1889")]
    result = run("order", write("many.jsonl", "\n".join(lines)), "--format", "json")
    assert [json.loads(answer)["id"] for answer in result.stdout.splitlines()] == ["a", "c"]
    assert result.exit_code == 1
    assert "many.jsonl:2:" in result.stderr
    assert "many.jsonl:3:" in result.stderr


def test_compare_runs_the_users_own_round_and_board(write):
    board = "examples/positions/towns-and-twins.yaml"
    data = run_json(
        "compare", "1830", "1880", "--round", write("r.yaml", ROUND), "--position", board
    )
    first, second = data["rounds"][0]["outcomes"]
    assert (first["result"], second["result"]) == ("B, A", None)
    assert "order_slot" in second["notes"][0]
    assert [case["id"] for case in data["positions"]] == ["towns-and-twins"]


def test_compare_needs_two_titles_and_a_known_kind_of_file(tmp_path):
    assert run("compare", "1830").exit_code == 2
    assert run("compare", "1830", "1889", "-o", tmp_path / "report.pdf").exit_code == 2
    assert list(tmp_path.iterdir()) == []


def test_a_failed_comparison_leaves_the_old_report(tmp_path, write):
    report = write("report.md", "old")
    assert run("compare", "1830", write("bad.yaml", "bank: 1"), "-o", report).exit_code == 1
    assert (tmp_path / "report.md").read_text(encoding="utf-8") == "old"


@pytest.mark.parametrize("name", ["", *typer.main.get_command(build_app()).commands])
def test_help_is_whole_and_in_plain_words(name):
    text = run(*name.split(), "--help").stdout
    assert text.startswith("Usage:")
    assert not re.search(r"[{<\\]|>=|\b(TEXT|INTEGER)\b|[a-z]\.\.\.\n", text)
