"""What a brief says of one rule under each title: above all, what the known title does not say."""

import re
from collections.abc import Mapping, Sequence

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.compare.news import is_variant
from rules18xx.reports.compare.page_room import LINE, breadth, cut, table_breadth
from rules18xx.reports.rules.answers import DOUBT, answer_flag
from rules18xx.reports.rules.differences import ValuePath, contrast
from rules18xx.reports.rules.gist import gist
from rules18xx.reports.rules.spoken import spoken
from rules18xx.reports.rules.surprise import surprise
from rules18xx.reports.rules.tables import Cell, Table, rule_table
from rules18xx.reports.sentences import describe_rule

_TONIGHT_ROOM, _KNOWN_ROOM = 300, 100
_LONGEST_NAME = 30
_LONGEST_FIGURE = 9
_FEW = 2
_LONGEST_ANSWER, _LONGEST_ROSTER = 700, 1200
_OTHERS = "Different ones."
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z])")


@frozen
class BriefRow:
    """An answer for each title, the known one first; or else a small table for each."""

    rule: str
    name: str
    cells: tuple[str, ...] = ()
    tables: tuple[Table, ...] = ()


def brief_row(key: str, rulesets: Sequence[Ruleset], said: Sequence[Ruleset]) -> BriefRow | None:
    """The rule's row, if it can be told briefly. `said` has the rulesets as `stated`."""
    term = vocabulary()[key]
    parts: dict[ValuePath, float] = {}
    for tonight in said[1:]:
        for path, size in surprise(key, said[0], tonight).parts.items():
            parts[path] = max(size, parts.get(path, 0))
    # A value that only fills a silence is told for nothing but the title that a variant changes.
    variants = all(is_variant(said[0], tonight) for tonight in said[1:])
    shown = [rulesets[0] if variants else said[0], *said[1:]]
    name = term.schema.get("x-label") or term.schema.get("x-mechanic") or TOPICS[term.topic]
    wanted = term.schema.get("x-gist", ())
    other_entries = not variants and any(len(path) == 1 for path in parts)
    changed = {path[0] for path in parts if path}
    many = "x-table" in term.schema and (() in parts or other_entries or len(changed) > _FEW)
    if not many or not all(
        tonight.rules.get(key) and tonight.rules[key].has_value for tonight in said[1:]
    ):
        told = _cells(key, shown, parts)
        essential = variants or "x-mechanic" in term.schema or "x-table" in term.schema
        short = all(len(cell) <= _LONGEST_ANSWER for cell in told[1:])
        return BriefRow(key, name, told) if essential or short else None
    hidden = variants and any(path[1] not in wanted for path in parts if path[1:])
    if not hidden and (tables := _small_tables(key, shown, parts)):
        # Tables whose few figures all agree would only send the reader hunting for a difference.
        figures = [(table.headings[1:], table.rows) for table in tables]
        if len(tables) == 1 or any(each != figures[0] for each in figures):
            return BriefRow(key, name, tables=tables)
        if not variants:
            return None
    if variants:
        return BriefRow(key, name, _cells(key, shown, parts))
    # Another title's roster is worth only what its entries can do, and only if that is short.
    fields: dict[ValuePath, float] = {(p[0], field): 1 for p in parts if p for field in wanted}
    cells = [gist(key, tonight, fields, None) for tonight in said[1:]] if fields else []
    if not cells or not all(0 < len(cell) <= _LONGEST_ROSTER for cell in cells):
        return None
    known = _OTHERS if said[0].get(key) else describe_rule(said[0].rules.get(key))
    return BriefRow(key, name, (known, *cells))


def _cells(
    key: str, rulesets: Sequence[Ruleset], parts: Mapping[ValuePath, float]
) -> tuple[str, ...]:
    known, *others = rulesets
    cells = [
        f"Same as {cut(known.label, _LONGEST_NAME)}."
        if contrast(key, known, tonight).verdict == "same"
        else gist(key, tonight, parts, None if is_variant(known, tonight) else _TONIGHT_ROOM)
        + _doubt(key, tonight, parts)
        for tonight in others
    ]
    old = _SENTENCE_END.split(gist(key, known, parts, _KNOWN_ROOM))
    # What the known title shares with every other goes without saying.
    kept = [each for each in old if not all(each in cell for cell in cells)]
    return (" ".join(kept or old) + _doubt(key, known, parts), *cells)


def _doubt(key: str, ruleset: Ruleset, parts: Mapping[ValuePath, float]) -> str:
    rule = ruleset.rules.get(key)
    return DOUBT if rule and rule.has_value and answer_flag(rule, list(parts)) else ""


def _small_tables(
    key: str, rulesets: Sequence[Ruleset], parts: Mapping[ValuePath, float]
) -> tuple[Table, ...]:
    """Each title's collection as a few lines of figures; nothing if it is not one of figures."""
    wanted = vocabulary()[key].schema.get("x-gist", ())
    # Marks help only where the titles have the same entries.
    marked = list(parts) if all(len(path) > 1 for path in parts) else []
    tables = []
    for ruleset in rulesets:
        if table := rule_table(spoken(key, ruleset), marked):
            corner = cut(ruleset.label, _LONGEST_FIGURE * 2) + _doubt(key, ruleset, parts)
            tables.append(_turned(table, wanted, corner))
    fit = all(table.rows and table_breadth(table) <= LINE for table in tables)
    return tuple(tables) if fit else ()


def _turned(table: Table, wanted: Sequence[str], corner: str) -> Table:
    """The table with a column for each entry, and a row for each wanted field that is short."""
    names, *columns = zip(*table.rows, strict=True)
    rows = [
        (Cell(label, differs=False), *cells)
        for field, heading, column in zip(table.fields, table.headings[1:], columns, strict=True)
        if field in wanted
        for label, cells in _by_kind(heading, column).items()
        if all(breadth(cell.text) <= _LONGEST_FIGURE for cell in cells)
    ]
    return Table((corner, *(cell.text for cell in names)), tuple(rows))


def _by_kind(heading: str, cells: Sequence[Cell]) -> dict[str, Sequence[Cell]]:
    """A line of figures; or one for each kind of company, if the figures depend on that."""
    kinds = dict.fromkeys(kind for cell in cells for kind, n in cell.by_kind if n != "none")
    return {
        f"{heading}, {kind}": [
            Cell(dict(cell.by_kind).get(kind, ""), cell.differs) if cell.by_kind else cell
            for cell in cells
        ]
        for kind in kinds
    } or {heading: cells}
