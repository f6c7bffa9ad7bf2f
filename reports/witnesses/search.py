"""Asks each kind of search in turn for a witness to one rule."""

from collections.abc import Callable, Sequence

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.reports.witnesses.positions import find_position
from rules18xx.reports.witnesses.rounds import find_round
from rules18xx.reports.witnesses.scenarios import find_scenario
from rules18xx.reports.witnesses.witness import Witness

# Takes the rule key, the two rulesets to part, and all the rulesets to show the case under.
Search = Callable[[str, Ruleset, Ruleset, Sequence[Ruleset]], Witness | None]

_SEARCHES: tuple[Search, ...] = (find_round, find_position, find_scenario)


def find_witness(
    key: str, pairs: Sequence[tuple[Ruleset, Ruleset]], shown: Sequence[Ruleset]
) -> Witness | None:
    """The first witness found for any of the pairs that differ on `key`."""
    found = (search(key, one, other, shown) for one, other in pairs for search in _SEARCHES)
    return next(filter(None, found), None)
