"""One title's answer to one question, as the site shows it."""

import json
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import child_schema
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.answers import answers
from rules18xx.reports.rules.spoken import spoken
from rules18xx.reports.rules.tables import collection_table
from rules18xx.reports.sentences import runs, words

_MOST_ROWS = 40
_LONGEST_TEXT = 400
_LONGEST_CELL = 400


@frozen
class Sheet:
    """A table as plain text. A grid, such as a market, has no `head`."""

    caption: str
    head: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]


@frozen
class Entry:
    """`tables` stand in for `text`, where the value is a roster or a grid.

    Entries with the same `meaning` give the same answer, however well each is attested.
    """

    text: str
    tables: tuple[Sheet, ...]
    flag: str | None
    notes: tuple[str, ...]
    sources: tuple[str, ...]
    meaning: str
    has_value: bool

    @property
    def is_long(self) -> bool:
        """Whether it is too much to show for each of a hundred titles on one page."""
        return bool(self.tables) or len(self.text) > _LONGEST_TEXT


def entry(key: str, ruleset: Ruleset) -> Entry:
    (answer,) = answers(key, [ruleset])
    rule = spoken(key, ruleset)
    has_value = rule is not None and rule.has_value
    tables = _tables(rule) if rule else ()
    if rule and has_value:
        ordered = vocabulary()[key].schema.get("x-ordered")
        meaning = json.dumps([rule.value, rule.by_players, rule.condition], sort_keys=not ordered)
    else:
        meaning = answer.text if ruleset.state(key) == "described" else ruleset.state(key)
    text = "" if tables else answer.text
    return Entry(text, tables, answer.flag, answer.notes, answer.sources, meaning, has_value)


def _tables(rule: Rule) -> tuple[Sheet, ...]:
    by_count = [(f"With {counts} players", value) for counts, value in runs(rule.by_players)]
    found = [_table(rule.key, caption, value) for caption, value in by_count or [("", rule.value)]]
    return tuple(filter(None, found)) if all(found) else ()


def _table(key: str, caption: str, value: Any) -> Sheet | None:
    if not isinstance(value, dict) or not 0 < len(value) <= _MOST_ROWS:
        return None
    if key == "market":
        rows = (tuple("" if p is None else str(p) for p in row) for row in value.get("rows", ()))
        zones = ", ".join(map(words, value.get("zones", ())))
        return Sheet(caption or (zones and f"Zones: {zones}"), (), tuple(rows))
    schema = vocabulary()[key].schema
    if "properties" not in child_schema(schema, "") or None in value.values():
        return None
    table = collection_table(schema, value)
    cells = tuple(tuple(cell.text for cell in row) for row in table.rows)
    fits = all(len(cell) <= _LONGEST_CELL for row in cells for cell in row)
    return Sheet(caption, table.headings, cells) if fits else None
