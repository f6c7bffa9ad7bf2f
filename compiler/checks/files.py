"""Checks of a file as it is written, rather than of the rules that result."""

import os
from collections.abc import Iterable, Iterator, Sequence

from rules18xx.compiler.catalogue.catalogue import is_built_in, is_packaged
from rules18xx.compiler.problems import InputError, Problem, Severity
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.resolve.merge_rule import fold_rules
from rules18xx.compiler.resolve.option_conflicts import MOST_PLAYERS, empty_patches
from rules18xx.compiler.ruleset.ruleset import Ruleset


def is_own(problem: Problem) -> bool:
    """Whether it lies in a user's file, and not in one of ours that the user builds on."""
    return not is_built_in(problem.file or "")


def nearest_the_author(ruleset: Ruleset, places: Iterable[Problem]) -> Problem:
    """Of the places that together make one mistake, the one most likely to have been changed."""
    named = [os.path.normpath(part) for part in (ruleset.file, *ruleset.spec.split("+")[1:])]

    def nearness(problem: Problem) -> tuple[bool, int]:
        file = os.path.normpath(problem.file or "")
        return is_own(problem), named.index(file) if file in named else -1

    return max(places, key=nearness)


def own_rules(ruleset: Ruleset) -> list[str]:
    """The keys of the rules that a user's file has written or changed."""
    marks = {key: rule.mark for key, rule in ruleset.rules.items()}
    return [key for key, mark in marks.items() if mark and not is_built_in(mark.source.file)]


def at_own_rule(
    ruleset: Ruleset,
    places: Iterable[Sequence[str | int]],
    message: str,
    code: str,
    advice: str | None = None,
    severity: Severity = "warning",
) -> list[Problem]:
    """A problem at the path nearest the author, of these; none if no user's file wrote one."""
    found = (
        ruleset.problem(str(key), *path, message=message, code=code, help=advice, severity=severity)
        for key, *path in places
        if key in ruleset.rules
    )
    own = list(filter(is_own, found))
    return [nearest_the_author(ruleset, own)] if own else []


def option_alone(resolver: Resolver) -> list[Problem]:
    """An option patches a title, so alone it may lack keys that a whole rule needs."""
    problems = list(resolver.library.problems)
    try:
        said = resolver.library.expanded(resolver.title.statements)
        fold_rules(said, None, problems, range(1, MOST_PLAYERS + 1))
    except InputError as error:
        problems += error.problems
    return [
        p for p in dict.fromkeys(problems) if p.code != "missing-key" and "delete" not in p.message
    ]


def restated(resolver: Resolver) -> Iterator[Problem]:
    """Values that the parent already has. Our own titles restate some, to cite a source."""
    if is_packaged(resolver.spec.title):
        return
    title, expand = resolver.title, resolver.library.expanded
    inherited = fold_rules(expand(title.statements[: title.inherited]), None, [])
    own = fold_rules(expand(title.statements), None, [])
    for statement in title.statements[title.inherited :]:
        old, new = inherited.get(statement.key), own.get(statement.key)
        says_value = statement.value is not None and not statement.players
        if emptied := list(empty_patches([statement], inherited)):
            yield from emptied
        elif says_value and old and new and (old.state, old.value) == (new.state, new.value):
            message = f"{statement.key} is the same as in {title.head['extends']}"
            yield statement.mark.problem("restated", message, "leave it out", "warning")
