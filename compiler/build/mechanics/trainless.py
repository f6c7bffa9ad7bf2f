"""Builds what befalls a company that is left without a train."""

from collections.abc import Iterator

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.forced_train import ForcedTrain
from rules18xx.engine.mechanics.operating.trainless import RULE, Failure, Insolvency, TrainlessDrop


def trainless(terms: Terms, duty: ForcedTrain) -> Iterator[object]:
    # Where the national railway takes a company with no train, that is how it fails.
    is_taken = terms.ruleset.get(RULE) == "nationalised"
    if terms.says(RULE, "price_drop"):
        yield TrainlessDrop(terms.number("trainless_drop"))
    if terms.says(RULE, "insolvent"):
        yield Insolvency()
    elif terms.says(RULE, "bankrupt"):
        yield Failure(RULE, None)
    elif duty.lapses and terms.says("bankruptcy", "company_fails") and not is_taken:
        yield Failure("bankruptcy", duty)
