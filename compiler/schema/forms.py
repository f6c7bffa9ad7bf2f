"""Loads the JSON Schemas, and finds the part of one that describes a given value."""

import json
import posixpath
from collections.abc import Iterable
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from rules18xx.compiler.text.nodes import find_key, fold

Schema = dict[str, Any]

HEAD_SCHEMA = "ruleset.schema.json"
"""The keys of a title or an option that are not rules."""

_MOST_OUTLINED = 4
_JSON_TYPES = {
    bool: "boolean",
    int: "integer",
    float: "number",
    str: "string",
    list: "array",
    dict: "object",
    type(None): "null",
}


class Forms:
    """The forms that one schema allows, sorted for finding the one that a value is meant to be."""

    def __init__(self, schema: Schema) -> None:
        self.all = _flattened(schema)

    @cached_property
    def types(self) -> frozenset[str]:
        return frozenset(name for form in self.all for name in types_of(form))

    @cached_property
    def words(self) -> dict[str, str]:
        """Each word that is a form, by its folded spelling."""
        return {fold(f["const"]): f["const"] for f in self.all if isinstance(f.get("const"), str)}

    @cached_property
    def takes_free_text(self) -> bool:
        return any("const" not in form and "string" in types_of(form) for form in self.all)

    @cached_property
    def by_kind(self) -> dict[object, list[Schema]]:
        """The forms that fix their `kind`, by that word."""
        found: dict[object, list[Schema]] = {}
        for form in self.all:
            if "const" in (kind := form.get("properties", {}).get("kind", {})):
                found.setdefault(kind["const"], []).append(form)
        return found

    @cached_property
    def by_type(self) -> dict[str, list[Schema]]:
        found: dict[str, list[Schema]] = {name: [] for name in _JSON_TYPES.values()}
        for form in self.all:
            for name in types_of(form) or found:
                found[name].append(form)
        return found


class _Loaded(dict[str, Any]):
    """A schema from our files, which never changes and so keeps its forms."""

    @cached_property
    def forms(self) -> Forms:
        return Forms(self)


_ANYTHING = _Loaded()


def forms_of(schema: Schema) -> Forms:
    return schema.forms if isinstance(schema, _Loaded) else Forms(schema)


def schema_files(folder: str) -> list[str]:
    entries = files("rules18xx.schemas").joinpath(folder).iterdir()
    return sorted(f"{folder}/{entry.name}" for entry in entries if entry.name.endswith(".json"))


@cache
def load_schema(reference: str) -> Schema:
    """A schema by file and optional pointer (`a.json#/$defs/b`), with every `$ref` followed."""
    file, _, pointer = reference.partition("#")
    node = _read(file)
    for step in filter(None, pointer.split("/")):
        node = node[step]
    linked: Schema = _link(node, file)
    return linked


@cache
def _read(file: str) -> Any:
    return json.loads(files("rules18xx.schemas").joinpath(file).read_text(encoding="utf-8"))


def _link(node: Any, file: str) -> Any:
    if isinstance(node, list):
        return [_link(item, file) for item in node]
    if not isinstance(node, dict):
        return node
    linked = _Loaded(node)
    for key, item in node.items():
        if key.startswith("$"):
            del linked[key]
        elif type(item) in (dict, list) and key != "default" and not key.startswith("x-"):
            linked[key] = _link(item, file)
    if "$ref" not in node:
        return linked
    return _Loaded(_referred_to(node["$ref"], file) | linked)


@cache
def _referred_to(reference: str, file: str) -> Schema:
    target, _, pointer = reference.partition("#")
    target = posixpath.normpath(posixpath.join(posixpath.dirname(file), target)) if target else file
    return load_schema(f"{target}#{pointer}")


def json_type(value: object) -> str:
    if exact := _JSON_TYPES.get(type(value)):
        return exact
    return next(name for kind, name in _JSON_TYPES.items() if isinstance(value, kind))


def alternatives(schema: Schema) -> list[Schema]:
    """The forms that a schema allows, with nested choices flattened and each enum value apart."""
    return forms_of(schema).all


def _flattened(schema: Schema) -> list[Schema]:
    if "enum" in schema:
        return [{"const": choice} for choice in schema["enum"]]
    branches = schema.get("oneOf")
    if not branches or "properties" in schema:
        return [schema]
    if not any("oneOf" in branch or "enum" in branch for branch in branches):
        return list(branches)
    return [form for branch in branches for form in alternatives(branch)]


def types_of(form: Schema) -> tuple[str, ...]:
    """The JSON types of one alternative; none if it takes anything."""
    if "const" in form:
        return (json_type(form["const"]),)
    declared = form.get("type", "object" if "properties" in form else ())
    return (declared,) if isinstance(declared, str) else tuple(declared)


def form_of(schema: Schema, value: Any) -> Schema | None:
    """The alternative that `value` is meant to be, judged by its type, `kind` and field names."""
    known = forms_of(schema)
    forms = known.all
    if len(forms) == 1 and "const" not in forms[0]:
        return forms[0]
    if isinstance(value, dict) and isinstance(value.get("kind"), str):
        named = known.by_kind.get(value["kind"], [])
        if len(named) == 1:
            return named[0]
    kind = json_type(value)
    fitting = known.by_type[kind]
    if kind == "object" and len(fitting) > 1:
        return max(fitting, key=lambda form: _likeness(form, value))
    free = None
    for form in fitting:
        if "const" not in form:
            free = form if free is None else free
        elif form["const"] == value:
            return form
    return free


def _likeness(form: Schema, value: dict[str, Any]) -> tuple[bool, int, bool]:
    fields = form.get("properties", {})
    key = find_key(value, "kind")
    same_kind = key is not None and fold(value[key]) in {
        fold(choice.get("const")) for choice in alternatives(fields.get("kind", _ANYTHING))
    }
    return same_kind, sum(fold(name) in fields for name in value), not fields


def as_written(value: object) -> str:
    """A word, number or truth value as a file would have it."""
    return str(value).lower() if isinstance(value, bool) else str(value)


def outline(keys: Iterable[str]) -> str:
    """A mapping with these keys as one would write it, with the values left out."""
    fields = [f"{key}: ..." for key in keys]
    shown = fields if len(fields) <= _MOST_OUTLINED else [*fields[:_MOST_OUTLINED], "..."]
    return f"{{{', '.join(shown)}}}" if shown else "keys and values"


def child_schema(form: Schema, step: str | int) -> Schema:
    """The schema of one field or item of a value of this form; empty if there is none."""
    if isinstance(step, int):
        leading = form.get("prefixItems", ())
        found = leading[step] if step < len(leading) else form.get("items")
    else:
        found = form.get("properties", {}).get(step, form.get("additionalProperties"))
    return found if isinstance(found, dict) else _ANYTHING
