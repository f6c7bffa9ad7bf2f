"""Files are read as people mean them, however they were saved."""

import gzip
import json

import pytest
from jsonschema import Draft202012Validator

from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.schema.forms import alternatives, load_schema, schema_files
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.documents import read_batch
from rules18xx.compiler.text.files import read_text

TEXT = "id: mine\nname: Chemins d'Été\nextends: 1830\nbank_size: 8000\n"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n", "\r"])
def test_encodings_and_line_ends(tmp_path, encoding, newline):
    path = tmp_path / "mine.yml"
    path.write_bytes(TEXT.replace("\n", newline).encode(encoding))
    ruleset = load(path)
    assert (ruleset.name, ruleset.get("bank_size")) == ("Chemins d'Été", 8000)
    assert ruleset.rules["bank_size"].origin.line == 4


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize("text", ["a: ¥8,000", "a: £\n", "# ÅÄÖ", "é: ½ ™ …\n", "a: €5 – “q”"])
def test_a_very_short_file_is_not_taken_for_another_encoding(tmp_path, encoding, text):
    (tmp_path / "short.yaml").write_bytes(text.encode(encoding))
    assert read_text(tmp_path / "short.yaml") == text


def test_an_accent_far_into_a_file_decides_its_encoding(tmp_path):
    text = "# plain\n" * 50_000 + "name: Zürich\n"
    (tmp_path / "long.yaml").write_bytes(text.encode("cp1252"))
    assert read_text(tmp_path / "long.yaml") == text


@pytest.mark.parametrize("amount", ["8,000", "$8000", "¥8,000", "8 000", '"8000"', "8000.00"])
def test_amounts(write, amount):
    assert load(write("a.yaml", f"bank_size: {amount}")).get("bank_size") == 8000


@pytest.mark.parametrize("name", ["no", "on", "010", "1830", "1e3", "2024-01-02"])
def test_text_stays_text(write, name):
    ruleset = load(write("a.yaml", f"name: {name}\ntrains:\n  {name}: {{count: 1}}"))
    assert (ruleset.name, list(ruleset.get("trains"))) == (name, [name])


def test_keys_and_choices_take_any_case(write):
    ruleset = load(write("a.yaml", "Extends: 1830\nOperating Order: {Resort: Round Start}"))
    assert ruleset.get("operating_order")["resort"] == "round_start"


def test_a_ruleset_may_be_json(write):
    text = json.dumps({"extends": 1830, "bank_size": 8000}, indent="\t")
    ruleset = load(write("a.json", text))
    assert (ruleset.get("bank_size"), ruleset.rules["bank_size"].origin.line) == (8000, 3)


def test_a_bad_line_of_a_batch_leaves_the_rest(tmp_path):
    path = tmp_path / "cases.jsonl.gz"
    path.write_bytes(gzip.compress(b'{"a": 1}\n\n{"a": \n{"a": 3}\n'))
    first, bad, last = read_batch(path)
    assert (first.data, last.data) == ({"a": 1}, {"a": 3})
    assert isinstance(bad, InputError)
    assert bad.problems[0].line == 3


@pytest.mark.parametrize("file", [*schema_files("."), *schema_files("rules")])
def test_every_schema_is_valid(file):
    Draft202012Validator.check_schema(load_schema(file))


def test_every_rule_has_one_entry_with_a_question_and_a_sentence_for_each_choice():
    keys = [key for file in schema_files("rules") for key in load_schema(file)["properties"]]
    assert len(keys) == len(set(keys))
    for term in vocabulary().values():
        assert term.question.endswith("?"), term.key
        choices = [form for form in alternatives(term.schema) if "const" in form]
        assert all(choice.get("description") for choice in choices), term.key
