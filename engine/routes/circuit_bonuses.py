"""The bonuses of one train's circuit, as constraints of the CP-SAT model."""

from collections.abc import Mapping, Sequence

from ortools.sat.python import cp_model

from rules18xx.engine.routes.bonuses import most_worth
from rules18xx.engine.routes.model import Area, Bonus, Train
from rules18xx.engine.routes.places import Call

Expr = cp_model.LinearExpr | int
# For each call, an expression that is 1 when the route makes it.
Flags = Mapping[Call, Expr]

_sum = cp_model.LinearExpr.sum


def count_in(area: Area, flags: Flags) -> Expr:
    """How many of the calls made lie in the area."""
    return _sum([flag for call, flag in flags.items() if area & call.names])


def needs_of_ends(areas: Sequence[Area], ends: Flags) -> list[tuple[Expr, int]]:
    """Counts, each with the least that it must be, for each area to have an end to itself."""
    needs = [(count_in(area, ends), 1) for area in areas]
    return [*needs, (count_in(areas[0] | areas[1], ends), 2)] if len(areas) == 2 else needs


class BonusModel:
    """`calls` holds the flags that each `on` of a bonus reads. `runs` is 0 for an idle train."""

    def __init__(
        self, model: cp_model.CpModel, train: Train, runs: Expr, calls: Mapping[str, Flags]
    ) -> None:
        self._model = model
        self._train = train
        self._runs = runs
        self._calls = calls

    def worth(self, bonus: Bonus, takes: cp_model.IntVar) -> Expr:
        """What the bonus pays, with `takes` 1 only on a route that earns it."""
        model = self._model
        self._earn(bonus, takes)
        factor = self._train.multiplier if bonus.multiplied else 1
        most = most_worth(bonus, self._train, [*self._calls["visited"]])
        amount = self._amount(bonus, most)
        if isinstance(amount, int):
            return amount * factor * takes
        worth = model.new_int_var(-most if bonus.can_cost else 0, most, "")
        model.add(worth <= most * takes)
        if bonus.can_cost:
            model.add(worth == amount).only_enforce_if(takes)
            model.add(worth == 0).only_enforce_if(~takes)
        else:
            model.add(worth <= amount)
        return factor * worth

    def _earn(self, bonus: Bonus, takes: cp_model.IntVar) -> None:
        model, flags = self._model, self._calls[bonus.on]
        if bonus.on == "ends":
            needs = needs_of_ends(bonus.areas, flags)
        else:
            needs = [(count_in(area, flags), bonus.stops) for area in bonus.areas]
        needs.append((self._runs, 1))
        for count, least in needs:
            model.add(least * takes <= count)
        if bonus.can_cost and not bonus.once:
            unmet = [model.new_bool_var("") for _ in needs]
            for (count, least), flag in zip(needs, unmet, strict=True):
                model.add(count < least).only_enforce_if(flag)
            model.add_bool_or([takes, *unmet])

    def _amount(self, bonus: Bonus, most: int) -> Expr:
        model, flags = self._model, self._calls[bonus.on]
        amount: Expr = bonus.amount
        if bonus.amounts:
            amount += _sum([bonus.amount_at(call.names) * flag for call, flag in flags.items()])
        if bonus.again:
            amount += self._again(bonus, most)
        if bonus.per:
            among = self._calls["counted"] if bonus.on == "ends" else flags
            count = count_in(bonus.per, among)
            if isinstance(amount, int):
                amount *= count
            else:
                factors = [self._variable(amount, most), self._variable(count, len(among))]
                amount = model.new_int_var(-most, most, "")
                model.add_multiplication_equality(amount, factors)
        if bonus.most is None:
            return amount
        capped = model.new_int_var(-most, most, "")
        model.add_min_equality(capped, [amount, bonus.most])
        return capped

    def _again(self, bonus: Bonus, most: int) -> Expr:
        """The value of the stops that are repeated. The solver is left to make it high."""
        model = self._model
        flags = {c: flag for c, flag in self._calls[bonus.on].items() if bonus.again & c.names}
        if bonus.on != "ends":
            chosen = {call: model.new_bool_var("") for call in flags}
            for call, flag in flags.items():
                model.add(chosen[call] <= flag)
            model.add_at_most_one(chosen.values())
            flags = dict(chosen)
        again = model.new_int_var(0, most, "")
        model.add(again * bonus.divisor <= _sum([c.value * flag for c, flag in flags.items()]))
        return again

    def _variable(self, value: Expr, most: int) -> cp_model.IntVar:
        variable = self._model.new_int_var(-most, most, "")
        self._model.add(variable == value)
        return variable
