"""Bonuses, special trains and rules of places, with totals worked by hand from the rules."""

import json

import pytest
from boards import best_total, city, offboard, plain, position, row, run_of, town

import rules18xx
from rules18xx.compiler.cases.positions.reading import read_position
from rules18xx.compiler.cases.positions.writer import position_data
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.errors import RuleError
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.trace import Claim

# A1 to A11, west to east.
LINE = row(offboard(20), city(30, "X"), town(10), city(40, "X"), city(50), offboard(60))
D = {"name": "D", "reach": "unlimited"}
WHOLE = 210
EVERY = ["city", "town", "offboard"]


def best_of(pay, visit=None, **more):
    return {"name": "N", "reach": [{"kinds": EVERY, "pay": pay, "visit": visit}], **more}


BONUSES = {
    "a marker": ({"amount": 20, "at": ["A9"]}, D, WHOLE + 20),
    "a penalty is run round": ({"amount": -70, "at": ["A11"]}, D, WHOLE - 60),
    "a penalty on the way is paid": ({"amount": -20, "at": ["A5"]}, best_of(9), WHOLE - 20),
    "east to west changes the stops counted": (
        {"between": [["west_edge"], ["east_edge"]], "amounts": {"A1": 30, "A11": 20}},
        best_of(3, 6),
        20 + 40 + 60 + 50,
    ),
    "two of a kind": ({"amount": 5, "at": ["offboard"], "stops": 2}, D, WHOLE + 5),
    "each stop visited": (
        {"amount": 10, "per": ["any"], "looks_at": "visited", "once": True},
        best_of(3, 5),
        150 + 50,
    ),
    "each station, with a cap": (
        {
            "amount": 20,
            "between": [["offboard"], ["offboard"]],
            "looks_at": "ends",
            "per": ["station"],
            "most": 30,
        },
        D,
        WHOLE + 30,
    ),
    "a port pays for each station": (
        {"at": ["A11"], "again": ["A11"], "instead": True, "per": ["station"]},
        D,
        WHOLE - 60 + 2 * 60,
    ),
    "a destination counts twice, doubled": (
        {"between": [["A3"], ["A9"]], "again": ["A9"], "multiplied": True},
        D | {"multiplier": 2},
        2 * (WHOLE + 50),
    ),
    "a destination pays only at an end": (
        {"at": ["A3"], "again": ["A3"], "looks_at": "ends"},
        D,
        WHOLE - 20 + 30,
    ),
    "another train's": ({"amount": 20, "at": ["A9"], "trains": ["8"]}, D, WHOLE),
}


@pytest.mark.parametrize(("bonus", "train", "total"), BONUSES.values(), ids=BONUSES)
def test_a_bonus_pays_and_is_saved(bonus, train, total):
    data = position(LINE, [train], bonuses={"b": bonus})
    saved = position_data(read_position(data_document(data, "test.json")))
    assert best_total(data) == best_total(saved) == total


def test_a_mine_pays_for_being_passed():
    mines = {"mine": {"amount": 10, "per": ["A5", "A7"], "looks_at": "passed"}}
    hexes = row(city(30), city(20, "X"), None, None, city(20))
    assert best_total(position(hexes, [plain(2)], bonuses=mines)) == 60


def test_two_mail_contracts_take_two_routes_and_are_no_revenue():
    mail = {"name": "mail", "again": ["any"], "looks_at": "ends", "divided_by": 2}
    mail |= {"subsidy": True, "once": True}
    hexes = row(city(10), city(30, "X"), city(50))
    for trains, revenue, subsidy in ([plain(2)], 80, 40), ([plain(2)] * 2, 120, 60):
        answer = rules18xx.routes(position(hexes, trains, bonuses={"1": mail, "2": mail}))
        assert (answer.revenue, answer.subsidy, answer.optimal) == (revenue, subsidy, True)


EXPRESS = D | {"multiplier": 2, "paid_at": ["station"], "ends": [["station"], ["station"]]}
TRAINS = {
    "towns are not doubled": ([D | {"multiplier": 2, "multiplies": ["city", "offboard"]}], 410),
    "an express earns at stations": ([EXPRESS], 140),
    "and may reuse track": ([EXPRESS | {"name": "E", "track_class": "e"}, D], 140 + WHOLE),
    "an end that must be counted": (
        [best_of(3, ends=[["A1"]], always_counts=["offboard"])],
        20 + 40 + 60,
    ),
    "a place that it avoids": ([D | {"avoids": ["A9"]}], 100),
    "locals keep to their own cities": ([plain(1, local=True, exclusive=["city"])] * 3, 70),
    "a car repeats a stop": ([plain(2), {"name": "P", "car": "repeats_stop"}], 90 + 50),
    "a car adds towns": ([plain(4), {"name": "P", "car": "adds_towns"}], 190),
}


@pytest.mark.parametrize(("trains", "total"), TRAINS.values(), ids=TRAINS)
def test_special_trains(trains, total):
    assert best_total(position(LINE, trains)) == total


@pytest.mark.parametrize(
    ("places", "size", "total", "illegal", "rule"),
    [
        ({"closed": ["A11"]}, 6, 150, ["A7", "A9", "A11"], "route_places"),
        ({"ends_only": ["A7"]}, 6, 150, ["A5", "A7", "A9"], "route_places"),
        ({"once": [["A1", "A11"]]}, 6, 190, [*LINE], "stop_visited_once"),
        ({"minor": ["A9"]}, 2, 50, ["A7", "A9"], "route_min_stops"),
        ({"paired": [["A9", "A11"]]}, 2, 50, ["A7", "A9"], "route_places"),
    ],
)
def test_rules_of_places(places, size, total, illegal, rule):
    data = position(LINE, [plain(size)], route_places=places)
    assert best_total(data) == total
    with pytest.raises(RuleError) as refusal:
        check_routes(run_of(data), [Claim(str(size), stops=illegal)])
    assert refusal.value.rule == rule


def test_a_neutral_station_leaves_its_city_open():
    hexes = row(city(10, "X"), city(20, "neutral"), city(30))
    assert best_total(position(hexes, [D])) == 30
    assert best_total(position(hexes, [D], route_places={"open": ["A3"]})) == 60


def test_a_free_stop_uses_none_of_the_trains():
    hexes = row(city(10, "X"), city(20), offboard(30, visit_cost=0))
    assert best_total(position(hexes, [plain(2)])) == 60


@pytest.mark.parametrize(("lanes", "total"), [((2, 2), 100), ((1, 1), 50), ((2, 1), 0)])
def test_each_lane_carries_a_train(lanes, total):
    hexes = {
        "A1": {"code": f"city=revenue:20;path=a:4,b:_0,lanes:{lanes[0]}", "tokens": ["X"]},
        "A3": {"code": f"city=revenue:30;path=a:1,b:_0,lanes:{lanes[1]}"},
    }
    data = position(hexes, [plain(2)] * 2)
    saved = position_data(read_position(data_document(data, "test.json")))
    assert best_total(data) == best_total(saved) == total


def test_an_answer_that_leaves_out_a_rule_names_it_and_is_not_proved(write):
    title = write("t.yaml", 'id: t\nextends: "1830"\nroute_bonuses: {between_areas: true}\n')
    answer = rules18xx.routes(position(LINE, ["2"]), title)
    assert (answer.optimal, answer.left_out) == (False, ("route_bonuses.between_areas",))
    assert "not proved; leaves out route_bonuses.between_areas" in answer.heading
    assert rules18xx.routes(position(LINE, ["2"], bonuses={}), title).optimal


def test_a_titles_bonus_on_named_hexes_is_left_out_on_another_board(write):
    title = write("t.yaml", 'id: t\nextends: "1830"\nbonuses: {b: {amount: 5, at: [A9]}}\n')
    answer = rules18xx.routes(position(LINE, ["2"]), title)
    assert (answer.revenue, answer.left_out) == (90, ("bonuses.b",))


def test_the_east_west_option_pays_from_imabari_to_sakaide():
    hexes = {
        "F3": {"tile": "6", "rotation": 3, "tokens": ["IR"]},
        "G4": {"tile": "6", "rotation": 2},
        "H3": {"tile": "9", "rotation": 1},
        "I2": {"tile": "57", "rotation": 1},
    }
    data = {"map": "1889", "phase": "5", "company": "IR", "trains": ["5"], "hexes": hexes}
    totals = [rules18xx.routes(data, title) for title in ("1889", "1889+east-west")]
    assert [(answer.revenue, answer.optimal) for answer in totals] == [(160, True), (200, True)]


@pytest.mark.parametrize(("phases", "cash"), [(["2"], 40), (["3"], 0)])
def test_a_game_pays_a_subsidy_to_the_treasury_in_its_phases(write, phases, cash):
    mine = {"amount": 40, "between": [["home"], ["Imabari"]], "subsidy": True, "phases": phases}
    write("t.json", json.dumps({"id": "t", "extends": "1889", "bonuses": {"mine": mine}}))
    scenario = {
        "name": "subsidy",
        "ruleset": "./t.json",
        "given": {
            "round": {"kind": "operating", "to_act": "IR"},
            "players": {"Aiko": {"shares": {"IR": 50}}, "Ben": {}},
            "corporations": {"IR": {"par": 100, "cash": 0, "trains": [2]}},
        },
        "when": [
            {"action": "lay_tile", "hex": "E2", "tile": 57, "rotation": 1},
            {"action": "run_routes"},
            {"action": "dividend", "kind": "payout"},
        ],
        "then": {"corporations": {"IR": {"cash": cash}}},
    }
    result = rules18xx.run_scenarios(write("t.test.yaml", json.dumps(scenario)))
    assert (result.passed, result.failed) == (1, 0), result.to_json()


def test_a_bonus_on_a_place_that_the_map_lacks_is_a_mistake(write):
    title = write("t.yaml", 'id: t\nextends: "1889"\nbonuses: {b: {amount: 5, at: [Imabri]}}\n')
    assert 'no place "Imabri"; did you mean "imabari"' in str(rules18xx.check(title).to_json())
