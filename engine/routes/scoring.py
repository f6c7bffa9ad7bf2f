"""Choosing which of a route's stops and bonuses to count."""

from collections.abc import Hashable, Iterator, Sequence
from typing import NamedTuple

from rules18xx.engine.routes.bonuses import Journey, awards, hexes_that_pay, most_worth, passing
from rules18xx.engine.routes.limits import limits_of
from rules18xx.engine.routes.model import Award, Line, Route, Run, Train, route_over
from rules18xx.engine.routes.places import Call, Places, ends_in
from rules18xx.engine.track.board import StopId


class Offer(NamedTuple):
    """A stop that could pay a train, with its cost against the train's caps on what is paid.

    Offers of one `sort` differ only in value; one of sort 0 matters to no bonus.
    """

    earns: int
    value: int
    stop: StopId
    cost: int
    forced: bool
    sort: int
    call: Call


class Score(NamedTuple):
    """One way to count a route. `points` ranks it, as `points_of` does."""

    points: int
    counted: Sequence[Call]
    bonuses: tuple[Award, ...] = ()


def revenue_weight(run: Run) -> int:
    """What a unit of revenue scores: more than all subsidies, so that they only break ties."""
    subsidies = [bonus for bonus in run.bonuses if bonus.subsidy]
    if not subsidies:
        return 1
    places, stops = Places(run), run.board.connected_stops(run.company)
    most = 0
    for train in run.trains:
        calls = places.calls(train, stops)
        most += sum(most_worth(bonus, train, calls) for bonus in subsidies)
    return most + 1


def points_of(routes: Sequence[Route], weight: int) -> int:
    """What the search makes as high as it can."""
    return sum([route.revenue * weight + route.subsidy for route in routes])


class Scorer:
    """Scores one train's routes. `work` counts the choices it has tried."""

    def __init__(self, run: Run, train: Train, places: Places, weight: int) -> None:
        self.work = 0
        self._run = run
        self._train = train
        self._places = places
        self._weight = weight
        self._limits = limits_of(train)
        self._bonuses = [bonus for bonus in run.bonuses if bonus.is_for(train)]
        self._sorts: dict[Hashable, int] = {}
        self._minor: set[StopId] = set()
        self.reads_ends = bool(train.ends) or any(bonus.on == "ends" for bonus in self._bonuses)
        self._restricted = bool(train.ends or run.rules.places.minor or run.rules.places.paired)
        # Whether a route earns just the sum of its stops, and any line that can be traced is legal.
        self.is_plain = self._limits.pays_all and not (
            run.bonuses or self._restricted or train.paid_at or train.multiplies
        )

    def offer(self, stop: StopId) -> Offer:
        """What the stop offers the train."""
        call, place = self._places.calls(self._train, [stop])[0], self._run.board.stop(stop)
        if self._restricted and not self._places.makes_route(stop):
            self._minor.add(stop)
        cost = self._limits.pay.cost[place.kind] if place.visit_cost else 0
        forced = not cost or self._places.has(self._train.always_counts, stop)
        roles = tuple(
            (*(bool(area & call.names) for area in areas), bonus.amount_at(call.names))
            for bonus in self._bonuses
            if bonus.on == "counted" or (bonus.on == "ends" and bonus.per)
            for areas in [(*bonus.areas, bonus.per, bonus.again)]
        )
        sort = 0
        if any(map(any, roles)):
            key = (roles, cost, call.factor, call.station)
            sort = self._sorts.setdefault(key, len(self._sorts) + 1)
        return Offer(call.value * call.factor, call.value, stop, cost, forced, sort, call)

    def route(self, line: Line, taken: frozenset[int]) -> Route:
        """The line at its best when it may take these once-only bonuses."""
        run, stops = self._run, line.stops
        if run.rules.pass_blocked_city == "unpaid":
            skipped = [stop for stop in stops[1:-1] if self._places.blocks(stop)]
            stops = tuple(stop for stop in stops if stop not in skipped)
        if self.is_plain:
            board, train, payable = run.board, self._train, self._limits.payable
            paid = [
                (stop, place.value(board.colors, train.name))
                for stop in stops
                if (place := board.stop(stop)).kind in payable
            ]
            return Route(train, line, tuple(paid))
        offers = [self.offer(stop) for stop in stops]
        ends = [offer.call for offer in offers[:: max(1, len(offers) - 1)]]
        passed = [passing(name) for name in hexes_that_pay(run).intersection(line.hexes)]
        scores = self.scores(sorted(offers, reverse=True), ends, passed)
        score = max((s for once, s in scores.items() if once <= taken), key=lambda s: s.points)
        counted = [offer.call for offer in offers if offer.call in score.counted]
        worths = [(call.stop, call.value, call.factor) for call in counted]
        return route_over(self._train, line, worths, score.bonuses)

    def scores(
        self, ranked: Sequence[Offer], ends: Sequence[Call], passed: Sequence[Call]
    ) -> dict[frozenset[int], Score]:
        """The best score for each set of once-only bonuses, from offers in falling order."""
        best: dict[frozenset[int], Score] = {}
        payable = [offer for offer in ranked if offer.call.payable]
        if not (self._bonuses or self._restricted or self._train.always_counts):
            paid = self._filled([], payable)
            if True in [offer.call.station for offer in paid]:
                self.work += 1
                points = sum([offer.earns for offer in paid]) * self._weight
                return {frozenset(): Score(points, [offer.call for offer in paid])}
        visited = [offer.call for offer in ranked]
        if self._restricted and not self._is_route(visited, ends):
            return best
        for paid in self._choices(payable):
            self.work += 1
            base = sum([offer.earns for offer in paid]) * self._weight
            journey = Journey([offer.call for offer in paid], visited, ends, passed)
            for taken, bonuses in awards(self._run, self._train, journey):
                points = base
                for _, amount, subsidy in bonuses:
                    points += amount if subsidy else amount * self._weight
                if taken not in best or points > best[taken].points:
                    best[taken] = Score(points, journey.counted, bonuses)
        return best

    def _is_route(self, visited: Sequence[Call], ends: Sequence[Call]) -> bool:
        rules, hexes = self._run.rules, {call.stop[0] for call in visited}
        making = sum([call.stop not in self._minor for call in visited])
        return (
            making >= (1 if self._train.local else rules.route_min_stops)
            and all(second in hexes for first, second in rules.places.paired if first in hexes)
            and ends_in(self._train.ends, ends)
        )

    def _choices(self, ranked: list[Offer]) -> Iterator[list[Offer]]:
        """Sets of stops to count, among which is the best for every set of bonuses.

        A train counts as many as it can. The sets that fit it form a matroid, so all such sets are
        of one size, and once the stops that matter to bonuses and a station are fixed, the rest
        are best taken in order of value.
        """
        size = len(self._filled([], ranked))
        if size == len(ranked):
            if any(offer.call.station for offer in ranked):
                yield ranked
            return
        sorts: dict[int, list[Offer]] = {}
        for offer in ranked:
            if not offer.forced:
                sorts.setdefault(offer.sort, []).append(offer)
        ordinary = sorts.pop(0, [])
        fixed = [[offer for offer in ranked if offer.forced]]
        left = len(ranked) - len(fixed[0])
        for alike in sorts.values():
            left -= len(alike)
            fixed = [
                chosen + alike[:count]
                for chosen in fixed
                for count in range(len(alike) + 1)
                if size - left <= len(chosen) + count <= size
            ]
        for chosen in fixed:
            paid = self._filled(chosen, ordinary)
            if len(paid) != size:
                continue
            if any(offer.call.station for offer in paid):
                yield paid
                continue
            for station in (offer for offer in ordinary if offer.call.station):
                if paid := self._filled([*chosen, station], [o for o in ordinary if o != station]):
                    yield paid

    def _filled(self, chosen: list[Offer], ranked: Sequence[Offer]) -> list[Offer]:
        """The chosen stops and the best of the others that fit; nothing if the chosen do not."""
        paid, overflow = [*chosen], self._limits.pay.overflow
        load = self._limits.pay.start + sum([offer.cost for offer in chosen])
        if load & overflow:
            return []
        for offer in ranked:
            if not (load + offer.cost) & overflow:
                load += offer.cost
                paid.append(offer)
        return paid
