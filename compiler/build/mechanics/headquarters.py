"""Builds the headquarters of merged companies."""

from rules18xx.compiler.build.mechanics.stations import station_rules
from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.companies.headquarters import HeadquartersIncome, HeadquartersRules


def headquarters_rules(terms: Terms) -> HeadquartersRules | None:
    if (rule := terms.part("headquarters")) is None:
        return None
    return rule.into(
        HeadquartersRules,
        kind=terms.name("merger_round.into"),
        zoning_ahead=rule.number("zoning_ahead", any=None),
    )


@step("headquarters", IN_OPERATING_TURN, runs="headquarters")
def headquarters(terms: Terms) -> Step | None:
    """A headquarters pays its income. The `station` step places one."""
    # None where there are no headquarters, so that an option need not restate the rounds.
    rules = headquarters_rules(terms)
    return None if rules is None else HeadquartersIncome(rules, station_rules(terms))
