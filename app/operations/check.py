"""Validates rulesets and the other files that users write."""

import os
from collections.abc import Iterable

from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.checks import find_problems
from rules18xx.compiler.checks.file_kinds import files_in, sort_of
from rules18xx.compiler.problems import Problem
from rules18xx.engine.frozen import frozen


@frozen
class CheckResult:
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        """Whether there is no error. Warnings and notes do not count."""
        return all(problem.severity != "error" for problem in self.problems)

    def to_json(self) -> dict[str, object]:
        return {"ok": self.ok, "problems": [problem.to_json() for problem in self.problems]}


def check(*specs: str | os.PathLike[str], players: int | None = None) -> CheckResult:
    """Every problem in each SPEC, file or folder. Only one that names nothing readable raises.

    A file may also hold scenarios, rounds, positions or a game.
    """
    found = (problem for spec in specs for problem in _problems(os.fspath(spec), players))
    return CheckResult(tuple(dict.fromkeys(found)))


def _problems(spec: str, players: int | None) -> Iterable[Problem]:
    if not os.path.exists(spec) or (os.path.basename(spec) == spec and Catalogue().title(spec)):
        return find_problems(spec, players)
    if os.path.isdir(spec):
        return [problem for file in files_in(spec) for problem in _problems(file, players)]
    # A pipe can be read only once, which leaves no chance to look at it first.
    sort = sort_of(spec) if os.path.isfile(spec) else "ruleset"
    if sort in ("ruleset", "part"):
        return find_problems(spec, players)
    from rules18xx.operations.check_cases import case_problems

    return case_problems(spec, sort, players)
