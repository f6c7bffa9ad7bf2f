"""SVG charts of a playtest. The page names the series by colour."""

import math
from collections.abc import Mapping, Sequence
from html import escape

from rules18xx.engine.frozen import frozen
from rules18xx.reports.playtests.intervals import Estimate

COLORS = ("#1f3a5f", "#b4801a")

_WIDTH, _HEIGHT, _LEFT, _TOP, _FOOT = 440, 240, 46, 10, 40
_STRIP = 200


@frozen
class _Frame:
    """Axes for the operating rounds `first` to `last`, and for values from 0 to `most`.

    Where there are `names`, they stand in place of those numbers.
    """

    first: int
    last: int
    most: float
    names: Sequence[str] = ()

    @property
    def slot(self) -> float:
        return (_WIDTH - _LEFT - 6) / (self.last - self.first + 1)

    def x(self, round_: float) -> float:
        return round(_LEFT + (round_ - self.first + 0.5) * self.slot, 1)

    def y(self, value: float) -> float:
        part = min(1, max(0, value / max(1, self.most)))
        return round(_HEIGHT - _FOOT - part * (_HEIGHT - _FOOT - _TOP), 1)

    def svg(self, name: str, across: str, marks: Sequence[str]) -> str:
        parts, name, across = [], escape(name), escape(across)
        for value in range(0, int(self.most) + 1, _step(self.most / 5)):
            y = self.y(value)
            parts.append(f'<path d="M{_LEFT} {y}H{_WIDTH}" stroke="#e4e0d5"/>')
            parts.append(f'<text x="{_LEFT - 5}" y="{y + 4}" text-anchor="end">{value:,}</text>')
        step = _step((self.last - self.first) / 14)
        for round_ in range(self.first + -self.first % step, self.last + 1, step):
            tick = escape(self.names[round_ - self.first]) if self.names else round_
            parts.append(f'<text x="{self.x(round_)}" y="{_HEIGHT - _FOOT + 16}">{tick}</text>')
        parts.append(f'<text x="{(_WIDTH + _LEFT) / 2}" y="{_HEIGHT - 5}">{across}</text>')
        return (
            f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" aria-label="{name}" font-size="12" '
            f'text-anchor="middle" fill="#565e69">{"".join([*parts, *marks])}</svg>'
        )


def _step(least: float) -> int:
    """The first of 1, 2, 5, 10, 20 and so on that is no less."""
    power: int = 10 ** math.floor(math.log10(max(1, least)))
    return next(power * times for times in (1, 2, 5, 10) if power * times >= least)


def length_chart(series: Sequence[Mapping[int, int]]) -> str:
    """Bars: how many games had each length."""
    lengths = [length for counts in series for length in counts]
    frame = _Frame(max(0, min(lengths) - 1), max(lengths) + 1, max(max(c.values()) for c in series))
    width, bars = frame.slot * 0.8 / len(series), []
    for index, counts in enumerate(series):
        for length, count in counts.items():
            left, top = frame.x(length - 0.4) + index * width, frame.y(count)
            size = f'width="{width:.1f}" height="{frame.y(0) - top:.1f}"'
            tip = f"<title>{length} operating rounds: {count}</title>"
            bars.append(
                f'<rect x="{left:.1f}" y="{top}" {size} fill="{COLORS[index]}">{tip}</rect>'
            )
    return frame.svg("Games by length", "Operating rounds played", bars)


def revenue_chart(series: Sequence[Sequence[Estimate]]) -> str:
    """Lines with bands: revenue in each round that at least a quarter of the games reached."""
    shown = [[each for each in line if each.games * 4 >= line[0].games] for line in series]
    most = max((each.mean for line in shown for each in line), default=0) * 1.25
    frame, marks = _Frame(1, max(1, *map(len, shown)), most), []
    for line, color in zip(shown, COLORS, strict=False):
        means, lows, highs = (
            [f"{frame.x(round_)},{frame.y(_span(each)[at])}" for round_, each in enumerate(line, 1)]
            for at in (1, 0, 2)
        )
        band = " ".join([*lows, *reversed(highs)])
        marks.append(f'<polygon points="{band}" fill="{color}" opacity=".18"/>')
        stroke = f'fill="none" stroke="{color}" stroke-width="2.5"'
        marks.append(f'<polyline points="{" ".join(means)}" {stroke}/>')
    return frame.svg("Revenue by operating round", "Operating round", marks)


def sweep_chart(
    name: str, key: str, values: Sequence[str], line: Sequence[Estimate | None], is_rate: bool
) -> str:
    """A mean on its interval at each value of the key, evenly spaced and joined."""
    scale = 100 if is_rate else 1
    spans = {at: [v * scale for v in _span(each)] for at, each in enumerate(line) if each}
    most = 100 if is_rate else max([1, *(high for _, _, high in spans.values())]) * 1.1
    frame, color = _Frame(0, len(values) - 1, most, values), COLORS[0]
    points = " ".join(f"{frame.x(at)},{frame.y(span[1])}" for at, span in spans.items())
    marks = [f'<polyline points="{points}" fill="none" stroke="{color}" opacity=".4"/>']
    for at, span in spans.items():
        x, (low, mean, high) = frame.x(at), map(frame.y, span)
        marks.append(f'<path d="M{x} {low}V{high}" stroke="{color}" stroke-width="2"/>')
        marks.append(f'<circle cx="{x}" cy="{mean}" r="4" fill="{color}"/>')
    return frame.svg(f"{name} by {key}", key, marks)


def interval_strips(rows: Sequence[Sequence[Estimate | None]], is_rate: bool) -> list[str]:
    """For each row, its means as dots on their intervals. All share one scale, from zero."""
    means = [each.mean for row in rows for each in row if each]
    most = 1 if is_rate else max([1, *means]) * 1.25
    return [_strip(row, most) for row in rows]


def _strip(row: Sequence[Estimate | None], most: float) -> str:
    height = 10 * len(row) + 4
    parts = [f'<rect x="4" width="{_STRIP}" height="{height}" fill="#f1eee4"/>']
    for index, estimate in enumerate(row):
        if estimate is not None:
            low, mean, high = (4 + _STRIP * min(1, max(0, v / most)) for v in _span(estimate))
            y, color = 7 + 10 * index, COLORS[index]
            parts.append(f'<path d="M{low:.1f} {y}H{high:.1f}" stroke="{color}" stroke-width="2"/>')
            parts.append(f'<circle cx="{mean:.1f}" cy="{y}" r="3.5" fill="{color}"/>')
    return f'<svg viewBox="0 0 {_STRIP + 8} {height}" aria-hidden="true">{"".join(parts)}</svg>'


def _span(estimate: Estimate) -> tuple[float, float, float]:
    if estimate.low is None or estimate.high is None:
        return estimate.mean, estimate.mean, estimate.mean
    return estimate.low, estimate.mean, estimate.high
