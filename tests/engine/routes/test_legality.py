"""Each route rule: the route that breaks it, and the nearest one that does not."""

from dataclasses import replace

import pytest
from boards import EAST, WEST, city, offboard, plain, position, row, run_of, town

from rules18xx.engine.errors import RuleError
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.model import RouteRules
from rules18xx.engine.routes.trace import Claim

HOME = city(20, "X")
TWINS = {
    "A1": {"stops": [HOME], "track": [["s0", EAST]]},
    "A3": {"stops": [city(30), city(40)], "track": [[WEST, "s0"], ["s0", "s1"]]},
}


def earns(hexes, trains, *routes, **rules):
    """The total of routes written as "train: hex hex ...", or the rule that refuses them."""
    run = replace(run_of(position(hexes, trains)), rules=RouteRules(**rules))
    claims = [Claim(text.split(": ")[0], stops=text.split()[1:]) for text in routes]
    try:
        return sum(route.revenue for route in check_routes(run, claims))
    except RuleError as error:
        return error.rule


def test_a_route_needs_two_stops_unless_local_routes_are_allowed():
    assert earns(row(HOME), [plain(2)], "2: A1") == "route_min_stops"
    assert earns(row(HOME), [plain(2), plain(2)], "2: A1", "2: A1", route_min_stops=1) == 40
    assert earns(row(HOME), [plain(2, local=True)], "2: A1") == 20


def test_a_route_needs_a_station():
    hexes = row(HOME, city(30), city(40))
    assert earns(hexes, [plain(2)], "2: A3 A5") == "own_station"
    assert earns(hexes, [plain(2)], "2: A1 A3") == 50


def test_a_train_has_only_so_many_stops_and_one_route():
    hexes = row(city(30), HOME, town(10))
    assert earns(hexes, [plain(2)], "2: A1 A3 A5") == "train_reach"
    assert earns(hexes, [plain(3)], "3: A1 A3 A5") == 60
    assert earns(hexes, [plain(2)], "2: A1 A3", "2: A3 A5") == "one_route_per_train"


def test_trains_share_cities_but_not_track():
    hexes = row(city(30), HOME, town(10))
    assert earns(hexes, [plain(2), plain(2)], "2: A1 A3", "2: A3 A5") == 80
    assert earns(hexes, [plain(2), plain(2)], "2: A1 A3", "2: A3 A1") == "track_used_once"


@pytest.mark.parametrize(
    ("rule", "expected"),
    [("forbidden", "pass_blocked_city"), ("allowed", 90), ("once", 90), ("unpaid", 60)],
)
def test_passing_a_full_city(rule, expected):
    hexes = row(HOME, city(30, "Y"), city(40))
    assert earns(hexes, [plain(3)], "3: A1 A3 A5", pass_blocked_city=rule) == expected


def test_a_city_with_a_free_space_does_not_block():
    assert earns(row(HOME, city(30, "Y", slots=2), city(40)), [plain(3)], "3: A1 A3 A5") == 90


def test_only_one_train_gets_the_one_passage():
    hexes = row(city(40), city(30, "Y"), HOME, city(30, "Y"), city(40))
    routes = ("3: A1 A3 A5", "3: A5 A7 A9")
    assert earns(hexes, [plain(3)] * 2, *routes, pass_blocked_city="once") == "pass_blocked_city"
    assert earns(hexes, [plain(3)] * 2, *routes, pass_blocked_city="allowed") == 180


@pytest.mark.parametrize(
    ("stop", "rule"), [(city(10, "Y"), "end_in_blocked_city"), (town(10), "end_at_town")]
)
def test_where_a_route_may_end(stop, rule):
    assert earns(row(HOME, stop), [plain(2)], "2: A1 A3") == 30
    assert earns(row(HOME, stop), [plain(2)], "2: A1 A3", **{rule: False}) == rule


def test_an_offboard_area_ends_a_route_and_counts_once():
    through = row(HOME, offboard(30), city(40))
    assert earns(through, [plain(3)], "3: A1 A3 A5") == "offboard_ends_route"
    one_area = row(offboard(30, group="Sea"), HOME, offboard(30, group="Sea"))
    assert earns(one_area, [plain(3)], "3: A1 A3 A5") == "stop_visited_once"


@pytest.mark.parametrize("rule", ["forbidden", "not_two_cities", "towns_only"])
def test_two_cities_on_one_hex(rule):
    assert earns(TWINS, [plain(3)], "3: A1 A3 A3") == 90
    assert earns(TWINS, [plain(3)], "3: A1 A3 A3", same_hex_twice=rule) == "same_hex_twice"


def test_terminal_track_ends_a_route_even_at_its_own_city():
    hexes = row(city(30), HOME, city(40))
    hexes["A3"]["track"] = [[WEST, "s0", {"terminal": True}], ["s0", EAST]]
    assert earns(hexes, [plain(3)], "3: A1 A3 A5") == "terminal_track"
    assert earns(hexes, [plain(3)], "3: A1 A3") == 50


def test_a_hex_train_counts_the_hexes_it_enters():
    hexes = row(HOME, None, city(30))
    assert earns(hexes, [{"name": "H", "reach": {"hexes": 2}}], "H: A1 A5") == 50
    assert earns(hexes, [{"name": "H", "reach": {"hexes": 1}}], "H: A1 A5") == "train_distance"


def test_a_train_keeps_to_its_gauge():
    hexes = row(HOME, city(30))
    hexes["A3"]["track"] = [[WEST, "s0", {"gauge": "narrow"}]]
    hexes["A1"]["track"] = [["s0", EAST, {"gauge": "dual"}]]
    assert earns(hexes, [plain(2)], "2: A1 A3") == "gauge"
    assert earns(hexes, [plain(2, gauge="narrow")], "2: A1 A3") == 50


def test_no_reversing_at_a_fork_and_no_crossing_a_wall():
    hexes = row(HOME, None, city(30))
    hexes["A3"] = {"track": [[WEST, EAST], [EAST, "e5"]]}
    hexes["B4"] = {"stops": [city(50)], "track": [["e2", "s0"]]}
    assert earns(hexes, [plain(2)], "2: A1 B4") == "continuous_track"
    assert earns(hexes, [plain(2)], "2: A1 A5") == 50
    hexes["A5"]["walls"] = [1]
    assert earns(hexes, [plain(2)], "2: A1 A5") == "continuous_track"


def test_a_route_cannot_leave_out_a_stop_that_it_passes():
    run = run_of(position(row(HOME, town(10), city(30)), [plain(3)]))
    with pytest.raises(RuleError, match=r"passes A3\.0 but leaves it out"):
        check_routes(run, [Claim("3", ["A1", "A3", "A5"], ["A1", "A5"])])
    assert check_routes(run, [Claim("3", ["A1", "A3", "A5"])])[0].revenue == 60


def test_legs_may_be_written_in_either_direction():
    run = run_of(position(row(HOME, None, town(10), city(30)), [plain(3)]))
    (route,) = check_routes(run, [Claim("3", legs=[["A5", "A3", "A1"], ["A7", "A5"]])])
    assert (route.line.hexes, route.working) == (("A1", "A3", "A5", "A7"), "20 + 10 + 30 = 60")
    with pytest.raises(RuleError, match="do not join"):
        check_routes(run, [Claim("3", legs=[["A1", "A3"], ["A5", "A7"]])])
