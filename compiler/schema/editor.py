"""Self-contained JSON Schemas for editors, generated from the vocabulary.

The vocabulary describes whole, bare values. A real file holds patches of them, with notes at any
depth and ids without quotes, so each schema is loosened to allow just that.
"""

import json
from typing import Any

from rules18xx.compiler.schema.forms import HEAD_SCHEMA, Schema, alternatives, load_schema, types_of
from rules18xx.compiler.schema.vocabulary import vocabulary

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_KEPT = ("minimum", "maximum", "pattern", "minLength", "minItems", "maxItems")
_AMOUNT = {"type": "string", "pattern": "^[-+−]?[$£€¥￥]? ?[0-9][0-9, '_.]* ?[$£€¥円%]?$"}


def ruleset_schema() -> Schema:
    """For a title or an option."""
    plain = _Loosener({})
    notes = plain.fields(load_schema(f"{HEAD_SCHEMA}#/$defs/annotation"))
    statement = plain.fields(load_schema(f"{HEAD_SCHEMA}#/$defs/statement"))
    patches = _Loosener(notes, plain.definitions)
    rules = {}
    for key, term in vocabulary().items():
        value = patches.reference(term.schema)
        reading = _closed(notes | {"value": value, "like": statement["like"]})
        said = statement | {"assume": value, "readings": {"type": "array", "items": reading}}
        whole = patches.loosened(term.schema, said | {"value": value})
        rules[key] = patches.define(whole | {"description": term.question}, key)

    def layer(pointer: str) -> Schema:
        head = load_schema(HEAD_SCHEMA + pointer)
        by_players = {"description": head["properties"]["by_players"]["description"]}
        by_players |= {"type": "object", "additionalProperties": {"$ref": "#/$defs/rules"}}
        return plain.fields(head) | {"by_players": by_players} | rules

    patches.define(_closed(notes | rules), "rules")
    choice = patches.define(_closed(notes | layer("#/$defs/option")), "option")
    choices = {"type": "object", "properties": notes, "additionalProperties": choice}
    root = _closed(layer("#") | {"modes": choices, "options": choices})
    return {
        "$schema": _DIALECT,
        "title": "A title or an option",
        **root,
        "$defs": plain.definitions,
    }


def scenario_schema() -> Schema:
    plain = _Loosener({})
    root = plain.loosened(load_schema("scenario.schema.json"), {})
    return {"$schema": _DIALECT, "title": "A scenario test", **root, "$defs": plain.definitions}


def _closed(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "additionalProperties": False}


class _Loosener:
    """With `notes`, a value is a patch: it may lack fields, and carry those annotations."""

    def __init__(self, notes: Schema, definitions: Schema | None = None) -> None:
        self.notes = notes
        self.definitions = {} if definitions is None else definitions
        self._references: dict[str, Schema] = {}

    def define(self, schema: Schema, name: str) -> Schema:
        self.definitions[name] = schema
        return {"$ref": f"#/$defs/{name}"}

    def fields(self, form: Schema) -> Schema:
        return {name: self.reference(field) for name, field in form.get("properties", {}).items()}

    def reference(self, schema: Schema) -> Schema:
        """Equal schemas share one definition, which is how an annotated value refers to itself."""
        key = json.dumps(schema)
        if key not in self._references:
            name = f"v{len(self.definitions)}"
            reference = self._references[key] = self.define({}, name)
            self.define(self.loosened(schema, {"value": reference} if self.notes else {}), name)
        return self._references[key]

    def loosened(self, schema: Schema, extra: Schema) -> Schema:
        """`extra` holds further keys that a mapping may have in this place."""
        described = {"description": schema["description"]} if "description" in schema else {}
        written = alternatives(schema)
        if not all(map(types_of, written)):
            return described
        forms = [each for form in written for each in self._forms(form, self.notes | extra)]
        if self.notes and not any("object" in types_of(form) for form in written):
            forms.append(_closed(self.notes | extra))
        return described | ({"anyOf": forms} if len(forms) > 1 else forms[0])

    def _forms(self, form: Schema, extra: Schema) -> list[Schema]:
        said = {"description": form["description"]} if "description" in form else {}
        if "const" in form:
            return [{"const": spelling} | said for spelling in _spellings(form["const"])]
        forms: list[Schema] = []
        for kind in types_of(form):
            own = {"type": kind, **{key: form[key] for key in _KEPT if key in form}} | said
            if kind == "object":
                own |= self._mapping(form, extra)
            elif kind == "array" and "items" in form and "prefixItems" not in form:
                own["items"] = self.reference(form["items"])
            elif kind == "string":
                own["type"] = ["string", "number"]
            forms += [own, *_OTHER_WAYS.get(kind, ())]
        return forms

    def _mapping(self, form: Schema, extra: Schema) -> Schema:
        others = form.get("additionalProperties", True)
        required = {"required": form["required"]} if "required" in form and not self.notes else {}
        return required | {
            "properties": self.fields(form) | extra,
            "additionalProperties": self.reference(others) if isinstance(others, dict) else others,
        }


_OTHER_WAYS: dict[str, list[Schema]] = {
    "integer": [_AMOUNT],
    "boolean": [{"type": "string", "pattern": "^(yes|no|on|off)$"}],
}


def _spellings(const: Any) -> list[Any]:
    """A choice, and what an editor makes of it where it stands without quotes."""
    if isinstance(const, bool):
        return [const, "yes" if const else "no"]
    return [const, int(const)] if isinstance(const, str) and const.isdecimal() else [const]
