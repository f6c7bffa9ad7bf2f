"""Validates rulesets, and finds their conflicts and open ties."""

import os
from dataclasses import dataclass

from rules18xx.compiler.checks import find_problems
from rules18xx.compiler.problems import Problem


@dataclass(frozen=True, slots=True)
class CheckResult:
    problems: tuple[Problem, ...]

    @property
    def ok(self) -> bool:
        """Whether there is no error. Warnings and notes do not count."""
        return all(problem.severity != "error" for problem in self.problems)

    def to_json(self) -> dict[str, object]:
        return {"ok": self.ok, "problems": [problem.to_json() for problem in self.problems]}


def check(*specs: str | os.PathLike[str], players: int | None = None) -> CheckResult:
    """Every problem in each SPEC. Only a SPEC that names nothing readable raises."""
    found = (problem for spec in specs for problem in find_problems(spec, players))
    return CheckResult(tuple(dict.fromkeys(found)))
