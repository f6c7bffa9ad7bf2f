"""One title's answer to one question, as the site shows it."""

import json
from dataclasses import dataclass
from typing import Any

from rules18xx.compiler.ruleset import Rule, Ruleset
from rules18xx.compiler.schema import child_schema, form_of
from rules18xx.compiler.vocabulary import vocabulary
from rules18xx.reports.answers import answers
from rules18xx.reports.sentences import plain, runs, words

_MOST_ROWS = 40
_LONGEST_CELL = 400


@dataclass(frozen=True, slots=True)
class Table:
    caption: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """`tables` stand in for `text`, where the value is a roster or a grid.

    Entries with the same `meaning` give the same answer, however well each is attested.
    """

    text: str
    tables: tuple[Table, ...]
    flag: str | None
    notes: tuple[str, ...]
    sources: tuple[str, ...]
    meaning: str
    has_value: bool


def entry(key: str, ruleset: Ruleset) -> Entry:
    (answer,) = answers(key, [ruleset])
    rule = ruleset.rules.get(key)
    has_value = rule is not None and (rule.value is not None or bool(rule.by_players))
    tables = _tables(rule) if rule else ()
    if rule and has_value:
        ordered = vocabulary()[key].schema.get("x-ordered")
        meaning = json.dumps([rule.value, rule.by_players], sort_keys=not ordered)
    else:
        meaning = answer.text if ruleset.state(key) == "described" else ruleset.state(key)
    text = "" if tables else answer.text
    return Entry(text, tables, answer.flag, answer.notes, answer.sources, meaning, has_value)


def _tables(rule: Rule) -> tuple[Table, ...]:
    by_count = [(f"With {counts} players", value) for counts, value in runs(rule.by_players)]
    found = [_table(rule.key, caption, value) for caption, value in by_count or [("", rule.value)]]
    return tuple(filter(None, found)) if all(found) else ()


def _table(key: str, caption: str, value: Any) -> Table | None:
    if not isinstance(value, dict) or not 0 < len(value) <= _MOST_ROWS:
        return None
    if key == "market":
        rows = (tuple("" if p is None else str(p) for p in row) for row in value.get("rows", ()))
        zones = ", ".join(map(words, value.get("zones", ())))
        return Table(caption or (zones and f"Zones: {zones}"), (), tuple(rows))
    form = form_of(vocabulary()[key].schema, value) or {}
    if "properties" in form or not all(isinstance(item, dict) for item in value.values()):
        return None
    unusual = {name: _unusual(child_schema(form, name), item) for name, item in value.items()}
    fields = list(dict.fromkeys(field for item in unusual.values() for field in item))
    cells = [
        (name, *(plain(item[field]) if field in item else "" for field in fields))
        for name, item in unusual.items()
    ]
    if any(len(cell) > _LONGEST_CELL for row in cells for cell in row):
        return None
    return Table(caption, ("", *map(words, fields)), tuple(cells))


def _unusual(schema: dict[str, Any], item: dict[str, Any]) -> dict[str, Any]:
    form = form_of(schema, item) or {}
    return {k: _set(v) for k, v in item.items() if v != child_schema(form, k).get("default")}


def _set(value: Any) -> Any:
    """`value` without the fields that are left empty."""
    if isinstance(value, dict):
        return {name: _set(item) for name, item in value.items() if item is not None}
    return list(map(_set, value)) if isinstance(value, list) else value
