"""Every way to change one value of a ruleset, drawn from the schemas."""

from dataclasses import replace
from functools import cache

from jsonschema import Draft202012Validator

from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.compiler.ruleset.as_played import as_played
from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import alternatives, child_schema, form_of, types_of
from rules18xx.compiler.schema.vocabulary import vocabulary

# A longer collection, such as a map, is tried at its first and last entries.
MOST_ENTRIES = 13
_DEFINED_BY = {"train": "trains", "phase": "phases", "corporation": "corporations", "tile": "tiles"}
_DEFINED_BY |= {"kind": "certificates", "round": "rounds", "private": "privates"}


def changes(ruleset):
    """Each (key, path, new part, new value of the key). Some are invalid; see `is_valid`."""
    for key, term in vocabulary().items():
        for path, part, value in _changes(ruleset, ruleset.get(key), term.schema, None):
            yield key, path, part, value


def is_valid(key, value):
    return Draft202012Validator(vocabulary()[key].schema).is_valid(value)


def changed(ruleset, key, value):
    """The ruleset with this value, as if a user's file had stated it."""
    rule = Rule(key, "known", value, Origin("mine.yaml", 1))
    if key == "players":
        ruleset = replace(ruleset, player_counts=tuple(range(value["min"], value["max"] + 1)))
    return as_played(replace(ruleset, rules={**ruleset.rules, key: rule}))


def _changes(ruleset, value, schema, sort):
    sort = schema.get("x-names", sort)
    for other in _samples(ruleset, schema, value, sort):
        if (type(other), other) != (type(value), value):
            yield (), other, other
    form = form_of(schema, value) or {}
    if isinstance(value, dict):
        names = list(value) if len(value) <= MOST_ENTRIES else [*list(value)[:1], *list(value)[-1:]]
        for name in dict.fromkeys([*names, *form.get("properties", ())]):
            for path, part, new in _changes(
                ruleset, value.get(name), child_schema(form, name), None
            ):
                yield (name, *path), part, {**value, name: new}
    elif isinstance(value, list):
        for at in sorted({0, len(value) - 1} if value else ()):
            for path, part, new in _changes(ruleset, value[at], child_schema(form, at), sort):
                yield (at, *path), part, [*value[:at], new, *value[at + 1 :]]


def _samples(ruleset, schema, now=None, sort=None):
    """Each word that the schema offers, and one or two values of each other form."""
    for form in alternatives(schema):
        named = form.get("x-names", schema.get("x-names", sort))
        if "const" in form:
            yield form["const"]
        elif "integer" in types_of(form):
            # Far enough to pass the least number of players.
            yield now + 3 if type(now) is int else max(form.get("minimum", 0), 4)
        elif "boolean" in types_of(form):
            yield not now
        elif "string" in types_of(form):
            names = [name for name in ruleset.get(_DEFINED_BY.get(named), ()) if name != now]
            yield names[len(names) // 2] if names else "other"
        elif "array" in types_of(form):
            item = next(_samples(ruleset, child_schema(form, 0), None, named), 1)
            yield now[:-1] if isinstance(now, list) and now else [item] * form.get("minItems", 1)
        elif "object" in types_of(form) and "properties" not in form and not now:
            names = [*ruleset.get(_DEFINED_BY.get(form.get("x-key-names")), ()), "3"]
            yield {names[0]: next(_samples(ruleset, child_schema(form, names[0])), 1)}
        elif form and not (isinstance(now, dict) and form_of(schema, now) == form):
            fields = {
                name: next(_samples(ruleset, child_schema(form, name)), 1)
                for name in form.get("required", ())
            }
            yield coerce(fields, form)


@cache
def playable_games():
    """Each built-in title that can be played."""
    return [game for game in Shelf().load_all() if can_play(game)]
