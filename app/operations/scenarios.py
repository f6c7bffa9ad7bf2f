"""Finds scenario tests, and runs each under the ruleset that it calls for."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import replace
from pathlib import Path

from rules18xx.compiler.cases.saved_games import (
    is_saved_game,
    read_saved_game,
    restore,
    saved_ruleset,
)
from rules18xx.compiler.cases.scenarios.reading import Scenario, read_scenario, scenario_name
from rules18xx.compiler.cases.scenarios.running import run_scenario
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import Document, read_batch, read_document
from rules18xx.compiler.text.nodes import locate
from rules18xx.compiler.text.paths import beside, files_under
from rules18xx.engine.game.state import State
from rules18xx.engine.scenario.expectations import Mismatch
from rules18xx.operations.inputs import DocumentLike, RulesetLike, as_document, as_ruleset
from rules18xx.operations.replay import replay
from rules18xx.operations.scenario_results import ScenarioResult, ScenariosResult, Unmet

_SUFFIXES = (".test.yaml", ".test.yml", ".test.json")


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
    found = [str(Path(path)) for path in files_under(folder) if path.lower().endswith(_SUFFIXES)]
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
            return ScenarioResult(scenario_name(document), *place, problems=document.problems)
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
            with document.blaming("ruleset"):
                self._loaded[key] = load(*key)
        return self._loaded[key]

    def _moment(self, scenario: Scenario) -> tuple[Ruleset, State]:
        """A recorded or saved game at the action given, with the ruleset that it is played by."""
        title, until = self._title or scenario.ruleset, scenario.given.get("action")
        path, at = beside(scenario.document.file, scenario.given["game"]), ("given", "action")
        with scenario.document.blaming("given", "game"):
            document = read_document(path)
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


def _unmet(document: Document, mismatch: Mismatch) -> Unmet:
    path, expected, actual = mismatch
    is_move = path[0] == "when"
    what = f"move {int(path[1]) + 1}" if is_move else ".".join(map(str, path))
    line = locate(document.root, path if is_move else ("then", *path)).line
    return Unmet(what, expected, actual, line)
