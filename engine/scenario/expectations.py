"""Holds what a scenario expects against the facts."""

from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from rules18xx.engine.game.facts import NONE
from rules18xx.engine.scenario.faults import Data, KeyPath, named

# The mappings whose keys are the title's or the scenario's own names, and what each names.
_NAMES = {
    "players": "player",
    "corporations": "corporation",
    "shares": "corporation",
    "hexes": "hex",
    "bank_trains": "pile of trains",
}
_IN_ANY_ORDER = (
    "trains",
    "obsolete",
    "pool_trains",
    "stations",
    "neutral_stations",
    "privates",
    "markers",
    "rights",
)
_TRUE_FOR_ANY_REASON = (("end",), ("refused",))


class Mismatch(NamedTuple):
    """`path` leads to the expectation from `then`."""

    path: KeyPath
    expected: Any
    actual: Any


def mismatches(expected: Data, facts: Data, path: KeyPath = ()) -> Iterator[Mismatch]:
    """Each expectation that fails. Raises ScenarioError at a name that the facts lack."""
    about_rules = path[:1] == ("rules",)
    for key, wanted in expected.items():
        at = (*path, key)
        if len(path) % 2 and path[-1] in _NAMES and not about_rules:
            named(facts, key, _NAMES[str(path[-1])], "then", *at)
        actual = NONE if facts.get(key) is None else facts[key]
        if wanted and isinstance(wanted, Mapping) and isinstance(actual, Mapping):
            yield from mismatches(wanted, actual, at)
        elif key in _IN_ANY_ORDER and isinstance(actual, list) and not about_rules:
            if key == "stations":
                # A station is told by its hex, unless its city is asked for too.
                actual = [each if each in wanted else each.partition(".")[0] for each in actual]
            if sorted(wanted) != sorted(actual):
                yield Mismatch(at, wanted, actual)
        elif wanted != actual and not (at in _TRUE_FOR_ANY_REASON and wanted is True and actual):
            yield Mismatch(at, wanted, actual)
