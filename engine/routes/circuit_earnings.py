"""What one train's circuit may count and what it earns, as constraints of the CP-SAT model."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ortools.sat.python import cp_model

from rules18xx.engine.routes.bonuses import passing
from rules18xx.engine.routes.circuit_bonuses import BonusModel, Expr, Flags, needs_of_ends
from rules18xx.engine.routes.limits import BORDER, limits_of
from rules18xx.engine.routes.model import Train
from rules18xx.engine.routes.network import Leg, Network, Node

_sum = cp_model.LinearExpr.sum


class Moves(NamedTuple):
    """A circuit's variables. A stop that is visited is one of the `calls` unless it is skipped."""

    runs: cp_model.IntVar
    legs: Sequence[tuple[Leg, cp_model.IntVar]]
    visits: Mapping[Node, cp_model.IntVar]
    calls: Mapping[Node, Expr]
    starts: Mapping[Node, cp_model.IntVar]
    ends: Mapping[Node, cp_model.IntVar]


class Earnings:
    """`once` holds the flag of each once-only bonus, by its index."""

    def __init__(
        self, model: cp_model.CpModel, network: Network, train: Train, moves: Moves
    ) -> None:
        self.once: dict[int, cp_model.IntVar] = {}
        self._model = model
        self._network = network
        self._train = train
        self._moves = moves
        self._limits = limits_of(train)
        calls = network.places.calls(train, [node.id for node in moves.calls])
        self._calls = dict(zip(moves.calls, calls, strict=True))
        self._bonuses = {i: b for i, b in enumerate(network.run.bonuses) if b.is_for(train)}

    def points(self, weight: int) -> Expr:
        """Adds the constraints, and returns the revenue times `weight` plus the subsidies."""
        moves, calls = self._moves, self._calls
        self._limit_visits()
        counted = {calls[node]: flag for node, flag in self._count().items()}
        reads_ends = self._train.ends or any(b.on == "ends" for b in self._bonuses.values())
        flags: dict[str, Flags] = {
            "counted": counted,
            "visited": {calls[node]: flag for node, flag in moves.calls.items()},
            "ends": {calls[node]: self._is_end(node) for node in moves.starts if reads_ends},
            "passed": {
                passing(name): self._passes(name) for name in sorted(self._network.borders_of)
            },
        }
        self._keep_to_places(flags["visited"], flags["ends"])
        points = [call.value * call.factor * weight * flag for call, flag in counted.items()]
        bonus_model = BonusModel(self._model, self._train, moves.runs, flags)
        namesakes: dict[str, list[cp_model.IntVar]] = {}
        for index, bonus in self._bonuses.items():
            takes = self._model.new_bool_var("")
            points.append(bonus_model.worth(bonus, takes) * (1 if bonus.subsidy else weight))
            if bonus.once:
                self.once[index] = takes
                namesakes.setdefault(bonus.name, []).append(takes)
        for alike in namesakes.values():
            self._model.add_at_most_one(alike)
        return _sum(points)

    def _limit_visits(self) -> None:
        used: list[Expr]
        for kinds, most in self._limits.visit.caps:
            if BORDER in kinds:
                used = [leg.borders * flag for leg, flag in self._moves.legs]
            else:
                used = [
                    node.stop.visit_cost * flag
                    for node, flag in self._moves.calls.items()
                    if node.stop and node.stop.kind in kinds
                ]
            self._model.add(_sum(used) <= most)

    def _count(self) -> dict[Node, Expr]:
        """For each stop that can pay, a flag that is 1 when it is counted."""
        model, limits, places = self._model, self._limits, self._network.places
        paid: dict[Node, Expr] = {}
        optional = {}
        for node, flag in self._moves.calls.items():
            if node.stop and self._calls[node].payable:
                paid[node] = flag
                is_sure = limits.pays_all or places.has(self._train.always_counts, node.id)
                if node.stop.visit_cost and not is_sure:
                    paid[node], optional[node] = model.new_bool_var(""), node.stop.kind
                    model.add(paid[node] <= flag)
        loads = [
            _sum(
                [
                    f
                    for n, f in paid.items()
                    if n.stop and n.stop.visit_cost and n.stop.kind in kinds
                ]
            )
            for kinds, _ in limits.pay.caps
        ]
        for load, (_, most) in zip(loads, limits.pay.caps, strict=True):
            model.add(load <= most)
        if any(bonus.can_cost for bonus in self._bonuses.values()):
            # A train may not leave out a stop that it has room for, to dodge a penalty.
            full = {cap: model.new_bool_var("") for cap in limits.pay.caps}
            for load, cap in zip(loads, full, strict=True):
                model.add(load >= cap.most * full[cap])
            for node, kind in optional.items():
                excuses = _sum([flag for cap, flag in full.items() if kind in cap.kinds])
                model.add(self._moves.calls[node] <= paid[node] + excuses)
        model.add(_sum([flag for node, flag in paid.items() if node.station]) >= self._moves.runs)
        return paid

    def _keep_to_places(self, visited: Flags, ends: Flags) -> None:
        model, runs, rules = self._model, self._moves.runs, self._network.run.rules
        if rules.places.minor or rules.places.paired:
            making = [
                f for call, f in visited.items() if self._network.places.makes_route(call.stop)
            ]
            model.add(_sum(making) >= (1 if self._train.local else rules.route_min_stops) * runs)
        for first, second in rules.places.paired:
            beyond = _sum([flag for call, flag in visited.items() if call.stop[0] == second])
            for call, flag in visited.items():
                if call.stop[0] == first:
                    model.add(flag <= beyond)
        for count, least in needs_of_ends(self._train.ends, ends):
            model.add(count >= least * runs)

    def _is_end(self, node: Node) -> Expr:
        start, end = self._moves.starts[node], self._moves.ends[node]
        is_local = self._train.local or self._network.run.rules.route_min_stops == 1
        return self._any([start, end]) if is_local and node.station else start + end

    def _passes(self, name: str) -> Expr:
        borders = self._network.borders_of[name]
        flags = [flag for leg, flag in self._moves.legs if leg.track & borders]
        return self._any(flags + [f for node, f in self._moves.visits.items() if node.hex == name])

    def _any(self, flags: Sequence[cp_model.IntVar]) -> Expr:
        flag = self._model.new_bool_var("")
        self._model.add(flag <= _sum(flags))
        for each in flags:
            self._model.add_implication(each, flag)
        return flag
