"""A playtest as one HTML page."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from rules18xx.reports.playtests import charts, tables, wording
from rules18xx.reports.rendering import render

if TYPE_CHECKING:
    from rules18xx.reports.playtests.results import PlaytestResult

_SWEPT = {
    wording.LENGTH: "Operating rounds",
    "worth": "Final worth of all players",
    "bankruptcy": "Games with a bankruptcy (%)",
    "permanent_train": "Games with a permanent train (%)",
}


def playtest_page(result: PlaytestResult) -> str:
    sides = wording.sides_of(result)
    groups = {}
    for group, members in groupby(result.measures, key=lambda measure: measure.group):
        measures = list(members)
        rows = [(measure.value, measure.base)[: len(sides)] for measure in measures]
        strips = charts.interval_strips(rows, measures[0].is_rate)
        groups[group] = list(zip(measures, strips, strict=True))
    return render(
        "playtest.html.j2",
        heading=wording.heading(result),
        scope=wording.scope(result),
        result=result,
        sides=sides,
        groups=groups,
        findings=wording.findings(result),
        part_tables=list(tables.part_tables(result)),
        sweep_columns=tables.sweep_columns(result),
        sweep_rows=tables.sweep_rows(result),
        sweep_charts=_sweep_charts(result) if result.sweep else {},
        colors=charts.COLORS,
        figure=wording.figure,
        examples=wording.examples,
        length_chart=charts.length_chart([side.lengths for side in sides]),
        revenue_chart=charts.revenue_chart([side.revenue_by_round for side in sides]),
    )


def _sweep_charts(result: PlaytestResult) -> dict[str, str]:
    values, measures = [str(point.value) for point in result.sweep], tables.sweep_measures(result)
    drawn = {}
    for id_, name in _SWEPT.items():
        line = [each.value if each else None for each in measures[id_]]
        is_rate = any(each and each.is_rate for each in measures[id_])
        drawn[name] = charts.sweep_chart(name, str(result.sweep_key), values, line, is_rate)
    return drawn
