"""Briefs a player who knows one title on the differences of another, in one page."""

from rules18xx.compiler.problems import usage_error
from rules18xx.operations.inputs import RulesetLike, as_ruleset
from rules18xx.reports.compare.brief import MOST_TITLES, Brief, make_brief
from rules18xx.reports.compare.comparison import compare_rules


def brief(*specs: RulesetLike, players: int | None = None) -> Brief:
    """The first ruleset is the one that the player knows."""
    if not 2 <= len(specs) <= MOST_TITLES:
        message = f"a brief takes two to {MOST_TITLES} rulesets: the one you know comes first"
        raise usage_error(message)
    return make_brief(compare_rules([as_ruleset(spec, players) for spec in specs], witnesses=False))
