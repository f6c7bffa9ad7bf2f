"""The tables of parts and of a sweep, as cells for the terminal and the page alike."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

from rules18xx.reports.playtests import wording
from rules18xx.reports.playtests.topics import FIGURES

if TYPE_CHECKING:
    from rules18xx.reports.playtests.results import Measure, PlaytestResult

_KEYS = {
    "companies": (
        "Earning power is what its routes earned, where other companies' in the same rounds earned "
        "100%. Return is a share's dividends and final price, over par. The owner presided longest."
    ),
    "privates": (
        "Yield is one round's income over the price paid. Returned is what players had from it: "
        "income, its sale to a company, shares at par, and face value if it was held to the end. "
        "Return is that over the price. Other powers show only in how its first owner finished."
    ),
    "trains": (
        "Copies and price count sales by the bank. Revenue is for one copy, and return is that "
        "over the price. The owner presided over the first purchase."
    ),
}


class Cell(NamedTuple):
    mean: str
    interval: str = ""
    detected: bool = False


class Row(NamedTuple):
    """`is_part` is false for a row that goes with the one above."""

    name: str
    cells: list[Cell]
    mark: str = ""
    is_part: bool = True


class Table(NamedTuple):
    title: str
    key: str
    head: list[str]
    rows: list[Row]


def part_tables(result: PlaytestResult) -> Iterator[Table]:
    """Under a base, each part has a second row, of differences."""
    marked = {(s.sort, s.id): "stands out" if s.times > 1 else "weaker" for s in result.standouts}
    for sort, parts in result.parts.items():
        shown = [id_ for id_ in FIGURES[sort] if any(_has(p[id_]) for p in parts.values())]
        rows = []
        for name, part in parts.items():
            measures = [part[id_] for id_ in shown]
            cells = [Cell(*wording.figure(each.value, each)) for each in measures]
            rows.append(Row(name, cells, marked.get((sort, name), "")))
            if result.base:
                rows.append(Row("change", list(map(_change, measures)), is_part=False))
        if rows:
            yield Table(sort.capitalize(), _KEYS[sort], [FIGURES[sort][id_] for id_ in shown], rows)


def sweep_measures(result: PlaytestResult) -> dict[str, list[Measure | None]]:
    """Each measure that any value has, at every value; in the order of their groups."""
    runs = [_swept(point.result, result.sweep_key or "") for point in result.sweep]
    known = {id_: each for run in runs for id_, each in run.items()}
    groups = list(dict.fromkeys(each.group for each in known.values()))
    ids = sorted(known, key=lambda id_: groups.index(known[id_].group))
    return {id_: [run.get(id_) for run in runs] for id_ in ids}


def _swept(run: PlaytestResult, key: str) -> dict[str, Measure]:
    """The measures of the game, after those of any company, private or train that the key names."""
    rule, _, rest = key.partition(".")
    sort, name = "companies" if rule == "corporations" else rule, rest.partition(".")[0]
    named = (each for each in run.parts.get(sort, {}).items() if each[0].lower() == name.lower())
    of_part = {
        f"{sort}.{each.id}": replace(each, group=f"{sort.capitalize()}: {id_}")
        for id_, part in named
        for each in part.values()
    }
    return of_part | {each.id: each for each in run.measures}


def sweep_columns(result: PlaytestResult) -> list[str]:
    base = [f"{result.base.label} (* differs)"] if result.base else []
    return [*(str(point.value) for point in result.sweep), *base]


def sweep_rows(result: PlaytestResult) -> dict[str, list[Row]]:
    """By group, with a cell for each of `sweep_columns`."""
    groups: dict[str, list[Row]] = {}
    for measures in sweep_measures(result).values():
        known = next(each for each in measures if each)
        cells = [
            Cell(*wording.figure(each.value, each), each.detected)
            if each
            else Cell("0%" if known.id.startswith("ending.") else "-")
            for each in measures
        ]
        cells += [Cell(*wording.figure(known.base, known))] if result.base else []
        groups.setdefault(known.group, []).append(Row(known.label, cells))
    return groups


def _has(measure: Measure) -> bool:
    return bool(measure.value or measure.base)


def _change(measure: Measure) -> Cell:
    return Cell(*wording.figure(measure.effect, measure, signed=True), measure.detected)
