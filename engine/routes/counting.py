"""For the checker: whether a route fits its train, and the stops that it may be paid for."""

from collections.abc import Hashable, Sequence

from rules18xx.engine.errors import RuleError
from rules18xx.engine.routes.model import Bonus, Run, Train
from rules18xx.engine.routes.places import Call
from rules18xx.engine.track.board import StopId, stop_name

_BUDGET = 50_000

_Room = tuple[int | None, ...]


def check_length(run: Run, train: Train, stops: Sequence[StopId]) -> None:
    """Raises RuleError if the train cannot visit all the stops."""
    taken = [0] * len(train.reach)
    for stop in stops:
        place = run.board.stop(stop)
        due = place.visit_cost
        for index, row in enumerate(train.reach):
            if due > 0 and place.kind in row.kinds:
                part = due if row.visit is None else min(due, row.visit - taken[index])
                taken[index] += part
                due -= part
        if due > 0:
            reason = f"it has no stop left for the {place.kind} {stop_name(stop)}"
            raise RuleError("train_reach", f"{reason}; the route has {len(stops)} stops")


def ways_to_count(run: Run, train: Train, calls: Sequence[Call]) -> list[tuple[Call, ...]]:
    """The most valuable stops to count, for each way in which they could stand to the bonuses.

    A train counts as many stops as it can, and one of them holds the company's station. The
    calls have passed `check_length`.
    """
    calls = [call for call in calls if call.payable]
    start = tuple(row.pay for row in train.reach)
    room: _Room | None = start
    if any(row.pay != row.visit for row in train.reach):
        for call in calls:
            room = room and _pay(run, train, room, call)
    ways = [tuple(calls)] if room else _selections(run, train, calls, start)
    if not ways:
        raise RuleError("train_reach", "it visits more stops that must be counted than it counts")
    most = max(map(len, ways))
    ways = [way for way in ways if len(way) == most and any(call.station for call in way)]
    if not ways:
        raise RuleError("own_station", f"it cannot count a station of {run.company}")
    return ways


def _selections(
    run: Run, train: Train, calls: Sequence[Call], start: _Room
) -> list[tuple[Call, ...]]:
    bonuses = [bonus for bonus in run.bonuses if bonus.on in ("counted", "ends")]
    # From the room left and all else that the choice so far decides, to its total and its stops.
    states: dict[tuple[_Room, int, bool, Hashable], tuple[int, tuple[Call, ...]]]
    states = {(start, 0, False, _standing(bonuses, ())): (0, ())}
    for call in calls:
        matters = any(bonus.places & call.names for bonus in bonuses)
        before, states = states, {} if train.always_counts & call.names else dict(states)
        for (room, size, station, standing), (total, paid) in before.items():
            if (left := _pay(run, train, room, call)) is not None:
                longer, more = (*paid, call), total + call.value * call.factor
                now = _standing(bonuses, longer) if matters else standing
                key = (left, size + 1, station or call.station, now)
                if key not in states or more >= states[key][0]:
                    states[key] = (more, longer)
        if len(states) > _BUDGET:
            raise RuleError("train_reach", "there are too many ways to count its stops")
    return [paid for _, paid in states.values()]


def _standing(bonuses: Sequence[Bonus], paid: Sequence[Call]) -> Hashable:
    """All that the bonuses can tell of a choice of stops."""
    return tuple(
        (
            *(min(bonus.stops, sum(bool(a & c.names) for c in paid)) for a in bonus.areas),
            sum(bool(bonus.per & call.names) for call in paid),
            sum(bonus.amount_at(call.names) for call in paid),
            max((call.value for call in paid if bonus.again & call.names), default=0),
        )
        for bonus in bonuses
    )


def _pay(run: Run, train: Train, room: _Room, call: Call) -> _Room | None:
    place = run.board.stop(call.stop)
    return _take(train, room, place.kind) if place.visit_cost else room


def _take(train: Train, room: _Room, kind: str) -> _Room | None:
    """The room left once a stop takes the first allowance open to it; None if there is none."""
    for index, left in enumerate(room):
        if left != 0 and kind in train.reach[index].kinds:
            return room if left is None else (*room[:index], left - 1, *room[index + 1 :])
    return None
