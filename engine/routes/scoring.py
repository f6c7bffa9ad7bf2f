"""Choosing which of a route's stops and bonuses to count."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from rules18xx.engine.routes.limits import limits_of
from rules18xx.engine.routes.model import Bonus, Line, Route, Run, Train
from rules18xx.engine.track.board import StopId

Paid = tuple[tuple[StopId, int], ...]


class Scorer:
    """Scores one train's lines. `work` counts the choices it has tried."""

    def __init__(self, run: Run, train: Train) -> None:
        self.work = 0
        self._run = run
        self._train = train
        self._limits = limits_of(train)
        self._stations = frozenset(run.board.stations(run.company))
        self._facts: dict[StopId, tuple[int, int] | None] = {}

    def routes(self, line: Line) -> dict[frozenset[Bonus], Route]:
        """The line's best route for each set of once-only bonuses that it could take."""
        stops = [stop for stop in self._called_at(line) if self._fact(stop)]
        best: dict[frozenset[Bonus], Route] = {}
        for counted in self._choices(stops):
            paid = tuple((stop, self._value(stop)) for stop in stops if stop in counted)
            earned = [
                bonus
                for bonus in self._run.bonuses
                if not any(area.isdisjoint(counted) for area in bonus.areas)
            ]
            for taken in _subsets([bonus for bonus in earned if bonus.once]):
                self.work += 1
                bonuses = tuple(bonus for bonus in earned if not bonus.once or bonus in taken)
                route = Route(self._train, line, paid, bonuses)
                if taken not in best or route.revenue > best[taken].revenue:
                    best[taken] = route
        return best

    def _called_at(self, line: Line) -> Sequence[StopId]:
        run = self._run
        if run.rules.pass_blocked_city != "unpaid":
            return line.stops
        skipped = [stop for stop in line.stops[1:-1] if run.board.blocks(stop, run.company)]
        return [stop for stop in line.stops if stop not in skipped]

    def _choices(self, stops: Sequence[StopId]) -> Iterator[frozenset[StopId]]:
        """Sets of stops to count, among which is the best for every set of bonuses.

        The sets that fit a train form a matroid, so once a station and the stops that earn some
        bonuses are fixed, the rest are best taken in order of value.
        """
        everything = frozenset(stops)
        if self._fits(everything):
            if not self._stations.isdisjoint(everything):
                yield everything
            return
        fixed = [frozenset({stop}) for stop in stops if stop in self._stations]
        for bonus in self._run.bonuses:
            earning = fixed
            for area in bonus.areas:
                inside = [stop for stop in stops if stop in area]
                grown = dict.fromkeys(chosen | {stop} for chosen in earning for stop in inside)
                earning = list(filter(self._fits, grown))
            fixed = list(dict.fromkeys([*fixed, *earning]))
        ranked = sorted(stops, key=self._value, reverse=True)
        for chosen in fixed:
            for stop in ranked:
                if self._fits(larger := chosen | {stop}):
                    chosen = larger
            yield chosen

    def _fits(self, stops: frozenset[StopId]) -> bool:
        pay = self._limits.pay
        load = pay.start + sum(fact[1] for stop in stops if (fact := self._facts[stop]))
        return not load & pay.overflow

    def _value(self, stop: StopId) -> int:
        fact = self._facts[stop]
        return fact[0] if fact else 0

    def _fact(self, stop: StopId) -> tuple[int, int] | None:
        """A stop's value and its cost against the pay caps; None if the train is not paid there."""
        if stop not in self._facts:
            board = self._run.board
            place = board.stop(stop)
            self._facts[stop] = (
                (place.value(board.colors, self._train.name), self._limits.pay.cost[place.kind])
                if place.kind in self._limits.payable
                else None
            )
        return self._facts[stop]


def _subsets(bonuses: Sequence[Bonus]) -> Iterator[frozenset[Bonus]]:
    for size in range(len(bonuses) + 1):
        yield from map(frozenset, combinations(bonuses, size))
