"""What a witness is, and the test that every kind must pass."""

import json
import shlex
from collections.abc import Callable, Iterable
from typing import Any, Literal, TypeVar

from rules18xx.engine.frozen import frozen
from rules18xx.reports.exhibits.exhibit import Exhibit

_Case = TypeVar("_Case")


@frozen
class Witness:
    """A small case that the two rulesets in `between` play differently because of one rule.

    `case` is plain data that `order`, `routes` or `test` reads.
    """

    kind: Literal["round", "position", "scenario"]
    case: dict[str, Any]
    between: tuple[str, str]
    exhibit: Exhibit

    @property
    def commands(self) -> list[str]:
        """What runs the case under each ruleset, once it is saved as case.json."""
        command = {"round": "order", "position": "routes", "scenario": "test"}[self.kind]
        return [f"rules18xx {command} case.json --title {shlex.quote(s)}" for s in self.between]

    @property
    def case_text(self) -> str:
        return json.dumps(self.case)

    def to_json(self) -> dict[str, object]:
        outcomes = [outcome.to_json() for outcome in self.exhibit.outcomes]
        return {"kind": self.kind, "case": self.case, "between": self.between, "outcomes": outcomes}


def parts(first: object, second: object, swapped: object) -> bool:
    """Whether two outcomes differ, and swapping the one rule into the first changes it too.

    None stands for a case that a ruleset cannot play.
    """
    return None not in (first, second, swapped) and first not in (second, swapped)


def shrunk(
    case: _Case, smaller: Callable[[_Case], Iterable[_Case]], holds: Callable[[_Case], bool]
) -> _Case:
    """The case cut down one step at a time, for as long as it still `holds`."""
    while (next_case := next(filter(holds, smaller(case)), None)) is not None:
        case = next_case
    return case
