"""A comparison tells same, different and undetermined apart, and proves what it can."""

import random

import pytest

import rules18xx
from rules18xx.compiler.catalogue import Catalogue
from rules18xx.reports.comparison import compare_rules
from rules18xx.reports.differences import contrast


@pytest.fixture
def verdict(write):
    def between(key, one, other, extra=""):
        files = (
            write("a.yaml", f"{extra}\n{key}: {one}"),
            write("b.yaml", f"{extra}\n{key}: {other}"),
        )
        return contrast(key, *map(rules18xx.load, files)).verdict

    return between


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("60", "60%", "same"),
        ("60", "{value: 60, source: elsewhere}", "same"),
        ("60", "50", "different"),
        ("60", "{state: not_applicable}", "different"),
        ("60", "{state: unspecified, assume: 50}", "different"),
        ("{state: not_applicable}", "{state: not_applicable}", "same"),
        ("60", "{state: unspecified, assume: 60}", "undetermined"),
        ("60", "{state: unknown}", "undetermined"),
        ("{state: unknown}", "{state: unknown}", "undetermined"),
        ("{state: described, note: x}", "{state: described, note: x}", "undetermined"),
    ],
)
def test_states(verdict, one, other, expected):
    assert verdict("float_percent", one, other) == expected


def test_a_table_and_an_amount_are_compared_by_player_count(verdict):
    players = "players: {min: 3, max: 4}"
    assert verdict("starting_cash", "400", "{3: 400, 4: 400}", players) == "same"
    assert verdict("starting_cash", "400", "{3: 400, 4: 300}", players) == "different"


def test_a_field_that_one_side_lacks_is_undetermined_but_a_missing_entry_differs(verdict):
    assert verdict("trains", "{2: {count: 4}}", "{2: {count: 4, price: 80}}") == "undetermined"
    assert verdict("trains", "{2: {count: 4}}", "{2: {count: 4}, 3: {count: 1}}") == "different"


def test_a_train_that_never_rusts_differs_from_one_that_does(verdict):
    assert verdict("trains", "{2: {price: 80}}", "{2: {price: 80, rusts_on: 2}}") == "different"


def test_a_title_and_its_copy_show_no_difference(write):
    for title in ("1830", "1846", "1862", "lost-atlas"):
        comparison = rules18xx.compare(title, write("copy.yaml", f"extends: {title}"))
        assert comparison.differences == ()
        assert "operating_order" in comparison.same


def test_a_three_line_title_differs_in_its_one_rule_with_a_witness(write):
    mine = write("mine.yaml", "id: mine\nextends: 1830\noperating_order: {resort: round_start}")
    (difference,) = rules18xx.compare("1830", mine).differences
    assert difference.rule == "operating_order"
    assert difference.answers[1].text == "The order is fixed when the round starts."
    assert difference.witness.case["moves"]


@pytest.mark.parametrize(
    "change",
    [
        "route_min_stops: 1",
        "end_in_blocked_city: forbidden",
        "pass_blocked_city: allowed",
        "same_hex_twice: forbidden",
        "town_counting: free",
        "end_at_town: no",
        "train_distance: hexes",
        "trains: {4: {multiplier: 2}}",
    ],
)
def test_each_route_rule_has_a_witness(write, change):
    mine = write("mine.yaml", f"extends: 1830\n{change}")
    (difference,) = rules18xx.compare("1830", mine).differences
    case = difference.witness.case
    assert rules18xx.routes(case, "1830").revenue != rules18xx.routes(case, mine).revenue


def test_a_rule_is_not_credited_with_what_another_causes(write):
    base = write("base.yaml", "extends: 1830\nend_in_blocked_city: forbidden")
    other = write("other.yaml", "extends: base.yaml\nroute_min_stops: 1\nfloat_percent: 50")
    witnesses = {d.rule: d.witness for d in rules18xx.compare(base, other).differences}
    assert witnesses["route_min_stops"].kind == "position"
    assert witnesses["float_percent"] is None or witnesses["float_percent"].kind == "scenario"


def test_every_witness_of_200_seeded_pairs_really_differs():
    rng = random.Random(2026)
    titles = [rules18xx.load(entry.id) for entry in Catalogue().titles()]
    checked = 0
    for _ in range(200):
        pair = rng.sample(titles, 2)
        comparison = compare_rules(pair)
        assert all(r.state(key) != "unknown" for key in comparison.same for r in pair)
        for witness in filter(None, (d.witness for d in comparison.differences)):
            if witness.kind == "round":
                one, other = (rules18xx.order(witness.case, r).order for r in pair)
            else:
                one, other = (rules18xx.routes(witness.case, r).revenue for r in pair)
            assert one != other, (pair[0].id, pair[1].id, witness.case)
            checked += 1
    assert checked > 50


def test_phases_are_matched_by_what_starts_them_and_not_by_name(verdict):
    one = "{A: {train_limit: 4}, B: {starts_on: 3, train_limit: 3}}"
    renamed = "{B: {train_limit: 4}, C: {starts_on: 3, train_limit: 3}}"
    later = "{A: {train_limit: 4}, B: {starts_on: 4, train_limit: 3}}"
    assert (verdict("phases", one, renamed), verdict("phases", one, later)) == ("same", "different")
