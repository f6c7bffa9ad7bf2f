"""Inheritance, patching, states, origins, modes and options."""

import itertools

import pytest

from rules18xx.compiler.problems import InputError, UnreadableError
from rules18xx.compiler.resolve.load import load

BASE = """
    id: base
    source: {work: The rulebook, at: p. 3}
    players: {min: 2, max: 4}
    float_percent: 60
    bank_size: 5000
    trains:
      2: {price: 80, count: 4}
      D: {price: 900, count: 2}
    by_players:
      3-4: {trains: {2: {count: 6}}}
    modes:
      full: {default: true}
      quick: {bank_size: 3000}
    options:
      rich: {bank_size: 9000}
      poor: {bank_size: 1000}
      easy: {float_percent: 50}
      cheap: {trains: {2: {price: 40}}}
      many: {trains: {2: {count: 9}}}
      sprint: {requires: {mode: [quick]}, float_percent: 20}
      both: {includes: [easy, cheap]}
      same: {float_percent: 60}
"""


@pytest.fixture
def base(write):
    return write("base.yaml", BASE)


def test_a_child_patches_a_collection_by_id_and_deletes_explicitly(base, write):
    child = write("child.yaml", "extends: base.yaml\ntrains: {2: {price: 70}, d: {delete: yes}}")
    trains = load(child).get("trains")
    assert list(trains) == ["2"]
    assert (trains["2"]["price"], trains["2"]["count"]) == (70, 4)


def test_replace_discards_the_inherited_value(base, write):
    child = write("child.yaml", "extends: base.yaml\ntrains: {replace: true, 3: {count: 1}}")
    assert list(load(child).get("trains")) == ["3"]


def test_every_value_knows_its_file_line_source_and_basis(base, write):
    child = write("child.yaml", "extends: base.yaml\nsource: house rule\n\nbank_size: 7000")
    rules = load(child).rules
    own, inherited = rules["bank_size"].origin, rules["float_percent"].origin
    assert (own.file, own.line, own.source, own.basis) == (child, 4, "house rule", "stated")
    assert (inherited.file, inherited.line, inherited.basis) == (base, 4, "inherited")
    assert inherited.source == "The rulebook, p. 3"


def test_the_lists_default_is_marked_as_such():
    origin = load("1856").rules["operating_order"].origin
    assert (origin.basis, origin.source) == ("rest", "Rules Difference List, 4.1")


def test_an_assumed_value_runs_and_is_reported(write):
    ruleset = load(write("a.yaml", "float_percent: {state: unspecified, assume: 50}"))
    assert (ruleset.state("float_percent"), ruleset.get("float_percent")) == ("unspecified", 50)
    assert ruleset.rules["float_percent"].assumptions
    assert ruleset.state("bank_size") == "unknown"
    with pytest.raises(InputError, match='"bank_size" is not known'):
        ruleset.need("bank_size")


def test_the_player_count_picks_its_patch(base):
    assert [load(base, n).get("trains")["2"]["count"] for n in (2, 3, 4)] == [4, 6, 6]
    assert load(base).rules["trains"].by_players[3]["2"]["count"] == 6
    with pytest.raises(InputError, match="takes 2 to 4 players, not 5"):
        load(base, 5)


def test_options_override_the_mode_and_the_player_count(base):
    assert load(f"{base}+rich+quick").get("bank_size") == 9000
    assert load(f"{base}+many", 4).get("trains")["2"]["count"] == 9


def test_options_commute(base):
    orders = itertools.permutations(["rich", "easy", "cheap", "many", "quick"])
    first, *others = (
        load("+".join([base, *order])) for order in itertools.islice(orders, 0, 120, 17)
    )
    assert all(other == first for other in others)


@pytest.mark.parametrize("extras", ["rich+poor", "poor+rich"])
def test_options_that_set_one_leaf_differently_conflict(base, extras):
    with pytest.raises(InputError, match=r"(?s)poor conflicts with rich.*much money.*bank_size"):
        load(f"{base}+{extras}")


def test_an_option_brings_what_it_includes_and_the_mode_it_needs(base):
    assert load(f"{base}+both").options == ("both", "cheap", "easy")
    assert load(f"{base}+sprint").mode == "quick"
    with pytest.raises(InputError, match="sprint needs the mode quick"):
        load(f"{base}+full+sprint")


def test_an_option_never_silently_does_nothing(base):
    assert [notice.code for notice in load(f"{base}+same").notices] == ["no-effect"]
    assert load(f"{base}+easy").notices == ()


def test_an_option_may_be_a_file(base, write):
    option = write("a+b.yaml", "float_percent: 40")
    assert load(f"{base}+{option}+rich").get("float_percent") == 40


@pytest.mark.parametrize(
    ("spec", "id_"),
    [("18CHESAPEAKE", "18chesapeake"), ("shikoku 1889", "1889"), ("1822+", "1822plus")],
)
def test_a_title_is_found_by_id_name_or_alias(spec, id_):
    assert load(spec).id == id_


def test_both_1862s_say_which_they_are():
    for spec in ("1862", "1862EA"):
        assert "East Anglia" in load(spec).notices[0].message


def test_an_unknown_title_gets_a_suggestion():
    with pytest.raises(UnreadableError, match=r'(?i)did you mean "18chesapeake"'):
        load("18chesapeke")


def test_a_folder_of_rulesets_joins_the_catalogue(write, tmp_path, monkeypatch):
    write("mine/a.yaml", "id: homebrew\nextends: 1830\nbank_size: 100")
    write("mine/b.yaml", "id: early-float\nportable: true\nfloat_percent: 30")
    monkeypatch.setenv("RULES18XX_RULESETS", str(tmp_path / "mine"))
    ruleset = load("Homebrew+early-float")
    assert (ruleset.get("bank_size"), ruleset.get("float_percent")) == (100, 30)
