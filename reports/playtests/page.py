"""A playtest as one HTML page."""

from __future__ import annotations

from itertools import groupby
from typing import TYPE_CHECKING

from rules18xx.reports.playtests import charts, wording
from rules18xx.reports.rendering import render

if TYPE_CHECKING:
    from rules18xx.reports.playtests.results import PlaytestResult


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
        colors=charts.COLORS,
        figure=wording.figure,
        length_chart=charts.length_chart([side.lengths for side in sides]),
        revenue_chart=charts.revenue_chart([side.revenue_by_round for side in sides]),
    )
