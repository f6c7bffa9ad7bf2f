"""Listing every route of one type of train, as two arms out of each station."""

from collections.abc import Callable
from functools import reduce
from itertools import chain, takewhile
from operator import and_

from rules18xx.engine.routes.candidates import Candidate, Candidates, Trail
from rules18xx.engine.routes.limits import BORDER, limits_of
from rules18xx.engine.routes.model import Line, PieceId, Route, Train
from rules18xx.engine.routes.network import Leg, Network, Node, TooLargeError, line_through
from rules18xx.engine.routes.rescoring import Rescoring
from rules18xx.engine.routes.scoring import Scorer
from rules18xx.engine.routes.watch import Watch
from rules18xx.engine.track.tiles import CITY, KINDS

_BUDGET = 120_000
_CHECK_EVERY = 2048

# A leg as one train takes it: its bits, cost and value, whether the route may end there, the node
# to go on from if it may, and the leg. A named tuple would be slower to unpack.
_Step = tuple[int, int, int, bool, Node | None, Leg]


class _TracedError(Exception):
    """Ends a listing at the route that it was looking for."""

    def __init__(self, trail: Trail | None) -> None:
        self.trail = trail


class Listing:
    """The routes of one train, in rising order of revenue; `complete` unless they were too many."""

    def __init__(self, network: Network, train: Train, watch: Watch) -> None:
        self.candidates = Candidates(network)
        self.complete = True
        self._network = network
        self._train = train
        self._watch = watch
        self._limits = limits_of(train)
        self._scorer = Scorer(network.run, train, network.places, watch.weight)
        self._onward: dict[Node, list[_Step]] = {}
        self._calls = 0
        self._overflow = self._limits.visit.overflow
        # What one more stop of any kind would cost.
        self._least_cost = reduce(and_, (self._limits.visit.cost[kind] for kind in KINDS))
        if network.has_free_stops:
            self._least_cost = 0
        self._add: Callable[[Candidate], None] = self.candidates.whole.append
        self._tracing = False
        try:
            self._list()
        except TooLargeError:
            self.complete = False
        self.candidates.close()
        self._rescoring = None
        if not self._scorer.is_plain:
            self._rescoring = Rescoring(network, train, self._scorer, watch, self.complete)

    @property
    def unscored(self) -> int:
        """How many routes have only a plain sum, which `score` has yet to correct."""
        return len(self.candidates) if self._rescoring else 0

    def best(self, taken: int = 0) -> Candidate:
        """The best route that uses none of these bits; one of no points if there is none."""
        best: Candidate = (0, 0, None)
        rescoring = self._rescoring
        for listed in self.candidates.best_first():
            if (rescoring.ceiling(listed) if rescoring else listed[0]) <= best[0]:
                break
            if not listed[1] & taken:
                for candidate in rescoring.scored(listed, best[0] + 1) if rescoring else [listed]:
                    if candidate[0] > best[0] and not candidate[1] & taken:
                        best = candidate
        return best

    def score(self, least: int = 0) -> None:
        """Replaces the plain sums with true scores. Routes that cannot reach `least` may go."""
        network, rescoring = self._network, self._rescoring
        if rescoring is None:
            return
        listed, self.candidates, self._rescoring = self.candidates, Candidates(network), None
        hopeful = takewhile(lambda each: rescoring.ceiling(each) >= least, listed.best_first())
        # A train that shares track with no other needs only its best route for each of the other
        # things that it could take.
        classes = [train.track_class for train in network.run.trains]
        is_alone = classes.count(self._train.track_class) == 1
        best: dict[int, Candidate] = {}
        try:
            for candidate in chain.from_iterable(rescoring.scored(each, least) for each in hopeful):
                if not is_alone:
                    self.candidates.whole.append(candidate)
                    if len(self.candidates.whole) > _CHECK_EVERY:
                        self.candidates.shrink()
                elif candidate[0] > best.setdefault(candidate[1] & network.common, candidate)[0]:
                    best[candidate[1] & network.common] = candidate
        except TooLargeError:
            self.complete = False
        self.candidates.whole += best.values()
        self.candidates.close()

    def route(self, index: int) -> Route:
        """A candidate written out in full."""
        _, used, trail = self.candidates[index]
        once = [index for index, bonus in enumerate(self._network.run.bonuses) if bonus.once]
        taken = frozenset(index for index in once if used & self._network.common_bit(index))
        trail = trail or self._trace(used & ~sum(map(self._network.common_bit, taken)))
        assert trail is not None, "a route that was listed once is listed again"
        return self._scorer.route(_line(trail), taken)

    def _trace(self, used: int) -> Trail | None:
        """Lists again with all other bits barred, until a route leaves no bit unused."""

        def stop_at_match(candidate: Candidate) -> None:
            if not ~candidate[1]:
                raise _TracedError(candidate[2])

        self._add, self._tracing = stop_at_match, True
        try:
            self._list(barred=~used)
        except _TracedError as traced:
            return traced.trail
        return None

    def _list(self, barred: int = 0) -> None:
        visit = self._limits.visit
        if CITY not in self._limits.payable:
            return
        # Routes through a station are all listed from it, so later stations stay out of it.
        listed = barred
        for station in self._network.stations:
            assert station.stop is not None
            load = visit.start + visit.cost_of(station.stop)
            if not (station.claims & barred or load & visit.overflow or self._avoids(station)):
                self._list_from(station, barred, listed, load)
            listed |= self._network.bit(station)

    def _list_from(self, station: Node, barred: int, listed: int, load: int) -> None:
        value, claims = self._value(station), station.claims | self._exclusive_bit(station)
        claims |= self._network.hex_bit(station.hex)
        if self._train.local or self._network.run.rules.route_min_stops == 1:
            self._add((value, claims | barred, station))
        steps = self._steps(station)
        for index, step in enumerate(steps):
            has_one_arm = step[-1].first_only or station.passage == "forbidden"
            other = [] if has_one_arm else _not_first(steps[index + 1 :])
            self._extend([step], claims | listed, load, value, station, other)

    def _extend(
        self, steps: list[_Step], used: int, load: int, total: int, trail: Trail, other: list[_Step]
    ) -> None:
        """Grows one arm. Wherever it may end, the second arm sets out by one of `other`."""
        self._calls += 1
        if not self._calls % _CHECK_EVERY and not self._tracing:
            self.candidates.shrink()
            self._watch.check(max(self._calls, len(self.candidates)), _BUDGET)
        overflow = self._overflow
        for bits, cost, value, may_end, node, leg in steps:
            if used & bits or (cost := cost + load) & overflow:
                continue
            bits |= used
            value += total
            longer = (leg, trail)
            if may_end:
                self._add((value, bits, longer))
            if (cost + self._least_cost) & overflow:
                continue
            if may_end and other:
                self._extend(other, bits, cost, value, longer, [])
            if node is not None:
                onward = self._onward.get(node)
                if onward is None:
                    onward = self._onward[node] = _not_first(self._steps(node))
                self._extend(onward, bits, cost, value, longer, other)

    def _steps(self, origin: Node) -> list[_Step]:
        network, visit, train = self._network, self._limits.visit, self._train
        steps: list[_Step] = []
        for leg in network.legs(origin, train):
            node = leg.target
            assert node.stop is not None
            if train.avoids and self._avoids(node):
                continue
            bits, travel = leg.track | node.claims, leg.borders * visit.cost[BORDER]
            if network.enters_once:
                bits |= network.entered(leg)
            if node.station:
                bits |= network.bit(node)
            cost, value = travel + visit.cost_of(node.stop), self._value(node)
            passage, may_end = "forbidden" if leg.last_only else node.passage, node.may_end
            if passage == "unpaid":
                skipping = (bits | network.skip_bit(node), travel, 0, False, node, leg)
            if train.exclusive:
                bits |= self._exclusive_bit(node)
            if may_end and self._scorer.reads_ends:
                may_end = False
                if len(train.ends) < 2 or network.places.has(
                    train.ends[0] | train.ends[1], node.id
                ):
                    steps.append((bits | network.end_bit(node), cost, value, True, None, leg))
            if may_end or passage == "allowed":
                onward = node if passage == "allowed" else None
                steps.append((bits, cost, value, may_end, onward, leg))
            if passage == "once":
                steps.append((bits | network.common_bit("passage"), cost, value, False, node, leg))
            elif passage == "unpaid":
                steps.append(skipping)
        return steps

    def _avoids(self, node: Node) -> bool:
        return self._network.places.has(self._train.avoids, node.id)

    def _exclusive_bit(self, node: Node) -> int:
        is_exclusive = self._network.places.has(self._train.exclusive, node.id)
        return self._network.common_bit(("exclusive", node.id)) if is_exclusive else 0

    def _value(self, node: Node) -> int:
        if node.stop is None or node.stop.kind not in self._limits.payable:
            return 0
        colors = self._network.run.board.colors
        return node.stop.value(colors, self._train.name) * self._train.multiplier


def _not_first(steps: list[_Step]) -> list[_Step]:
    """The steps that need not be the first of a route."""
    return [step for step in steps if not step[-1].first_only]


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
