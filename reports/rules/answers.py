"""What each ruleset answers to one question, worded for a report."""

from collections.abc import Sequence
from typing import Any

from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.prose import first_few
from rules18xx.reports.rules.differences import ValuePath, aligned, value_at
from rules18xx.reports.rules.tables import Table, rule_table
from rules18xx.reports.sentences import (
    by_player_count,
    describe,
    describe_rule,
    enclosed,
    phrase,
    plain,
    with_condition,
    words,
)

_MOST_PARTS = 8
_LONGEST_ANSWER = 400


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
        rule = ruleset.rules.get(key)
        groups.setdefault((_text(rule, paths, ruleset.players), _flag(rule, paths)), []).append(
            ruleset
        )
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
    told = (
        note if len(set(titles)) == len(group) else f"{', '.join(dict.fromkeys(titles))}: {note}"
        for note, titles in notes.items()
    )
    table, *others = (rule_table(ruleset.rules.get(key), paths) for ruleset in group)
    shared = table if all(other == table for other in others) else None
    return Answer(tuple(r.label for r in group), text, flag, tuple(told), tuple(sources), shared)


def _readings(rule: Rule) -> list[str]:
    schema = vocabulary()[rule.key].schema
    told = [(r.origin.source, describe(schema, r.value), r.origin.note) for r in rule.readings]
    if any(len(text) > 250 for _, text, _ in told):
        return []
    return [
        f"{source or 'One reading'}: {text} {note or ''}".strip() for source, text, note in told
    ]


def _parts(rule: Rule, paths: Sequence[ValuePath]) -> list[Origin]:
    """The origins of the pieces of the value that overlap `paths`."""
    return [
        origin
        for part, origin in rule.parts.items()
        if any(part[: len(path)] == path[: len(part)] for path in paths or [()])
    ]


def _flag(rule: Rule | None, paths: Sequence[ValuePath]) -> str | None:
    if rule is None or rule.state == "unknown":
        return "unknown"
    if rule.state in ("unspecified", "disputed"):
        return rule.state if rule.value is None else f"{rule.state}; assumed"
    if rule.state == "described":
        return "not typed"
    if rule.origin.basis == "assumed":
        return "assumed"
    return "partly assumed" if any(o.basis == "assumed" for o in _parts(rule, paths)) else None


def _text(rule: Rule | None, paths: Sequence[ValuePath], players: int | None) -> str:
    if rule is None or not rule.has_value:
        return describe_rule(rule)
    if not rule.by_players:
        value = value_at(rule, players)
        return with_condition(_told(rule.key, rule.value if value is None else value, paths), rule)
    texts = {n: _told(rule.key, at, paths) for n, at in rule.by_players.items()}
    return with_condition(by_player_count(texts), rule)


def _told(key: str, value: Any, paths: Sequence[ValuePath]) -> str:
    schema = vocabulary()[key].schema
    if not paths or () in paths or not isinstance(value, dict):
        return describe(schema, value)
    value = aligned(schema, value)
    form = form_of(schema, value) or {}
    if "properties" in form:
        fields = {path[0] for path in paths}
        text = describe(schema, value, fields) or "Not known."
        main = fields.intersection(form.get("required", ()))
        return describe(schema, value, main) if main and len(text) > _LONGEST_ANSWER else text
    return _entries(form, value, paths)


def _entries(form: Schema, collection: dict[str, Any], paths: Sequence[ValuePath]) -> str:
    """The parts of a collection that differ, entry by entry."""
    entries: dict[str, list[str]] = {}
    for name, *inner in paths:
        if name in collection:
            part, schema, given = collection[name], child_schema(form, name), True
            for step in inner:
                schema = child_schema(form_of(schema, part) or {}, step)
                given = isinstance(part, dict) and step in part
                part = part[step] if given else None
            told = entries.setdefault(name, [])
            if inner and given:
                told.append(f"{' '.join(map(words, inner))} {enclosed(phrase(schema, part))}")
            elif not inner and not isinstance(part, dict):
                told.append(plain(part))
    absent = [name for name in dict.fromkeys(path[0] for path in paths) if name not in collection]
    present = [
        f"{name} ({', '.join(entries[name])})" if entries[name] else name
        for name in collection
        if name in entries
    ]
    lead = ("One begins", "None begins") if "x-align" in form else ("Has", "No")
    told = [
        f"{word} {first_few(names, _MOST_PARTS)}."
        for word, names in zip(lead, (present, absent), strict=True)
        if names
    ]
    return " ".join(told)
