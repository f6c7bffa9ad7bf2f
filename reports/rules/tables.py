"""Lays out a collection, such as the trains, as a table with its differing cells marked."""

import textwrap
from collections.abc import Mapping, Sequence
from itertools import compress, zip_longest
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.schema.forms import Schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.prose import WIDTH, capitalised
from rules18xx.reports.rules.differences import ValuePath, aligned
from rules18xx.reports.sentences import phrase, plain, runs, words

_GAP = "  "
_BETWEEN = "  |  "
_WIDEST_HEADING = 9
_MOST_LINES_A_ROW = 3
"""Tables that would wrap more than this side by side go one above the other."""


@frozen
class Cell:
    """`by_kind` has the figure of each kind of company, where `text` gives several."""

    text: str
    differs: bool
    by_kind: tuple[tuple[str, str], ...] = ()


@frozen
class Table:
    """`fields` names the field that each column after the first shows."""

    headings: tuple[str, ...]
    rows: tuple[tuple[Cell, ...], ...]
    fields: tuple[str, ...] = ()


def rule_table(rule: Rule | None, paths: Sequence[ValuePath] = ()) -> Table | None:
    """The rule as a table, if its schema asks for one (`x-table`)."""
    if rule is None or not any(rule.values):
        return None
    schema = vocabulary()[rule.key].schema
    versions = {count: value for count, value in rule.by_players.items() if value}
    return _table(schema, versions or {0: rule.value}, paths) if "x-table" in schema else None


def collection_table(
    schema: Schema, value: dict[str, Any], paths: Sequence[ValuePath] = ()
) -> Table:
    """A row for each entry, and a column for each field that some entry sets."""
    return _table(schema, {0: value}, paths)


def _table(
    schema: Schema, versions: Mapping[int, dict[str, Any]], paths: Sequence[ValuePath]
) -> Table:
    """`versions` has the collection at each player count."""
    entries = [entry for value in versions.values() for entry in value.values()]
    fields = {
        name: field
        for name, field in schema["additionalProperties"]["properties"].items()
        if name != "name" and any(e.get(name) not in (None, field.get("default")) for e in entries)
    }
    keys: dict[str, str] = {}
    for value in sorted(versions.values(), key=len, reverse=True):
        keys |= dict(zip(value, aligned(schema, value), strict=True))
    differing = {path[:2] for path in paths}
    rows = []
    for id_, key in keys.items():
        at = {count: value[id_] for count, value in versions.items() if id_ in value}
        called = next(iter(at.values())).get("name", id_)
        name = id_ if called == id_ else f"{called} ({id_})"
        if len(at) < len(versions):
            name += f", with {', '.join(counts for counts, _ in runs(dict.fromkeys(at)))} players"
        cells = [
            _cell(field, {n: e.get(column) for n, e in at.items()}, (key, column) in differing)
            for column, field in fields.items()
        ]
        rows.append((Cell(name, (key,) in differing), *cells))
    headings = (f.get("x-column", capitalised(words(name))) for name, f in fields.items())
    return Table((schema.get("x-table", ""), *headings), tuple(rows), tuple(fields))


def _cell(field: Schema, values: Mapping[int, Any], differs: bool) -> Cell:
    usual = (None, field.get("default"))
    texts = runs({n: "" if value in usual else phrase(field, value) for n, value in values.items()})
    if len(texts) > 1:
        each = (f"{text or 'none'} for {counts}" for counts, text in texts)
        return Cell(f"{', '.join(each)} players", differs)
    value = next(iter(values.values()))
    kinds = isinstance(value, dict) and (form_of(field, value) or {}).get("x-key-names") == "kind"
    figures = tuple((words(kind), plain(n)) for kind, n in value.items()) if kinds else ()
    return Cell(str(texts[0][1]), differs, figures)


def without_agreement(tables: Sequence[Table]) -> list[Table]:
    """The tables without the columns that read the same in all of them, but for the first."""
    columns = [
        dict(zip(table.headings, zip(*table.rows, strict=True), strict=True)) for table in tables
    ]
    trimmed = []
    for table, own in zip(tables, columns, strict=True):
        differs = (any(own[name] != other.get(name) for other in columns) for name in own)
        kept = [True, *list(differs)[1:]] if len(tables) > 1 else [True] * len(own)
        rows = (tuple(compress(row, kept)) for row in table.rows)
        trimmed.append(Table(tuple(compress(table.headings, kept)), tuple(rows)))
    return trimmed


def table_lines(table: Table, width: int = WIDTH) -> list[str]:
    """The table for a terminal, with its widest columns wrapped to come within `width`."""
    rows = [table.headings, *([cell.text for cell in row] for row in table.rows)]
    columns = list(zip(*rows, strict=True))
    least = [max(map(len, " ".join(column).split()), default=1) for column in columns]
    widths = [
        max(low, min(len(heading), _WIDEST_HEADING), *map(len, cells))
        for low, (heading, *cells) in zip(least, columns, strict=True)
    ]
    for _ in range(sum(widths) + len(_GAP) * (len(widths) - 1) - width):
        if loose := [n for n, low in enumerate(least) if widths[n] > low]:
            widths[max(loose, key=widths.__getitem__)] -= 1
    rows.insert(1, ["-" * each for each in widths])
    return [
        _GAP.join(map(str.ljust, line, widths)).rstrip()
        for row in rows
        for line in zip_longest(*map(_lines, row, widths), fillvalue="")
    ]


def side_by_side(tables: Sequence[tuple[str, Table]], width: int = WIDTH) -> list[str]:
    """Tables under any captions, next to each other if they fit and else one after another."""

    def blocks(room: int) -> list[list[str]]:
        return [[*filter(None, [caption]), *table_lines(table, room)] for caption, table in tables]

    free = width - len(_BETWEEN) * (len(tables) - 1)
    for room in (width, free // max(len(tables), 1)):
        beside = blocks(room)
        widths = [max(map(len, block)) for block in beside]
        most = (_MOST_LINES_A_ROW * (len(table.rows) + 2) for _, table in tables)
        if sum(widths) <= free and all(len(b) <= n for b, n in zip(beside, most, strict=True)):
            lines = zip_longest(*beside, fillvalue="")
            return [_BETWEEN.join(map(str.ljust, line, widths)).rstrip() for line in lines]
    return [line for block in blocks(width) for line in ("", *block)][1:]


def _lines(text: str, width: int) -> list[str]:
    return [text] if len(text) <= width else textwrap.wrap(text, width, break_on_hyphens=False)
