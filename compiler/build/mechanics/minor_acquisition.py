"""Builds the form of `acquisition` in which a major buys a minor in its operating turn."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.minor_acquisition import RULE, AcquireMinors


@step("acquire_minor", IN_OPERATING_TURN)
def acquire_minor(terms: Terms) -> Step | None:
    """A major buys a minor."""
    if not (terms.is_a(dict, RULE) and terms.says(f"{RULE}.price", "twice_price")):
        return None
    rule = terms.at(RULE)
    rule.word("target", "minor"), rule.word("by", "purchase"), rule.word("when", "operating_turn")
    if terms.is_a(dict, "company_purchases"):
        terms.says("company_purchases.companies", True)
    if terms.ruleset.get("certificates", {}).get("minor", {}).get("price_multiple") != 2:
        rule.mistake('this needs a kind of company named minor, with "price_multiple: 2"', "price")

    def moment(field: str) -> Moment | None:
        return Moment(phase=rule.name(field)) if rule.has(field) else None

    return AcquireMinors(
        connected=rule.flag("connected"),
        once=rule.choice("per_turn", {1: True, "unlimited": False}),
        after_turns=rule.value("after_turns") or 0,
        first_turn=not rule.has("first_turn") or rule.flag("first_turn"),
        start=moment("from_phase"),
        until=moment("until_phase"),
        unsold_price=rule.value("unsold_minor_price"),
        unsold_from=moment("unsold_minor_from_phase"),
    )
