"""Every kind of file gives one answer however it was saved, and one message when it is spoilt."""

import gzip
import json
import re

import pytest
import yaml
from command_line import run
from fuzzing import EXAMPLES, ISLE, LOG, ROUND, data_of, saved_game, saved_map

import rules18xx

NAME = "Été"
ROUND_CASE = data_of(ROUND) | {"id": NAME}
SCENARIO = data_of(ISLE.with_name("isle.test.yaml")) | {"name": NAME}
POSITION = data_of(EXAMPLES / "positions/bonuses.yaml") | {"id": NAME}
RULES = {"summary": NAME, "currency": "{}é", "bank_size": 8000}

# Each kind's data, and the command that reads it from `{}`. `parent.yaml` includes the file.
KINDS = {
    "ruleset": (lambda: RULES, ["show", "{}"]),
    "option": (lambda: RULES, ["show", "1846+{}"]),
    "included": (lambda: RULES, ["show", "parent.yaml"]),
    "round": (lambda: ROUND_CASE, ["order", "{}"]),
    "position": (lambda: POSITION, ["routes", "{}"]),
    "map": (lambda: saved_map() | {"summary": NAME}, ["map", "lost-atlas+{}"]),
    "scenario": (lambda: SCENARIO, ["test", "{}", "--title", str(ISLE)]),
    "log": (lambda: LOG | {"id": NAME}, ["replay", "{}"]),
    "saved": (lambda: saved_game("1889", 9), ["replay", "{}"]),
}


def as_yaml(data):
    return yaml.safe_dump(data, allow_unicode=True, sort_keys=False)


def as_json(data):
    return json.dumps(data, ensure_ascii=False, indent="\t")


FORMS = [
    ("case.yml", lambda data: as_yaml(data).replace("\n", "  \r\n\r\n").encode("utf-8-sig")),
    ("case.YAML", lambda data: as_yaml(data).replace(": ", ":\u00a0").encode("cp1252")),
    ("case.json", lambda data: as_json(data).replace("é", "e\u0301").encode("utf-16")),
    ("case.json", lambda data: as_json(data).replace(": ", ":\u00a0").encode("cp1252") + b"\x1a"),
]


@pytest.fixture
def read(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run_on(kind, name, content):
        (tmp_path / name).write_bytes(content)
        (tmp_path / "parent.yaml").write_text(f"include: {name}")
        return run(*(part.format(name) for part in KINDS[kind][1]))

    return run_on


@pytest.mark.parametrize("kind", KINDS)
def test_saved_forms_give_the_same_answer(read, kind):
    data = KINDS[kind][0]()

    def answer(name, content):
        done = read(kind, name, content)
        assert done.exit_code == 0, done.stderr
        return re.sub(r"case\.\w+(:\d+)?", "FILE", done.stdout)

    plain = answer("case.yaml", as_yaml(data).encode())
    for name, save in FORMS:
        assert answer(name, save(data)) == plain


@pytest.mark.parametrize("kind", KINDS)
def test_spoilt_files_name_the_cause_and_line(read, kind):
    for name, text, place in [
        ("case.yaml", "a:\n\tb: 1", r":2:\d+: error\[tab]"),
        ("case.yaml", "a: 1\nb: “c”", r":2:\d+: error\[curly-quotes]"),
        ("case.yaml", "a: 1\na: 2", r":2:\d+: error\[duplicate-key]"),
        ("case.yaml", " \n", r":1: error\[empty]"),
        ("case.json", '{"a": 1,\n"a": 2}', r":2:\d+: error\[duplicate-key]"),
        ("case.json", '{"a": 1,\n“b”: 2}', r":2:\d+: error\[curly-quotes]"),
        ("case.json", '{"a": 1,\n// why\n}', r":2:\d+: .*JSON has no comments"),
        ("case.json", '{"a": 1,}', r":1:\d+: .*comma"),
    ]:
        done = read(kind, name, text.encode())
        assert done.exit_code == 1
        assert re.search(name + place, done.stderr), done.stderr


LINES = [json.dumps(ROUND_CASE | {"id": f"é{n}"}, ensure_ascii=False) for n in range(3)]


@pytest.mark.parametrize(
    "content",
    [
        "\r\n\r\n".join(f" {line} " for line in LINES).encode("utf-16"),
        "\n".join(LINES).encode("cp1252"),
        b"".join(f"{line}\n".encode("utf-8-sig") for line in LINES),
        gzip.compress("\n".join(["```json", "# mine", *LINES, "```"]).encode()),
        ("[\n" + ",\n".join(LINES) + "\n]").encode(),
    ],
    ids=["utf-16", "cp1252", "joined files", "pasted", "a list"],
)
def test_a_batch_however_it_was_saved(read, content):
    done = read("round", "cases.jsonl", content)
    assert (done.exit_code, re.findall(r"(?m)^(\S+) under", done.stdout)) == (0, ["é0", "é1", "é2"])


@pytest.mark.parametrize(
    "bad",
    ["{", "[1]", "\0", '{"id": "' + "x" * 20_000_000 + '"}', LINES[0].replace("1830", "nothing")],
    ids=["syntax", "list", "binary", "too long", "title"],
)
@pytest.mark.parametrize("place", [0, 1])
def test_one_bad_line_is_reported_and_the_rest_answered(read, bad, place):
    lines = [*LINES[:place], bad, *LINES[place:]]
    done = read("round", "cases.jsonl", "\n".join(lines).encode())
    assert (done.exit_code, done.stdout.count(" under 1830")) == (1, 3)
    assert f"cases.jsonl:{place + 1}:" in done.stderr


def test_a_line_that_its_ruleset_cannot_answer_is_named(read, tmp_path):
    (tmp_path / "bare.yaml").write_text("bank_size: 1")
    done = read("round", "a.jsonl", f"{LINES[0]}\n{LINES[1].replace('1830', 'bare.yaml')}".encode())
    assert "a.jsonl:2:1: error[unanswered]" in done.stderr


def test_a_title_with_options_is_found_beside_the_round(write):
    write("club/rules/mine.yaml", "extends: 1830")
    case = ROUND_CASE | {"title": "rules\\mine.yaml+small-bank"}
    path = write("club/round.json", json.dumps(case))
    assert run("order", path).exit_code == 0
    assert rules18xx.order(path).title.endswith("mine.yaml+small-bank")


@pytest.mark.parametrize("saved_as", ["mine.yaml.txt", "mine.yml"])
def test_a_file_saved_under_another_suffix_is_suggested(write, tmp_path, saved_as):
    write(saved_as, "extends: 1830")
    for command in ("show", "order"):
        assert f'did you mean "{saved_as}"' in run(command, tmp_path / "mine.yaml").stderr
