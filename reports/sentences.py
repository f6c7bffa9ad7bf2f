"""Puts a rule's value into plain words, using only the sentences in its schema entry."""

import re
from collections.abc import Collection, Mapping
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Rule, State
from rules18xx.compiler.schema.forms import Schema, alternatives, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.prose import first_few

_LONGEST_LISTING = 600
_MOST_NAMED = 12
_PLACEHOLDER = re.compile(r"\{(\w+)\}")

_STATES: dict[State, str] = {
    "known": "",
    "unknown": "Not known.",
    "unspecified": "The rules do not say.",
    "disputed": "Sources disagree.",
    "not_applicable": "Does not apply.",
    "described": "Described only in words.",
}


def describe_rule(rule: Rule | None) -> str:
    """The rule's answer, whatever its state. Its note and source are left to the caller."""
    if rule is None:
        return _STATES["unknown"]
    schema = vocabulary()[rule.key].schema
    if rule.by_players:
        texts = {n: describe(schema, value) for n, value in rule.by_players.items()}
        return with_condition(by_player_count(texts), rule)
    if rule.value is not None:
        return with_condition(describe(schema, rule.value), rule)
    if rule.state == "described" and rule.origin.note:
        return rule.origin.note
    if rule.state == "not_applicable" and rule.origin.note:
        return f"{_STATES[rule.state]} {rule.origin.note}"
    return _STATES[rule.state]


def with_condition(text: str, rule: Rule) -> str:
    """An answer, followed by the condition that changes it."""
    return f"{text} {rule.condition}" if rule.condition else text


def by_player_count(texts: Mapping[int, str]) -> str:
    """The answer at each player count, saying once what does not change."""
    merged = [(counts, text or _STATES["unknown"]) for counts, text in runs(texts)]
    if len(merged) == 1:
        return str(merged[0][1])
    return " ".join(f"With {counts} players: {text.removesuffix('.')}." for counts, text in merged)


def describe(schema: Schema, value: Any, only: Collection[str] | None = None) -> str:
    """`only` names the fields of an object to tell, defaults included; else defaults go untold."""
    if value is None:
        return ""
    form = form_of(schema, value) or {}
    if "const" in form:
        return str(form.get("description", plain(value)))
    template = form.get("x-sentence") or schema.get("x-sentence")
    if value in ([], {}) and "x-empty" in form:
        return str(form["x-empty"])
    if template:
        return _PLACEHOLDER.sub(lambda m: _fill(m[1], form, value), template).strip()
    if isinstance(value, dict) and "properties" in form:
        return _fields(form, value, only)
    return _listing(form, value)


def default_sentences(schema: Schema) -> set[str]:
    """The sentences that say no more than that a field of the rule has its default."""
    return {
        describe(field, field["default"])
        for form in alternatives(schema)
        for field in form.get("properties", {}).values()
        if "default" in field
    }


def phrase(schema: Schema, value: Any) -> str:
    """A value in a few words, for a cell or a list: by its `x-phrase`, or else plainly."""
    form = form_of(schema, value) or {}
    if isinstance(value, list) and "x-phrase" in child_schema(form, 0):
        return "; ".join(phrase(child_schema(form, 0), item) for item in value)
    if "x-phrase" not in form:
        return plain(value)
    fields = {name: "any" if part is None else plain(part) for name, part in value.items()}
    return _PLACEHOLDER.sub(lambda match: fields[match[1]], form["x-phrase"])


def plain(value: Any) -> str:
    """A value with no sentence of its own, as compactly as reads well."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list):
        items = [
            f"({plain(item)})" if isinstance(item, list | dict) else plain(item) for item in value
        ]
        return ", ".join(items) or "none"
    if isinstance(value, dict):
        return ", ".join(f"{words(key)}: {_nested(item)}" for key, item in value.items()) or "none"
    return "none" if value is None else words(value)


def words(name: object) -> str:
    text = str(name)
    return text.replace("_", " ") if re.fullmatch(r"[a-z_]+", text) else text


def runs(table: Any) -> list[tuple[str, Any]]:
    """A table by player count, with neighbouring equal rows merged into a range."""
    merged: list[tuple[int, int, Any]] = []
    for count, value in sorted(((int(k), v) for k, v in table.items()), key=lambda row: row[0]):
        if merged and merged[-1][1:] == (count - 1, value):
            merged[-1] = merged[-1][0], count, value
        else:
            merged.append((count, count, value))
    return [(str(low) if low == high else f"{low}–{high}", value) for low, high, value in merged]


def is_player_table(form: Schema) -> bool:
    entry = form.get("additionalProperties")
    return "propertyNames" in form and isinstance(entry, dict) and entry.get("type") == "integer"


def _nested(value: Any) -> str:
    several = isinstance(value, dict | list) and len(value) > 1
    return f"({plain(value)})" if several else plain(value)


def _fill(name: str, form: Schema, value: Any) -> str:
    if isinstance(value, dict) and name in form.get("properties", ()):
        field, part = form["properties"][name], value.get(name)
        text = describe(field, part)
        # A number or a name has a sentence for when it stands alone, which does not fit in another.
        bare = isinstance(part, int | str) and "const" not in (form_of(field, part) or {})
        return plain(part) if bare and text.endswith(".") else text
    return _listing(form, value)


def _fields(form: Schema, value: dict[str, Any], only: Collection[str] | None) -> str:
    fields = {name: field for name, field in form["properties"].items() if name in value}
    others = [name for name in value if name not in fields and "x-entry" in form]
    if only is None:
        unusual = [name for name, field in fields.items() if value[name] != field.get("default")]
        only = unusual + others or fields
    told = []
    for name in (name for name in fields if name in only):
        text = describe(fields[name], value[name])
        told.append(text if text.endswith((".", ":")) else f"{words(name).capitalize()}: {text}.")
    told += [_entry_sentence(form, name, value[name]) for name in others if name in only]
    return " ".join(told)


def _listing(form: Schema, value: Any) -> str:
    if isinstance(value, list) and "x-join" in form:
        items = (describe(child_schema(form, index), item) for index, item in enumerate(value))
        return str(form["x-join"]).join(items)
    if isinstance(value, dict) and "x-entry" in form:
        entries = (_entry_sentence(form, key, item) for key, item in value.items())
        return str(form.get("x-join", "; ")).join(entries)
    if isinstance(value, dict) and is_player_table(form) and all(map(str.isdigit, value)):
        return "; ".join(f"{counts}: {plain(amount)}" for counts, amount in runs(value))
    if isinstance(value, list) and value and all(isinstance(row, list) for row in value):
        cells = [cell for row in value for cell in row if isinstance(cell, int)]
        if len(cells) > 12 and "maxItems" not in child_schema(form, 0):
            rows = f"{len(value)} rows" if len(value) > 1 else "one row"
            return f"{rows}, {len(cells)} spaces, from {min(cells)} to {max(cells)}"
    if not isinstance(value, dict):
        return plain(value)
    text = "; ".join(
        f"{key}: {_entry(child_schema(form, key), item)}" for key, item in value.items()
    )
    if len(text) <= _LONGEST_LISTING or "x-table" in form:
        return text or "none"
    return first_few(list(value), _MOST_NAMED)


def _entry_sentence(form: Schema, key: str, value: Any) -> str:
    parts = {"key": words(key), "value": describe(child_schema(form, key), value)}
    return _PLACEHOLDER.sub(lambda match: parts[match[1]], form["x-entry"])


def _entry(schema: Schema, value: Any) -> str:
    """One entry of a collection, without the fields that hold their defaults."""
    if not isinstance(value, dict):
        return plain(value)
    form = form_of(schema, value) or {}
    return ", ".join(
        f"{words(name)} {enclosed(phrase(field, part))}"
        for name, part in value.items()
        if part != (field := child_schema(form, name)).get("default")
    )


def enclosed(text: str) -> str:
    """`text` as one item of a list: in brackets, if it is a list itself."""
    return f"({text})" if ", " in text or "; " in text else text
