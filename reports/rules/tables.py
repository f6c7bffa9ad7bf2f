"""Lays out a collection, such as the trains, as a table with its differing cells marked."""

from collections.abc import Sequence
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.schema.forms import Schema
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.differences import ValuePath, aligned
from rules18xx.reports.sentences import phrase, words


@frozen
class Cell:
    text: str
    differs: bool


@frozen
class Table:
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]


def rule_table(rule: Rule | None, paths: Sequence[ValuePath] = ()) -> Table | None:
    """The rule as a table, if its schema asks for one (`x-table`) and one table tells it all."""
    if rule is None or not rule.value or rule.by_players:
        return None
    schema = vocabulary()[rule.key].schema
    return collection_table(schema, rule.value, paths) if "x-table" in schema else None


def collection_table(
    schema: Schema, value: dict[str, Any], paths: Sequence[ValuePath] = ()
) -> Table:
    """A row for each entry, and a column for each field that some entry sets."""
    fields = {
        name: field
        for name, field in schema["additionalProperties"]["properties"].items()
        if any(entry.get(name) not in (None, field.get("default")) for entry in value.values())
    }
    differing = {path[:2] for path in paths}
    rows = []
    for (name, entry), key in zip(value.items(), aligned(schema, value), strict=True):
        cells = [
            Cell(
                phrase(field, entry[column]) if column in entry else "", (key, column) in differing
            )
            for column, field in fields.items()
        ]
        rows.append((Cell(name, (key,) in differing), *cells))
    headings = (schema.get("x-table", ""), *(words(name).capitalize() for name in fields))
    return Table(headings, tuple(rows))
