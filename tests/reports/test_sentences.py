"""Values read as plain sentences."""

import pytest

import rules18xx
from rules18xx.reports.sentences import describe_rule


@pytest.mark.parametrize(
    ("rule", "sentence"),
    [
        (
            "token_costs: {kind: company, major: 100, minor: 40}",
            "A station costs a major company 100 and a minor company 40.",
        ),
        (
            "private_buy_in: {from: {phase: 3}}",
            "Companies may buy private companies from the start of phase 3.",
        ),
        (
            "float_percent: {from_phase: {5: 50}, otherwise: 20}",
            "As a rule, a company floats once 20% of it is sold. "
            "A company floats at 50% from phase 5.",
        ),
        (
            "sequence: {cycle: [stock, {round: operating, times: 2, from_train: 3}]}",
            "Each cycle has the stock round, "
            "then the operating round 2 times from the first 3-train.",
        ),
    ],
)
def test_a_part_of_a_value_fits_into_its_sentence(write, rule, sentence):
    (only,) = rules18xx.load(write("title.yaml", rule)).rules.values()
    assert describe_rule(only) == sentence


def test_an_options_own_change_comes_before_that_of_the_mode_it_needs():
    report = rules18xx.compare("lost-atlas", "lost-atlas+randomized-minors")
    assert len(report.differences) > 1
    assert report.differences[0].rule == "map_building"


def test_a_tie_that_the_titles_market_rules_out_is_marked(write):
    on_1830s_market = write("rest.yaml", "extends: 1830\noperating_order: {like: rest}")
    round_ = "examples/rounds/three-67s.yaml"
    (case,) = rules18xx.compare("lost-atlas", on_1830s_market, rounds=[round_]).to_json()["rounds"]
    assert all(any(step["open"] for step in each["steps"]) for each in case["outcomes"])
    marked = ["cannot arise" in " ".join(each["notes"]) for each in case["outcomes"]]
    assert marked == [True, False]


def test_a_market_zone_of_the_titles_own_is_told(write):
    market = "market: {rows: [[60, 70, 80]], zones: {par: [[0, 0, 0]], par_1: [[0, 2, 2]]}}"
    text = describe_rule(rules18xx.load(write("title.yaml", market)).rules["market"])
    assert "a single row, priced from 60 to 80. Companies may start at 60." in text
    assert "companies in some phases, may start at 80." in text


def test_a_sentence_that_leans_on_another_is_never_told_alone(write):
    mine = write("mine.yaml", "extends: 1830\nrounds: {stock: {label: Shares}}")
    (difference,) = rules18xx.compare("1830", mine).differences
    assert difference.answers[1].text.startswith("The stock round: Players take turns")


def test_a_variant_is_told_whole():
    text = rules18xx.brief("lost-atlas", "lost-atlas+hostile-mergers+headquarters").to_text()
    for part in ("holds a share of either", "may not be proposed again", "Commercial zoning"):
        assert part in " ".join(text.split())


def test_trains_and_phases_stand_side_by_side_with_only_what_differs():
    lines = rules18xx.compare("1830", "1856").to_text().splitlines()
    assert ["2", "80", "|", "2", "100"] in [line.split() for line in lines]
    assert any(line.count("Phase") == 2 for line in lines)


def test_a_powers_conditions_open_its_sentence(write):
    power = "{when: [setup], if: {hexes: [A1, B2], from_phase: 3}, do: {kind: close_privates}}"
    text = describe_rule(rules18xx.load(write("t.yaml", f"events: {{x: {power}}}")).rules["events"])
    assert text == "On A1 or B2, from phase 3, at set-up, the privates close."
