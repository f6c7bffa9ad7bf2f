"""Judging the routes that a player claims, one rule at a time.

Nothing here is shared with the search for best routes, so each can be tested against the other.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations, pairwise
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.routes.model import Bonus, Line, PieceId, Route, Run, Train
from rules18xx.engine.routes.trace import Claim, lines_of
from rules18xx.engine.track.board import StopId, stop_name
from rules18xx.engine.track.tiles import CITY, DUAL, JUNCTION, OFFBOARD, TOWN, lane_of

_BUDGET = 20_000
_PASSAGE = "the one passage through a full city"


class Reading(NamedTuple):
    """A legal way to run a claim, and the things it takes that no other route may."""

    route: Route
    takes: frozenset[str]


def check_routes(run: Run, claims: Sequence[Claim]) -> tuple[Route, ...]:
    """The claimed routes with their revenue. Raises RuleError, naming the rule, if one is illegal.

    Where a claim leaves a choice of track, paid stops or bonuses, the company gets the best.
    """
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
    takes = _check_track(run, train, line)
    _check_repeats(run, line)
    _check_ends(run, train, line)
    passed = _check_passage(run, line)
    rule = run.rules.pass_blocked_city
    stops = [stop for stop in line.stops if rule != "unpaid" or stop not in passed]
    _check_length(run, train, stops)
    if passed and rule == "once":
        takes.add(_PASSAGE)
    return [
        Reading(route, frozenset(takes | {f"bonus {run.bonuses.index(b)}" for b in once}))
        for once, route in _score(run, train, line, stops).items()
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
                    rival = longer.get(taken | takes, (*routes, route))
                    longer[taken | takes] = max(rival, (*routes, route), key=_total)
        if not longer:
            route, takes = readings[0]
            thing = min(takes & next(iter(ways)))
            rule = "pass_blocked_city" if thing == _PASSAGE else "track_used_once"
            raise RuleError(rule, f"train {route.train.name}: another train already uses {thing}")
        ways = longer
    return max(ways.values(), key=_total)


def _total(routes: Sequence[Route]) -> int:
    return sum(route.revenue for route in routes)


def _check_track(run: Run, train: Train, line: Line) -> set[str]:
    """Checks the track, and names each part of it that may be used only once."""
    used = [_crossing(run, *pair) for pair in pairwise(line.pieces) if pair[0][0] != pair[1][0]]
    if train.hexes is not None and len(used) > train.hexes:
        raise RuleError(
            "train_distance", f"it enters {len(used)} hexes; its limit is {train.hexes}"
        )
    for place, (name, index) in enumerate(line.pieces):
        tile = run.board.tile(name)
        a, b, terminal = tile.track[index]
        if terminal and 0 < place < len(line.pieces) - 1:
            raise RuleError("terminal_track", f"the track in {name} may only begin or end a route")
        if tile.gauge(index) not in (train.gauge, DUAL):
            raise RuleError("gauge", f"the track in {name} is {tile.gauge(index)} gauge")
        if a >= JUNCTION and b >= JUNCTION:
            used.append(f"piece {index} of the track inside {name}")
    if len(set(used)) < len(used):
        twice = next(track for track in used if used.count(track) > 1)
        raise RuleError("track_used_once", f"it uses {twice} twice")
    return set(used)


def _crossing(run: Run, one: PieceId, other: PieceId) -> str:
    """Names the track on which two pieces meet at a border."""
    (name, index), (beyond, _) = sorted((one, other))
    track, tile = f"the track between {name} and {beyond}", run.board.tile(name)
    if not tile.lanes:
        return track
    edge = run.board.map.neighbors[name].index(beyond)
    lane = next(lane_of(end) for end in tile.ends(index) if end < JUNCTION and end % 6 == edge)
    return f"lane {lane:+} of {track}" if lane else track


def _check_repeats(run: Run, line: Line) -> None:
    rule = run.rules.same_hex_twice
    for (one, first), (other, second) in combinations(
        [(stop, run.board.stop(stop)) for stop in line.stops], 2
    ):
        if one == other:
            raise RuleError("stop_visited_once", f"it visits {stop_name(one)} twice")
        for group in first.groups:
            if group.casefold() in map(str.casefold, second.groups):
                both = f"{stop_name(one)} and {stop_name(other)}"
                raise RuleError("stop_visited_once", f"{both} are both part of {group}")
        if one[0] == other[0] and (
            rule == "forbidden"
            or (rule == "not_two_cities" and first.kind == second.kind == CITY)
            or (rule == "towns_only" and not first.kind == second.kind == TOWN)
        ):
            raise RuleError("same_hex_twice", f"it calls at two stops on {one[0]}")


def _check_ends(run: Run, train: Train, line: Line) -> None:
    board, rules = run.board, run.rules
    if len(line.stops) < (1 if train.local else rules.route_min_stops):
        raise RuleError("route_min_stops", "a route needs at least two stops")
    if not any(run.company in board.tokens.get(stop, ()) for stop in line.stops):
        raise RuleError("own_station", f"it visits no station of {run.company}")
    for stop in (line.stops[0], line.stops[-1]):
        if not rules.end_at_town and board.stop(stop).kind == TOWN:
            raise RuleError("end_at_town", f"it begins or ends at the town {stop_name(stop)}")
        if not rules.end_in_blocked_city and board.blocks(stop, run.company):
            raise RuleError("end_in_blocked_city", f"it ends in {stop_name(stop)}, which is full")


def _check_passage(run: Run, line: Line) -> list[StopId]:
    """Checks the stops between the ends, and returns the full cities among them."""
    passed: list[StopId] = []
    most = {"forbidden": 0, "once": 1}.get(run.rules.pass_blocked_city, len(line.stops))
    for stop in line.stops[1:-1]:
        if run.board.stop(stop).kind == OFFBOARD:
            raise RuleError(
                "offboard_ends_route", f"it passes through {stop_name(stop)}, off-board"
            )
        if run.board.blocks(stop, run.company):
            passed.append(stop)
            if len(passed) > most:
                reason = f"it passes through {stop_name(stop)}, which rival stations have filled"
                raise RuleError("pass_blocked_city", reason)
    return passed


def _check_length(run: Run, train: Train, stops: Sequence[StopId]) -> None:
    room: tuple[int | None, ...] | None = tuple(row.visit for row in train.reach)
    for stop in stops:
        kind = run.board.stop(stop).kind
        if room is None or (room := _take(train, room, kind)) is None:
            reason = f"it has no stop left for the {kind} {stop_name(stop)}"
            raise RuleError("train_reach", f"{reason}; the route has {len(stops)} stops")


def _take(train: Train, room: tuple[int | None, ...], kind: str) -> tuple[int | None, ...] | None:
    """The room left once a stop takes the first allowance open to it; None if there is none."""
    for index, left in enumerate(room):
        if left != 0 and kind in train.reach[index].kinds:
            return room if left is None else (*room[:index], left - 1, *room[index + 1 :])
    return None


def _score(
    run: Run, train: Train, line: Line, stops: Sequence[StopId]
) -> dict[tuple[Bonus, ...], Route]:
    best: dict[tuple[Bonus, ...], Route] = {}
    for paid in _payments(run, train, stops):
        earned = [
            bonus
            for bonus in run.bonuses
            if all(any(stop in area for stop, _ in paid) for area in bonus.areas)
        ]
        optional = [bonus for bonus in earned if bonus.once]
        for size in range(len(optional) + 1):
            for once in combinations(optional, size):
                route = Route(
                    train, line, paid, tuple(b for b in earned if b in once or not b.once)
                )
                best[once] = max(best.get(once, route), route, key=lambda route: route.revenue)
    if not best:
        raise RuleError("own_station", f"it cannot count a station of {run.company}")
    return best


def _payments(
    run: Run, train: Train, stops: Sequence[StopId]
) -> Iterator[tuple[tuple[StopId, int], ...]]:
    """The most valuable stops to count, for each set of bonus areas that they could touch."""
    board = run.board
    areas = [frozenset(board.stations(run.company))]
    areas += [area for bonus in run.bonuses for area in bonus.areas]
    # From the room left and the areas touched, to the best total and its stops.
    states: dict[tuple[tuple[int | None, ...], int], tuple[int, tuple[tuple[StopId, int], ...]]]
    states = {(tuple(row.pay for row in train.reach), 0): (0, ())}
    pays_all = all(row.pay == row.visit for row in train.reach)
    for stop in stops:
        place = board.stop(stop)
        value = place.value(board.colors, train.name)
        touches = sum(1 << index for index, area in enumerate(areas) if stop in area)
        before, states = states, {} if pays_all else dict(states)
        for (room, touched), (total, paid) in before.items():
            if (left := _take(train, room, place.kind)) is not None:
                key = (left, touched | touches)
                if key not in states or total + value >= states[key][0]:
                    states[key] = (total + value, (*paid, (stop, value)))
    return (paid for (_, touched), (_, paid) in states.items() if touched & 1)
