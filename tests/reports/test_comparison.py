"""A comparison tells same, different and undetermined apart, and proves what it can."""

import html
import json
import random
import re
import shlex
from pathlib import Path

import pytest
from command_line import run

import rules18xx
from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.reports.compare.comparison import compare_rules
from rules18xx.reports.exhibits.exhibit import sample_files
from rules18xx.reports.rules.differences import contrast

ISLE = Path(__file__).resolve().parents[2] / "examples" / "tutorial" / "isle.yaml"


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
    found = rules18xx.compare("1830", mine).differences
    (difference,) = (each for each in found if each.rule != "special_trains")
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
    found = rules18xx.compare("1830", mine).differences
    (difference,) = (each for each in found if each.rule != "special_trains")
    case = difference.witness.case
    assert rules18xx.routes(case, "1830").revenue != rules18xx.routes(case, mine).revenue


def test_a_rule_is_not_credited_with_what_another_causes(write):
    base = write("base.yaml", "extends: 1830\nend_in_blocked_city: forbidden")
    other = write("other.yaml", "extends: base.yaml\nroute_min_stops: 1\nfloat_percent: 50")
    witnesses = {d.rule: d.witness for d in rules18xx.compare(base, other).differences}
    assert witnesses["route_min_stops"].kind == "position"
    assert witnesses["float_percent"].kind == "scenario"


def fed_back(pair, folder):
    """The kind of each rule's witness, having run each from a file under both rulesets."""
    comparison, kinds = compare_rules(pair), {}
    assert all(r.state(key) != "unknown" for key in comparison.same for r in pair)
    for difference in (d for d in comparison.differences if d.witness):
        witness, file = difference.witness, folder / "case.json"
        file.write_text(json.dumps(witness.to_json()["case"]), "utf-8")
        about = (witness.between, difference.rule, witness.case)
        assert witness.between == tuple(r.spec for r in pair)
        if witness.kind == "scenario":
            seated = [r.at_count(len(witness.case["given"]["players"])) for r in pair]
            one, other = (rules18xx.run_scenarios(file, title=r).scenarios[0] for r in seated)
            assert one.ok and other.unmet and not other.problems, about
            # It is an outcome that differs: not a move on the way, nor the name of a refusal.
            assert not any(unmet.what.startswith("move") for unmet in other.unmet), about
            assert all(not (u.expected and u.actual) for u in other.unmet if u.what == "refused")
        elif witness.kind == "round":
            assert len({tuple(rules18xx.order(file, r).order) for r in pair}) == 2, about
        else:
            assert len({rules18xx.routes(file, r).revenue for r in pair}) == 2, about
        kinds[difference.rule] = witness.kind
    return kinds


def test_every_witness_of_seeded_pairs_really_differs(tmp_path, sample):
    rng, ids = random.Random(2026), [entry.id for entry in Catalogue().titles()]
    pairs = sample([rng.sample(ids, 2) for _ in range(200)], 5)
    found = [fed_back([rules18xx.load(id_) for id_ in pair], tmp_path) for pair in pairs]
    assert sum(map(len, found)) > 2 * len(pairs)


@pytest.mark.parametrize(
    ("one", "other", "rules"),
    [
        ("1830", "1889", "float_percent stock_turn_order"),
        ("18chesapeake", "1830", "train_export unsold_at_float"),
        ("1889", "18chesapeake", "float_percent"),
        ("1830", "lost-atlas", "sale_price_drop dividend_move capitalisation bank_break_in_or"),
        ("1889", "1889+drop-per-block", "sale_price_drop"),
        ("1889+small-bank", "1889", "bank_size"),
        ("1830", "1830+train-export", "train_export"),
        ("lost-atlas", "lost-atlas+hostile-mergers", "merger_decision"),
        ("lost-atlas+headquarters", "lost-atlas", "headquarters"),
        ("lost-atlas", "lost-atlas+bank-break", "bank_break_in_or sequence"),
        ("lost-atlas+short", "lost-atlas", "sequence"),
        (ISLE, f"{ISLE}+{ISLE.parent / 'early-float.yaml'}", "float_percent capitalisation"),
    ],
    ids=lambda value: Path(value).stem,
)
def test_playable_pairs_have_scenario_witnesses_that_really_differ(tmp_path, one, other, rules):
    kinds = fed_back([rules18xx.load(one), rules18xx.load(other)], tmp_path)
    assert {rule: kinds.get(rule) for rule in rules.split()} == dict.fromkeys(
        rules.split(), "scenario"
    )


def test_titles_that_cannot_be_played_are_tried_on_the_neutral_game(write, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    one, other = (write(f"{n}.yaml", f"id: t{n}\nfloat_percent: {n}") for n in (50, 60))
    (difference,) = rules18xx.compare(one, other).differences
    witness = difference.witness
    assert "neutral game" in witness.exhibit.summary and "50% is sold" in witness.exhibit.summary
    assert [o.result for o in witness.exhibit.outcomes] == ["Star floats", "Star does not float"]
    Path("case.json").write_text(witness.case_text, "utf-8")
    assert [run(*shlex.split(line)[1:]).exit_code for line in witness.commands] == [0, 1]


def test_no_witness_rests_on_a_part_of_a_rule_that_is_not_known(write):
    """The titles differ in upgrading. The fee, unknown in one, must not be shown."""
    silent = write("a.yaml", "id: a\nsource: list\ntile_lays: {tiles: 2, upgrades: one}")
    charged = write("b.yaml", "id: b\ntile_lays: {tiles: 2, upgrades: alone, fees: [0, 20]}")
    (difference,) = rules18xx.compare(silent, charged).differences
    assert [o.result for o in difference.witness.exhibit.outcomes] == ["allowed", "refused"]
    assert "upgrades" in difference.witness.exhibit.summary


def test_the_commands_on_the_page_run_a_witness_under_each_ruleset(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = rules18xx.compare("1889", "1889+drop-per-block").to_html()
    case, commands = map(html.unescape, re.findall(r"(?s)<pre>(.*?)</pre>", page))
    Path("case.json").write_text(case, "utf-8")
    first, second = (run(*shlex.split(line)[1:]) for line in commands.splitlines())
    assert (first.exit_code, second.exit_code) == (0, 1)
    # Two shares sold at 100 fall two rows of 1889's market, but as a block only one.
    assert "corporations.Star.price: expected 80, actual 90" in second.stdout


def test_the_samples_that_reports_trust_are_valid():
    assert rules18xx.check(*sample_files("rounds"), *sample_files("boards")).problems == ()


def test_phases_are_matched_by_what_starts_them_and_not_by_name(verdict):
    one = "{A: {train_limit: 4}, B: {starts_on: 3, train_limit: 3}}"
    renamed = "{B: {train_limit: 4}, C: {starts_on: 3, train_limit: 3}}"
    later = "{A: {train_limit: 4}, B: {starts_on: 4, train_limit: 3}}"
    assert (verdict("phases", one, renamed), verdict("phases", one, later)) == ("same", "different")
