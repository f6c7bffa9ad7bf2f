"""Builds the limit on trains from the bank."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.train_rationing import Rationing


@mechanic("bank_trains_per_turn")
def rationing(terms: Terms) -> Iterator[object]:
    if terms.says("bank_trains_per_turn", "unlimited"):
        return
    if rule := terms.part("bank_trains_per_turn"):
        yield rule.into(Rationing, until=rule.moment("until"))
