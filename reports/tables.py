"""Lays out a collection, such as the trains, as a table with its differing cells marked."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules18xx.compiler.ruleset import Rule
from rules18xx.compiler.vocabulary import vocabulary
from rules18xx.reports.differences import ValuePath, aligned
from rules18xx.reports.sentences import phrase, words


@dataclass(frozen=True, slots=True)
class Cell:
    text: str
    differs: bool


@dataclass(frozen=True, slots=True)
class Table:
    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]


def rule_table(rule: Rule | None, paths: Sequence[ValuePath] = ()) -> Table | None:
    """The rule as a table, if its schema asks for one (`x-table`) and one table tells it all."""
    if rule is None or not rule.value or rule.by_players:
        return None
    schema = vocabulary()[rule.key].schema
    if "x-table" not in schema:
        return None
    fields = {
        name: field
        for name, field in schema["additionalProperties"]["properties"].items()
        if any(entry.get(name) not in (None, field.get("default")) for entry in rule.value.values())
    }
    differing = {path[:2] for path in paths}
    rows = []
    for (name, entry), key in zip(rule.value.items(), aligned(schema, rule.value), strict=True):
        cells = [
            Cell(
                phrase(field, entry[column]) if column in entry else "", (key, column) in differing
            )
            for column, field in fields.items()
        ]
        rows.append((Cell(name, (key,) in differing), *cells))
    return Table((schema["x-table"], *(words(name).capitalize() for name in fields)), tuple(rows))
