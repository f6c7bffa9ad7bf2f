import json
import os
import subprocess
import sys
from xml.etree import ElementTree

from boards import city, lattice, plain, position, row, town
from command_line import run, run_json

BOARD = position(row(city(40), city(30, "X"), town(10)), [plain(2), plain(3)], id="p")


def test_the_answer_has_the_promised_keys_and_ignores_expect(write):
    answer = run_json("routes", write("p.json", json.dumps({**BOARD, "expect": {"best": 999}})))
    assert (answer["id"], answer["revenue"], answer["optimal"]) == ("p", 110, True)
    assert answer["seconds"] >= 0
    found = {(*sorted(r["stops"]), *sorted(r["hexes"]), r["revenue"]) for r in answer["routes"]}
    assert found == {("A1.0", "A3.0", "A1", "A3", 70), ("A3.0", "A5.0", "A3", "A5", 40)}


def test_one_bad_line_is_reported_and_the_rest_are_answered(write):
    lines = [json.dumps(BOARD), json.dumps({**BOARD, "layout": "round"}), "{", json.dumps(BOARD)]
    result = run("routes", write("p.jsonl", "\n".join(lines)), "--format", "json")
    answers = [json.loads(line) for line in result.stdout.splitlines()]
    assert [answer["revenue"] for answer in answers if "revenue" in answer] == [110, 110]
    assert result.exit_code == 1
    assert "p.jsonl:2:" in result.stderr
    assert "p.jsonl:3:" in result.stderr


def test_legal_claims_are_told_what_they_leave_on_the_table(write):
    claimed = [{"train": "3", "stops": ["A1", "A3.0", "A5"], "revenue": 90}]
    result = run("routes", write("p.json", json.dumps({**BOARD, "claimed": claimed})))
    assert "legal, earn 80 and leave 30 on the table" in result.stdout
    assert "earns 80, not 90" in result.stdout


def test_an_answer_can_be_claimed_as_it_stands(write):
    claimed = run_json("routes", write("p.json", json.dumps(BOARD)))["routes"]
    again = run_json("routes", write("q.json", json.dumps({**BOARD, "claimed": claimed})))
    assert (again["claimed"]["revenue"], again["claimed"]["missed"]) == (110, 0)


def test_an_illegal_claim_is_refused_with_its_rule(write):
    claimed = [{"train": "2", "stops": ["A1", "A3"]}, {"train": "3", "hexes": ["A1", "A3", "A5"]}]
    result = run("routes", write("p.json", json.dumps({**BOARD, "claimed": claimed})))
    assert result.exit_code == 1
    assert "error[track_used_once]" in result.stderr
    assert "between A1 and A3" in result.stderr


def test_a_time_limit_gives_a_bound(write):
    path = write("p.json", json.dumps(position(lattice(6), [plain("unlimited")])))
    answer = run_json("routes", path, "--time-limit", 0)
    assert not answer["optimal"]
    assert answer["revenue"] < answer["upper_bound"] == 36 * 40


def test_the_drawing_is_well_formed_and_keeps_text_as_text(write, tmp_path):
    name = '<script>"&\x01'
    hexes = row(city(40), city(30, name))
    hexes["A1"]["name"] = name
    path = write("p.json", json.dumps(position(hexes, [plain(2, name=name)], company=name)))
    assert run("routes", path, "-o", tmp_path / "p.svg").exit_code == 0
    elements = list(ElementTree.parse(tmp_path / "p.svg").iter())
    assert not [e for e in elements if e.tag.endswith(("script", "style")) or "id" in e.attrib]
    assert {"A", "40", "30", '<script>"&\ufffd'} <= {element.text for element in elements}
    assert run("routes", path, "-o", tmp_path / "p.png").exit_code == 2


def test_ties_are_broken_alike_in_every_process(write):
    path = write("p.json", json.dumps(position(lattice(4), [plain(3), plain(4), plain(4)])))
    command = [sys.executable, "-m", "rules18xx", "routes", path]
    answers = {
        subprocess.check_output(command, env={**os.environ, "PYTHONHASHSEED": seed})
        for seed in "12"
    }
    assert len(answers) == 1
