"""What a bonus pays a route."""

from collections.abc import Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rules18xx.engine.routes.model import Award, Bonus, Run, Train
from rules18xx.engine.routes.places import Call, ends_in


class Journey(NamedTuple):
    """A route as its bonuses see it. Each field is named for the `on` of a bonus that reads it."""

    counted: Sequence[Call]
    visited: Sequence[Call]
    ends: Sequence[Call]
    passed: Sequence[Call]


def worth(bonus: Bonus, train: Train, journey: Journey) -> int:
    """What the bonus pays this journey, which is 0 if it is not earned."""
    calls: Sequence[Call] = getattr(journey, bonus.on)
    if bonus.on == "ends":
        if not ends_in(bonus.areas, calls):
            return 0
    else:
        for area in bonus.areas:
            if len([call for call in calls if not area.isdisjoint(call.names)]) < bonus.stops:
                return 0
    amount = bonus.amount
    if bonus.amounts:
        amount += sum([bonus.amount_at(call.names) for call in calls])
    if bonus.again:
        values = [call.value for call in calls if not bonus.again.isdisjoint(call.names)]
        amount += (sum(values) if bonus.on == "ends" else max(values, default=0)) // bonus.divisor
    if bonus.per:
        among = journey.counted if bonus.on == "ends" else calls
        amount *= len([call for call in among if not bonus.per.isdisjoint(call.names)])
    if bonus.most is not None:
        amount = min(amount, bonus.most)
    return amount * train.multiplier if bonus.multiplied else amount


def awards(
    run: Run, train: Train, journey: Journey
) -> Iterator[tuple[frozenset[int], tuple[Award, ...]]]:
    """Each choice of once-only bonuses, by their indexes, with all that the route then earns."""
    if not run.bonuses:
        yield frozenset(), ()
        return
    earned = {
        index: Award(bonus.name, amount, bonus.subsidy)
        for index, bonus in enumerate(run.bonuses)
        if bonus.is_for(train) and (amount := worth(bonus, train, journey))
    }
    once = [index for index in earned if run.bonuses[index].once]
    for size in range(len(once) + 1):
        for taken in combinations(once, size):
            if size < 2 or len({earned[index].name for index in taken}) == size:
                kept = [award for i, award in earned.items() if i in taken or i not in once]
                yield frozenset(taken), tuple(kept)


def most_worth(bonus: Bonus, train: Train, calls: Sequence[Call]) -> int:
    """A sum that the bonus cannot exceed, either way, on any route among these stops."""
    values = sorted(call.value for call in calls if bonus.again & call.names)
    most = abs(bonus.amount) + sum(values[-2:] if bonus.on == "ends" else values[-1:])
    if bonus.on == "passed":
        most += sum(abs(amount) for _, amount in bonus.amounts)
        most *= len(bonus.per) or 1
    else:
        most += sum(abs(bonus.amount_at(call.names)) for call in calls)
        most *= sum(bool(bonus.per & call.names) for call in calls) or 1
    return most * train.multiplier if bonus.multiplied else most


def hexes_that_pay(run: Run) -> frozenset[str]:
    """The hexes that a bonus looks for among those that a route passes through."""
    return frozenset(
        place
        for bonus in run.bonuses
        if bonus.on == "passed"
        for place in bonus.places
        if isinstance(place, str)
    )


def passing(name: str) -> Call:
    """A hex that a route passes through."""
    return Call(frozenset({name}))
