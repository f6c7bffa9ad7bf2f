"""Builds the operating-order policy of a ruleset."""

from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.ruleset.worded import refuse_words
from rules18xx.engine.order import RANKINGS, TIE_BREAKS, Group, OrderPolicy

KEY = "operating_order"


def build_order(ruleset: Ruleset) -> OrderPolicy:
    refuse_words(ruleset, [KEY])
    rule = ruleset.need(KEY)
    placed: set[str] = set()
    for index, group in enumerate(rule["groups"]):
        kinds = {kind.lower() for kind in group["kinds"]} or {"every other kind"}
        if repeated := sorted(kinds & placed):
            message = f"two groups both take {repeated[0]}"
            raise InputError(ruleset.problem(KEY, "groups", index, message=message))
        placed |= kinds
    return OrderPolicy(
        groups=tuple(
            Group(tuple(kind.lower() for kind in group["kinds"]), RANKINGS.get(group["by"]))
            for group in rule["groups"]
        ),
        ties=tuple(TIE_BREAKS[name] for name in rule["ties"]),
        resort=rule["resort"],
        first_round=rule["first_round"],
        first_after_floating=tuple(rule["first_after_floating"]),
        one_company_per_price=rule["one_company_per_price"],
    )


def order_assumptions(ruleset: Ruleset) -> tuple[str, ...]:
    """Each part of the order that is a reading rather than a stated rule."""
    notes = (origin.note or "The order is assumed." for origin in ruleset.rules[KEY].assumptions)
    return tuple(dict.fromkeys(notes))
