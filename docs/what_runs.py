"""Finds which values the engine runs, by watching the builders read the playable titles."""

from contextlib import suppress
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.build.ledger import A_NUMBER, Ledger
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.compiler.ruleset.ordinary import Path, completed, ordinary
from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import Schema, alternatives, child_schema, form_of, types_of
from rules18xx.compiler.schema.vocabulary import vocabulary


class Survey:
    """What builders accept for each part of the schemas, which is known by its identity."""

    def __init__(self) -> None:
        self._offered: dict[int, list[Any]] = {}
        self._whole: set[int] = set()
        self._read_forms: set[int] = set()
        self._tried: set[int] = set()
        self._places: dict[int, tuple[Ruleset, Path]] = {}
        for game in filter(can_play, Shelf().load_all()):
            self._watch(game.at_some_count())

    def is_read_whole(self, form: Schema) -> bool:
        """Whether a builder takes any value of this form, whatever its parts."""
        return id(form) in self._whole

    def runs(self, schema: Schema, form: Schema) -> bool:
        if not self._accepted(schema, form) or ("const" not in form and "type" in form):
            self._try(schema, form)
        kind = form.get("properties", {}).get("kind")
        if kind and not self.is_read_whole(form) and "oneOf" in schema:
            return any(self._accepted(kind, each) for each in alternatives(kind))
        return self._accepted(schema, form)

    def _accepted(self, schema: Schema, form: Schema) -> bool:
        offered, usual = self._offered.get(id(schema), []), ordinary(schema, {})
        if id(schema) in self._whole and not offered:
            return True
        if "const" not in form:
            usual_form = usual is not None and form_of(schema, usual) is form
            return id(form) in self._read_forms or (usual_form and isinstance(usual, dict))
        counted = type(form["const"]) is int and A_NUMBER in offered
        return counted or repr(form["const"]) in map(repr, [*offered, usual])

    def _watch(self, game: Ruleset) -> None:
        ledger = try_game(game, idle_too=True).ledger
        for key in vocabulary():
            self._places.setdefault(id(vocabulary()[key].schema), (game, (key,)))
        for path, offers in ledger.offered.items():
            self._offered.setdefault(id(_at(ledger, path)[0]), []).extend(offers)
        for path, whole in ledger.read().items():
            schema, value = _at(ledger, path)
            self._places.setdefault(id(schema), (game, path))
            if value is None or path in ledger.refused or not (form := form_of(schema, value)):
                self._whole |= {id(schema)} if whole and value is None else set()
                continue
            self._read_forms.add(id(form))
            if whole and not any(part[: len(path)] == path for part in ledger.refused):
                self._whole |= {id(schema), id(form)}
            for name, field in form.get("properties", {}).items():
                self._places.setdefault(id(field), (game, (*path, name)))

    def _try(self, schema: Schema, form: Schema) -> None:
        """Gives a playable title a value of a form that none has, to see what reads it."""
        which = id(schema if "const" in form else form)
        known = self._offered.get(id(schema)) if "const" in form else id(form) in self._read_forms
        empty = "additionalProperties" in form and "properties" not in form
        if (known and not empty) or which in self._tried or id(schema) not in self._places:
            return
        self._tried.add(which)
        game, (key, *path) = self._places[id(schema)]
        value = _with(Ledger(game).value_of(str(key)), path, _sample(form))
        rule = Rule(str(key), "known", value, Origin(game.file, 1))
        # A sample may make no sense as a game, and then shows nothing.
        with suppress(ArithmeticError, AssertionError, LookupError, TypeError, ValueError):
            self._watch(replace(game, rules={**game.rules, str(key): rule}))


def _at(ledger: Ledger, path: Path) -> tuple[Schema, Any]:
    schema, value = vocabulary()[str(path[0])].schema, ledger.value_of(str(path[0]))
    for step in path[1:]:
        if not isinstance(value, dict | list):
            return {}, None
        schema = child_schema(form_of(schema, value) or {}, step)
        value = value.get(step) if isinstance(value, dict) else value[step]
    return schema, value


def _with(value: Any, path: list[Any], part: Any) -> Any:
    if not path:
        return part
    copy = value.copy()
    copy[path[0]] = _with(value[path[0]] if path[1:] else None, path[1:], part)
    return copy


def _sample(form: Schema) -> Any:
    if "const" in form:
        return form["const"]
    if "properties" not in form:
        kind = (*types_of(form), "")[0]
        if kind == "array":
            return [_sample(alternatives(child_schema(form, 0))[0])] * form.get("minItems", 1)
        if kind == "object":
            return {"2": _sample(alternatives(child_schema(form, "2"))[0])}
        return 2 if kind == "integer" else "2"
    needed = form.get("required", ())
    fields = {name: _sample(alternatives(form["properties"][name])[0]) for name in needed}
    return completed(coerce(fields, form), form, [])
