"""Best routes in worked cases, and on boards too large to list."""

import pytest
from boards import EAST, WEST, best_total, city, lattice, offboard, plain, position, row, run_of

from rules18xx.engine.routes import circuit
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.check import check_routes
from rules18xx.engine.routes.trace import Claim
from rules18xx.engine.routes.watch import Watch


@pytest.mark.parametrize(("title", "expected"), [("18chesapeake", 100), ("1846", 60), ("18eu", 60)])
def test_two_cities_on_one_hex_depend_on_the_title(title, expected):
    """github.com/tobymao/18xx/issues/1081 and 1369."""
    hexes = {
        "A1": {"stops": [city(40, "X"), city(40)], "track": [["s0", EAST], ["s1", "e5"]]},
        "A3": {"stops": [city(20)], "track": [[WEST, "s0"], ["s0", "e0"]]},
        "B2": {"track": [["e3", "e2"]]},
    }
    assert best_total(position(hexes, [{"size": 3}]), title) == expected


def test_bonuses_are_added_before_the_stops_are_chosen():
    """github.com/tobymao/18xx/issues/1164."""
    hexes = row(city(60, "X"), city(30), city(40), city(50), city(70))
    data = position(hexes, ["4/6"], bonuses={"marker": {"amount": 20, "at": ["A3"]}})
    (route,) = best_routes(run_of(data, "1846")).routes
    assert route.revenue == 230
    assert sorted(value for _, value in route.paid) == [30, 50, 60, 70]


def test_a_bonus_for_one_train_changes_the_best_set_of_routes():
    """github.com/tobymao/18xx/issues/11707: 250 + 50 + 170, not 250 + 50 + 140."""
    hexes = {
        "A1": {"stops": [city(100, "X")], "track": [["s0", e] for e in (EAST, "e5", "e0")]},
        "A3": {"stops": [city(110)], "track": [[WEST, "s0"], ["s0", "e5"]]},
        "B2": {"track": [["e2", EAST]]},
        "B4": {"stops": [offboard(40)], "track": [["e2", "s0"], [WEST, "s0"]]},
        "B0": {"stops": [offboard(70)], "track": [["e3", "s0"]]},
    }
    hexes["A3"]["stops"][0]["revenue_by_train"] = {"2": 0}
    bonus = {"amount": 50, "at": ["B4"]}
    trains = [plain(3), plain(2)]
    assert best_total(position(hexes, trains, bonuses={"end": {**bonus, "once": True}})) == 470
    assert best_total(position(hexes, trains, bonuses={"end": bonus})) == 490


def test_an_east_west_bonus_needs_both_ends_counted():
    hexes = row(offboard(10), city(50, "X"), city(60), offboard(10))
    train = {"name": "3/5", "reach": [{"kinds": ["city", "offboard"], "pay": 3, "visit": 5}]}
    for amount, expected in ((80, 10 + 50 + 10 + 80), (40, 50 + 60 + 10)):
        bonuses = {"coasts": {"amount": amount, "between": [["A1"], ["A7"]]}}
        assert best_total(position(hexes, [train], bonuses=bonuses)) == expected


class TestLostAtlas:
    """Rulebook pages 14-15 and 24."""

    def total(self, hexes, trains, title="lost-atlas", **more):
        return best_total(position(hexes, trains, **more), title)

    def test_every_train_may_run_local(self):
        assert self.total(row(city(30, "X"), city(20)), ["2", "2", "2"]) == 50 + 30 + 30
        assert self.total(row(city(30, "X")), ["2"], "lost-atlas+no-local-routes") == 0

    def test_express_adds_a_stop_to_a_lone_train(self):
        hexes, express = row(city(30, "X"), city(20), city(40)), {"lone_train_stops": 1}
        assert self.total(hexes, ["2"], abilities=express) == 90
        assert self.total(hexes, ["2", "2"], abilities=express) == 50 + 30

    def test_a_suburb_pays_each_train(self):
        hexes = row(city(30, "X"), city(20), city(30, "X"))
        assert (
            self.total(hexes, ["2", "2"], bonuses={"suburb": {"amount": 10, "at": ["A3"]}}) == 120
        )

    def test_overnight_skips_full_cities_for_nothing(self):
        hexes = row(city(30, "X"), city(20, "Y"), city(20, "Y"), city(40))
        assert self.total(hexes, ["2"]) == 50
        assert self.total(hexes, ["2"], abilities={"skip_blocked_cities": True}) == 70

    def test_the_mine_is_two_stops_and_the_port_one(self):
        def board(**group):
            stops = [city(30, "X", **group), city(20, **group)]
            return {"A1": {"stops": stops, "track": [["s0", "s1"]]}}

        assert self.total(board(), ["2"]) == 50
        assert self.total(board(group="port"), ["2"]) == 30


def checked_total(run, best):
    claims = [Claim(route.train.name, route.line.hexes, route.line.stops) for route in best.routes]
    return sum(route.revenue for route in check_routes(run, claims))


def test_a_board_too_large_to_list_is_proved():
    run = run_of(position(lattice(6), [plain("unlimited")]))
    best = best_routes(run)
    assert best.optimal
    assert best.revenue == checked_total(run, best) == 36 * 40


def test_plain_track_with_too_many_legs_is_proved():
    hexes = lattice(7, tile="60") | {"A1": {"tile": "63"}}
    run = run_of(position(hexes, [plain(2), plain(2)]))
    best = best_routes(run)
    assert best.optimal
    assert best.revenue == checked_total(run, best) == 160


def test_a_time_limit_gives_legal_routes_and_a_true_bound():
    run = run_of(position(lattice(6), [plain("unlimited")]))
    reports = []
    best = best_routes(run, time_limit=0, progress=lambda *report: reports.append(report))
    assert not best.optimal
    assert 0 < best.revenue == checked_total(run, best) < 36 * 40 <= best.upper_bound
    assert reports


def test_a_walk_cut_short_for_one_train_leaves_the_bound_true_for_the_next():
    """Two trains can each run between the two 40 cities, on track of their own."""
    hexes = lattice(7, tile="60") | {"A1": {"tile": "63"}}
    run = run_of(position(hexes, [plain(2), plain(3)]))
    assert best_routes(run, time_limit=0).upper_bound >= 2 * 80


def test_no_model_is_built_once_the_time_is_up(monkeypatch):
    monkeypatch.setattr(circuit, "_Circuit", None)
    run = run_of(position(lattice(6), [plain("unlimited")]))
    assert circuit.improve(run, [], 999, Watch(0)) == ([], 999)


def test_an_interruption_stops_the_solver():
    hexes = lattice(14)
    for index, space in enumerate(hexes.values()):
        space["tile"] = "63" if index % 3 == 0 or "tokens" in space else "47"

    def interrupt(found, bound):
        if bound is not None:
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        best_routes(run_of(position(hexes, [plain("unlimited")] * 3)), progress=interrupt)
