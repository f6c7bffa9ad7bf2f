"""Builds the owning and giving back of cars."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, mechanic, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.cars import RULE, CarOwnership, ReturnCar


@mechanic(RULE)
def car_ownership(terms: Terms) -> Iterator[object]:
    has_cars = any("car" in train for train in terms.ruleset.get("trains", {}).values())
    if rule := terms.only_if(has_cars, "no train is a car").part(RULE):
        yield CarOwnership(rule.number("most"), rule.flag("traded"))


def _returns_cars(terms: Terms) -> bool:
    return terms.is_a(dict, "train_return") and terms.says("train_return.trains", "cars")


@step("return_car", IN_OPERATING_TURN, follows=lambda t: "dividend" if _returns_cars(t) else None)
def return_car(terms: Terms) -> Step | None:
    return ReturnCar() if _returns_cars(terms) else None
