"""What is too large is refused at its line, and a file never runs code."""

import gzip
import json

import pytest

from rules18xx.compiler.problems import MAX_PROBLEMS, InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.text.documents import read_document


def entries(count, value):
    names = (f"{chr(65 + n % 26)}{n // 26}" for n in range(count))
    return "{" + ", ".join(f"{name}: {value}" for name in names) + "}"


def aliased(first, times):
    later = (f"k{n + 1}: &a{n + 1} [{', '.join([f'*a{n}'] * 10)}]" for n in range(times))
    return "\n".join([f"k0: &a0 {first}", *later])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("trains: {2: {count: 100000000000000}}", "trains.2.count is over the limit of 1,000"),
        ("tiles: {9: 1001}", "tiles.9 is over the limit of 1,000"),
        ("phases: {2: {operating_rounds: 1001}}", "over the limit of 1,000"),
        ("players: {max: 21}", "over the limit of 20"),
        ("bank_size: " + "9" * 30, "over the limit of 1,000,000,000"),
        ("trains: " + entries(101, "{count: 1}"), "trains is over the limit of 100 entries"),
        ("map: {hexes: " + entries(2001, "''") + "}", "over the limit of 2,000 entries"),
        (f"token_costs: {[1] * 501}", "over the limit of 500 entries"),
        ("name: " + "x" * 20_001, "over the limit of 20,000 characters"),
    ],
    ids=lambda text: text[:30],
)
def test_a_rule_past_a_limit(write, text, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        load(write("a.yaml", f"extends: 1830\n{text}"))
    assert (refusal.value.problems[0].code, refusal.value.problems[0].line) == ("limit", 2)


def test_rules_at_their_limits_are_read(write):
    text = "trains: {2: {count: 1000, price: 1000000000}}\nmap:\n layout: flat\n hexes: "
    assert len(load(write("a.yaml", text + entries(2000, "''"))).get("map")["hexes"]) == 2000


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: gzip.compress(b" " * 30_000_000, 1), "20,000,000 characters"),
        (lambda: aliased("x", 9).encode(), "500,000 values"),
        (lambda: aliased("x" * 10_000, 4).encode(), "500,000 values"),
        (lambda: json.dumps([0] * 500_001).encode(), "500,000 values"),
        (lambda: b"[" * 100_000, "50 levels"),
        (lambda: b"- " * 100_000, "50 levels"),
        (lambda: b"a: &a [*a]", "refers to nothing"),
        (lambda: b"[" + b"9" * 5000 + b"]", "number too long"),
    ],
)
def test_a_document_past_a_limit(tmp_path, make, cause):
    (path := tmp_path / "a.yaml").write_bytes(make())
    with pytest.raises(InputError, match=cause):
        read_document(path)


def test_a_flood_of_mistakes_is_cut_short(write):
    with pytest.raises(InputError) as refusal:
        read_document(write("a.yaml", "a: 1\n" * 100_000))
    assert len(refusal.value.problems) == MAX_PROBLEMS


def test_a_tag_runs_nothing(write, tmp_path):
    made = tmp_path / "made"
    with pytest.raises(InputError, match="tag"):
        load(write("a.yaml", f"name: !!python/object/apply:os.mkdir ['{made}']"))
    assert not made.exists()
