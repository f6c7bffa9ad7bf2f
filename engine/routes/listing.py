"""Listing every route of one type of train, as two arms out of each station."""

from operator import itemgetter
from typing import NamedTuple

from rules18xx.engine.routes.limits import BORDER, limits_of
from rules18xx.engine.routes.model import Bonus, Line, PieceId, Route, Train
from rules18xx.engine.routes.network import Leg, Network, Node, TooLargeError, line_through
from rules18xx.engine.routes.scoring import Scorer
from rules18xx.engine.routes.watch import Watch
from rules18xx.engine.track.tiles import CITY, KINDS

_BUDGET = 120_000
_CHECK_EVERY = 2048

# The legs of a route as a linked list, latest first, down to the station they start from.
Trail = tuple[Leg, "Trail"] | Node
# A route's revenue, the bits it uses, and its legs.
Candidate = tuple[int, int, Trail]


class _Step(NamedTuple):
    """A leg as one train takes it. `onward` is the node to go on from, if it may."""

    bits: int
    cost: int
    value: int
    may_end: bool
    onward: Node | None
    leg: Leg


class Listing:
    """The routes of one train, in rising order of revenue; `complete` unless they were too many."""

    def __init__(self, network: Network, train: Train, watch: Watch) -> None:
        self.candidates: list[Candidate] = []
        self.complete = True
        self._network = network
        self._train = train
        self._watch = watch
        self._limits = limits_of(train)
        self._scorer = Scorer(network.run, train)
        self._onward: dict[Node, list[_Step]] = {}
        try:
            self._list()
        except TooLargeError:
            self.complete = False
        if network.run.bonuses or not self._limits.pays_all:
            self._rescore()
        self.candidates.sort(key=itemgetter(0))

    def route(self, candidate: Candidate) -> Route:
        """A candidate written out in full."""
        _, used, trail = candidate
        bonuses = self._network.run.bonuses
        taken = frozenset(bonus for bonus in bonuses if bonus.once and used & self._bit(bonus))
        return self._scorer.routes(_line(trail))[taken]

    def _list(self) -> None:
        visit = self._limits.visit
        overflow, onward, record = visit.overflow, self._onward, self.candidates.append
        least = visit.cost[KINDS[0]] & visit.cost[KINDS[1]] & visit.cost[KINDS[2]]
        calls = 0

        def extend(
            steps: list[_Step], used: int, load: int, total: int, trail: Trail, other: list[_Step]
        ) -> None:
            """Grows one arm. Wherever it may end, the second arm sets out by one of `other`."""
            nonlocal calls
            calls += 1
            if not calls % _CHECK_EVERY:
                self._watch.check(max(calls, len(self.candidates)), _BUDGET)
            for bits, cost, value, may_end, node, leg in steps:
                if used & bits or (cost := cost + load) & overflow:
                    continue
                bits |= used
                value += total
                longer = (leg, trail)
                if may_end:
                    record((value, bits, longer))
                if (cost + least) & overflow:
                    continue
                if may_end and other:
                    extend(other, bits, cost, value, longer, [])
                if node is not None:
                    if node not in onward:
                        onward[node] = [s for s in self._steps(node) if not s.leg.first_only]
                    extend(onward[node], bits, cost, value, longer, other)

        load = visit.start + visit.cost[CITY]
        if load & overflow or CITY not in self._limits.payable:
            return
        listed = 0
        for station in self._network.stations:
            value = self._value(station)
            if self._train.local or self._network.run.rules.route_min_stops == 1:
                record((value, station.claims, station))
            steps = self._steps(station)
            for index, step in enumerate(steps):
                later = [] if step.leg.first_only else steps[index + 1 :]
                other = [second for second in later if not second.leg.first_only]
                extend([step], station.claims | listed, load, value, station, other)
            listed |= self._network.visit_bit(station)

    def _steps(self, origin: Node) -> list[_Step]:
        network, costs = self._network, self._limits.visit.cost
        steps = []
        for leg in network.legs(origin, self._train.gauge):
            node = leg.target
            assert node.stop is not None
            bits, travel = leg.track | node.claims, leg.borders * costs[BORDER]
            cost, value = travel + costs[node.stop.kind], self._value(node)
            passage = "forbidden" if leg.last_only else node.passage
            if node.may_end or passage == "allowed":
                onward = node if passage == "allowed" else None
                steps.append(_Step(bits, cost, value, node.may_end, onward, leg))
            if passage == "once":
                bits |= network.shared_bit("passage")
                steps.append(_Step(bits, cost, value, False, node, leg))
            elif passage == "unpaid":
                bits |= network.bit(("skipped", node.id))
                steps.append(_Step(bits, travel, 0, False, node, leg))
        return steps

    def _value(self, node: Node) -> int:
        if node.stop is None or node.stop.kind not in self._limits.payable:
            return 0
        colors = self._network.run.board.colors
        return node.stop.value(colors, self._train.name) * self._train.multiplier

    def _rescore(self) -> None:
        """Replaces the plain sums where bonuses, or limits on what is paid, make them wrong."""
        listed, self.candidates = self.candidates, []
        stop_bits = ~self._network.shared
        scores: dict[tuple[int, int], list[tuple[int, int]]] = {}
        try:
            for _, used, trail in sorted(listed, key=itemgetter(0), reverse=True):
                key = (used & stop_bits, id(_station(trail)))
                if key not in scores:
                    scores[key] = [
                        (route.revenue, sum(map(self._bit, taken)))
                        for taken, route in self._scorer.routes(_line(trail)).items()
                    ]
                    if not len(scores) % 256:
                        self._watch.check(self._scorer.work, _BUDGET // 4)
                self.candidates += [(value, used | bits, trail) for value, bits in scores[key]]
        except TooLargeError:
            self.complete = False

    def _bit(self, bonus: Bonus) -> int:
        return self._network.shared_bit(bonus)


def _station(trail: Trail) -> Node:
    while not isinstance(trail, Node):
        trail = trail[1]
    return trail


def _line(trail: Trail) -> Line:
    """Joins the arms: the second is written out from its far end back to the station."""
    legs: list[Leg] = []
    while not isinstance(trail, Node):
        leg, trail = trail
        legs.append(leg)
    nodes = [trail]
    pieces: list[PieceId] = []
    for leg in reversed(legs):
        if leg.origin is not nodes[-1]:
            nodes.reverse()
            pieces.reverse()
        nodes.append(leg.target)
        pieces += leg.pieces
    return line_through(nodes, pieces)
