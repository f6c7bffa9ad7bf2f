"""What `check` finds in files that are no rulesets: whatever would stop their own command."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from rules18xx.compiler.cases.format1 import IGNORED, ignored_keys
from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.cases.rounds import read_round
from rules18xx.compiler.cases.saved_games import (
    is_saved_game,
    migrated,
    read_saved_game,
    restore,
    saved_ruleset,
)
from rules18xx.compiler.checks.file_kinds import Sort
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.text.documents import read_batch, read_document
from rules18xx.operations.inputs import Titles
from rules18xx.operations.order import order_case
from rules18xx.operations.replay import replay
from rules18xx.operations.scenarios import run_scenarios


def case_problems(path: str, sort: Sort, players: int | None) -> Iterator[Problem]:
    try:
        if sort == "scenario":
            yield from _in_scenarios(path)
        elif sort == "game":
            yield from _in_game(path)
        else:
            yield from _in_batch(path, sort, players)
    except UnreadableError:
        raise
    except InputError as error:
        yield from error.problems


def _in_scenarios(path: str) -> Iterator[Problem]:
    for result in run_scenarios(path).scenarios:
        yield from result.problems
        for unmet in result.unmet[:1]:
            message, advice = "this expectation is not met", "`rules18xx test` says why"
            yield Problem("warning", "unmet", message, result.file, unmet.line, help=advice)


def _in_game(path: str) -> Iterator[Problem]:
    if is_saved_game(document := read_document(path)):
        game = read_saved_game(document)
        restore(document, game, ruleset := saved_ruleset(document, game))
        for key in ignored_keys(ruleset, migrated(game, ruleset)):
            message = f"{IGNORED} (rule: {key})"
            yield replace(
                document.problem(("ruleset",), "ignored-rule", message), severity="warning"
            )
    else:
        replay(path)


def _in_batch(path: str, sort: Sort, players: int | None) -> Iterator[Problem]:
    title = Titles(players).named_in
    for document in read_batch(path):
        try:
            if isinstance(document, InputError):
                raise document
            if sort == "round":
                case = read_round(document)
                yield from case.warnings
                if case.title:
                    order_case(case, title(document, case.title))
            else:
                position = read_position(document, partial(title, document))
                if position.title:
                    prepare(position, title(document, position.title))
        except InputError as error:
            yield from error.problems
