"""`check` catches a design that cannot work, and leaves a sound one alone."""

import json

import pytest
from command_line import run

import rules18xx
from rules18xx.compiler.checks import MOST_CHOICES
from rules18xx.compiler.checks.option_survey import Survey
from rules18xx.compiler.resolve.load import Resolver

STEPS = "rounds: {{operating: {{steps: [home_stations, track, station, {}]}}}}"
ROW = "market: {replace: true, rows: [[50, 60, 70, 80, 90]], zones: {par: [[0, 1, 3]]}}"

POWER = "privates: {{SIR: {{powers: {{p: {{when: [{}], if: {{{}}}, do: {{kind: {}}}}}}}}}}}"
MORE = "extra_trains, trains: 1"
MINOR = (
    "corporations: {M: {kind: minor, home: G4, stations: 1}}\n"
    "certificates: {minor: {share: 100, president: 100, priced: false}}"
)


def problems(write, rules, title="1889"):
    return rules18xx.check(write("mine.yaml", f"extends: {title}\n{rules}")).problems


@pytest.mark.parametrize(
    ("rules", "severity", "code", "words"),
    [
        (STEPS.format("routes, trains"), "warning", "lost-revenue", "vanishes"),
        (STEPS.format("dividend, routes, trains"), "warning", "lost-revenue", "vanishes"),
        (STEPS.format("routes, dividend, trains, dividend"), "warning", "lost-revenue", "nothing"),
        (STEPS.format("dividend, trains"), "warning", "no-step", "runs trains"),
        (STEPS.format("routes, dividend"), "warning", "no-step", "buys trains"),
        ("sequence: {cycle: [stock]}", "warning", "no-step", "no operating round"),
        ("operating_order: {groups: [{kinds: [national], by: price}]}", "error", "stuck", "major"),
        ("operating_order: {one_company_per_price: true}", "error", "stuck", "a price holds one"),
        ("phases: {2: {train_limit: 0}}", "error", "stuck", "must buy one"),
        (ROW, "warning", "fixed-price", "a sale can never lower"),
        (ROW, "warning", "fixed-price", "sold out can never raise"),
        ("bank_size: unlimited", "warning", "no-end", "ends the game"),
        ("privates: {UTF: {price: 900}}", "warning", "dear-private", "UTF costs 900"),
        ("holding_limit: 10", "warning", "unstartable", "at most 10%"),
        ("certificate_limit: 1", "warning", "no-float", "limit of 1"),
        ("trains: {2: {price: 5000}}", "warning", "no-revenue", "no company runs"),
        ("map: {hexes: {F3: {delete: true}}}", "warning", "stray-track", "F1 leads off"),
        ("privates: {}", "warning", "no-effect", "removes nothing"),
        ("privates: {MF: {powers: {}}}", "warning", "no-effect", "privates.MF.powers"),
        ("events: {e: {when: [setup], do: {kind: gift}}}", "error", "unknown-value", '"gift"'),
        ("phases: {4: {train_limit: 0}}", "error", "stuck", "no train in phase 4"),
        ("phases: {5: {train_limit: {minor: 2}}}", "error", "stuck", "no train in phase 5"),
        (
            "sequence: {cycle: [{round: operating, until_phase: 4}]}",
            "warning",
            "no-step",
            "phase 4",
        ),
        ("sequence: {opening: []}", "warning", "no-effect", "auction is never played"),
        ("rounds: {operating: {before: []}}", "warning", "no-effect", "income is never paid"),
        ("market: {zones: {ends_game: [[0, 14, 14]]}}", "warning", "no-effect", "top_of_market"),
        (MINOR, "warning", "unstartable", "nothing starts M"),
        (
            "tile_lays: {tiles: 2, from: 5, until: {phase: 3}}",
            "warning",
            "no-effect",
            "never holds",
        ),
        ("private_buy_in: {min_percent: 300}", "warning", "no-effect", "no figure is allowed"),
        ("phases: {6: {tile_colors: [yellow, gren]}}", "warning", "unknown-name", '"gren"'),
    ],
)
def test_a_broken_design_is_reported_at_its_line(write, rules, severity, code, words):
    found = [p for p in problems(write, rules) if p.code == code and words in p.message]
    assert [(p.severity, p.line) for p in found] == [(severity, 2)]
    assert found[0].file.endswith("mine.yaml")


@pytest.mark.parametrize(
    ("when", "condition", "effect", "words"),
    [
        ("always", "from_phase: 5", MORE, "SIR closes with the first 5-train"),
        ("always", "from_phase: 4", MORE, None),
        ("always", "until_phase: 2", MORE, "never holds"),
        ("always", "", "terrain_discount, terrain: swamp, amount: 9", 'the terrain "swamp"'),
        ("always", "steps: [trians]", MORE, "never in the step trians"),
        ("track_step", "", "lay_tiles, colors: [gren]", 'the colour "gren"'),
        ("track_step", "", "lay_tiles, hexes: [G4], tiles: [9]", "tile 9 does not fit on G4"),
        ("track_step", "", "lay_tiles, hexes: [G4], tiles: [14]", None),
        ("station_step", "", "place_station, hexes: [H5]", "never a city on H5"),
    ],
)
def test_a_power_that_can_never_act_is_reported(write, when, condition, effect, words):
    found = problems(write, POWER.format(when, condition, effect))
    assert [words in p.message for p in found] == [True] if words else not found


def test_a_debt_with_no_sequel_is_blamed_on_the_rule_that_brings_it(write):
    (found,) = problems(write, "shorts: {per_turn: 1}\nbankruptcy: company_fails")
    assert found.line == 2 and "unable to pay" in found.message and "player_out" in found.help


@pytest.mark.parametrize(
    "rules",
    [
        "privates: {replace: true}\nsequence: {opening: []}",
        f"{ROW}\nsale_price_drop: {{direction: left}}\nsold_out_move: {{at_top: right}}",
        "bank_size: unlimited\nsequence: {cycles: 5}",
    ],
)
def test_the_advice_mends_the_design(write, rules):
    codes = {p.code for p in problems(write, rules)}
    assert codes.isdisjoint({"fixed-price", "no-end", "stuck", "no-float", "no-revenue"})


def test_a_small_change_to_a_playable_title_raises_no_alarm(write, sample):
    playable = [title.id for title in rules18xx.titles().titles if title.playable]
    for title in sample(playable, 3):
        found = problems(write, 'currency: "{} crowns"', f'"{title}"')
        assert [p.message for p in found if p.file and p.file.endswith("mine.yaml")] == [], title


def test_a_certificate_over_the_holding_limit_starts_nothing(write):
    rules = "certificates: {large: {share: 10, president: 70}}\ncorporations: {KO: {kind: large}}"
    (found,) = [p for p in problems(write, rules) if p.code == "unstartable"]
    assert "KO" in found.message and "60%" in found.message


def test_an_invalid_value_never_selects_another_mode(write):
    modes = "modes: {long: {default: true, requires: {players: [3, 4]}}, short: {bank_size: 5000}}"
    path = write("mine.yaml", f"extends: 1889\nbank_size: plenty\n{modes}")
    with pytest.raises(rules18xx.InputError) as raised:
        rules18xx.load(path, 4)
    assert [p.line for p in raised.value.problems] == [2]
    assert rules18xx.load(path, 2).mode == "short"


def test_pieces_that_make_no_map_are_an_error_at_the_rule(write):
    (found,) = problems(write, "map_building: {contact: 6}", "lost-atlas")
    assert (found.severity, found.line) == ("error", 2)
    with pytest.raises(rules18xx.InputError, match="made no map"):
        rules18xx.make_map(found.file)


def test_an_option_with_an_empty_mapping_is_told_how_to_remove(write):
    notices = rules18xx.load(f"1889+{write('bare.yaml', 'privates: {}')}").notices
    assert not any("already plays" in notice.message for notice in notices)
    assert "{replace: true}" in notices[0].help and "opening: []" in notices[0].help


def test_a_run_is_paid_once_however_many_dividend_steps_follow(write):
    title = write("mine.yaml", f"extends: 1889\n{STEPS.format('routes, dividend, dividend')}")
    given = {
        "round": {"kind": "operating", "to_act": "KO", "step": "dividend", "revenue": 50},
        "players": {"Ann": {"cash": 0, "shares": {"KO": 60}}, "Ben": {}},
        "corporations": {"KO": {"par": 70, "trains": ["2"]}},
    }
    when = [{"action": "dividend", "kind": "payout"}, {"skip_to": "next_turn"}]
    then = {"players": {"Ann": {"cash": 30}}, "corporations": {"KO": {"price": 75}}}
    result = rules18xx.run_scenarios({"given": given, "when": when, "then": then}, title=title)
    assert (result.passed, result.failed) == (1, 0)


def test_a_stuck_playtest_gives_the_reason_and_fails(write):
    path = write("mine.yaml", "extends: 1889\nphases: {2: {train_limit: 0}}")
    result = run("playtest", path, "--games", "1", "--workers", "1")
    assert result.exit_code == 1
    assert "has no train and must buy one" in " ".join(result.stdout.split())


def test_a_wrong_value_is_found_past_the_modes_that_are_checked_in_full(write):
    modes = {f"m{n}": {"requires": {"players": [4]}} for n in range(MOST_CHOICES)}
    text = json.dumps({"players": {"min": 4, "max": 4}, "modes": modes | {"z": {"bank_size": "x"}}})
    found = rules18xx.check(write("mine.json", text)).problems
    assert {("note", "limit"), ("error", "unknown-value")} <= {(p.severity, p.code) for p in found}


def test_a_huge_market_is_refused(write):
    market = {"rows": [list(range(1, 61))] * 60}
    (found,) = rules18xx.check(write("a.json", json.dumps({"id": "a", "market": market}))).problems
    assert found.message == "market is over the limit of 3,000 values"


def test_the_survey_tries_about_as_many_mixes_as_there_are_pairs(write, monkeypatch):
    options = {f"o{n}": {"trains": {f"T{n}": {"price": 10}}} for n in range(12)}
    resolver = Resolver(write("a.json", json.dumps({"id": "a", "options": options})))
    survey, tried, attempt = Survey(resolver, 4), [], resolver.attempt
    monkeypatch.setattr(resolver, "attempt", lambda *mix: tried.append(mix) or attempt(*mix))
    assert not any(set(clash.options) & options.keys() for clash in survey.conflicts())
    assert len(tried) <= len(survey.fits) ** 2


def test_a_name_stays_on_one_line(write):
    company = {"id": "PRR\r\n  2. NYC", "price": 67, "row": 6, "column": 6, "stack": 0}
    path = write("round.json", json.dumps({"title": "1830", "companies": [company]}))
    assert [place.company for place in rules18xx.order(path).places] == ["PRR 2. NYC"]
    ruleset = rules18xx.load(write("a.yaml", 'name: "A\\nB"\nsummary: "C\\nD"'))
    assert (ruleset.name, ruleset.summary) == ("A B", "C\nD")


def test_a_presidency_that_may_not_yet_be_given_is_reported_and_play_goes_on(write):
    (found,) = problems(write, "availability: {from_phase: {B&O: 3}}", "1830")
    assert (found.severity, found.line) == ("warning", 2) and "presidency of B&O" in found.message


@pytest.mark.parametrize("opening", ["draft: {like: 1846}", "unsold_private: dealt"])
def test_a_private_may_close_the_others_while_they_are_handed_out(write, opening):
    found = problems(write, f"{POWER.format('first_bought', '', 'close_privates')}\n{opening}")
    assert [p.message for p in found if p.severity == "error"] == []
