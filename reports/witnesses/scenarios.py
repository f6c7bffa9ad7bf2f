"""Finds a witness among scenarios. Most titles have no game, so the engine is imported late."""

from collections.abc import Sequence

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.reports.witnesses.witness import Witness


def find_scenario(
    key: str, one: Ruleset, other: Ruleset, shown: Sequence[Ruleset]
) -> Witness | None:
    """A scenario that passes under `one` and fails under `other`, because of the rule `key`."""
    if "rounds" not in one.rules or "rounds" not in other.rules:
        return None
    from rules18xx.reports.witnesses.trials import search

    return search(key, one, other, shown)
