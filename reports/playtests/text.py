"""A playtest as lines for the terminal."""

from __future__ import annotations

import textwrap
from collections.abc import Iterator
from itertools import groupby
from typing import TYPE_CHECKING

from rules18xx.reports.playtests import tables, wording
from rules18xx.reports.prose import WIDTH

if TYPE_CHECKING:
    from rules18xx.reports.playtests.results import Measure, Outcomes, PlaytestResult

_BAR, _NAME = 30, 28


def playtest_lines(result: PlaytestResult) -> Iterator[str]:
    sides = wording.sides_of(result)
    yield from (wording.heading(result), wording.scope(result), "")
    yield from textwrap.wrap(result.verdict, WIDTH)
    for finding in wording.findings(result):
        yield from textwrap.wrap(finding, WIDTH, initial_indent="- ", subsequent_indent="  ")
    yield ""
    yield from _sweep(result) if result.sweep else _run(result, sides)
    yield ""
    for note in result.notes:
        yield from textwrap.wrap(note, WIDTH)


def _run(result: PlaytestResult, sides: list[Outcomes]) -> Iterator[str]:
    yield from _table(result, sides)
    for table in tables.part_tables(result):
        yield from ("", *_part_table(table), *textwrap.wrap(table.key, WIDTH))
    yield from ("", "Games by length in operating rounds")
    yield from _histogram(sides)
    yield from ("", "Seeds to look at (--games 1 --seed SEED --save FOLDER)")
    for side in sides:
        seeds = ", ".join(f"{seed} ({shows})" for shows, seed in wording.examples(side))
        yield f"  {side.label}: {seeds}"


def _part_table(table: tables.Table) -> Iterator[str]:
    """In as many blocks of columns as it takes to fit the terminal."""
    names = [
        f"  {row.name}{row.mark and f' ({row.mark})'}" if row.is_part else f"    {row.name}"
        for row in table.rows
    ]
    columns = [
        [head, *(_cell(row.cells[index]) for row in table.rows)]
        for index, head in enumerate(table.head)
    ]
    while columns:
        block = [[table.title, *names], columns.pop(0)]
        while columns and sum(max(map(len, each)) + 2 for each in (*block, columns[0])) <= WIDTH:
            block.append(columns.pop(0))
        widths = [max(map(len, column)) for column in block]
        yield from (_aligned(list(cells), widths) for cells in zip(*block, strict=True))


def _sweep(result: PlaytestResult) -> Iterator[str]:
    values = [str(point.value) for point in result.sweep]
    lines = [[str(result.sweep_key), *tables.sweep_columns(result)]]
    for group, rows in tables.sweep_rows(result).items():
        lines += [[group], *([f"  {row.name}", *map(_cell, row.cells)] for row in rows)]
    full = (cells for cells in lines if len(cells) > 1)
    widths = [max(map(len, column)) for column in zip(*full, strict=True)]
    yield from (_aligned(cells, widths[: len(cells)]) for cells in lines)
    yield from ("", f"Operating rounds by {result.sweep_key}")
    lengths = tables.sweep_measures(result)[wording.LENGTH]
    means = [each.value.mean if each and each.value else 0 for each in lengths]
    for value, mean in zip(values, means, strict=True):
        bar = "#" * round(mean * _BAR / max(1, *means))
        yield f"  {value:>{max(map(len, values))}}  {bar} {mean:.1f}"


def _cell(cell: tables.Cell) -> str:
    """A unit is not repeated in the interval."""
    return f"{cell.mean} {cell.interval.replace('%', '')}".strip() + " *" * cell.detected


def _name(side: Outcomes) -> str:
    return side.label if len(side.label) <= _NAME else f"...{side.label[3 - _NAME :]}"


def _cells(measure: Measure, paired: bool) -> list[str]:
    cells = [f"  {measure.label}", " ".join(wording.figure(measure.value, measure))]
    if paired:
        effect = " ".join(wording.figure(measure.effect, measure, signed=True))
        cells += [" ".join(wording.figure(measure.base, measure)), effect + " *" * measure.detected]
    return cells


def _table(result: PlaytestResult, sides: list[Outcomes]) -> Iterator[str]:
    paired = result.base is not None
    head = ["", *map(_name, sides), *(["Difference (* detected)"] if paired else [])]
    rows = {measure.id: _cells(measure, paired) for measure in result.measures}
    widths = [max(map(len, column)) for column in zip(head, *rows.values(), strict=True)]
    if paired:
        yield _aligned(head, widths)
    for group, measures in groupby(result.measures, key=lambda measure: measure.group):
        yield group
        yield from (_aligned(rows[measure.id], widths) for measure in measures)


def _histogram(sides: list[Outcomes]) -> Iterator[str]:
    most = max(count for side in sides for count in side.lengths.values())
    widths = [5, *[_BAR + 8] * len(sides)]
    if len(sides) > 1:
        yield _aligned(["", *map(_name, sides)], widths)
    for length in sorted({length for side in sides for length in side.lengths}):
        counts = (side.lengths.get(length, 0) for side in sides)
        bars = [f"{'#' * -(-count * _BAR // most)} {count}" if count else "" for count in counts]
        yield _aligned([f"{length:>5}", *bars], widths)


def _aligned(cells: list[str], widths: list[int]) -> str:
    return "  ".join(cell.ljust(width) for cell, width in zip(cells, widths, strict=True)).rstrip()
