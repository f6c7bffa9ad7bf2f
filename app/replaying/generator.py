"""The random numbers of 18xx.games."""

from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")
_MODULUS = 2**31


class Generator:
    """A linear congruential generator. `count` is how many numbers it has given."""

    def __init__(self, seed: int) -> None:
        self._last = seed % _MODULUS
        self.count = 0

    def draw(self) -> int:
        self._last = (1103515245 * self._last + 12345) % _MODULUS
        self.count += 1
        return self._last

    def pick(self, items: Sequence[T]) -> T:
        """One of the items, for one draw."""
        return items[self.draw() % len(items)]

    def shuffle(self, items: Iterable[T]) -> list[T]:
        """The items sorted by one draw each, lowest first."""
        return sorted(items, key=lambda _: self.draw())
