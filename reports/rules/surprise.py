"""How much one title's answer would surprise a player who knows another's.

A surprise is the rule's weight, or that of the field that differs, times how far apart the two
answers are. The shares below are our own judgement.
"""

from collections.abc import Iterable
from difflib import SequenceMatcher
from typing import Any

from rules18xx.compiler.ruleset.ordinary import NOTHING, ordinary
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.differences import ValuePath, aligned, shared_counts, value_at
from rules18xx.reports.rules.stated import says_something

_ALIKE = 0.4
"""Two choices that the schema calls nearly alike, or one answer with and without a condition."""
_LEAST_APART = 0.5
"""Answers that barely differ, or differ in few entries or at few player counts."""
_UNCOMPARED = 0.85
"""An answer in words, or an unusual one whose counterpart is not known."""
_UNPLACED = 0.6
"""An answer with nothing to set it against, and a field that has no weight of its own."""
_LAPSED = 0.25
"""A rule that does not arise in the other title, or that follows from a bigger difference."""
_FURTHER_PART = 0.15
_DETAIL_WEIGHT, _MOST_ENTRIES = 2, 20
"""A long collection of so little weight, such as a map's hexes, is not gone through."""


@frozen
class Surprise:
    """`size` runs from 0 to the rule's weight. `parts` has the size of each part that differs."""

    size: float
    parts: dict[ValuePath, float]


def surprise(key: str, known: Ruleset, tonight: Ruleset) -> Surprise:
    """Give it `stated` rulesets, so that a value which only fills a silence counts for nothing."""
    found = _surprise(key, known, tonight)
    leader = vocabulary()[key].schema.get("x-follows")
    if found.size and leader and _surprise(leader, known, tonight).size > found.size / 2:
        return Surprise(found.size * _ALIKE, found.parts)
    return found


def has_mechanic(key: str, ruleset: Ruleset) -> bool | None:
    """Whether the game has what the rule is about. None if that is not known."""
    rule = ruleset.rules.get(key)
    if rule is None or not says_something(rule):
        return False if ruleset.state(key) == "not_applicable" else None
    return rule.state == "described" or any(v == {} or v not in NOTHING for v in rule.values)


def _surprise(key: str, known: Ruleset, tonight: Ruleset) -> Surprise:
    term = vocabulary()[key]
    old, new = known.rules.get(key), tonight.rules.get(key)
    if old and new and _words(old) == _words(new):
        return Surprise(0, {})
    if new is None or not says_something(new):
        lapsed = tonight.state(key) == "not_applicable" and has_mechanic(key, known)
        return _whole(
            term.weight * (_UNPLACED if "x-mechanic" in term.schema else _LAPSED) * bool(lapsed)
        )
    if not new.has_value:
        return _whole(term.weight * _UNCOMPARED)
    if old is None or not old.has_value:
        return _unmatched(new, known.state(key))
    found = []
    for count in shared_counts(old, new, known, tonight):
        a, b = (aligned(term.schema, value_at(rule, count)) for rule in (old, new))
        found.append({} if a is None or b is None else _apart(term.schema, a, b, term.weight))
    parts = max(found, key=lambda each: _sum(each.values()))
    size = _sum(parts.values()) * _scale(sum(map(bool, found)) / len(found))
    if old.condition != new.condition:
        size = _sum([size, term.weight * (_ALIKE if new.condition else _LAPSED)])
    return Surprise(min(size, term.weight), parts)


def _words(rule: Rule) -> object:
    return rule.meaning, rule.state == "described" and rule.origin.note


def _unmatched(new: Rule, known_state: str) -> Surprise:
    """Tonight's answer where the known title has none: set against the ordinary one, if any."""
    term, value = vocabulary()[new.key], new.values[0]
    if known_state == "described":
        return _whole(term.weight * _UNCOMPARED)
    if (value in NOTHING and value != {}) or value is False:
        return _whole(term.weight * _LAPSED / 2)
    usual = ordinary(term.schema, {})
    if usual is None or "x-table" in term.schema:
        return _whole(term.weight * (1 if "x-mechanic" in term.schema else _UNPLACED))
    parts = _apart(term.schema, usual, value, term.weight)
    size = min(_sum(parts.values()), term.weight) * _UNCOMPARED
    return Surprise(size or term.weight * _LAPSED * (known_state == "not_applicable"), parts)


def _whole(size: float) -> Surprise:
    return Surprise(size, {(): size} if size else {})


def _scale(share: float) -> float:
    return _LEAST_APART + (1 - _LEAST_APART) * share


def _sum(sizes: Iterable[float]) -> float:
    """The largest, and a little for each of the rest."""
    largest, *rest = sorted([0.0, *sizes], reverse=True)
    return largest + _FURTHER_PART * sum(rest[:3])


def _apart(schema: Schema, a: Any, b: Any, weight: float) -> dict[ValuePath, float]:
    """The size of each part in which `b` differs from `a`."""
    if a == b and type(a) is type(b):
        return {}
    a, b = _spelled_out(schema, a, b), _spelled_out(schema, b, a)
    form = form_of(schema, b) or {}
    if isinstance(a, dict) and isinstance(b, dict) and form == form_of(schema, a):
        if len(b) > _MOST_ENTRIES and weight <= _DETAIL_WEIGHT:
            return {(): weight}
        return _fields(form, a, b, weight) if "properties" in form else _entries(form, a, b, weight)
    if any(a in group and b in group for group in schema.get("x-alike", ())):
        return {(): weight * _ALIKE}
    if type(a) is type(b) is int:
        distance = min(1, 3 * abs(a - b) / max(abs(a), abs(b)))
    elif isinstance(a, list) and isinstance(b, list):
        distance = 1 - SequenceMatcher(None, list(map(str, a)), list(map(str, b))).ratio()
    else:
        distance = 1
    return {(): weight * _scale(distance)}


def _spelled_out(schema: Schema, value: Any, other: Any) -> Any:
    """A plain answer in the form of the other's, where that form has a way to say it."""
    if isinstance(value, dict) or not isinstance(other, dict):
        return value
    form = form_of(schema, other) or {}
    fields = form.get("properties", {})
    defaults = {name: field["default"] for name, field in fields.items() if "default" in field}
    if "otherwise" in fields:
        return defaults | {"otherwise": value}
    return defaults if value == "none" and fields and len(defaults) == len(fields) else value


def field_weight(form: Schema, name: str, weight: float) -> float:
    """A field's own weight, or else the rule's for a main field and less for any other."""
    fields = form.get("properties", {})
    main = name in form.get("required", ()) or name in ("otherwise", next(iter(fields), None))
    own = fields.get(name, {}).get("x-weight", weight if main else weight * _UNPLACED)
    return float(min(own, weight))


def _fields(
    form: Schema, a: dict[str, Any], b: dict[str, Any], weight: float
) -> dict[ValuePath, float]:
    parts: dict[ValuePath, float] = {}
    for name in a | b:
        field, own = child_schema(form, name), field_weight(form, name, weight)
        if name in a and name in b:
            inner = _apart(field, a[name], b[name], own)
            parts |= {(name, *path): size for path, size in inner.items()}
        elif form.get("x-complete") or name not in form["properties"]:
            parts[name,] = own
        elif name in b and b[name] != (usual := ordinary(field, {})):
            parts[name,] = own * (_UNPLACED if usual is None else _UNCOMPARED)
    return parts


def _entries(
    form: Schema, a: dict[str, Any], b: dict[str, Any], weight: float
) -> dict[ValuePath, float]:
    """Each part is scaled by how many of the collection's entries differ."""
    parts: dict[ValuePath, float] = {}
    for key in a | b:
        if key in a and key in b:
            inner = _apart(child_schema(form, key), a[key], b[key], weight)
            parts |= {(key, *path): size for path, size in inner.items()}
        else:
            parts[key,] = weight
    scale = _scale(len({path[0] for path in parts}) / max(len(a | b), 1))
    return {path: size * scale for path, size in parts.items()}
