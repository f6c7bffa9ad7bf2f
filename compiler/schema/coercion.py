"""Reads scalars as people mean them, guided by the schema: `no`, `010`, `$8,000`, `Each Turn`."""

import copy
import re
from typing import Any

from rules18xx.compiler.schema.forms import Schema, child_schema, form_of, forms_of
from rules18xx.compiler.text.nodes import Text, fold, is_blank, one_line

_AMOUNT = re.compile(
    r"(?P<sign>[-+−]?)[$£€¥￥]? ?(?P<digits>[1-9]\d{0,2}(?:[, '’_]\d{3}){1,4}|\d{1,40})"
    r"(?:\.00?)? ?[$£€¥円%]?"
)
_PROSE = ("note", "notice", "summary")
"""The fields whose text may run over several lines."""
_BOOLEANS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}


def coerce(value: Any, schema: Schema) -> Any:
    """Plain data in the schema's types, with defaults filled in. What cannot be read stays text."""
    if isinstance(value, dict):
        return _mapping(value, form_of(schema, value) or {})
    if isinstance(value, list):
        form = form_of(schema, value) or {}
        return [coerce(item, child_schema(form, index)) for index, item in enumerate(value)]
    scalar = _scalar(value, schema)
    return one_line(scalar) if isinstance(scalar, str) else scalar


def _mapping(value: dict[str, Any], form: Schema) -> dict[str, Any]:
    fields = form.get("properties", {})
    result: dict[str, Any] = {}
    for written, item in value.items():
        key = one_line(written).strip()
        if key not in fields and fold(key) in fields and fold(key) not in {*value, *result}:
            key = fold(key)
        key = _in_case_of(key, form.get("propertyNames", {}).get("pattern"))
        read = _scalar if key in _PROSE and isinstance(item, str) else coerce
        result[key] = read(item, child_schema(form, key))
    for key, field in fields.items():
        # `x-default-with` names a field without which the entry is too thin to imply a default.
        implied = "default" in field and field.get("x-default-with") in (None, *result)
        if key not in result and implied:
            result[key] = copy.deepcopy(field["default"])
    return result


def _in_case_of(text: str, pattern: str | None) -> str:
    """`text` in the letter case that a pattern asks for, as `b2` is the hex `B2`."""
    if pattern is None or re.search(pattern, text):
        return text
    cases = (fold(text).upper(), fold(text))
    return next((case for case in cases if re.search(pattern, case)), text)


def _scalar(value: Any, schema: Schema) -> Any:
    known = forms_of(schema)
    forms, types, words = known.all, known.types, known.words
    if not types:
        return _untyped(value)
    if not isinstance(value, str):
        value = int(value) if isinstance(value, float) and value.is_integer() else value
        if type(value) is int and "integer" not in types and "string" in types:
            return words.get(str(value), str(value))
        return value
    text = _in_case_of(str(value).strip(), forms[0].get("pattern") if len(forms) == 1 else None)
    if fold(text) in words:
        return words[fold(text)]
    free_text = known.takes_free_text
    if is_blank(value) and (text != "null" or "null" in types or not free_text):
        return None
    if free_text and not (isinstance(value, Text) and value.plain):
        return text
    if "boolean" in types and text.lower() in _BOOLEANS:
        return _BOOLEANS[text.lower()]
    signed = any(form.get("minimum", 0) < 0 for form in forms)
    if "integer" in types and (amount := _amount(text, signed)) is not None:
        return text if free_text and re.match(r"0\d", text) else amount
    return text


def is_change(value: object) -> bool:
    """Whether this is a number with a sign, as one writes "so many more" or "so many fewer"."""
    match = _AMOUNT.fullmatch(str(value))
    return bool(match and match["sign"])


def _amount(text: str, signed: bool) -> int | None:
    """`+1` reads as "one more", so it is a number only where a number may have either sign."""
    match = _AMOUNT.fullmatch(text)
    # In `[1, 000]` the comma has split an amount, and the stray "000" is the only sign of it.
    if match is None or match["digits"] == "000" or (match["sign"] == "+" and not signed):
        return None
    amount = int(re.sub(r"\D", "", match["digits"]))
    return amount if match["sign"] in "+" else -amount


def _untyped(value: Any) -> Any:
    if not isinstance(value, Text):
        return value
    if not value.plain:
        return str(value)
    if is_blank(value):
        return None
    if re.fullmatch(r"-?(0|[1-9]\d{0,14})", value):
        return int(value)
    return {"true": True, "false": False}.get(value, str(value))
