"""Everything that `check` looks for in a SPEC, beyond what loading it refuses."""

import functools
import os
from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.checks import board, files
from rules18xx.compiler.checks.idle import idle_changes
from rules18xx.compiler.checks.meaning import Check, meaning_problems
from rules18xx.compiler.checks.partial import problems_in_what_is_valid
from rules18xx.compiler.checks.ties import misspelt_kinds, open_ties
from rules18xx.compiler.checks.trial import trial_problems
from rules18xx.compiler.load import open_title
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.resolve.load import Extra, Resolver
from rules18xx.compiler.resolve.option_conflicts import players_text
from rules18xx.compiler.resolve.release1 import NOT_INHERITED
from rules18xx.compiler.ruleset.as_played import is_game
from rules18xx.compiler.ruleset.ruleset import Ruleset

MOST_CHOICES = 20
"""How many of a title's own modes and options are checked in full; the rest are only loaded."""

_DEAD_ENDS = ("stuck", "no-step")


def find_problems(spec: str | os.PathLike[str], players: int | None = None) -> list[Problem]:
    """Every error, warning and note. Raises UnreadableError if `spec` names nothing readable."""
    try:
        resolver = open_title(spec, strict=True)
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
    problems = [*ruleset.notices, *open_ties(ruleset)]
    meaning = functools.partial(meaning_problems, upgrades=board.remembered_upgrades())
    problems += _at_every_count(resolver, ruleset, resolver.spec.extras, meaning)
    problems = _with_misspelt_kinds(ruleset, problems)
    if not any(p.severity == "error" or p.code in _DEAD_ENDS for p in problems):
        problems += _in_play(ruleset)
        problems += _idle(resolver, ruleset, problems)
    # What is restated may be just what is not inherited.
    if all(problem.code != NOT_INHERITED for problem in problems):
        problems += files.restated(resolver)
    return _in_order([*problems, *_unused_choices(resolver, problems, meaning)])


def _with_misspelt_kinds(ruleset: Ruleset, problems: list[Problem]) -> list[Problem]:
    """Where such a slip leaves companies no place in the order, it is the one error to tell."""
    misspelt, others = list(misspelt_kinds(ruleset)), [p for p in problems if p.code != "stuck"]
    if misspelt and others != problems:
        return [*others, *(replace(problem, severity="error") for problem in misspelt)]
    return [*problems, *misspelt]


def _in_play(ruleset: Ruleset) -> list[Problem]:
    """What a trial game shows: with the fewest players, or else with the most."""
    counts = [ruleset.players] if ruleset.players else ruleset.player_counts
    for count in dict.fromkeys([*counts[:1], *counts[-1:]]):
        game = ruleset.at_count(count)
        if files.own_rules(game) and can_play(game) and (problems := list(trial_problems(game))):
            return problems
    return []


def _idle(resolver: Resolver, ruleset: Ruleset, known: Sequence[Problem]) -> list[Problem]:
    """A user's changes to a built-in game that do nothing, in rules that have no problem yet."""
    title, files_and_lines = resolver.title.base, {(p.file, p.line) for p in known}
    if title is None or not is_game(ruleset) or not (keys := files.own_rules(ruleset)):
        return []
    modes = [mode for mode in title.modes if mode == ruleset.mode]
    try:
        base = Resolver(title.id, library=resolver.library).resolve(extras=modes)
    except InputError:
        return []
    untold = [key for key in keys if not any(f'"{key}' in p.message for p in known)]
    found = filter(files.is_own, idle_changes(ruleset, base, untold))
    return [each for each in found if (each.file, each.line) not in files_and_lines]


def _at_every_count(
    resolver: Resolver, ruleset: Ruleset, extras: Sequence[Extra], meaning: Check
) -> list[Problem]:
    """A problem that only some player counts have says which."""
    if ruleset.players or not ruleset.player_counts:
        return list(meaning(ruleset))
    mode = [ruleset.mode] if ruleset.mode else []
    found: dict[Problem, list[int]] = {}
    for count in ruleset.player_counts:
        try:
            problems = list(meaning(resolver.resolve(count, [*mode, *extras])))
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


def _unused_choices(
    resolver: Resolver, known: Sequence[Problem], meaning: Check
) -> Iterator[Problem]:
    """Mistakes in the title's own modes and options, each tried alone, when none was asked for."""
    title, places = resolver.title, {(p.file, p.line, p.code) for p in known}
    choices = () if resolver.spec.extras else (title.modes | title.options).values()
    # An inherited option that does not fit this title is no mistake until it is used.
    own = [option for option in choices if option.mark.source.file == title.mark.source.file]
    if rest := own[MOST_CHOICES:]:
        message = f"only {MOST_CHOICES} modes and options are checked in full"
        message += f"; for the {len(rest)} from here on, only their values are"
        advice = f"check one by name, as in {resolver.spec.head}+{rest[0].id}"
        yield rest[0].mark.problem("limit", message, advice, "note")
    for number, option in enumerate(own):
        extras = [option.id, *option.requires("options")]
        try:
            ruleset, in_full = resolver.resolve(extras=extras), number < MOST_CHOICES
            problems = _at_every_count(resolver, ruleset, extras, meaning) if in_full else []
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
