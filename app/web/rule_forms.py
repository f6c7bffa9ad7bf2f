"""A form for any value of a schema, and the value that a filled-in form stands for.

Each part of the value has a path, written as JSON. The form sends `form:PATH`, which of the
schema's alternatives the part is; `text:PATH`, a number or words; `key:PATH`, each entry that is
kept; and `add:PATH`, the name of a new entry.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any

from werkzeug.datastructures import MultiDict

from rules18xx.compiler.schema.forms import (
    Schema,
    alternatives,
    as_written,
    child_schema,
    form_of,
    types_of,
)
from rules18xx.reports.prose import capitalised
from rules18xx.reports.sentences import words

Path = tuple[str | int, ...]

ABSENT: Any = object()
"""The value of a part that is not stated."""
_SORTS = {"integer": "A number", "number": "A number", "string": "A name", "array": "A list"}
_SORTS |= {"object": "In detail", "null": "None"}
_BLANK, _NO_ITEMS = "…", "(none)"


@dataclass
class Part:
    """One part of a value. Its `control` is `none`, `text`, `number`, `fields` or `entries`.

    `choices` are offered unless there is only one, with "" for a part that is not stated.
    """

    path: str
    name: str
    choices: dict[str, str]
    chosen: str
    hint: str = ""
    control: str = "none"
    text: str = ""
    key: str | None = None
    is_list: bool = False
    parts: list["Part"] = field(default_factory=list)


def form_for(schema: Schema, value: Any, path: Path = (), is_needed: bool = True) -> Part:
    """Only the value's own alternative is laid out; choosing another asks for a new form."""
    forms = _forms(schema)
    if value is ABSENT and path and is_needed and len(forms) == 1:
        value = _empty(forms[0])
    index = None if value is ABSENT else _index_of(schema, forms, value)
    choices = {} if is_needed and index is not None else {"": "Not stated"}
    choices |= {str(n): _label(form) for n, form in enumerate(forms)}
    name = capitalised(words(path[-1])) if path and isinstance(path[-1], str) else ""
    part = Part(json.dumps(path), name, choices, "" if index is None else str(index))
    if len(forms) == 1 and _is_typed_in(forms[0]):
        part.choices, part.chosen, index = {}, "0", 0
    if index is not None:
        _fill(part, forms[index], value, path)
    return part


def _fill(part: Part, form: Schema, value: Any, path: Path) -> None:
    if "const" in form or _sort(form) == "null":
        return
    part.hint = _sentence(form)
    if _is_typed_in(form):
        part.control = "number" if _sort(form) == "integer" else "text"
        part.is_list = _sort(form) == "array"
        items = [] if value is ABSENT else value if isinstance(value, list) else [value]
        part.text = ", ".join(map(as_written, items))
        part.text = _NO_ITEMS if value == [] else part.text
        return
    known = form.get("properties", {})
    for name, schema in known.items():
        is_needed = name in form.get("required", ())
        part.parts.append(form_for(schema, value.get(name, ABSENT), (*path, name), is_needed))
    part.is_list = isinstance(value, list)
    for key, item in enumerate(value) if part.is_list else value.items():
        if key not in known:
            entry = form_for(child_schema(form, key), item, (*path, key))
            entry.key, entry.name = str(key), str(key + 1 if part.is_list else key)
            part.parts.append(entry)
    part.control = "entries" if not known or form.get("additionalProperties") else "fields"


def value_of(schema: Schema, sent: MultiDict[str, str], path: Path = ()) -> Any:
    """What the form says, which may yet be invalid. A part just asked for is empty."""
    where = json.dumps(path)
    forms = dict(enumerate(_forms(schema)))
    if (form := forms.get(sent.get(f"form:{where}", -1, int))) is None:
        return ABSENT
    if "const" in form or sent.get(f"was:{where}") != sent[f"form:{where}"]:
        return _empty(form)
    if _is_typed_in(form):
        text = sent.get(f"text:{where}", "").strip()
        return _typed(form, text) if text else ABSENT if len(forms) == 1 else _empty(form)
    if _sort(form) == "null":
        return None
    kept, added = sent.getlist(f"key:{where}"), sent.get(f"add:{where}", "").strip()
    if _sort(form) == "array":
        places = [int(key) for key in kept if key.isascii() and key.isdigit()]
        items = [value_of(child_schema(form, n), sent, (*path, n)) for n in places]
        items += [_new(child_schema(form, len(items)))] * bool(added)
        return [item for item in items if item is not ABSENT]
    names = [*form.get("properties", ()), *kept]
    value = {name: value_of(child_schema(form, name), sent, (*path, name)) for name in names}
    if added and added not in value:
        value[added] = _new(child_schema(form, added))
    return {name: part for name, part in value.items() if part is not ABSENT}


def _forms(schema: Schema) -> list[Schema]:
    """The alternatives, with each type apart, and true and false as two."""
    found: list[Schema] = []
    for form in alternatives(schema):
        for type_ in types_of(form) or ("",):
            if type_ == "boolean" and "const" not in form:
                found += [form | {"const": True}, form | {"const": False}]
            else:
                found.append(form | {"type": type_, "x-original": form})
    return found


def _index_of(schema: Schema, forms: list[Schema], value: Any) -> int | None:
    meant = form_of(schema, value)
    fitting = [n for n, form in enumerate(forms) if _takes(form, value)]
    exact = (n for n in fitting if forms[n].get("x-original") is meant)
    return next(exact, next(iter(fitting), None))


def _takes(form: Schema, value: Any) -> bool:
    if "const" in form:
        return type(value) is type(form["const"]) and value == form["const"]
    kinds = {"integer": int, "string": str, "array": list, "object": dict, "null": type(None)}
    return type(value) is kinds[_sort(form)] if _sort(form) in kinds else True


def _sort(form: Schema) -> str:
    return str(form.get("type", ""))


def _is_typed_in(form: Schema) -> bool:
    """Whether it is a number, words, or a list of those that are not picked from a few."""
    if _sort(form) == "array":
        items = [*form.get("prefixItems", ()), *filter(None, [form.get("items")])]
        forms = [each for item in items for each in _forms(item)]
        is_picked = bool(forms) and all("const" in each for each in forms)
        return not is_picked and {"array", "object"}.isdisjoint(map(_sort, forms))
    return "const" not in form and _sort(form) not in ("object", "null")


def _typed(form: Schema, text: str) -> Any:
    if _sort(form) == "array":
        texts = [] if text == _NO_ITEMS else [each.strip() for each in text.split(",")]
        return [_item(child_schema(form, n), each) for n, each in enumerate(texts) if each]
    with suppress(ValueError):
        if _sort(form) in ("integer", "number"):
            return float(text) if "." in text and _sort(form) == "number" else int(text)
    return text


def _item(schema: Schema, text: str) -> Any:
    forms = _forms(schema)
    for form in forms:
        if ("const" in form or _sort(form) == "null") and as_written(form.get("const")) == text:
            return form.get("const")
    return _typed(next((f for f in forms if _sort(f) in ("integer", "number")), {}), text)


def _empty(form: Schema) -> Any:
    if "const" in form:
        return form["const"]
    if _sort(form) == "object":
        fields = form.get("properties", {})
        return {name: _new(fields[name]) for name in form.get("required", ()) if name in fields}
    least = form.get("minimum", 0)
    return {"integer": least, "number": least, "array": [], "null": None}.get(_sort(form), "")


def _new(schema: Schema) -> Any:
    return _empty(_forms(schema)[0])


def _sentence(form: Schema) -> str:
    sentence = form.get("description") or form.get("x-sentence", "")
    return re.sub(r"\{\w+\}(\.$)?", _BLANK, sentence)


def _label(form: Schema) -> str:
    """A choice as a player would read it."""
    kind = form.get("properties", {}).get("kind", {})
    if "const" in kind:
        return f"{capitalised(words(kind['const']))}: {_sentence(kind) or _sentence(form)}"
    if "const" not in form:
        return _sentence(form) or _SORTS.get(_sort(form), "Words")
    if isinstance(form["const"], bool) and "x-original" not in form:
        return "Yes" if form["const"] else "No"
    return _sentence(form) or capitalised(words(as_written(form["const"])))
