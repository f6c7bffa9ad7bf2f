"""What each ruleset answers to one question, worded for a report."""

from collections.abc import Sequence
from typing import Any

from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.prose import first_few, listed
from rules18xx.reports.rules.differences import ValuePath, aligned, value_at
from rules18xx.reports.rules.spoken import spoken
from rules18xx.reports.rules.tables import Table, rule_table
from rules18xx.reports.sentences import (
    by_player_count,
    describe,
    describe_entry,
    describe_rule,
    entry_name,
    with_condition,
)

DOUBT, DOUBT_MEANS = "†", "assumed, or the sources disagree."
"""Stands for any flag, where there is no room to say which."""

_MOST_TOLD_WHOLE = 2
_MOST_NAMED = 12
_NO_PART = object()


@frozen
class Answer:
    """One answer and the titles that give it. `flag` warns that it is less than a stated rule."""

    titles: tuple[str, ...]
    text: str
    flag: str | None
    notes: tuple[str, ...]
    sources: tuple[str, ...]
    table: Table | None = None


def answers(
    key: str, rulesets: Sequence[Ruleset], paths: Sequence[ValuePath] = ()
) -> tuple[Answer, ...]:
    """The rulesets grouped by answer. With `paths`, only those parts of the value are told."""
    groups: dict[tuple[str, str | None], list[Ruleset]] = {}
    for ruleset in rulesets:
        rule = spoken(key, ruleset)
        groups.setdefault(
            (answer_text(rule, paths, ruleset.players), answer_flag(rule, paths)), []
        ).append(ruleset)
    return tuple(_answer(key, text, flag, group, paths) for (text, flag), group in groups.items())


def citation(origin: Origin) -> str:
    """Where a value comes from, in a few words."""
    source = origin.source or f"{origin.file}, line {origin.line}"
    if origin.basis == "rest":
        return f'{source} (its "Rest" default)'
    return f"{source} (as in {origin.via})" if origin.basis == "inherited" else source


def _answer(
    key: str, text: str, flag: str | None, group: list[Ruleset], paths: Sequence[ValuePath]
) -> Answer:
    notes: dict[str, list[str]] = {}
    sources: dict[str, None] = {}
    for ruleset in group:
        if rule := ruleset.rules.get(key):
            origins = [rule.origin, *_parts(rule, paths)]
            said = [origin.note for origin in origins if origin.note and origin.note not in text]
            for note in [*said, *_readings(rule)]:
                notes.setdefault(note, []).append(ruleset.label)
            sources |= dict.fromkeys(citation(r.origin) for r in rule.readings)
            sources |= dict.fromkeys(map(citation, origins))
    remarks = (
        note if len(set(titles)) == len(group) else f"{', '.join(dict.fromkeys(titles))}: {note}"
        for note, titles in notes.items()
    )
    table, *others = (rule_table(spoken(key, ruleset), paths) for ruleset in group)
    shared = table if all(other == table for other in others) else None
    return Answer(tuple(r.label for r in group), text, flag, tuple(remarks), tuple(sources), shared)


def _readings(rule: Rule) -> list[str]:
    schema = vocabulary()[rule.key].schema
    said = [(r.origin.source, describe(schema, r.value), r.origin.note) for r in rule.readings]
    if any(len(text) > 250 for _, text, _ in said):
        return []
    return [
        f"{source or 'One reading'}: {text} {note or ''}".strip() for source, text, note in said
    ]


def _parts(rule: Rule, paths: Sequence[ValuePath]) -> list[Origin]:
    """The origins of the pieces of the value that overlap `paths`."""
    return [
        origin
        for part, origin in rule.parts.items()
        if any(part[: len(path)] == path[: len(part)] for path in paths or [()])
    ]


def answer_flag(rule: Rule | None, paths: Sequence[ValuePath]) -> str | None:
    if rule is None or rule.state == "unknown":
        return "unknown"
    if rule.state in ("unspecified", "disputed"):
        return rule.state if rule.value is None else f"{rule.state}; assumed"
    if rule.state == "described":
        return "not typed"
    if rule.origin.basis == "assumed":
        return "assumed"
    return "partly assumed" if any(o.basis == "assumed" for o in _parts(rule, paths)) else None


def answer_text(rule: Rule | None, paths: Sequence[ValuePath], players: int | None) -> str:
    if rule is None or not rule.has_value:
        return describe_rule(rule)
    if not rule.by_players:
        value = value_at(rule, players)
        return with_condition(told(rule.key, rule.value if value is None else value, paths), rule)
    texts = {n: told(rule.key, at, paths) for n, at in rule.by_players.items()}
    return with_condition(by_player_count(texts), rule)


def told(key: str, value: Any, paths: Sequence[ValuePath]) -> str:
    """The parts of a value that `paths` lead to, or all of it if one path is the whole."""
    schema = vocabulary()[key].schema
    if not paths or () in paths or not isinstance(value, dict):
        return describe(schema, value)
    value = aligned(schema, value)
    form = form_of(schema, value) or {}
    if "properties" in form:
        value = {name: _narrowed(form, name, part, paths) for name, part in value.items()}
        fields = {path[0] for path in paths if value.get(path[0], {}) is not _NO_PART}
        value = {name: part for name, part in value.items() if part is not _NO_PART}
        return describe(schema, value, fields) or "Not known."
    return _entries(form, value, paths) if "x-sentence" not in form else describe(schema, value)


def _narrowed(form: Schema, name: str, part: Any, paths: Sequence[ValuePath]) -> Any:
    """A field that has fields of its own, such as a market's zones, with only those in `paths`."""
    inner = {path[1] for path in paths if path[0] == name and path[1:]}
    field = form["properties"].get(name, {})
    if not (inner and isinstance(part, dict) and "properties" in field) or "x-sentence" in field:
        return part
    return {key: each for key, each in part.items() if key in inner} or _NO_PART


def _entries(form: Schema, collection: dict[str, Any], paths: Sequence[ValuePath]) -> str:
    """The entries of a collection that differ: in part, or in that some title lacks them."""
    fields: dict[str, set[str]] = {}
    for key, *inner in paths:
        fields.setdefault(key, set()).update(inner[:1])
    here = [key for key in collection if key in fields]
    extra = [key for key in here if not fields[key]]
    if len(extra) <= _MOST_TOLD_WHOLE or "x-table" not in form:
        extra = []
    sentences = [
        describe_entry(form, key, collection[key], fields[key] or None)
        for key in here
        if key not in extra and _gives(collection[key], fields[key])
    ]
    if extra:
        sentences.append(f"The game has the {_some(form, extra, collection, 'and')}.")
    if absent := [key for key in fields if key not in collection]:
        if "x-name" in form:
            sentences.append(f"There is no {_some(form, absent, collection, 'or')}.")
        elif not sentences:
            sentences.append("Nothing of the kind.")
    return " ".join(sentences)


def _gives(entry: Any, fields: set[str]) -> bool:
    """Whether an entry has something to say of these fields, or of itself if none is named."""
    return not (fields and isinstance(entry, dict)) or not fields.isdisjoint(entry)


def _some(form: Schema, keys: list[str], collection: dict[str, Any], conjunction: str) -> str:
    names = [entry_name(form, key, collection.get(key)) for key in keys]
    return first_few(names, _MOST_NAMED) if len(names) > _MOST_NAMED else listed(names, conjunction)
