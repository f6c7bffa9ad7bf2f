"""Validates positions quickly: a batch repeats the same few values, so each is checked once."""

from typing import Any

from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import Schema, load_schema
from rules18xx.compiler.schema.validation import schema_problems, validated
from rules18xx.compiler.text.documents import Document
from rules18xx.compiler.text.limits import excesses_as_written
from rules18xx.compiler.text.nodes import Node, fold

_SCHEMA = "position.schema.json"
_UNREAD = ("expect", "hard")
_MOST_REMEMBERED = 50_000

_accepted: dict[tuple[int, str], Any] = {}


class _InvalidError(Exception):
    pass


def position_fields(document: Document, trusted: bool = False) -> dict[str, Any]:
    """The position's data in the schema's types, not to be changed. Raises InputError."""
    schema = load_schema(_SCHEMA)
    fields: dict[str, Any]
    try:
        fields = coerce(document.data, schema) if trusted else _field_by_field(document, schema)
    except _InvalidError:
        fields = validated(document, schema)
    return {key: value for key, value in fields.items() if key not in _UNREAD}


def _field_by_field(document: Document, schema: Schema) -> dict[str, Any]:
    data, of_hexes = document.data, schema["properties"]["hexes"]
    if isinstance(data, Node) or not isinstance(data, dict) or {*schema["required"]} - {*data}:
        raise _InvalidError
    hexes = data["hexes"]
    if not isinstance(hexes, dict) or len(hexes) > of_hexes["maxProperties"]:
        raise _InvalidError
    head = {key: value for key, value in data.items() if key not in ("hexes", *_UNREAD)}
    of_hex = of_hexes["additionalProperties"]
    if len(set(map(fold, hexes))) < len(hexes):
        raise _InvalidError
    return {
        **_fields(document, head, schema),
        "hexes": {name.strip(): _fields(document, space, of_hex) for name, space in hexes.items()},
    }


def _fields(document: Document, mapping: Any, schema: Schema) -> dict[str, Any]:
    if not isinstance(mapping, dict) or not mapping.keys() <= schema["properties"].keys():
        raise _InvalidError
    fields = {}
    for key, value in mapping.items():
        field = schema["properties"][key]
        seen = (id(field), repr(value))
        if seen not in _accepted:
            typed = coerce(value, field)
            if any(excesses_as_written(value)) or schema_problems(
                typed, field, lambda: document.root
            ):
                raise _InvalidError
            if len(_accepted) > _MOST_REMEMBERED:
                _accepted.clear()
            _accepted[seen] = typed
        fields[key] = _accepted[seen]
    return fields
