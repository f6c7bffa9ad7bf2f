"""Choosing one listed route for each train, so that no two share track and the total is highest.

Every listed route is one bit of a large integer, so the routes still open after a choice are found
with a few ANDs, and the best of them is the highest bit.
"""

from collections.abc import Sequence

from rules18xx.engine.routes.listing import Candidate, Listing
from rules18xx.engine.routes.network import TooLargeError
from rules18xx.engine.routes.watch import Watch

_BUDGET = 150_000
_CHECK_EVERY = 512
# A step of the search costs about twice as much for every so many routes more.
_ROUTES_PER_UNIT = 4000

_BIT_IS_CLEAR = [bytes(b"10"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class _Avoiders(dict[int, int]):
    """For one byte of the track bits: the routes that use none of the bits in a given value."""

    def __init__(self, column: bytes) -> None:
        self._column = column

    def __missing__(self, byte: int) -> int:
        lowest = byte & -byte
        if byte == lowest:
            routes = int(self._column.translate(_BIT_IS_CLEAR[byte.bit_length() - 1]), 2)
        else:
            routes = self[lowest] & self[byte ^ lowest]
        self[byte] = routes
        return routes


class Packing:
    """A branch-and-bound search. `fleet` holds each type's listing and its number of trains."""

    def __init__(self, fleet: Sequence[tuple[Listing, int]], shared: int, watch: Watch) -> None:
        self.chosen: list[tuple[Listing, Candidate]] = []
        self.complete = True
        fleet = sorted(
            (entry for entry in fleet if entry[0].candidates),
            key=lambda entry: entry[0].candidates[-1][0],
        )
        if sum(count for _, count in fleet) <= 1:
            self.chosen = [(listing, listing.candidates[-1]) for listing, _ in fleet]
            return
        self._watch = watch
        self._routes: list[Candidate] = []
        # For each train, least valuable first: its listing and the range of that listing's bits.
        self._trains: list[tuple[Listing, int, int]] = []
        for listing, count in fleet:
            first = len(self._routes)
            self._routes += listing.candidates
            self._trains += [(listing, first, (1 << len(self._routes)) - 1)] * count
        size = shared.bit_length() // 8 + 1
        self._track = [(used & shared).to_bytes(size) for _, used, _ in self._routes]
        table = b"".join(reversed(self._track))
        self._avoiders = [_Avoiders(table[place::size]) for place in range(size)]
        self._best = self._steps = 0
        try:
            self._search(len(self._trains) - 1, self._trains[-1][2], 0, [])
        except TooLargeError:
            self.complete = False

    def _search(
        self, train: int, free: int, total: int, chosen: list[tuple[Listing, Candidate]]
    ) -> None:
        """Gives a route out of `free` to this train and each before it, or leaves it idle."""
        routes, trains = self._routes, self._trains
        listing, first, span = trains[train]
        other = train - 1
        while other >= 0 and trains[other][0] is listing:
            other -= 1
        alike, others = train - other, self._ceiling(other, free)
        free &= span
        # Identical trains take routes in falling order, so `free` loses each route once tried.
        while (index := free.bit_length() - 1) >= first:
            value = routes[index][0]
            if total + value * alike + others <= self._best:
                break
            longer = [*chosen, (listing, routes[index])]
            if total + value > self._best:
                self._best = self._watch.found = total + value
                self.chosen = longer
            if train == 0:
                return
            self._count_step()
            left = free & trains[train - 1][2]
            for avoiders, byte in zip(self._avoiders, self._track[index], strict=True):
                if byte:
                    left &= avoiders[byte]
            self._search(train - 1, left, total + value, longer)
            free ^= 1 << index
        if total + others > self._best:
            self._search(other, free, total, chosen)

    def _ceiling(self, train: int, free: int) -> int:
        """The most that this train and those before it could earn if they never clashed."""
        most = 0
        for _, first, span in self._trains[: train + 1]:
            index = (free & span).bit_length() - 1
            if index >= first:
                most += self._routes[index][0]
        return most

    def _count_step(self) -> None:
        self._steps += 1
        if not self._steps % _CHECK_EVERY:
            work = self._steps * (1 + len(self._routes) // _ROUTES_PER_UNIT)
            self._watch.check(work, _BUDGET)
