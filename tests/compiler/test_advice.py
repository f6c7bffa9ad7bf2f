"""The mistakes of a first ruleset, and what each is answered with."""

import json
import os

import pytest

import rules18xx
from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.cases.saved_games import read_saved_game
from rules18xx.compiler.checks import find_problems
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.ruleset.filters import parse_condition
from rules18xx.compiler.text.documents import read_document
from rules18xx.compiler.text.paths import tidied

NEW_MAP = 'hexes: {A1: "", A3: "", B2: "", B4: ""}'
POSITION = """
    company: Ely
    trains: [3+3]
    layout: pointy
    hexes:
      A1: {tile: 57, rotation: 1, tokens: [Ely]}
      A3: {tile: 4, rotation: 1}
      A5: {tile: 57, rotation: 1, tokens: [Wash]}
"""


@pytest.fixture(autouse=True)
def in_scratch_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def refusal(call, *arguments):
    with pytest.raises(InputError) as caught:
        call(*arguments)
    return caught.value.problems


@pytest.mark.parametrize(
    ("rules", "words"),
    [
        ("trains: {3: {count: +1}}", "is not added"),
        ("trains: {3: {count: -1}}", "is not added"),
        ("bank_size: +$1,000", "is not added"),
        ("partial_payout: half", "{percent: ..., rounding: ...}"),
        ("players: 3-5", "{min: ..., max: ...}"),
        ("operating_order: lowest_price", "{groups: ..., ties: ..."),
        ("half_dividends: yes", '"partial_payout"'),
        ("float: 40", '"float_percent"'),
        ("based_on: 1830", '"extends"'),
        ("trains: {3: {cost: 200}}", '"price"'),
        (f"map: {{{NEW_MAP}}}", 'add "replace: true"'),
        ('map: {layout: pointy, hexes: {A2: ""}}', 'add "replace: true"'),
    ],
)
def test_one_mistake_in_an_option_gets_one_error_with_the_cure(write, rules, words):
    (problem,) = refusal(load, f"1889+{write('mine.yaml', rules)}")
    assert words in str(problem)


def test_a_plus_in_text_is_text(write):
    ruleset = load(write("a.yaml", "name: +10 tokens\ntrains: {2+: {rusts_on: +3}, +3: {}}"))
    assert (ruleset.name, ruleset.get("trains")["2+"]["rusts_on"]) == ("+10 tokens", "+3")


def test_a_condition_is_matched_by_its_words():
    assert "float_percent" in refusal(parse_condition, "float=50")[0].help


@pytest.mark.parametrize(
    ("rules", "code", "words"),
    [
        ("trains: {D: {price: 250}}", "trade-in", "worth 300, but the D-train costs only 250"),
        ("stack_arrival: top", "cannot-run", "it runs when stack_arrival is bottom"),
        ("operating_order: {groups: [{kinds: [majors], by: price}]}", "unknown-kind", '"major"?'),
        ('map: {hexes: {A1: ""}}', "off-grid", "A1"),
        (f"map: {{{NEW_MAP}}}", "merged-map", "different grids"),
    ],
)
def test_check_finds_one_problem_in_the_users_own_line(write, rules, code, words):
    path = write("a.yaml", f"extends: 1889\n{rules}")
    (problem,) = (p for p in find_problems(path, 4) if p.file == path)
    assert (problem.code, problem.line) == (code, 2)
    assert words in str(problem)


def test_a_problem_in_a_built_in_file_says_how_to_be_rid_of_it(write):
    text = f"extends: 1889\nmap: {{replace: true, layout: flat, {NEW_MAP}}}\n"

    def in_privates(path):
        return [p for p in find_problems(path, 4) if "privates: {replace: true}" in (p.help or "")]

    assert "inherited from 1889" in in_privates(write("a.yaml", text))[0].help
    assert not in_privates(write("b.yaml", text + "privates: {replace: true}"))


def test_every_missing_route_rule_is_named_at_once_and_the_advice_works(write):
    position = read_position(read_document(write("position.yaml", POSITION)))
    title = write("a.yaml", "name: Fen\ntown_counting: free")
    *rules, train = refusal(prepare, position, load(title))
    keys = [problem.message.split('"')[1] for problem in rules]
    assert keys == ["route_min_stops", "end_in_blocked_city", "pass_blocked_city", "end_at_town"]
    assert all(title in p.help and "{like: 1830}" in p.help for p in rules)
    assert "plus_trains" in train.help
    keys += ["town_counting", "same_hex_twice"]
    mended = load(write("b.yaml", "".join(f"{key}: {{like: 1830}}\n" for key in keys)))
    assert all(map(mended.get, keys))
    assert prepare(position, mended).run.trains[0].name == "3+3"


@pytest.mark.parametrize(
    ("spec", "words"),
    [
        ("+", "no spaces"),
        ("1889+", "no spaces"),
        ("+mine.yaml", "no spaces"),
        ("mine", '"mine.yaml"'),
        ("1889+mine", '"mine.yaml"'),
    ],
)
def test_a_spec_that_was_nearly_right(write, spec, words):
    write("mine.yaml", "float_percent: 40")
    assert words in refusal(load, spec)[0].help


def test_an_option_used_as_a_title_gets_a_note(write):
    write("mine.yaml", "float_percent: 40")
    assert "1889+mine.yaml" in load("mine.yaml").notices[0].help
    assert not load("1889+mine.yaml").notices
    assert not load(write("named.yaml", "name: Mine\nfloat_percent: 40")).notices


def test_shares_counted_one_by_one(write):
    text = """
        ruleset: 1889
        given:
          players:
            Ann: {shares: {IR: 3}}
            Bob: {}
          corporations: {IR: {par: 70}}
        then: {corporations: {IR: {floated: no}}}
    """
    (problem,) = rules18xx.check(write("a.test.yaml", text)).problems
    assert problem.line == 4
    assert "write 30" in problem.message


def test_the_paths_in_a_saved_game_are_tidied(write):
    game = {"format": 1, "ruleset": "1889+../bank.yaml", "players": ["A", "B"], "actions": []}
    write("games/a.json", json.dumps(game))
    assert read_saved_game(read_document("games/a.json")).ruleset == "1889+bank.yaml"


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_a_path_through_a_link_is_left_alone():
    os.makedirs("far/games")
    os.symlink("far/games", "games")
    assert tidied("games/../bank.yaml") == "games/../bank.yaml"
