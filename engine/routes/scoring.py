"""Choosing which of a route's stops and bonuses to count."""

from collections.abc import Collection, Iterator, Sequence
from itertools import combinations
from typing import NamedTuple

from rules18xx.engine.routes.limits import limits_of
from rules18xx.engine.routes.model import Bonus, Line, Route, Run, Train
from rules18xx.engine.track.board import StopId


class Call(NamedTuple):
    """A stop that could pay a train, with its cost against the train's caps on what is paid."""

    value: int
    cost: int
    station: bool
    stop: StopId


class Score(NamedTuple):
    """One way to count a route."""

    revenue: int
    paid: Sequence[Call]
    bonuses: tuple[Bonus, ...] = ()


class Scorer:
    """Scores one train's routes. `work` counts the choices it has tried."""

    def __init__(self, run: Run, train: Train) -> None:
        self.work = 0
        self._run = run
        self._train = train
        self._limits = limits_of(train)

    def call(self, stop: StopId) -> Call | None:
        """What the stop offers the train; None if the train is never paid at its kind."""
        board = self._run.board
        place = board.stop(stop)
        if place.kind not in self._limits.payable:
            return None
        value = place.value(board.colors, self._train.name)
        station = self._run.company in board.tokens.get(stop, ())
        return Call(value, self._limits.pay.cost[place.kind], station, stop)

    def route(self, line: Line, taken: frozenset[Bonus]) -> Route:
        """The line at its best when it takes just these once-only bonuses."""
        run = self._run
        skipped = line.stops[1:-1] if run.rules.pass_blocked_city == "unpaid" else ()
        skipped = tuple(stop for stop in skipped if run.board.blocks(stop, run.company))
        calls = [call for stop in line.stops if stop not in skipped and (call := self.call(stop))]
        score = self.scores(sorted(calls, reverse=True))[taken]
        paid = tuple((call.stop, call.value) for call in calls if call in score.paid)
        return Route(self._train, line, paid, score.bonuses)

    def scores(self, ranked: Sequence[Call]) -> dict[frozenset[Bonus], Score]:
        """The best score for each set of once-only bonuses, from calls in falling order."""
        best: dict[frozenset[Bonus], Score] = {}
        for paid in self._choices(ranked):
            base = sum([call.value for call in paid]) * self._train.multiplier
            for taken, bonuses, extra in self._bonuses(paid):
                self.work += 1
                if taken not in best or base + extra > best[taken].revenue:
                    best[taken] = Score(base + extra, paid, bonuses)
        return best

    def _choices(self, ranked: Sequence[Call]) -> list[list[Call]]:
        """Sets of stops to count, among which is the best for every set of bonuses.

        The sets that fit a train form a matroid, so once a station and the stops that earn some
        bonuses are fixed, the rest are best taken in order of value.
        """
        paid = self._filled((), ranked)
        settled = len(paid) == len(ranked) or not self._run.bonuses
        if settled and any(call.station for call in paid):
            return [paid]
        fixed = [frozenset({call}) for call in ranked if call.station]
        for bonus in self._run.bonuses:
            earning = fixed
            for area in bonus.areas:
                inside = [call for call in ranked if call.stop in area]
                grown = dict.fromkeys(chosen | {call} for chosen in earning for call in inside)
                earning = [c for c in grown if not self._load(c) & self._limits.pay.overflow]
            fixed = list(dict.fromkeys([*fixed, *earning]))
        return [self._filled(chosen, ranked) for chosen in fixed]

    def _filled(self, chosen: Collection[Call], ranked: Sequence[Call]) -> list[Call]:
        paid, load, overflow = [*chosen], self._load(chosen), self._limits.pay.overflow
        for call in ranked:
            if not (load + call.cost) & overflow and call not in chosen:
                load += call.cost
                paid.append(call)
        return paid

    def _load(self, calls: Collection[Call]) -> int:
        return self._limits.pay.start + sum([call.cost for call in calls])

    def _bonuses(
        self, paid: Sequence[Call]
    ) -> Iterator[tuple[frozenset[Bonus], tuple[Bonus, ...], int]]:
        """Each choice of once-only bonuses, with all the bonuses then earned and their total."""
        if not self._run.bonuses:
            yield frozenset(), (), 0
            return
        stops = {call.stop for call in paid}
        earned = [b for b in self._run.bonuses if not any(map(stops.isdisjoint, b.areas))]
        once = [bonus for bonus in earned if bonus.once]
        for size in range(len(once) + 1):
            for taken in map(frozenset, combinations(once, size)):
                bonuses = tuple(bonus for bonus in earned if not bonus.once or bonus in taken)
                yield taken, bonuses, sum(bonus.amount for bonus in bonuses)
