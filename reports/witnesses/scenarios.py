"""Finds a witness among scenarios. A brief needs none, so the engine is imported late."""

from collections.abc import Sequence

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.reports.witnesses.witness import Witness


def find_scenario(
    key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset]
) -> Witness | None:
    """A scenario that passes under `one` and fails under `other`, because of the rule `key`."""
    from rules18xx.reports.witnesses.trials import search

    return search(key, one, other, shown)
