"""Puts a rule's value into plain words, using only the sentences in its schema entry."""

import re
from collections.abc import Callable, Collection, Mapping
from typing import Any, Self

from rules18xx.compiler.ruleset.ruleset import Rule, State
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.prose import capitalised, listed
from rules18xx.reports.wordings import WORDINGS

_PLACEHOLDER = re.compile(r"(?P<article>\b[Aa] )?\{(?P<name>\w+)\}(?P<noun> [\w -]+?\(s\))?")
_SAID_WITH_AN = re.compile(r"[aeioAEIO8]|1[18]\b")
_LEANING = re.compile(r"(It|Its|They|Their|That|These|Those|Such|Each of th[eo]se)\b")
"""How a sentence begins that cannot be understood without the first one of its rule."""

_STATES: dict[State, str] = {
    "known": "",
    "unknown": "Not known.",
    "unspecified": "The rules do not say.",
    "disputed": "Sources disagree.",
    "not_applicable": "Does not apply.",
    "described": "Described only in words.",
}


class Named(str):
    """An id, equal to the plain one, that is read out as what players call the thing."""

    name: str

    def __new__(cls, id_: str, name: str) -> Self:
        named = super().__new__(cls, id_)
        named.name = name
        return named

    def __reduce__(self) -> tuple[type[Self], tuple[str, str]]:
        return type(self), (str(self), self.name)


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
    form = form_of(schema, value) or {}
    if "const" in form:
        return str(form.get("description", plain(value)))
    if value is None:
        return ""
    if "x-wording" in form and (value or "x-empty" not in form):
        value = WORDINGS[form["x-wording"]](value)
    if value in ([], {}) and "x-empty" in form:
        return str(form["x-empty"])
    if template := form.get("x-sentence") or schema.get("x-sentence"):
        return _filled(template, lambda name: _part(name, form, value)).rstrip()
    if isinstance(value, dict) and "properties" in form:
        return describe_fields(form, value, None if is_told_whole(form) else only)
    return _listing(form, value)


def phrase(schema: Schema, value: Any) -> str:
    """A value in a few words, for a cell or the middle of a sentence."""
    form = form_of(schema, value) or {}
    if "x-phrase" in form:
        return _filled(form["x-phrase"], lambda name: _part(name, form, value))
    if "x-wording" in form:
        return plain(WORDINGS[form["x-wording"]](value))
    if isinstance(value, dict) and "properties" in form:
        return describe(form, value)
    return _listing(form, value)


def entry_name(form: Schema, key: str, entry: Any = None) -> str:
    """What players call one entry of a collection: its `name`, or its id by the `x-name`."""
    if isinstance(entry, dict) and entry.get("name"):
        return str(entry["name"])
    spaced = key.name if isinstance(key, Named) else re.sub(r"(?<=[a-z])[-_](?=[a-z0-9])", " ", key)
    return _filled(form.get("x-name", "{key}"), lambda _: spaced)


def describe_entry(form: Schema, key: str, entry: Any, only: Collection[str] | None = None) -> str:
    """One entry of a collection, by its `x-entry` or else as its name and its sentences."""
    schema = child_schema(form, key)
    name = entry_name(form, key, entry)
    if isinstance(entry, dict) and "name" in (form_of(schema, entry) or {}).get("properties", ()):
        entry = {field: part for field, part in entry.items() if field != "name"}
    text = describe(schema, entry, only)
    if template := form.get("x-entries", {}).get(key, form.get("x-entry")):
        said = _filled(template, {"key": words(key), "name": name, "value": text}.__getitem__)
        return capitalised(said) if said.endswith(".") else said
    if text and not text.endswith("."):
        return unworded(key, text)
    return f"{capitalised(name)}: {text}" if text else f"{capitalised(name).rstrip('.')}."


def unworded(name: str, text: str) -> str:
    """The last resort, for a part of a value whose schema entry has no sentence."""
    return f"{capitalised(words(name))}: {text}."


def plain(value: Any) -> str:
    """A value with no sentence of its own, as compactly as reads well."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, int):
        return f"{value:,}"
    if isinstance(value, list):
        return listed([plain(item) for item in value]) or "none"
    if isinstance(value, dict):
        return " ".join(unworded(key, plain(item)) for key, item in value.items()) or "none"
    return "none" if value is None else words(value)


def words(name: object) -> str:
    if isinstance(name, Named):
        return name.name
    text = str(name)
    return text.replace("_", " ") if re.fullmatch(r"[a-z][a-z0-9_]+", text) else text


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


def is_told_whole(form: Schema) -> bool:
    """Whether some fields would mislead without the rest, as a rule does without its exceptions."""
    return "x-whole" in form or "otherwise" in form.get("properties", ())


def _filled(template: str, part: Callable[[str], str]) -> str:
    """The template with its placeholders filled, and "a" and "(s)" made to agree with them."""

    def fill(match: re.Match[str]) -> str:
        text, article = part(match["name"]), match["article"] or ""
        if article and _SAID_WITH_AN.match(text):
            article = f"{article[0]}n "
        return article + text + (match["noun"] or "").replace("(s)", "s" * (text != "1"))

    text = _PLACEHOLDER.sub(fill, template)
    return re.sub(r" 1 time\b", " once", text.replace("+-train", "+ train"))


def _part(name: str, form: Schema, value: Any) -> str:
    """What stands for `{name}`: that field of the value, or else the value itself."""
    if not (isinstance(value, dict) and name in form.get("properties", ())):
        return _listing(form, value)
    field, part = form["properties"][name], value.get(name)
    text = describe(field, part) if name in value else ""
    # A number or a name has a sentence for when it stands alone, which does not fit in another.
    bare = not isinstance(part, dict) and "const" not in (form_of(field, part) or {})
    return phrase(field, part) if bare and text.endswith(".") else text


def describe_fields(form: Schema, value: dict[str, Any], only: Collection[str] | None) -> str:
    given = (name for name in form["properties"] if name in value)
    fields = {name: form["properties"][name] for name in sorted(given, key="otherwise".__ne__)}
    others = [name for name in value if name not in fields and "x-entry" in form]
    if only is None:
        unusual = [name for name, field in fields.items() if value[name] != field.get("default")]
        only = unusual + others or fields
    clauses = [name for name in form.get("x-clauses", ()) if name in fields]
    told: dict[str, str] = {}
    for name, field in fields.items():
        # The sentence of a choice may take in other fields, which then need none of their own.
        choice = (form_of(field, value[name]) or {}).get("description", "")
        taken = {m["name"] for m in _PLACEHOLDER.finditer(choice)} if "{" in choice else set()
        if name not in told and name not in clauses and {name, *taken}.intersection(only):
            told |= dict.fromkeys(taken, "") | {name: _field(form, value, name)}
    sentences = [text for text in told.values() if text]
    if sentences and _LEANING.match(sentences[0]) and (lead := _lead(form, fields)) not in told:
        sentences = [*filter(None, [lead and _field(form, value, lead)]), *sentences]
    sentences += [describe_entry(form, name, value[name]) for name in others if name in only]
    opening = [c for name in clauses if (c := _clause(fields[name], value[name]))]
    text = " ".join(dict.fromkeys(sentences))
    return capitalised(", ".join([*opening, _continued(text)])) if opening else text


def _lead(form: Schema, fields: Collection[str]) -> str | None:
    """The field whose sentence says what the others are about."""
    main = form.get("required", ()) if "x-clauses" not in form else ()
    return next((name for name in fields if name in main), None)


def _field(form: Schema, value: dict[str, Any], name: str) -> str:
    field = form["properties"][name]
    text = describe(field, value[name])
    if "const" in (form_of(field, value[name]) or {}):
        text = _filled(text, lambda other: _part(other, form, value))
    return text if text.endswith((".", ":")) or not text else unworded(name, text)


def _clause(schema: Schema, value: Any) -> str:
    """A trigger or a condition as the opening of a sentence: "while a player owns it"."""
    form = form_of(schema, value) or {}
    if isinstance(value, list) and "x-sentence" not in form:
        return " or ".join(filter(None, (_clause(child_schema(form, 0), item) for item in value)))
    if isinstance(value, dict):
        parts = (_clause(child_schema(form, name), part) for name, part in value.items())
        return ", ".join(filter(None, parts))
    text = phrase(schema, value) if "x-phrase" in form else describe(schema, value)
    return _continued(text.removeprefix("Only ").rstrip(".:"))


def _continued(text: str) -> str:
    return text[0].lower() + text[1:] if re.match(r"[A-Z][a-z ]", text) else text


def _listing(form: Schema, value: Any) -> str:
    join = form.get("x-join")
    if isinstance(value, list):
        items = [
            (describe if join else phrase)(child_schema(form, index), item)
            for index, item in enumerate(value)
        ]
        return _joined(items, join or " and ") or "none"
    if not isinstance(value, dict):
        return str(form.get("x-words", {}).get(str(value), plain(value)))
    if "x-entry" not in form and is_player_table(form) and all(map(str.isdigit, value)):
        return ", ".join(f"{plain(amount)} for {counts}" for counts, amount in runs(value))
    entries = [describe_entry(form, key, entry) for key, entry in value.items()]
    whole = all(entry.endswith(".") for entry in entries)
    return _joined(entries, " " if whole else join or " and ") or "none"


def _joined(items: list[str], join: str) -> str:
    return listed(items, join.strip()) if join in (" and ", " or ") else join.join(items)
