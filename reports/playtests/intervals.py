"""Means and rates with confidence intervals, from sums that take no room and ignore order."""

import math
from dataclasses import dataclass
from fractions import Fraction
from functools import cache
from statistics import NormalDist

from rules18xx.engine.frozen import frozen

Number = int | Fraction

ALPHA = 0.05
_AS_NORMAL = 2000


@frozen
class Estimate:
    """A mean over `games`. One game gives no interval."""

    mean: float
    low: float | None
    high: float | None
    games: int


@dataclass(slots=True)
class Sums:
    """Exact running sums of a sample."""

    count: int = 0
    total: Number = 0
    squares: Number = 0
    nonzero: int = 0

    def add(self, value: Number) -> None:
        self.count += 1
        self.total += value
        self.squares += value * value
        self.nonzero += value != 0


def mean_interval(sums: Sums, alpha: float = ALPHA) -> Estimate:
    """Student's t interval."""
    count, mean = sums.count, float(sums.total / sums.count)
    if count < 2:
        return Estimate(mean, None, None, count)
    variance = (sums.squares - Fraction(sums.total**2, count)) / (count - 1)
    margin = t_critical(count - 1, alpha) * math.sqrt(variance / count)
    return Estimate(mean, mean - margin, mean + margin, count)


def rate_interval(sums: Sums, games: int, alpha: float = ALPHA) -> Estimate:
    """Wilson's interval, which stays sensible at rates of 0 and 1."""
    rate, z = float(sums.total / games), _z_critical(alpha)
    middle = (rate + z * z / (2 * games)) / (1 + z * z / games)
    margin = z * math.sqrt(rate * (1 - rate) / games + (z / games) ** 2 / 4) / (1 + z * z / games)
    return Estimate(rate, max(0.0, middle - margin), min(1.0, middle + margin), games)


def rate_change_interval(changes: Sums, games: int, alpha: float) -> Estimate:
    """Bonett and Price's interval for paired rates: it imagines one more change each way."""
    count = games + 2
    middle = float(changes.total / count)
    margin = _z_critical(alpha) * math.sqrt(((changes.squares + 2) / count - middle**2) / count)
    low, high = max(-1.0, middle - margin), min(1.0, middle + margin)
    return Estimate(float(changes.total / games), low, high, games)


def enough_changes(changes: Sums, alpha: float) -> bool:
    """Whether so many pairs differ that all of them going one way could not be put down to luck."""
    return 2 * 0.5**changes.nonzero <= alpha


def _z_critical(alpha: float) -> float:
    return NormalDist().inv_cdf(1 - alpha / 2)


@cache
def t_critical(freedom: int, alpha: float) -> float:
    """The value that Student's t exceeds, either way, with probability `alpha`."""
    if freedom > _AS_NORMAL:
        return _z_critical(alpha)
    low, high = 0.0, math.pi / 2
    for _ in range(50):
        angle = (low + high) / 2
        low, high = (angle, high) if _t_within(freedom, angle) < 1 - alpha else (low, angle)
    return math.sqrt(freedom) * math.tan(low)


def _t_within(freedom: int, angle: float) -> float:
    """P(|t| < sqrt(freedom) tan(angle)), by the finite series for whole degrees of freedom."""
    odd, cosine = freedom % 2, math.cos(angle)
    term, series = cosine**odd, 0.0
    for power in range(odd, freedom - 1, 2):
        series += term
        term *= cosine * cosine * (power + 1) / (power + 2)
    series *= math.sin(angle)
    return 2 * (angle + series) / math.pi if odd else series
