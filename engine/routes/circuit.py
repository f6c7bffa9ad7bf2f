"""Boards with too many routes to list: each train is a circuit in a CP-SAT model.

A train's circuit leaves a depot for its first stop and returns to it from its last.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor, wait
from itertools import pairwise

from ortools.sat.python import cp_model

from rules18xx.engine.routes.circuit_bonuses import Expr
from rules18xx.engine.routes.circuit_earnings import Earnings, Moves
from rules18xx.engine.routes.model import PieceId, Route, Run, Train
from rules18xx.engine.routes.network import Leg, Network, Node, TooLargeError, line_through
from rules18xx.engine.routes.scoring import Scorer, points_of
from rules18xx.engine.routes.watch import Watch

_DEPOT = 0
_POLL_SECONDS = 0.1

_Users = defaultdict[int, list[Expr]]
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
    best = max(known, routes, key=lambda routes: points_of(routes, watch.weight))
    return best, min(bound, round(solver.best_objective_bound))


def _build(model: cp_model.CpModel, run: Run, watch: Watch) -> list["_Circuit"]:
    try:
        network = Network(run)
        graphs = {train: _explore(network, train, watch) for train in run.trains}
    except TooLargeError:
        network = Network(run, fine=True)
        graphs = {train: _explore(network, train, watch) for train in run.trains}
    shared: _Users = defaultdict(list)
    circuits = [_Circuit(model, network, t, *graphs[t], shared, watch) for t in run.trains]
    _use_once(model, shared, watch)
    for train in dict.fromkeys(run.trains):
        for one, other in pairwise(circuit for circuit in circuits if circuit.train == train):
            model.add(one.revenue >= other.revenue)
    model.maximize(_sum([circuit.revenue for circuit in circuits]))
    return circuits


def _explore(network: Network, train: Train, watch: Watch) -> tuple[list[Node], list[Leg]]:
    """The nodes that routes could visit, and the legs between them in both directions."""
    nodes = list(network.stations)
    seen = set(nodes)
    for node in nodes:
        watch.keep_time()
        if node.station or node.passage != "forbidden":
            for leg in network.legs(node, train):
                if leg.target not in seen:
                    seen.add(leg.target)
                    nodes.append(leg.target)
        if node.stop is None and (back := network.reverse(node)) not in seen:
            seen.add(back)
            nodes.append(back)
    legs = []
    for node in nodes:
        watch.keep_time()
        legs += [leg for leg in network.legs(node, train) if leg.target in seen]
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
        self._join_up()
        self._claim_track()
        calls = {node: self._call_at(node) for node in nodes if node.stop}
        moves = Moves(self._runs, self._legs, self._visits, calls, self._starts, self._ends)
        self._earnings = Earnings(model, network, train, moves)
        self.revenue = self._earnings.points(watch.weight)
        for index, takes in self._earnings.once.items():
            shared[network.common_bit(index)].append(takes)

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
        network = self._network
        scorer = Scorer(network.run, self.train, network.places, self._watch.weight)
        taken = frozenset(i for i, flag in self._earnings.once.items() if solver.value(flag))
        return scorer.route(line_through(nodes, pieces), taken)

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
        if self._network.enters_once:
            for node, starts in self._starts.items():
                claims[self._network.hex_bit(node.hex)].append(starts)
            for leg, used in self._legs:
                for bit in _bits(self._network.entered(leg)):
                    claims[bit].append(used)
        _use_once(self._model, claims, self._watch)

    def _call_at(self, node: Node) -> Expr:
        """Limits passage through a stop; is 1 when the stop counts towards the train's length."""
        network, visits = self._network, self._visits[node]
        call: Expr = visits
        at_end = self._starts.get(node, 0) + self._ends.get(node, 0)
        if node.passage == "unpaid":
            call = at_end
        elif node.passage == "once":
            self._shared[network.common_bit("passage")].append(visits - at_end)
        elif node.passage == "forbidden":
            self._model.add(visits <= at_end)
        if network.places.has(self.train.avoids, node.id):
            self._model.add(visits == 0)
        if network.places.has(self.train.exclusive, node.id):
            self._shared[network.common_bit(("exclusive", node.id))].append(call)
        return call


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
