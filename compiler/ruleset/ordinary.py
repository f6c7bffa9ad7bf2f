"""The ordinary value of a rule: the one that runs when a title that is played is silent."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cache, lru_cache
from typing import Any

from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary

Path = tuple[str | int, ...]

NOTHING: tuple[Any, ...] = (None, "none", "never", [], {})
"""The ways in which a rule says that a game has no such thing."""

ORDINARY = "The ordinary rule"
"""The source of a value that a game is played on in silence."""

_RELATIVE = ("x-ordinary-like", "x-ordinary-by")
_SILENT = "The ruleset does not say, so the ordinary rule is played."


def ordinary(schema: Schema, beside: Mapping[str, Any]) -> Any:
    """The ordinary value of a key or a field, given the values beside it. None if it has none."""
    if "x-ordinary-like" in schema:
        return beside.get(schema["x-ordinary-like"])
    for other, values in schema.get("x-ordinary-by", {}).items():
        return values.get(beside.get(other))
    if "x-ordinary" not in schema:
        return schema.get("default")
    value = schema["x-ordinary"]
    return completed(coerce(value, schema), schema, []) if isinstance(value, dict) else value


def completed(value: Any, schema: Schema, added: list[Path], path: Path = ()) -> Any:
    """`value` with each absent field that has an ordinary value, whose path goes into `added`."""
    if not isinstance(value, dict | list) or not (form := form_of(schema, value)):
        return value
    if isinstance(value, list):
        return [completed(v, child_schema(form, i), added, (*path, i)) for i, v in enumerate(value)]
    whole = {k: completed(v, child_schema(form, k), added, (*path, k)) for k, v in value.items()}
    for name, field in form.get("properties", {}).items():
        if name not in whole and _has_ordinary(field):
            whole[name] = ordinary(field, whole)
            added.append((*path, name))
    return whole


def unmet_condition(key: str, values: Mapping[str, Any]) -> str | None:
    """Why a rule that only refines another (`x-only-with`) does not arise; None if it does."""
    condition = vocabulary()[key].schema.get("x-only-with", {})
    if isinstance(condition, str):
        if values.get(condition) in NOTHING:
            return f'the game has no "{condition}"'
        return unmet_condition(condition, values)
    for other, wanted in condition.items():
        rule, _, field = other.partition(".")
        value = values.get(rule)
        if (value.get(field) if field and isinstance(value, dict) else value) not in wanted:
            return f'"{other}" is not {" or ".join(map(str, wanted))}'
        if why := unmet_condition(rule, values):
            return why
    return None


def with_ordinary_values(rules: Mapping[str, Rule], file: str) -> dict[str, Rule]:
    """The rules of a game, with all that it would be played on in silence given as assumed."""
    assumed = _assumed_in(file)
    values = {key: given[0] for key, rule in rules.items() if (given := rule.values)}
    whole = {}
    for key, term in vocabulary().items():
        rule = rules.get(key)
        if rule is not None and (key in values or rule.state in ("not_applicable", "described")):
            whole[key] = _completed_rule(rule, assumed) if _has_ordinary_fields(key) else rule
            continue
        is_fixed = term.schema.keys().isdisjoint(_RELATIVE)
        plain = _fixed_rule(key, file) if is_fixed else _ordinary_rule(key, file, values)
        if plain.value is None or unmet_condition(key, values):
            whole |= {key: rule} if rule else {}
        elif rule is None or rule.state == "unknown":
            whole[key] = plain
        else:
            whole[key] = replace(rule, value=plain.value, parts={(): assumed})
    return whole


def _assumed_in(file: str) -> Origin:
    return Origin(file, 1, ORDINARY, "assumed", _SILENT)


def _ordinary_rule(key: str, file: str, beside: Mapping[str, Any]) -> Rule:
    return Rule(key, "known", ordinary(vocabulary()[key].schema, beside), _assumed_in(file))


@lru_cache(maxsize=2048)
def _fixed_rule(key: str, file: str) -> Rule:
    """An ordinary rule that depends on no other, and so serves every mix of a title."""
    return _ordinary_rule(key, file, {})


def is_ordinary(origin: Origin) -> bool:
    """Whether a value is there only because the ruleset is silent."""
    return origin.note == _SILENT


def _completed_rule(rule: Rule, assumed: Origin) -> Rule:
    value, by_players, added = _completion(rule)
    parts = {**rule.parts, **dict.fromkeys(added, assumed)}
    return replace(rule, value=value, by_players=by_players, parts=parts) if added else rule


@lru_cache(maxsize=256)
def _completion(rule: Rule) -> tuple[Any, dict[int, Any], list[Path]]:
    schema, added = vocabulary()[rule.key].schema, list[Path]()
    value = completed(rule.value, schema, added)
    by_players = {count: completed(each, schema, added) for count, each in rule.by_players.items()}
    return value, by_players, added


def _has_ordinary(schema: Schema) -> bool:
    return not schema.keys().isdisjoint(("x-ordinary", *_RELATIVE))


@cache
def _has_ordinary_fields(key: str) -> bool:
    def within(node: Any) -> bool:
        if isinstance(node, dict):
            return _has_ordinary(node) or any(map(within, node.values()))
        return isinstance(node, list) and any(map(within, node))

    return any(map(within, vocabulary()[key].schema.values()))
