"""Everything that `check` looks for in a SPEC, beyond what loading it refuses."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules18xx.compiler.checks import files
from rules18xx.compiler.checks.meaning import meaning_problems
from rules18xx.compiler.checks.partial import problems_in_what_is_valid
from rules18xx.compiler.checks.ties import misspelt_kinds, open_ties
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.resolve.load import Extra, Resolver
from rules18xx.compiler.resolve.option_conflicts import players_text
from rules18xx.compiler.ruleset.ruleset import Ruleset


def find_problems(spec: str | os.PathLike[str], players: int | None = None) -> list[Problem]:
    """Every error, warning and note. Raises UnreadableError if `spec` names nothing readable."""
    try:
        resolver = Resolver(spec, strict=True)
    except UnreadableError:
        raise
    except InputError as error:
        return list(error.problems)
    if resolver.title.head.get("portable") or resolver.title.head.get("titles"):
        problems = [*files.option_alone(resolver), *_option_on_its_titles(resolver)]
        return _in_order(problems)
    try:
        ruleset = resolver.resolve(players)
    except InputError as error:
        salvaged = problems_in_what_is_valid(resolver, players)
        return _in_order([*error.problems, *salvaged, *files.restated(resolver)])
    problems = [*ruleset.notices, *open_ties(ruleset), *misspelt_kinds(ruleset)]
    problems += _at_every_count(resolver, ruleset, resolver.spec.extras)
    problems += files.restated(resolver)
    return _in_order([*problems, *_unused_choices(resolver, problems)])


def _at_every_count(resolver: Resolver, ruleset: Ruleset, extras: Sequence[Extra]) -> list[Problem]:
    """A problem that only some player counts have says which."""
    if ruleset.players or not ruleset.player_counts:
        return meaning_problems(ruleset)
    mode = [ruleset.mode] if ruleset.mode else []
    found: dict[Problem, list[int]] = {}
    for count in ruleset.player_counts:
        try:
            problems = meaning_problems(resolver.resolve(count, [*mode, *extras]))
        except InputError as error:
            problems = list(error.problems)
        for problem in problems:
            found.setdefault(problem, []).append(count)
    return [
        problem
        if len(counts) == len(ruleset.player_counts) or " players" in problem.message
        else replace(problem, message=f"{problem.message} (with {players_text(counts)})")
        for problem, counts in found.items()
    ]


def _unused_choices(resolver: Resolver, known: Sequence[Problem]) -> Iterator[Problem]:
    """Mistakes in the title's own modes and options, each tried alone, when none was asked for."""
    title, places = resolver.title, {(p.file, p.line, p.code) for p in known}
    for option in () if resolver.spec.extras else (title.modes | title.options).values():
        # An inherited option that does not fit this title is no mistake until it is used.
        if option.mark.source.file != title.mark.source.file:
            continue
        extras = [option.id, *option.requires("options")]
        try:
            problems = _at_every_count(resolver, resolver.resolve(extras=extras), extras)
        except InputError as error:
            yield from error.problems
            continue
        for problem in problems:
            if (
                problem.severity == "error"
                and (problem.file, problem.line, problem.code) not in places
            ):
                yield replace(problem, message=f"with {option.id}, {problem.message}")


def _option_on_its_titles(option: Resolver) -> Iterator[Problem]:
    """What an option that belongs to some titles brings upon each of them."""
    path, file = option.spec.title, option.title.mark.source.file
    for name in option.title.head.get("titles", ()):
        if (title := option.library.catalogue.title(name)) is not None:
            found = find_problems(f"{title}+{path}")
            yield from (problem for problem in found if problem.file == file)


def _in_order(problems: Sequence[Problem]) -> list[Problem]:
    """One figure that is too small for several player counts is one mistake."""
    kept: dict[object, Problem] = {}
    for p in problems:
        kept.setdefault((p.file, p.line, p.column) if p.code == "cash-beyond-bank" else p, p)
    return sorted(kept.values(), key=lambda p: (p.file or "", p.line or 0))
