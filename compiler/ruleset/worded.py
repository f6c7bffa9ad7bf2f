"""Rules that are held in words, wholly or in part, and so cannot be run as they stand."""

from collections.abc import Iterable

from rules18xx.compiler.catalogue.catalogue import is_built_in
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset


def in_words(ruleset: Ruleset, key: str) -> Problem | None:
    """An error if the rule is `described` or has an `except`.

    A condition that a user's file only takes from a title of ours is a warning, and is left out.
    """
    rule = ruleset.rules.get(key)
    if rule is None or not (rule.condition or rule.state == "described"):
        return None
    if rule.state == "described":
        message = f'"{key}" is only described in words: {rule.origin.note or "it has no value"}'
    elif _is_borrowed(rule, ruleset):
        message = f'"{key}" is run without a condition that is only in words: {rule.condition}'
        return ruleset.problem(key, message=message, code="no-effect", severity="warning")
    else:
        message = f'"{key}" has a condition that is only in words: {rule.condition}'
    return ruleset.problem(key, message=message, code="cannot-run")


def refuse_words(ruleset: Ruleset, keys: Iterable[str]) -> None:
    """Raises InputError for each of these rules that cannot be run as it stands."""
    found = (in_words(ruleset, key) for key in keys)
    if errors := [problem for problem in found if problem and problem.severity == "error"]:
        raise InputError(errors)


def _is_borrowed(rule: Rule, ruleset: Ruleset) -> bool:
    ours = [bool(m and is_built_in(m.source.file)) for m in (rule.condition_mark, rule.mark)]
    return ours[0] and not (ours[1] and is_built_in(ruleset.file))
