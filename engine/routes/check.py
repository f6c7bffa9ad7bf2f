"""Judging the routes that a player claims, one rule at a time.

The search for best routes shares only what a stop and a bonus are worth with this, so each can be
tested against the other.
"""

from collections.abc import Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.routes.bonuses import Journey, awards, hexes_that_pay, passing
from rules18xx.engine.routes.cars import couplings
from rules18xx.engine.routes.counting import check_length, ways_to_count
from rules18xx.engine.routes.model import Area, Line, PieceId, Route, Run, Train, route_over
from rules18xx.engine.routes.places import Call, Places, ends_in
from rules18xx.engine.routes.trace import Claim, lines_of
from rules18xx.engine.track.board import StopId, stop_name
from rules18xx.engine.track.tiles import CITY, DUAL, JUNCTION, OFFBOARD, TOWN, lane_of

ENDS = "trains"
"""The rule that refuses a route which does not end where its train must."""
_BUDGET = 20_000
_PASSAGE = "the one passage through a full city"


class Reading(NamedTuple):
    """A legal way to run a claim, and the things it takes that no other route may."""

    route: Route
    takes: frozenset[str]


def check_routes(run: Run, claims: Sequence[Claim]) -> tuple[Route, ...]:
    """The claimed routes with their revenue. Raises RuleError, naming the rule, if one is illegal.

    Where a claim leaves a choice of track, paid stops, bonuses or the train that takes a car, the
    company gets the best. A car has no route of its own; a claim for one names the hex to repeat.
    """
    cars = {train.name for train in run.trains if train.car}
    if not cars:
        return _checked(run, claims)
    repeated = {claim.train: _named(run, claim) for claim in claims if claim.train in cars}
    answers, refusals = [], []
    for coupled in couplings(run, repeated):
        try:
            answers.append(_checked(coupled, [c for c in claims if c.train not in cars]))
        except RuleError as refusal:
            refusals.append(refusal)
    if not answers:
        raise refusals[0]
    return max(answers, key=_total)


def _named(run: Run, claim: Claim) -> Area:
    """The stops, other than towns, on the hexes of a claim."""
    named = {*claim.hexes, *claim.stops, *(name for leg in claim.legs for name in leg)}
    return frozenset(
        (name, index)
        for name in run.board.map.hexes
        for index, stop in enumerate(run.board.tile(name).stops)
        if stop.kind != TOWN and named & {name, (name, index)}
    )


def _checked(run: Run, claims: Sequence[Claim]) -> tuple[Route, ...]:
    idle = list(run.trains)
    options = []
    for claim in claims:
        train = next((train for train in idle if train.name == claim.train), None)
        if train is None:
            raise RuleError("one_route_per_train", f"{run.company} has no free {claim.train} train")
        idle.remove(train)
        try:
            options.append(_readings(run, train, claim))
        except RuleError as error:
            raise RuleError(error.rule, f"train {train.name}: {error.reason}") from None
    return _together(options)


def _readings(run: Run, train: Train, claim: Claim) -> list[Reading]:
    readings: list[Reading] = []
    refusals = []
    for line in lines_of(run.board, claim):
        try:
            readings += read_line(run, train, line)
        except RuleError as refusal:
            refusals.append(refusal)
    if not readings:
        raise refusals[0]
    return readings


def read_line(run: Run, train: Train, line: Line) -> list[Reading]:
    """Checks one line by itself, and scores it with each choice of once-only bonuses."""
    places = Places(run)
    takes = _check_track(run, train, line)
    _check_repeats(run, places, line)
    _check_ends(run, places, train, line)
    passed = _check_passage(run, places, line)
    rule = run.rules.pass_blocked_city
    stops = [stop for stop in line.stops if stop not in passed] if rule == "unpaid" else line.stops
    check_length(run, train, stops)
    calls = places.calls(train, stops)
    _check_places(run, places, train, line, calls)
    if passed and rule == "once":
        takes.add(_PASSAGE)
    if train.exclusive:
        takes.update(f"the stop {stop_name(s)}" for s in stops if places.has(train.exclusive, s))
    return [
        Reading(route, frozenset(takes | {f"bonus {index}" for index in once} if once else takes))
        for once, route in _score(run, train, line, calls).items()
    ]


def _together(options: Sequence[Sequence[Reading]]) -> tuple[Route, ...]:
    """The best way to read all the claims at once with nothing taken twice."""
    ways: dict[frozenset[str], tuple[Route, ...]] = {frozenset(): ()}
    for readings in options:
        if len(ways) * len(readings) > _BUDGET:
            raise RuleError("continuous_track", "too much track fits the routes; list their hexes")
        longer: dict[frozenset[str], tuple[Route, ...]] = {}
        for taken, routes in ways.items():
            for route, takes in readings:
                if taken.isdisjoint(takes):
                    key, way = taken | takes, (*routes, route)
                    longer[key] = max(longer[key], way, key=_total) if key in longer else way
        if not longer:
            route, takes = readings[0]
            thing = min(takes & next(iter(ways)))
            thing = thing.partition(";")[0]
            rule = "pass_blocked_city" if thing == _PASSAGE else "track_used_once"
            raise RuleError(rule, f"train {route.train.name}: another train already uses {thing}")
        ways = longer
    return max(ways.values(), key=_total) if len(ways) > 1 else ways.popitem()[1]


def _total(routes: Sequence[Route]) -> tuple[int, int]:
    return sum([route.revenue for route in routes]), sum([route.subsidy for route in routes])


def _check_track(run: Run, train: Train, line: Line) -> set[str]:
    """Checks the track, and names each part of it that may be used only once."""
    used = [_crossing(run, a, b) for a, b in pairwise(line.pieces) if a[0] != b[0]]
    if train.hexes is not None and len(used) > train.hexes:
        raise RuleError(
            "train_distance", f"it enters {len(used)} hexes; its limit is {train.hexes}"
        )
    for place, (name, index) in enumerate(line.pieces):
        tile = run.board.tile(name)
        a, b, terminal = tile.track[index]
        if terminal and 0 < place < len(line.pieces) - 1:
            raise RuleError("terminal_track", f"the track in {name} may only begin or end a route")
        if (gauge := tile.gauge(index)) != train.gauge and gauge != DUAL:
            raise RuleError("gauge", f"the track in {name} is {gauge} gauge")
        if a >= JUNCTION and b >= JUNCTION:
            used.append(f"piece {index} of the track inside {name}")
    if len(set(used)) < len(used):
        twice = next(track for track in used if used.count(track) > 1)
        raise RuleError("track_used_once", f"it uses {twice} twice")
    if train.track_class:
        used = [f"{track}, among {train.track_class} trains" for track in used]
    return {*used, *_exclusions(run, train, line)}


def _exclusions(run: Run, train: Train, line: Line) -> list[str]:
    """Names each clash that the line has its part in, between borders of which one may be used."""
    clashes = []
    for links in run.rules.places.exclusive_track:
        crossed = [link for link in links if link in map(frozenset, pairwise(line.hexes))]
        names = ["-".join(sorted(link)) for link in links]
        choice = f"one of the links {' and '.join(names)}"
        if len(crossed) > 1:
            raise RuleError("track_used_once", f"it may use only {choice}")
        for link in crossed:
            clashes.append(f"{choice}; in class {train.track_class!r}")
            mine = (links.index(link), train.track_class)
            clashes += [
                f"{choice}; {sorted([mine, (index, other.track_class)])}"
                for index in range(len(links))
                for other in run.trains
                if index != mine[0] and other.track_class != mine[1]
            ]
    return clashes


def _crossing(run: Run, one: PieceId, other: PieceId) -> str:
    """Names the track on which two pieces meet at a border."""
    (name, index), (beyond, _) = (one, other) if one < other else (other, one)
    track, tile = f"the track between {name} and {beyond}", run.board.tile(name)
    if not tile.lanes:
        return track
    edge = run.board.map.neighbors[name].index(beyond)
    lane = next(lane_of(end) for end in tile.ends(index) if end < JUNCTION and end % 6 == edge)
    return f"lane {lane:+} of {track}" if lane else track


def _check_repeats(run: Run, places: Places, line: Line) -> None:
    if run.rules.same_hex_twice == "without_reentry":
        for name in (name for name in line.hexes if line.hexes.count(name) > 1):
            raise RuleError("same_hex_twice", f"it leaves {name} and comes back to it")
    for area in run.rules.places.once:
        if len(inside := [stop_name(stop) for stop in line.stops if places.has(area, stop)]) > 1:
            raise RuleError("stop_visited_once", f"it may visit only one of {', '.join(inside)}")
    stops = [(stop, run.board.stop(stop)) for stop in line.stops]
    for (one, first), (other, second) in combinations(stops, 2):
        if one == other:
            raise RuleError("stop_visited_once", f"it visits {stop_name(one)} twice")
        for group in first.groups:
            if group.casefold() in map(str.casefold, second.groups):
                both = f"{stop_name(one)} and {stop_name(other)}"
                raise RuleError("stop_visited_once", f"{both} are both part of {group}")
        if one[0] == other[0] and (
            (rule := run.rules.same_hex(one[0])) == "forbidden"
            or (rule == "not_two_cities" and first.kind == second.kind == CITY)
            or (rule == "towns_only" and not first.kind == second.kind == TOWN)
        ):
            raise RuleError("same_hex_twice", f"it calls at two stops on {one[0]}")


def _check_ends(run: Run, places: Places, train: Train, line: Line) -> None:
    board, rules = run.board, run.rules
    if len(line.stops) < (1 if train.local else rules.route_min_stops):
        raise RuleError("route_min_stops", "a route needs at least two stops")
    if not any(run.company in board.tokens.get(stop, ()) for stop in line.stops):
        raise RuleError("own_station", f"it visits no station of {run.company}")
    for stop in (line.stops[0], line.stops[-1]):
        if not rules.end_at_town and board.stop(stop).kind == TOWN:
            raise RuleError("end_at_town", f"it begins or ends at the town {stop_name(stop)}")
        if not rules.end_in_blocked_city and places.blocks(stop):
            raise RuleError("end_in_blocked_city", f"it ends in {stop_name(stop)}, which is full")


def _check_passage(run: Run, places: Places, line: Line) -> list[StopId]:
    """Checks the stops between the ends, and returns the full cities among them."""
    passed: list[StopId] = []
    most = {"forbidden": 0, "once": 1}.get(run.rules.pass_blocked_city, len(line.stops))
    for stop in line.stops[1:-1]:
        if run.board.stop(stop).kind == OFFBOARD:
            raise RuleError(
                "offboard_ends_route", f"it passes through {stop_name(stop)}, off-board"
            )
        if places.has(run.rules.places.ends_only, stop):
            raise RuleError(
                "route_places", f"it passes through {stop_name(stop)}, where routes end"
            )
        if places.blocks(stop):
            passed.append(stop)
            if len(passed) > most:
                reason = f"it passes through {stop_name(stop)}, which rival stations have filled"
                raise RuleError("pass_blocked_city", reason)
    return passed


def _check_places(
    run: Run, places: Places, train: Train, line: Line, calls: Sequence[Call]
) -> None:
    for stop in line.stops:
        if places.is_closed(stop) or (train.avoids and places.has(train.avoids, stop)):
            raise RuleError("route_places", f"{stop_name(stop)} is closed to it")
    if not (run.rules.places.paired or run.rules.places.minor or train.ends):
        return
    hexes = [call.stop[0] for call in calls]
    for first, second in run.rules.places.paired:
        if first in hexes and second not in hexes:
            raise RuleError("route_places", f"a route to {first} must go on to {second}")
    minor = [stop_name(call.stop) for call in calls if not places.makes_route(call.stop)]
    if len(calls) - len(minor) < (1 if train.local else run.rules.route_min_stops):
        raise RuleError("route_min_stops", f"a route needs two stops besides {', '.join(minor)}")
    if train.ends and not ends_in(train.ends, _ends(calls)):
        areas = (sorted(p if isinstance(p, str) else stop_name(p) for p in a) for a in train.ends)
        wanted = " and at ".join(" or ".join(area) for area in areas)
        raise RuleError(ENDS, f"its route must end at {wanted}")


def _ends(calls: Sequence[Call]) -> Sequence[Call]:
    return calls if len(calls) == 1 else (calls[0], calls[-1])


def _score(
    run: Run, train: Train, line: Line, calls: Sequence[Call]
) -> dict[frozenset[int], Route]:
    best: dict[frozenset[int], Route] = {}
    paying = hexes_that_pay(run) if run.bonuses else ()
    passed = [passing(name) for name in paying if name in line.hexes]
    for counted in ways_to_count(run, train, calls):
        worths = [(call.stop, call.value, call.factor) for call in counted]
        for once, earned in awards(run, train, Journey(counted, calls, _ends(calls), passed)):
            route = route_over(train, line, worths, earned)
            if once not in best or _total([route]) > _total([best[once]]):
                best[once] = route
    return best
