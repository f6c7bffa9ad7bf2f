"""Boards with too many routes to list: each train is a circuit in a CP-SAT model.

A train's circuit leaves a depot for its first stop and returns to it from its last.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise

from ortools.sat.python import cp_model

from rules18xx.engine.routes.limits import BORDER, Cap, limits_of
from rules18xx.engine.routes.model import Bonus, PieceId, Route, Run, Train
from rules18xx.engine.routes.network import Leg, Network, Node, TooLargeError, line_through
from rules18xx.engine.routes.scoring import Scorer
from rules18xx.engine.routes.watch import Watch

_DEPOT = 0
_POLL_SECONDS = 0.1

_Users = defaultdict[int, list[cp_model.LinearExprT]]
_sum = cp_model.LinearExpr.sum


def improve(run: Run, known: list[Route], bound: int, watch: Watch) -> tuple[list[Route], int]:
    """The better of the known routes and the solver's, and an upper bound on the total."""
    model = cp_model.CpModel()
    try:
        circuits = _build(model, run, watch)
    except TimeoutError:
        return known, bound
    solver = _solver(watch)
    status = _solve(solver, model, watch)
    if status not in (cp_model.OPTIMAL, cp_model.FEASIBLE):
        return known, bound
    routes = [route for circuit in circuits if (route := circuit.route(solver))]
    best = max(known, routes, key=lambda routes: sum(route.revenue for route in routes))
    return best, min(bound, round(solver.best_objective_bound))


def _build(model: cp_model.CpModel, run: Run, watch: Watch) -> list["_Circuit"]:
    gauges = list(dict.fromkeys(train.gauge for train in run.trains))
    try:
        network = Network(run)
        graphs = {gauge: _explore(network, gauge, watch) for gauge in gauges}
    except TooLargeError:
        network = Network(run, fine=True)
        graphs = {gauge: _explore(network, gauge, watch) for gauge in gauges}
    shared: _Users = defaultdict(list)
    circuits = [_Circuit(model, network, t, *graphs[t.gauge], shared, watch) for t in run.trains]
    _use_once(model, shared, watch)
    for train in dict.fromkeys(run.trains):
        for one, other in pairwise(circuit for circuit in circuits if circuit.train == train):
            model.add(one.revenue >= other.revenue)
    model.maximize(_sum([circuit.revenue for circuit in circuits]))
    return circuits


def _explore(network: Network, gauge: str, watch: Watch) -> tuple[list[Node], list[Leg]]:
    """The nodes that routes could visit, and the legs between them in both directions."""
    nodes = list(network.stations)
    seen = set(nodes)
    for node in nodes:
        watch.keep_time()
        if node.passage != "forbidden":
            for leg in network.legs(node, gauge):
                if leg.target not in seen:
                    seen.add(leg.target)
                    nodes.append(leg.target)
        if node.stop is None and (back := network.reverse(node)) not in seen:
            seen.add(back)
            nodes.append(back)
    legs = []
    for node in nodes:
        watch.keep_time()
        legs += [leg for leg in network.legs(node, gauge) if leg.target in seen]
    return nodes, legs


class _Circuit:
    """One train's variables and constraints. What trains compete for is added to `shared`."""

    def __init__(
        self,
        model: cp_model.CpModel,
        network: Network,
        train: Train,
        nodes: Sequence[Node],
        legs: Sequence[Leg],
        shared: _Users,
        watch: Watch,
    ) -> None:
        self._watch = watch
        self.train = train
        self._model = model
        self._network = network
        self._shared = shared
        self._runs = self._flag()
        self._legs = [(leg, self._flag()) for leg in legs]
        self._visits = {node: self._flag() for node in nodes}
        self._starts = {node: self._flag() for node in nodes if node.may_end}
        self._ends = {node: self._flag() for node in self._starts}
        self._bonuses = {bonus: self._flag() for bonus in network.run.bonuses}
        self._join_up()
        self._claim_track()
        self.revenue = self._earn({node: self._call_at(node) for node in nodes if node.stop})

    def route(self, solver: cp_model.CpSolver) -> Route | None:
        """The train's route in the solver's answer, or None if it is idle."""
        nodes = [node for node, starts in self._starts.items() if solver.value(starts)]
        if not nodes:
            return None
        leaving = {leg.origin: leg for leg, used in self._legs if solver.value(used)}
        pieces: list[PieceId] = []
        while leg := leaving.get(nodes[-1]):
            nodes.append(leg.target)
            pieces += leg.pieces
        taken = frozenset(b for b, flag in self._bonuses.items() if b.once and solver.value(flag))
        return Scorer(self._network.run, self.train).route(line_through(nodes, pieces), taken)

    def _flag(self) -> cp_model.IntVar:
        self._watch.keep_time()
        return self._model.new_bool_var("")

    def _join_up(self) -> None:
        model = self._model
        number = {node: index for index, node in enumerate(self._visits, _DEPOT + 1)}
        arcs: list[cp_model.ArcT] = [(_DEPOT, _DEPOT, ~self._runs)]
        arcs += [(number[leg.origin], number[leg.target], used) for leg, used in self._legs]
        for node, visits in self._visits.items():
            arcs.append((number[node], number[node], ~visits))
            model.add_implication(visits, self._runs)
        local = self.train.local or self._network.run.rules.route_min_stops == 1
        for node, starts in self._starts.items():
            arcs += [(_DEPOT, number[node], starts), (number[node], _DEPOT, self._ends[node])]
            if not (local and node.station):
                model.add(starts + self._ends[node] <= self._visits[node])
        model.add_circuit(arcs)
        # A route is the same in both directions, so only one of them is searched.
        first = _sum([number[node] * starts for node, starts in self._starts.items()])
        model.add(first <= _sum([number[node] * ends for node, ends in self._ends.items()]))

    def _claim_track(self) -> None:
        for leg, used in self._legs:
            self._watch.keep_time()
            for bit in _bits(leg.track):
                self._shared[bit].append(used)
            if leg.first_only:
                self._model.add(used <= self._starts.get(leg.origin, 0))
            if leg.last_only:
                self._model.add(used <= self._ends.get(leg.target, 0))
        claims: _Users = defaultdict(list)
        for node, visits in self._visits.items():
            for bit in _bits(node.claims):
                claims[bit].append(visits)
        _use_once(self._model, claims, self._watch)

    def _call_at(self, node: Node) -> cp_model.LinearExprT:
        """Limits passage through a stop; is 1 when the stop counts towards the train's length."""
        visits = self._visits[node]
        if node.passage == "allowed":
            return visits
        at_end = self._starts.get(node, 0) + self._ends.get(node, 0)
        if node.passage == "unpaid":
            return at_end
        if node.passage == "once":
            self._shared[self._network.shared_bit("passage")].append(visits - at_end)
        else:
            self._model.add(visits == at_end)
        return visits

    def _earn(self, calls: dict[Node, cp_model.LinearExprT]) -> cp_model.LinearExprT:
        model, limits, board = self._model, limits_of(self.train), self._network.run.board
        paid: dict[Node, cp_model.LinearExprT] = {}
        values = []
        for node, call in calls.items():
            if node.stop and node.stop.kind in limits.payable:
                paid[node] = call if limits.pays_all else self._flag()
                model.add(paid[node] <= call)
                values.append(node.stop.value(board.colors, self.train.name) * paid[node])
        self._cap(limits.visit.caps, calls)
        self._cap(limits.pay.caps, paid)
        model.add(_sum([flag for node, flag in paid.items() if node.station]) >= self._runs)
        bonuses = [self._bonus(bonus, paid) for bonus in self._bonuses]
        return _sum(values) * self.train.multiplier + _sum(bonuses)

    def _cap(self, caps: Sequence[Cap], flags: dict[Node, cp_model.LinearExprT]) -> None:
        for kinds, most in caps:
            counted = [
                flag for node, flag in flags.items() if node.stop and node.stop.kind in kinds
            ]
            if BORDER in kinds:
                counted = [leg.borders * used for leg, used in self._legs]
            self._model.add(_sum(counted) <= most)

    def _bonus(self, bonus: Bonus, paid: dict[Node, cp_model.LinearExprT]) -> cp_model.LinearExprT:
        takes = self._bonuses[bonus]
        for area in bonus.areas:
            self._model.add(takes <= _sum([flag for node, flag in paid.items() if node.id in area]))
        if bonus.once:
            self._shared[self._network.shared_bit(bonus)].append(takes)
        return bonus.amount * takes


def _bits(bits: int) -> Iterator[int]:
    while bits:
        yield (lowest := bits & -bits)
        bits ^= lowest


def _use_once(model: cp_model.CpModel, users: _Users, watch: Watch) -> None:
    for flags in users.values():
        watch.keep_time()
        if len(flags) > 1:
            model.add(_sum(flags) <= 1)


def _solver(watch: Watch) -> cp_model.CpSolver:
    solver = cp_model.CpSolver()
    # One worker searches in the same order on every machine.
    solver.parameters.num_workers = 1
    solver.parameters.linearization_level = 2
    # Measured on the largest boards, these cost more time than they save.
    solver.parameters.cp_model_presolve = False
    solver.parameters.cp_model_probing_level = 0
    solver.parameters.symmetry_level = 0
    solver.parameters.catch_sigint_signal = False
    if (seconds := watch.remaining()) is not None:
        solver.parameters.max_time_in_seconds = seconds
    return solver


class _Reporter(cp_model.CpSolverSolutionCallback):
    def __init__(self, watch: Watch) -> None:
        super().__init__()
        self._watch = watch

    def on_solution_callback(self) -> None:
        self._watch.found = max(self._watch.found, round(self.objective_value))
        bound = round(self.best_objective_bound)
        self._watch.bound = min(self._watch.bound or bound, bound)


def _solve(solver: cp_model.CpSolver, model: cp_model.CpModel, watch: Watch) -> object:
    """Solves in a second thread, so that this one can report progress and be interrupted."""
    with ThreadPoolExecutor(max_workers=1) as pool:
        status = pool.submit(solver.solve, model, _Reporter(watch))
        try:
            while not wait([status], _POLL_SECONDS).done:
                watch.report()
        finally:
            while not status.done():
                solver.stop_search()
                wait([status], _POLL_SECONDS)
        return status.result()
