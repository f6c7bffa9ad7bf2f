"""Finds changes to a playable title that builders accept, but that leave the game as it was."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.build.ledger import dotted
from rules18xx.compiler.problems import Problem, quoted
from rules18xx.compiler.ruleset.as_played import as_played
from rules18xx.compiler.ruleset.ordinary import NOTHING, Path
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary

_MOST_TRIED = 30
# A rule that differs in more parts than this is tried as a whole.
_MOST_PARTS = 6
_EXCUSED = frozenset({"x-table-talk", "x-spare"})


def idle_changes(ruleset: Ruleset, base: Ruleset, keys: Iterable[str]) -> Iterator[Problem]:
    """A warning for each part of these rules that differs from `base` to no effect.

    It must make no difference both by itself and among the other changes, at each player count.
    """
    counts = [ruleset.players] if ruleset.players else ruleset.player_counts
    pairs = [(ruleset.at_count(n), base.at_count(n)) for n in counts if n in base.player_counts]
    # A figure for another number of players cannot be judged by these games.
    untried = set(map(str, {*ruleset.player_counts} - {ours.players for ours, _ in pairs}))
    changes = dict.fromkeys(
        (key, path)
        for key in keys
        if key != "players"
        for ours, theirs in pairs
        for path in _changed_parts(ours.get(key), theirs.get(key))
        if untried.isdisjoint(path)
    )
    for key, path in islice(changes, _MOST_TRIED):
        forms = list(_forms_along(key, path, pairs[0][0].get(key)))
        is_respelt = forms[-1].get("x-runs-as", ...) == _part(pairs[0][1].get(key), path)
        if is_respelt or not all(map(_EXCUSED.isdisjoint, forms)):
            continue
        if all(_is_idle(ours, theirs, key, path) for ours, theirs in pairs):
            yield _warning(pairs[0][0], base.name, key, path, forms)


def _is_idle(ours: Ruleset, theirs: Ruleset, key: str, path: Path) -> bool:
    alone = _with_part(theirs, ours, key, path)
    # A summary that is corrected when it stands alone is true of the user's other changes.
    return (
        alone.notices == theirs.notices
        and _plays_alike(theirs, alone, key)
        and _plays_alike(ours, _with_part(ours, theirs, key, path), key)
    )


def _part(value: Any, path: Path) -> Any:
    for step in path:
        value = value.get(step) if isinstance(value, dict) else None
    return value


def _changed_parts(ours: Any, theirs: Any) -> list[Path]:
    if ours in (None, theirs):
        return []
    if not (isinstance(ours, dict) and isinstance(theirs, dict)):
        return [()]
    parts = [
        (name, *path)
        for name in ours
        if name in theirs or ours[name] is not False
        for path in _changed_parts(ours.get(name), theirs.get(name))
    ]
    return parts if len(parts) <= _MOST_PARTS else [()]


def _forms_along(key: str, path: Path, value: Any) -> Iterator[Schema]:
    """The schema of the rule and of each part on the way to `path`, each with its form."""
    schema = vocabulary()[key].schema
    for step in (*path, None):
        form = form_of(schema, value) or {}
        yield from (schema, form)
        if step is None or not isinstance(value, dict):
            return
        schema, value = child_schema(form, step), value.get(step)


def _with_part(ruleset: Ruleset, other: Ruleset, key: str, path: Path) -> Ruleset:
    """The ruleset with one part of one rule as the other has it."""
    if not path:
        return as_played(ruleset.borrowing(key, other))
    rule: Rule = replace(other.rules[key], value=_grafted(ruleset.get(key), other.get(key), path))
    return as_played(replace(ruleset, rules={**ruleset.rules, key: rule}))


def _grafted(value: Any, donor: Any, path: Path) -> Any:
    if not (path and isinstance(value, dict) and isinstance(donor, dict)):
        return donor
    whole = value | {path[0]: _grafted(value.get(path[0]), donor.get(path[0]), path[1:])}
    return {name: part for name, part in whole.items() if part is not None or name != path[0]}


def _plays_alike(one: Ruleset, other: Ruleset, key: str) -> bool:
    first, second = (try_game(each, only=key) for each in (one, other))
    if first.rules is None or second.rules is None or first.rules != second.rules:
        return False
    return list(first.rules.privates) == list(second.rules.privates)


def _warning(ruleset: Ruleset, base: str, key: str, path: Path, forms: Sequence[Schema]) -> Problem:
    named: list[str] = next((f["x-decided-by"] for f in forms[::-1] if "x-decided-by" in f), [])
    deciding = [other for other in named if ruleset.get(other) not in NOTHING] or named
    message = f"this change to {quoted(dotted((key, *path)))} has no effect"
    advice = f"it is decided by {' or '.join(map(quoted, deciding))}" if deciding else None
    return ruleset.problem(
        key,
        *path,
        message=f"{message}: the game is played just as with the value that {base} has",
        code="no-effect",
        help=advice,
        severity="warning",
    )
