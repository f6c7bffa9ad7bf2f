"""Conditions on a ruleset, written KEY=VALUE, where KEY is a rule or a dotted part of one."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules18xx.compiler.problems import quoted, suggest, usage_error
from rules18xx.compiler.ruleset.ruleset import STATE_WORDS, Ruleset
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import Schema, alternatives, json_type, types_of
from rules18xx.compiler.schema.suggestions import suggest_rule
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.nodes import find_key, fold
from rules18xx.engine.frozen import frozen


@frozen
class Condition:
    """`values` holds each thing that the text could mean; `state` is a state that it names."""

    key: str
    path: tuple[str, ...]
    values: tuple[Any, ...]
    state: str | None = None

    def holds(self, ruleset: Ruleset) -> bool:
        """A list or table matches if it holds the value. An assumed value counts, as it runs."""
        rule = ruleset.rules.get(self.key)
        if self.state == ruleset.state(self.key):
            return True
        if self.key == "players" and not self.path:
            return any(value in ruleset.player_counts for value in self.values)
        if rule is None:
            return False
        wholes = rule.by_players.values() or [rule.value]
        found = [part for whole in wholes for part in _at(whole, self.path, ruleset.player_counts)]
        return any(_matches(part, value) for part in found for value in self.values)


def parse_condition(text: str) -> Condition:
    """Raises UnreadableError, with a suggestion, for a key or value that the vocabulary lacks."""
    name, equals, wanted = (part.strip() for part in text.partition("="))
    if not (name and equals and wanted):
        raise usage_error(f"{quoted(text)} is not KEY=VALUE", "for example: float_percent=50")
    first, *path = name.split(".")
    key = fold(first)
    if key not in vocabulary():
        advice = suggest_rule(key, "`rules18xx show 1830` lists the keys")
        raise usage_error(f"no rule is named {quoted(first)}", advice)
    forms = _forms([vocabulary()[key].schema])
    for step in path:
        forms = _forms(_children(forms, step, name))
    if key == "players" and not path:
        forms = [{"type": "integer"}]
    state = fold(wanted) if not path and fold(wanted) in STATE_WORDS else None
    values = tuple(_meanings(forms, wanted))
    if not values and not state:
        raise usage_error(
            f"{quoted(wanted)} is not a value of {name}", _advice(forms, name, wanted)
        )
    return Condition(key, tuple(path), values, state)


def _forms(schemas: Sequence[Schema]) -> list[Schema]:
    """Every form that the schemas allow, a list standing for the forms of its items."""
    forms = []
    for form in (form for schema in schemas for form in alternatives(schema)):
        items = [*form.get("prefixItems", ()), *filter(None, [form.get("items")])]
        forms += _forms(items) if items else [form]
    return forms


def _entries(form: Schema) -> list[Schema]:
    """The schema of a collection's entries, if the form is a collection."""
    entry = form.get("additionalProperties")
    return [entry] if isinstance(entry, dict) else []


def _fields(forms: Sequence[Schema]) -> list[str]:
    return list(dict.fromkeys(name for form in forms for name in form.get("properties", ())))


def _children(forms: Sequence[Schema], step: str, name: str) -> list[Schema]:
    found = [form["properties"][fold(step)] for form in forms if fold(step) in _fields([form])]
    found += [entry for form in forms for entry in _entries(form)]
    if not found:
        fields = _fields(forms)
        advice = suggest(step, fields, f"its parts are: {', '.join(fields) or 'none'}")
        raise usage_error(f"{quoted(name)} has no part named {quoted(step)}", advice)
    return found


def _meanings(forms: Sequence[Schema], text: str) -> Iterator[Any]:
    for form in forms:
        if "const" in form:
            if _same(coerce(text, form), form["const"]):
                yield form["const"]
        elif entries := _entries(form):
            # A table of amounts is searched by amount, and any other collection by id.
            yield from _meanings(entries, text) if _holds_amounts(entries) else [text]
        elif json_type(value := coerce(text, form)) in types_of(form):
            yield value


def _holds_amounts(entries: Sequence[Schema]) -> bool:
    return all(types_of(entry) == ("integer",) for entry in entries)


def _advice(forms: Sequence[Schema], name: str, wanted: str) -> str | None:
    words = list(dict.fromkeys(str(form["const"]).lower() for form in forms if "const" in form))
    number = any("integer" in types_of(form) and "const" not in form for form in forms)
    choices = [*words, *["a number"] * number, *(f"{name}.{f}=..." for f in _fields(forms))]
    return suggest(wanted, words, f"give one of: {', '.join(choices)}" if choices else None)


def _at(value: Any, path: Sequence[str], counts: Sequence[int]) -> Iterator[Any]:
    """Each part of `value` at `path`. One amount for every player count answers for each."""
    if isinstance(value, list):
        for item in value:
            yield from _at(item, path, counts)
    elif not path:
        yield value
    elif isinstance(value, dict):
        if (key := find_key(value, path[0])) is not None:
            yield from _at(value[key], path[1:], ())
    elif len(path) == 1 and path[0] in map(str, counts):
        yield value


def _matches(found: Any, wanted: Any) -> bool:
    if not isinstance(found, dict):
        return _same(found, wanted)
    amounts = all(name.isdigit() and isinstance(item, int) for name, item in found.items())
    return any(_same(item, wanted) for item in (found.values() if amounts else found))


def _same(one: Any, other: Any) -> bool:
    if isinstance(one, str) and isinstance(other, str):
        return one.casefold() == other.casefold()
    return type(one) is type(other) and one == other
