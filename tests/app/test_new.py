"""`new` writes files that check, pass and validate, and never harms what is there."""

import json
import os
import re
from pathlib import Path

import pytest
import yaml
from command_line import run, run_json
from jsonschema import Draft202012Validator

import rules18xx
from rules18xx.compiler.catalogue.catalogue import PACKAGED
from rules18xx.compiler.schema.editor import ruleset_schema, scenario_schema
from rules18xx.reports.compare.comparison import compare_rules

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def as_an_editor_reads(path):
    """Each document, with its keys as text."""
    documents = yaml.load_all(Path(path).read_text("utf-8"), yaml.CSafeLoader)
    return json.loads(json.dumps(list(documents), default=str))


def complaints(schema, path):
    validator = Draft202012Validator(schema)
    return [e.message[:200] for d in as_an_editor_reads(path) for e in validator.iter_errors(d)]


def named_schema(path):
    name = re.match(r"# yaml-language-server: \$schema=(\S+)\n", Path(path).read_text("utf-8"))[1]
    return json.loads((Path(path).parent / name).read_text("utf-8"))


def files():
    return {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}


@pytest.mark.parametrize(
    ("parent", "option"),
    [
        ("1889", False),
        ("1846", False),
        ("1846", True),
        ("bare.yaml", False),
        ("own/title.yaml", True),
        ("own/title.yaml+own/rule.yaml", False),
        ("1889+small-bank+drop-per-block", False),
        ("1889+small-bank", True),
        ("lost-atlas+short+hostile-mergers", False),
    ],
)
def test_what_is_written_plays_as_its_parent_and_passes(write, parent, option):
    write("bare.yaml", "float_percent: {state: described, note: It depends.}")
    write("own/title.yaml", "extends: 1830\nfloat_percent: 50")
    write("own/rule.yaml", "pool_limit: 30\nby_players: {2: {bank_size: 9000}}")
    made = rules18xx.new("deep/er/mine", parent, option=option)
    tested = rules18xx.run_scenarios(made.tests)
    assert tested.passed and not tested.failed
    assert rules18xx.check(made.spec).ok
    pair = [rules18xx.load(parent), rules18xx.load(made.spec)]
    assert compare_rules(pair, witnesses=False).differences == ()
    for path in (made.ruleset, made.tests):
        assert complaints(named_schema(path), path) == []


def test_every_suggestion_is_valid_and_the_test_notices_a_change():
    made = run_json("new", "mine", "--extends", "1889")
    path = Path(made["ruleset"])
    text, count = re.subn(r"(?m)^# (\w+: \w+)$", r"\1", path.read_text("utf-8"))
    path.write_text(text, "utf-8")
    assert [p.code for p in rules18xx.check(path).problems] == ["restated"] * count != []
    path.write_text(text.replace("capitalisation: full", "capitalisation: incremental"), "utf-8")
    assert run("test", made["tests"]).exit_code == 1


def test_the_editors_schemas_accept_real_files_and_refuse_mistakes(write):
    rulesets, scenarios = ruleset_schema(), scenario_schema()
    for schema in (rulesets, scenarios):
        assert set(re.findall(r'"\$ref": "(.)', json.dumps(schema))) == {"#"}
    titles = [PACKAGED / "titles" / f"{name}.yaml" for name in ("1830", "1862", "lost-atlas")]
    for path in [*titles, *(ROOT / "examples/tutorial").glob("isle*.yaml")]:
        assert complaints(scenarios if ".test." in path.name else rulesets, path) == [], path
    for path in (ROOT / "tests/scenarios").rglob("*.test.yaml"):
        assert complaints(scenarios, path) == [], path
    for mistake in ("float_precent: 50", "capitalisation: ful", "trains: {2: {cuont: 5}}"):
        assert complaints(rulesets, write("a.yaml", mistake))
    assert complaints(scenarios, write("a.yaml", "then: {players: {Ann: {csah: 1}}}"))


@pytest.mark.parametrize("existing", ["mine.yaml", "mine.test.yaml"])
def test_nothing_is_overwritten(write, existing):
    write(existing, "my work")
    before, done = files(), run("new", "mine", "--extends", "1889")
    assert (done.exit_code, files()) == (2, before)
    assert f"{existing}: error[exists]" in done.stderr


def test_a_schema_that_is_there_is_left_alone(write):
    write("ruleset.schema.json", "{}")
    assert "ruleset.schema.json" not in rules18xx.new("mine", "1846").files
    assert Path("ruleset.schema.json").read_text() == "{}"


@pytest.mark.parametrize(
    ("name", "parent", "status"),
    [
        ("a+b", "1889", 2),
        ("", "1889", 2),
        ("1889", "1889", 2),
        ("mine", "nowhere", 2),
        ("mine", "1889+nothing", 1),
        ("file/mine", "1889", 2),
    ],
)
def test_a_refusal_writes_nothing(write, name, parent, status):
    write("file", "not a folder")
    before = files()
    assert (run("new", name, "--extends", parent).exit_code, files()) == (status, before)


@pytest.mark.parametrize("failure", [OSError(28, "No space left on device"), KeyboardInterrupt()])
def test_a_failure_halfway_leaves_nothing(monkeypatch, failure):
    def replace(source, target, real=os.replace):
        if "schema" in str(target):
            raise failure
        real(source, target)

    monkeypatch.setattr(os, "replace", replace)
    assert run("new", "deep/mine", "--extends", "1846").exit_code
    assert list(Path().iterdir()) == []
