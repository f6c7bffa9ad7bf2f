"""The clock and the progress report of a search."""

import time
from collections.abc import Callable

from rules18xx.engine.routes.network import TooLargeError

# Called now and then with the best total so far and, once one is known, an upper bound.
Progress = Callable[[int, int | None], None]


class Watch:
    """Only a time limit lets the clock change an answer: every other budget counts steps.

    `found` and `bound` are in points, of which a unit of revenue is `weight`.
    """

    def __init__(self, time_limit: float | None = None, progress: Progress | None = None) -> None:
        self.found = 0
        self.weight = 1
        self.bound: int | None = None
        self._deadline = None if time_limit is None else time.monotonic() + time_limit
        self._progress = progress

    def remaining(self) -> float | None:
        """Seconds left, or None without a limit."""
        return None if self._deadline is None else max(0.0, self._deadline - time.monotonic())

    def report(self) -> None:
        """Passes on how the search stands."""
        if self._progress is not None:
            self._progress(self.found // self.weight, self.bound and self.bound // self.weight)

    def keep_time(self) -> None:
        """Stops work that has no budget of its own, once it is out of time."""
        self.report()
        if self.remaining() == 0:
            raise TimeoutError

    def check(self, work: int, budget: int) -> None:
        """Stops a search that is over its budget or out of time."""
        self.report()
        if work > budget or self.remaining() == 0:
            raise TooLargeError
