"""Both searches against a plain one that tries every line and asks the checker about it."""

import contextlib
from dataclasses import replace
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from rules18xx.engine.errors import RuleError
from rules18xx.engine.routes import candidates, circuit, listing, network
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.cars import couplings
from rules18xx.engine.routes.check import check_routes, read_line
from rules18xx.engine.routes.model import (
    Allowance,
    Bonus,
    Line,
    RoutePlaces,
    RouteRules,
    Run,
    Train,
)
from rules18xx.engine.routes.scoring import revenue_weight
from rules18xx.engine.routes.trace import Claim
from rules18xx.engine.routes.watch import Watch
from rules18xx.engine.track.board import Board
from rules18xx.engine.track.hexes import OFFSETS, Hex, build_map, opposite
from rules18xx.engine.track.tiles import FIRST_STOP, JUNCTION, KINDS, Piece, Stop, Tile

PLACES = [(0, 0), (2, 0), (1, 1), (3, 1), (-1, 1), (2, 2)]
LARGE = ("city", "offboard")


def random_tile(rng, edges):
    stops = [
        Stop(
            rng.choice(["city", "city", "city", "town", "town", "offboard"]),
            rng.randrange(7) * 10,
            slots=rng.choice([1, 1, 2]),
            groups=rng.choice([(), (), (), (), ("g",)]),
            by_train=rng.choice([(), (), (("0", 90),)]),
        )
        for _ in range(rng.choice([0, 1, 1, 1, 2]))
    ]
    inner = [FIRST_STOP + index for index in range(len(stops))] + [JUNCTION] * (rng.random() < 0.25)
    pairs = [(edge, rng.choice(inner)) for edge in edges if inner and rng.random() < 0.9]
    pairs += [pair for pair in combinations(inner, 2) if rng.random() < 0.5]
    pairs += [pair for pair in combinations(edges, 2) if rng.random() < (0.1 if inner else 0.6)]
    return Tile(
        stops=tuple(stops),
        track=tuple(Piece(a, b, rng.random() < 0.08) for a, b in pairs),
        gauges=tuple(rng.choice(["broad"] * 12 + ["dual"] * 6 + ["narrow"]) for _ in pairs),
        walls=frozenset(edge for edge in edges if rng.random() < 0.02),
    )


def random_train(rng, name):
    n, m = rng.randint(1, 4), rng.randint(1, 2)
    reach = rng.choice(
        [
            [(KINDS, n + 1, n + 1)],
            [(KINDS, None, None)],
            [(("town",), m, m), (KINDS, n, n)],
            [(("town",), m, m), (LARGE, n, n)],
            [(KINDS, n, n + m)],
            [(KINDS, m + 1, None)],
            [(("town",), None, None), (LARGE, n, n)],
            [(("town",), 0, None), (LARGE, n, n + m)],
            [(("town",), 0, None), (KINDS, n, n)],
            [(("city",), m, n)],
        ]
    )
    return Train(
        name,
        tuple(Allowance(*row) for row in reach),
        multiplier=rng.choice([1, 1, 2]),
        local=rng.random() < 0.15,
        hexes=rng.choice([None, None, None, n]),
        gauge="narrow" if rng.random() < 0.08 else "broad",
    )


def random_run(rng):
    hexes = {}
    for x, y in PLACES:
        edges = [e for e, (dx, dy) in enumerate(OFFSETS["pointy"]) if (x + dx, y + dy) in PLACES]
        hexes[f"H{len(hexes)}"] = Hex((x, y), random_tile(rng, edges))
    stops = {(n, i): stop for n, space in hexes.items() for i, stop in enumerate(space.tile.stops)}
    cities = [at for at, stop in stops.items() if stop.kind == "city"]
    tokens = {at: rng.choice([(), ("X",), ("Y",), ("Y", "Z")]) for at in cities}
    tokens |= dict.fromkeys(cities[:1], ("X",))
    types = [random_train(rng, str(index)) for index in range(2)]
    rules = RouteRules(
        rng.choice([1, 2, 2]),
        rng.random() < 0.8,
        rng.choice(["forbidden", "allowed", "once", "unpaid"]),
        rng.choice(["allowed", "forbidden", "not_two_cities", "towns_only", "without_reentry"]),
        rng.random() < 0.8,
    )
    bonuses = [
        Bonus(
            str(index),
            rng.choice([20, 50]),
            tuple(frozenset(rng.choices([*stops], k=2)) for _ in range(rng.randint(1, 2))),
            once=rng.random() < 0.5,
        )
        for index in range(rng.choice([0, 0, 1, 3]) if stops else 0)
    ]
    trains = tuple(rng.choice(types) for _ in range(rng.randint(1, 3)))
    return Run(Board(build_map("pointy", hexes), tokens=tokens), "X", trains, rules, tuple(bonuses))


def random_area(rng, run, chance=1):
    stops = [(n, i) for n in run.board.map.hexes for i in range(len(run.board.tile(n).stops))]
    places = [*stops, *run.board.map.hexes, *KINDS, "station", "g", "home", "any", "east_edge"]
    return frozenset(rng.choices(places, k=rng.randint(1, 3)) if rng.random() < chance else ())


def special_bonus(rng, run):
    on, subsidy = (
        rng.choice(["counted", "counted", "visited", "ends", "passed"]),
        rng.random() < 0.2,
    )
    amounts = [0, 10, 30] if subsidy else [-40, -10, 0, 10, 30, 50]

    def area(chance=1):
        hexes = rng.sample([*run.board.map.hexes], 2) if rng.random() < chance else ()
        return frozenset(hexes) if on == "passed" else random_area(rng, run, chance)

    return Bonus(
        rng.choice("abc"),
        rng.choice(amounts),
        tuple(area() for _ in range(rng.randint(0, 2))),
        once=rng.random() < 0.4,
        on=on,
        stops=rng.choice([1, 1, 1, 2]),
        amounts=tuple((place, rng.choice(amounts)) for place in sorted(area(0.3), key=str)),
        again=area(0.3),
        divisor=rng.choice([1, 1, 4]),
        instead=rng.random() < 0.2,
        per=area(0.3),
        most=rng.choice([None, None, 40]),
        multiplied=rng.random() < 0.3,
        subsidy=subsidy,
        trains=frozenset(rng.choice([(), (), ("0",)])),
    )


def special_tile(rng, tile, doubled):
    """The tile with stops of other costs, and its track to the doubled edges put in lanes."""
    stops = [replace(s, visit_cost=rng.choice([1, 1, 1, 1, 0, 2])) for s in tile.stops]
    lanes = [
        tuple(rng.choice([-1, 1]) * (end in doubled) for end in piece[:2]) for piece in tile.track
    ]
    return replace(tile, stops=tuple(stops), lanes=tuple(lanes) if doubled else ())


def special_run(rng):
    """A random run that also has lanes, rules of places, special trains and every kind of bonus."""
    run = random_run(rng)
    old = run.board.map
    links = [frozenset({a, b}) for a in old.hexes for b in old.neighbors[a] if b and a < b]
    doubled = rng.sample(links, min(len(links), 2))
    hexes = {}
    for name, space in old.hexes.items():
        edges = [e for e, there in enumerate(old.neighbors[name]) if {name, there} in doubled]
        hexes[name] = space._replace(tile=special_tile(rng, space.tile, edges))
    places = RoutePlaces(
        *(random_area(rng, run, chance) for chance in (0.05, 0.3, 0.15, 0.15)),
        once=(random_area(rng, run, 0.15),),
        same_hex_exceptions=frozenset(rng.sample([*hexes], 2)),
        paired=(tuple(rng.sample([*hexes], 2)),) * (rng.random() < 0.15),
        exclusive_track=(tuple(rng.sample(links, min(len(links), 2))),) * (rng.random() < 0.3),
    )
    chances = {"multiplies": 0.4, "paid_at": 0.1, "always_counts": 0.3, "avoids": 0.05}
    types = {
        train: replace(
            train,
            track_class=rng.choice(["", "", "express"]),
            ends=tuple(random_area(rng, run) for _ in range(rng.choice([0] * 8 + [1, 2]))),
            exclusive=random_area(rng, run, 0.3),
            **{field: random_area(rng, run, chance) for field, chance in chances.items()},
        )
        for train in run.trains
    }
    return Run(
        replace(run.board, map=build_map("pointy", hexes)),
        "X",
        tuple(types[train] for train in run.trains),
        replace(run.rules, places=places),
        tuple(special_bonus(rng, run) for _ in range(rng.randint(0, 3))),
        {"home": random_area(rng, run)},
    )


def with_a_car(rng):
    run = special_run(rng)
    car = Train("P", car=rng.choice(["repeats_stop", "adds_towns"]))
    return replace(run, trains=(*run.trains[:2], car))


def every_line(board):
    """Every walk from a stop to a stop that repeats no piece of track and no stop."""

    def walk(line, end):
        stops, hexes, pieces = line
        name = hexes[-1]
        if end >= FIRST_STOP:
            yield line
        for index in range(len(board.tile(name).track)):
            a, b = board.tile(name).ends(index)
            if end in (a, b) and (name, index) not in pieces:
                far, longer = a + b - end, (*pieces, (name, index))
                if far == JUNCTION:
                    yield from walk(Line(stops, hexes, longer), far)
                elif far > JUNCTION:
                    if (stop := (name, far - FIRST_STOP)) not in stops:
                        yield from walk(Line((*stops, stop), hexes, longer), far)
                elif there := board.map.neighbors[name][far % 6]:
                    yield from walk(Line(stops, (*hexes, there), longer), opposite(far))

    for name in board.map.hexes:
        for index in range(len(board.tile(name).stops)):
            yield from walk(Line(((name, index),), (name,), ()), FIRST_STOP + index)


def brute_force(run):
    """The highest revenue, and the highest subsidy that goes with it."""
    lines = list(every_line(run.board))
    totals = {frozenset(): (0, 0)}
    for train in run.trains:
        options = set()
        for line in lines:
            with contextlib.suppress(RuleError):
                options |= {
                    (takes, total_of([route])) for route, takes in read_line(run, train, line)
                }
        for taken, (revenue, subsidy) in list(totals.items()):
            for takes, (more, extra) in options:
                if not taken & takes:
                    total = (revenue + more, subsidy + extra)
                    totals[taken | takes] = max(totals.get(taken | takes, total), total)
    return max(totals.values())


def total_of(routes):
    return sum(route.revenue for route in routes), sum(route.subsidy for route in routes)


def assert_best(run, routes, bound):
    claims = [Claim(route.train.name, route.line.hexes, route.line.stops) for route in routes]
    best = max(map(brute_force, couplings(run)))
    assert total_of(routes) == total_of(check_routes(run, claims)) == best
    assert bound == best[0]


RANDOMS = st.randoms(use_true_random=True)
RUNS = RANDOMS.map(random_run) | RANDOMS.map(special_run)


@pytest.mark.parametrize("kept_whole", [4000, 0], ids=["whole routes", "traced again"])
@settings(max_examples=400, deadline=None, derandomize=True)
@given(RUNS)
def test_listing_finds_the_brute_force_total(kept_whole, run):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(candidates, "_MOST_KEPT_WHOLE", kept_whole)
        patch.setattr(listing, "_CHECK_EVERY", kept_whole or 1)
        best = best_routes(run)
    assert_best(run, best.routes, best.upper_bound)


@settings(max_examples=100, deadline=None, derandomize=True)
@given(RUNS, st.integers(0, 30), st.integers(0, 30))
def test_routes_are_traced_from_a_listing_that_was_cut_short(run, budget, walk_budget):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(candidates, "_MOST_KEPT_WHOLE", 0)
        patch.setattr(listing, "_CHECK_EVERY", 1)
        patch.setattr(listing, "_BUDGET", budget)
        patch.setattr(network, "_WALK_BUDGET", walk_budget)
        best = best_routes(run)
    assert_best(run, best.routes, best.upper_bound)


@pytest.mark.parametrize("walk_budget", [20_000, 0], ids=["whole legs", "border by border"])
@settings(max_examples=100, deadline=None, derandomize=True)
@given(RUNS)
def test_the_solver_finds_the_brute_force_total(walk_budget, run):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(network, "_WALK_BUDGET", walk_budget)
        watch = Watch()
        watch.weight = revenue_weight(run)
        routes, bound = circuit.improve(run, [], 10**12, watch)
    assert_best(run, routes, bound // watch.weight)


@settings(max_examples=60, deadline=None, derandomize=True)
@given(RANDOMS.map(with_a_car))
def test_a_car_goes_to_the_train_that_gains_most(run):
    best = best_routes(run)
    assert_best(run, best.routes, best.upper_bound)
