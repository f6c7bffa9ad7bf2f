"""What running scenarios gives, and how a failure is explained."""

import json
from dataclasses import asdict
from typing import Any

from rules18xx.compiler.problems import Problem
from rules18xx.engine.frozen import frozen

_MOST_REASONS_SHOWN = 30


@frozen
class Unmet:
    """An expectation that failed. `what` is its place, such as `players.Ann.cash` or `move 2`."""

    what: str
    expected: Any
    actual: Any
    line: int


@frozen
class ScenarioResult:
    """`problems` kept the scenario from running. `reasons` is the engine's account of the run."""

    name: str
    file: str
    line: int
    title: str | None = None
    unmet: tuple[Unmet, ...] = ()
    reasons: tuple[str, ...] = ()
    problems: tuple[Problem, ...] = ()

    @property
    def ok(self) -> bool:
        return not (self.unmet or self.problems)

    def explain(self) -> str:
        """Why it failed: what was expected, what happened, and the engine's reasons."""
        lines = [str(problem) for problem in self.problems]
        for each in self.unmet:
            expected, actual = _shown(each.expected), _shown(each.actual)
            place = f"{self.file}:{each.line}: {each.what}"
            lines.append(f"{place}: expected {expected}, actual {actual}")
        if self.unmet and self.reasons:
            cut = len(self.reasons) > _MOST_REASONS_SHOWN
            lines.append(f"The engine's {'last ' * cut}reasons, under {self.title}:")
            lines += [f"  {reason}" for reason in self.reasons[-_MOST_REASONS_SHOWN:]]
        return "\n".join(lines)

    def to_json(self) -> dict[str, object]:
        return {
            **{key: getattr(self, key) for key in ("name", "file", "line", "title", "ok")},
            "unmet": [asdict(each) for each in self.unmet],
            "reasons": list(self.reasons),
            "problems": [problem.to_json() for problem in self.problems],
        }


@frozen
class ScenariosResult:
    """A scenario that cannot be run counts as failed."""

    scenarios: tuple[ScenarioResult, ...]

    @property
    def passed(self) -> int:
        return sum(scenario.ok for scenario in self.scenarios)

    @property
    def failed(self) -> int:
        return len(self.scenarios) - self.passed

    def to_json(self) -> dict[str, object]:
        scenarios = [scenario.to_json() for scenario in self.scenarios]
        return {"passed": self.passed, "failed": self.failed, "scenarios": scenarios}


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
