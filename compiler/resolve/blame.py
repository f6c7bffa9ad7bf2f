"""Finds the smallest set of modes and options that a refusal is due to."""

from collections.abc import Callable, Iterator, Sequence
from itertools import combinations, islice
from typing import TypeVar

Choice = TypeVar("Choice")

_MOST_TRIED = 2000


def sets_at_fault(
    choices: Sequence[Choice], refused: Callable[[Sequence[Choice]], bool]
) -> Iterator[tuple[Choice, ...]]:
    """The smallest refused set among `choices`, then the smallest among the rest, and so on."""
    left = list(choices)
    if refused(()):
        return
    while left and refused(left):
        found = _smallest(left, refused)
        yield found
        left = [choice for choice in left if choice not in found]


def shrunk(
    choices: Sequence[Choice], refused: Callable[[Sequence[Choice]], bool]
) -> tuple[Choice, ...]:
    """The choices, less each one without which the rest are still refused."""
    kept = list(choices)
    for choice in choices:
        if refused(fewer := [other for other in kept if other != choice]):
            kept = fewer
    return tuple(kept)


def _smallest(
    choices: list[Choice], refused: Callable[[Sequence[Choice]], bool]
) -> tuple[Choice, ...]:
    """Shrinks the choices, then looks for a still smaller set elsewhere."""
    kept = shrunk(choices, refused)
    smaller = (some for size in range(1, len(kept)) for some in combinations(choices, size))
    return next(filter(refused, islice(smaller, _MOST_TRIED)), kept)
