"""A small cache for functions of rules, which hold mappings and so cannot be hashed."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar

_A = TypeVar("_A")
_R = TypeVar("_R")
_MOST_KEPT = 32


def cached_by_identity(function: Callable[[_A, int], _R]) -> Callable[[_A, int], _R]:
    # Each entry holds its argument, so that no other object can take that identity.
    kept: dict[tuple[int, int], tuple[_A, _R]] = {}

    @wraps(function)
    def cached(held: _A, number: int) -> _R:
        if (entry := kept.get((id(held), number))) is None:
            if len(kept) >= _MOST_KEPT:
                kept.clear()
            entry = kept[id(held), number] = held, function(held, number)
        return entry[1]

    return cached
