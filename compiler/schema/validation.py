"""Validates against JSON Schema, and words each failure for the person who wrote the file."""

import re
from collections.abc import Callable, Iterator
from itertools import islice
from typing import TYPE_CHECKING, Any

from rules18xx.compiler.problems import MAX_PROBLEMS, InputError, Problem, quoted, suggest
from rules18xx.compiler.schema.coercion import coerce, is_change
from rules18xx.compiler.schema.forms import (
    Schema,
    alternatives,
    as_written,
    form_of,
    load_schema,
    outline,
    types_of,
)
from rules18xx.compiler.schema.suggestions import suggest_key
from rules18xx.compiler.text.documents import Document
from rules18xx.compiler.text.limits import excesses_as_written
from rules18xx.compiler.text.nodes import KeyPath, Node, locate

if TYPE_CHECKING:
    from jsonschema import ValidationError

_TYPE_WORDS = {
    "integer": "a whole number",
    "string": "text",
    "boolean": "true or false",
    "array": "a list",
    "null": "nothing",
}
_BOUNDS = {
    "minimum": "must be at least {}",
    "maximum": "must be at most {}",
    "minItems": "needs {} or more entries",
    "maxItems": "is over the limit of {} entries",
    "minProperties": "needs {} or more entries",
    "maxProperties": "is over the limit of {} entries",
    "minLength": "must not be empty",
    "maxLength": "is over the limit of {} characters",
    "uniqueItems": "names something twice",
}
_NO_SUMS = "a value replaces the old one and is not added to it: write the whole number, unsigned"

# A path, a code, a message and a help.
_Finding = tuple[KeyPath, str, str, str | None]


def validated(document: Document, schema: str | Schema) -> Any:
    """The document's data in the schema's types. Raises InputError with every mistake."""
    loaded = load_schema(schema) if isinstance(schema, str) else schema
    refuse_excesses(document)
    data = coerce(document.data, loaded)
    if problems := schema_problems(data, loaded, lambda: document.root):
        raise InputError(problems)
    return data


def refuse_excesses(document: Document) -> None:
    """Raises InputError if a part of the document is too long, or a key is given twice."""
    found = islice(excesses_as_written(document.data), MAX_PROBLEMS)
    problems = [
        locate(document.root, path, at_key=True).problem(code, message)
        for path, code, message in found
    ]
    if problems:
        raise InputError(problems)


def schema_problems(
    data: Any, schema: Schema, written: Callable[[], Node], name: str = ""
) -> list[Problem]:
    """What is wrong with coerced `data`, located in the nodes that `written` gives."""
    problems = []
    for path, code, message, advice in _findings(data, schema, (), name):
        mark = locate(written(), path, at_key=code == "unknown-key")
        problems.append(mark.problem(code, message, advice))
        if len(problems) == MAX_PROBLEMS:
            break
    return sorted(dict.fromkeys(problems), key=lambda p: (p.file or "", p.line, p.column))


def is_valid(data: Any, schema: Schema) -> bool:
    return not any(_findings(data, schema, (), ""))


def _findings(data: Any, schema: Schema, base: KeyPath, name: str) -> Iterator[_Finding]:
    from jsonschema import Draft202012Validator

    for error in Draft202012Validator(schema).iter_errors(data):
        path = (*base, *error.absolute_path)
        failed: Any = error.schema
        is_choice = error.validator == "oneOf" and "properties" not in failed
        if is_choice and (kinds := _kinds_missed(failed, error.instance)):
            by_kind = {"required": ["kind"], "properties": {"kind": {"enum": kinds}}}
            yield from _findings(error.instance, by_kind, path, name)
        elif is_choice and (form := form_of(failed, error.instance)) is not None:
            yield from _findings(error.instance, form, path, name)
        else:
            yield from _explain(error, path, name)


def _kinds_missed(schema: Schema, value: Any) -> list[str]:
    """The kinds on offer, if each form of mapping has its own and the value is of none."""
    forms = [form for form in alternatives(schema) if "object" in types_of(form)]
    if not isinstance(value, dict) or not all("kind" in f.get("required", ()) for f in forms):
        return []
    by_form = [_choices(form["properties"]["kind"]) for form in forms]
    kinds = [kind for some in by_form for kind in some]
    return kinds if len(forms) > 1 and all(by_form) and value.get("kind") not in kinds else []


def _explain(error: "ValidationError", path: KeyPath, name: str) -> Iterator[_Finding]:
    schema: Any = error.schema
    value: Any = error.instance
    keyword = str(error.validator)
    where = _dotted((name, *path)) or "the file"
    if "propertyNames" in error.absolute_schema_path:
        message = f"{quoted(value)} is not a valid key of {where}"
        yield (*path, value), "unknown-key", message, _key_help(value, _choices(schema))
    elif keyword == "additionalProperties":
        known = list(schema.get("properties", {}))
        for key in value:
            if key not in known:
                message = f"{where} has no key named {quoted(key)}"
                yield (*path, key), "unknown-key", message, _key_help(key, known)
    elif keyword == "required":
        # A misspelt key is reported as unknown, where unknown keys are refused.
        is_closed = schema.get("additionalProperties") is False
        strays = [key for key in value if is_closed and key not in schema["properties"]]
        for key in schema["required"]:
            if key not in value and not suggest(key, strays):
                yield path, "missing-key", f'{where} needs "{key}"', None
    elif keyword in _BOUNDS:
        message = f"{where} {_BOUNDS[keyword].format(error.validator_value)}"
        takes_away = keyword == "minimum" and value < 0 <= schema["minimum"]
        yield path, "bad-value", message, _NO_SUMS if takes_away else None
    elif path and path[-1] == "format":
        formats = " or ".join(map(str, schema.get("enum", [1])))
        message = f"this release reads format {formats}, not {quoted(value)}"
        yield path, "format", message, "upgrade rules18xx"
    elif keyword in ("type", "const", "enum", "oneOf") and "properties" not in schema:
        yield _wrong_value(value, schema, path, where)
    elif keyword == "type":
        yield path, "bad-value", f"{where} must be {_outline(schema)}, not {_shown(value)}", None
    elif keyword == "pattern":
        message = f"{quoted(value)} is not in the form that {where} takes"
        yield path, "bad-value", message, schema.get("description") or schema.get("title")
    else:
        yield path, "bad-value", f"{where}: {error.message[:200]}", None


def _wrong_value(value: Any, schema: Schema, path: KeyPath, where: str) -> _Finding:
    choices = _choices(schema)
    free = [form for form in alternatives(schema) if "const" not in form]
    words = (_TYPE_WORDS.get(kind) or _outline(form) for form in free for kind in types_of(form))
    kinds = list(dict.fromkeys(words))
    allowed = ", ".join([*kinds, *choices])
    adds = is_change(value) and any("integer" in types_of(form) for form in alternatives(schema))
    if choices and isinstance(value, str) and not (adds or (kinds and re.match(r"\D?\d", value))):
        advice = suggest(value, choices, f"use one of: {allowed}")
        return path, "unknown-value", f"{where} cannot be {quoted(value)}", advice
    advice = None
    if adds:
        advice = _NO_SUMS
    elif re.fullmatch(r"\D?\d+[.,]\d+", str(value)):
        advice = "this could be a fraction or thousands: write the digits alone"
    elif value == "000":
        advice = "inside brackets a comma splits an amount: write it without one"
    elif "a list" in kinds and isinstance(value, str | int):
        advice = f"write [{str(value)[:60]}]"
    wanted = allowed if len(kinds) + len(choices) == 1 else f"one of: {allowed}"
    return path, "bad-value", f"{where} must be {wanted}; found {_shown(value)}", advice


def _outline(form: Schema) -> str:
    """The keys that a mapping takes, with those that it needs first."""
    fields, needed = form.get("properties", {}), form.get("required", ())
    keys = sorted(fields, key=lambda key: key not in needed)
    if kind := fields.get("kind", {}).get("const"):
        return f"{{kind: {kind}{', ...' * (len(keys) > 1)}}}"
    return outline(keys)


def _choices(schema: Schema) -> list[str]:
    consts = [form["const"] for form in alternatives(schema) if "const" in form]
    return list(map(as_written, consts))


def _key_help(key: str, known: list[str]) -> str | None:
    if re.fullmatch(r"\d{3}", key):
        return "inside braces a comma and a space split an amount: write the digits alone"
    if ":" in key:
        return "put a space after the colon"
    listed = f"the keys are: {', '.join(known)}" if 0 < len(known) < 16 else None
    return suggest_key(key, known, listed)


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "keys and values" if isinstance(value, dict) else "a list"
    return "nothing" if value is None else quoted(value)


def _dotted(path: KeyPath) -> str:
    steps = (
        f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in path if step != ""
    )
    return "".join(steps).lstrip(".")
