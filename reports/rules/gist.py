"""The gist of an answer: its weightiest sentences, whole, within so many characters."""

import re
from collections.abc import Mapping
from dataclasses import replace

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.rules.answers import answer_text
from rules18xx.reports.rules.differences import ValuePath
from rules18xx.reports.rules.spoken import spoken
from rules18xx.reports.rules.surprise import field_weight

_MINOR_PART = 0.5
"""A part that weighs less than this share of the weightiest is left out."""
_LIMITING = re.compile(r"\b(only|unless|except)\b", re.IGNORECASE)
"""Marks a sentence without which the others would say too much."""
_DETAIL = 2


def gist(key: str, ruleset: Ruleset, parts: Mapping[ValuePath, float], room: int | None) -> str:
    """The weightiest of `parts` is always told, as is a condition or limit, whatever the `room`.

    With no limit of room, every part is told.
    """
    rule = spoken(key, ruleset)
    if not parts or () in parts:
        parts = _own_parts(key, ruleset)
    ranked = sorted(parts, key=lambda path: -parts[path])
    if room is None or "x-table" in vocabulary()[key].schema:
        return answer_text(rule, ranked, ruleset.players)
    told = ranked[:1]
    for path in ranked[1:]:
        longer = answer_text(rule, [*told, path], ruleset.players)
        if len(longer) > room or parts[path] < _MINOR_PART * parts[ranked[0]]:
            break
        told.append(path)
    plain = rule and replace(rule, condition=None)
    limits = (
        path
        for path in ranked[len(told) :]
        if parts[path] > _DETAIL and _LIMITING.search(answer_text(plain, [path], ruleset.players))
    )
    return answer_text(rule, [*told, *limits], ruleset.players)


def _own_parts(key: str, ruleset: Ruleset) -> dict[ValuePath, float]:
    """The weight of each field that the answer sets to something other than its default."""
    term, rule = vocabulary()[key], ruleset.rules.get(key)
    parts: dict[ValuePath, float] = {}
    for value in rule.values if rule else ():
        form = form_of(term.schema, value) or {}
        for name, field in form.get("properties", {}).items() if isinstance(value, dict) else ():
            if name in value and value[name] != field.get("default"):
                parts[name,] = field_weight(form, name, term.weight)
    return parts
