"""Runs scenario tests."""

import json
import os
from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from rules18xx.compiler.documents import Document, read_batch, read_document
from rules18xx.compiler.nodes import locate
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.resolve import load
from rules18xx.compiler.ruleset import Ruleset
from rules18xx.compiler.saved_games import is_saved_game, read_saved_game, restore, saved_ruleset
from rules18xx.compiler.scenarios.reading import (
    Scenario,
    beside,
    read_scenario,
    scenario_name,
)
from rules18xx.compiler.scenarios.running import run_scenario
from rules18xx.engine.game.state import State
from rules18xx.engine.scenario.expectations import Mismatch
from rules18xx.operations.inputs import DocumentLike, RulesetLike, as_document, as_ruleset
from rules18xx.operations.replay import replay

_SUFFIXES = (".test.yaml", ".test.yml", ".test.json")
_MOST_REASONS_SHOWN = 30


@dataclass(frozen=True, slots=True)
class Unmet:
    """An expectation that failed. `what` is its place, such as `players.Ann.cash` or `move 2`."""

    what: str
    expected: Any
    actual: Any
    line: int


@dataclass(frozen=True, slots=True)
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


@dataclass(frozen=True, slots=True)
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


def run_scenarios(*paths: DocumentLike, title: RulesetLike | None = None) -> ScenariosResult:
    """Runs the scenarios in files, in folders or given as data: under `title`, or each its own.

    Raises InputError only for a wrong `title`, or a path that holds nothing to read.
    """
    if title is not None:
        as_ruleset(title)
    runner = Runner(title)
    documents = [document for path in paths for document in find_scenarios(path)]
    return ScenariosResult(tuple(map(runner.run, documents)))


def find_scenarios(source: DocumentLike) -> Iterator[Document | InputError]:
    """Each scenario to be found there. A file that is not well formed gives its error instead."""
    if isinstance(source, Mapping):
        yield as_document(source, "scenario")
        return
    for path in _files_in(source) if os.path.isdir(source) else [os.fspath(source)]:
        try:
            yield from read_batch(path)
        except UnreadableError:
            raise
        except InputError as error:
            yield error


def _files_in(folder: str | os.PathLike[str]) -> list[str]:
    found = []
    for parent, children, names in os.walk(folder):
        children[:] = [child for child in children if not child.startswith(".")]
        found += [str(Path(parent, name)) for name in names if name.lower().endswith(_SUFFIXES)]
    if not found:
        message = "this folder holds no file named *.test.yaml"
        raise UnreadableError(Problem("error", "unreadable", message, os.fspath(folder)))
    return sorted(found)


class Runner:
    """Runs scenarios one by one, and loads each ruleset once."""

    def __init__(self, title: RulesetLike | None = None) -> None:
        self._title = title
        self._loaded: dict[tuple[str, int | None], Ruleset] = {}

    def run(self, document: Document | InputError) -> ScenarioResult:
        if isinstance(document, InputError):
            first = document.problems[0]
            place = (first.file or "", first.line or 1)
            return ScenarioResult("(unreadable)", *place, problems=document.problems)
        result = ScenarioResult(scenario_name(document), document.file, document.root.mark.line)
        try:
            scenario = read_scenario(document)
            if scenario.kind == "recorded":
                ruleset, start = self._moment(scenario)
            else:
                ruleset, start = self._ruleset(scenario, scenario.players), None
            verdict = run_scenario(scenario, ruleset, start)
        except InputError as error:
            return replace(result, problems=error.problems)
        unmet = tuple(_unmet(document, mismatch) for mismatch in verdict.mismatches)
        return replace(result, title=ruleset.spec, unmet=unmet, reasons=verdict.reasons)

    def _ruleset(self, scenario: Scenario, players: int | None) -> Ruleset:
        title, document = self._title or scenario.ruleset, scenario.document
        if title is None:
            message, advice = "this scenario names no ruleset", 'add "ruleset:", or give --title'
            raise InputError(document.problem((), "missing-key", message, advice))
        if isinstance(title, Ruleset) and players in (None, title.players):
            return title
        key = (title.spec if isinstance(title, Ruleset) else os.fspath(title), players)
        if key not in self._loaded:
            try:
                self._loaded[key] = load(*key)
            except InputError as error:
                raise InputError(placed(document, p, "ruleset") for p in error.problems) from None
        return self._loaded[key]

    def _moment(self, scenario: Scenario) -> tuple[Ruleset, State]:
        """A recorded or saved game at the action given, with the ruleset that it is played by."""
        title, until = self._title or scenario.ruleset, scenario.given.get("action")
        path, at = beside(scenario.document, scenario.given["game"]), ("given", "action")
        try:
            document = read_document(path)
        except UnreadableError as error:
            raise InputError(
                placed(scenario.document, error.problems[0], "given", "game")
            ) from None
        if is_saved_game(document):
            game = read_saved_game(document)
            if until is not None and until > len(game.actions):
                message = f"the game has only {len(game.actions)} actions"
                raise InputError(scenario.document.problem(at, "scenario", message))
            count = len(game.players)
            ruleset = self._ruleset(scenario, count) if title else saved_ruleset(document, game)
            return ruleset, restore(document, game, ruleset, until, log=True)
        replayed = replay(path, title, at=until, log=True)
        if replayed.refused:
            message = f"{replayed.title} does not get this far: it refuses {replayed.refused}"
            raise InputError(scenario.document.problem(at, "scenario", message))
        return load(replayed.title, len(replayed.players)), replayed._state


def placed(document: Document, problem: Problem, *path: str) -> Problem:
    """A problem with no line of its own, put at the key that led to it."""
    if problem.line:
        return problem
    message = f"{problem.file}: {problem.message}" if problem.file else problem.message
    return document.problem(path, problem.code, message, problem.help)


def _unmet(document: Document, mismatch: Mismatch) -> Unmet:
    path, expected, actual = mismatch
    is_move = path[0] == "when"
    what = f"move {int(path[1]) + 1}" if is_move else ".".join(map(str, path))
    line = locate(document.root, path if is_move else ("then", *path)).line
    return Unmet(what, expected, actual, line)


def _shown(value: object) -> str:
    if isinstance(value, list):
        return f"[{', '.join(map(_shown, value))}]"
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)
