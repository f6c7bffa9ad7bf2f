"""A compound rule taken apart, so that titles can be found by any one part of their answer."""

from collections.abc import Iterator, Sequence
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import Schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.spoken import spoken
from rules18xx.reports.sentences import describe_fields, entry_name, words


@frozen
class Part:
    """Each answer to one part of a rule, commonest first, with the places of its titles."""

    name: str
    answers: dict[str, list[int]]


def rule_parts(key: str, rulesets: Sequence[Ruleset]) -> list[Part]:
    """The parts on which titles differ. Of a roster, the one part is which entries it has."""
    schema = vocabulary()[key].schema
    found: dict[str, dict[str, list[int]]] = {}
    for place, ruleset in enumerate(rulesets):
        rule = spoken(key, ruleset)
        for name, text in _told(schema, next(iter(rule.values), None) if rule else None):
            found.setdefault(name, {}).setdefault(text, []).append(place)
    return [
        Part(name, dict(sorted(answers.items(), key=lambda each: -len(each[1]))))
        for name, answers in found.items()
        if len(answers) > 1
    ]


def _told(schema: Schema, value: Any) -> Iterator[tuple[str, str]]:
    form = form_of(schema, value) if isinstance(value, dict) else None
    if form is None:
        return
    if "x-ordered" in form:
        for name, entry in value.items():
            yield "Titles that have each type", entry_name(form, name, entry)
    for name, field in form.get("properties", {}).items():
        if name in value and (text := describe_fields(form, value, {name})):
            yield field.get("title") or words(name).capitalize(), text
