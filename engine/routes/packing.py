"""Choosing one listed route for each train, so that no two share track and the total is highest.

Every listed route is one bit of a large integer, so the routes still open after a choice are found
with a few ANDs, and the best of them is the highest bit.
"""

from collections.abc import Sequence

from rules18xx.engine.routes.listing import Listing
from rules18xx.engine.routes.network import Network, TooLargeError
from rules18xx.engine.routes.watch import Watch

_BUDGET = 150_000
_CHECK_EVERY = 512
# A step of the search costs about twice as much for every so many routes more.
_ROUTES_PER_UNIT = 4000
# Two long trains on a full map are mostly settled within a step for every so many routes. With
# every route listed that is a proof, which spares the memory that CP-SAT would take.
_ROUTES_PER_STEP = 2

_BIT_IS_CLEAR = [bytes(b"10"[byte >> bit & 1] for byte in range(256)) for bit in range(8)]


class _Avoiders(dict[int, int]):
    """For one byte of the rows: the routes that use none of the `shared` bits in a given value."""

    def __init__(self, table: bytes, width: int, place: int, shared: int) -> None:
        self._table, self._shared = table, shared
        self._column = slice(len(table) - width + place, None, -width)
        self[0] = -1

    def __missing__(self, byte: int) -> int:
        lowest = byte & -byte
        if byte & ~self._shared:
            routes = self[byte & self._shared]
        elif byte == lowest:
            column = self._table[self._column]
            routes = int(column.translate(_BIT_IS_CLEAR[byte.bit_length() - 1]), 2)
        else:
            routes = self[lowest] & self[byte ^ lowest]
        self[byte] = routes
        return routes


class Packing:
    """A branch-and-bound search. `fleet` holds each type's listing and its number of trains.

    `chosen` gives each route by its listing and its index there.
    """

    def __init__(
        self, fleet: Sequence[tuple[Listing, int]], network: Network, watch: Watch
    ) -> None:
        self.chosen: list[tuple[Listing, int]] = []
        self.complete = True
        fleet = sorted(
            (entry for entry in fleet if entry[0].candidates),
            key=lambda entry: entry[0].candidates.revenues[-1],
        )
        if sum(count for _, count in fleet) <= 1:
            self.chosen = [(listing, len(listing.candidates) - 1) for listing, _ in fleet]
            return
        self._watch = watch
        self._revenues: list[int] = []
        # For each train, least valuable first: its listing and the range of that listing's bits.
        self._trains: list[tuple[Listing, int, int]] = []
        for listing, count in fleet:
            first = len(self._revenues)
            self._revenues += listing.candidates.revenues
            self._trains += [(listing, first, (1 << len(self._revenues)) - 1)] * count
        self._table = b"".join([listing.candidates.table() for listing, _ in fleet])
        self._avoiders = [
            _Avoiders(self._table, network.width, place, shared)
            for place, shared in enumerate(network.shared.to_bytes(network.width))
        ]
        self._best = self._steps = 0
        self._most_steps = _BUDGET // (1 + len(self._revenues) // _ROUTES_PER_UNIT)
        if all(listing.complete for listing, _ in fleet):
            self._most_steps = max(self._most_steps, len(self._revenues) // _ROUTES_PER_STEP)
        try:
            self._search(len(self._trains) - 1, self._trains[-1][2], 0, [])
        except TooLargeError:
            self.complete = False

    def _search(self, train: int, free: int, total: int, chosen: list[tuple[Listing, int]]) -> None:
        """Gives a route out of `free` to this train and each before it, or leaves it idle."""
        revenues, trains, width = self._revenues, self._trains, len(self._avoiders)
        listing, first, span = trains[train]
        other = train - 1
        while other >= 0 and trains[other][0] is listing:
            other -= 1
        alike, others = train - other, self._ceiling(other, free)
        free &= span
        # Identical trains take routes in falling order, so `free` loses each route once tried.
        while (index := free.bit_length() - 1) >= first:
            value = revenues[index]
            if total + value * alike + others <= self._best:
                break
            longer = [*chosen, (listing, index - first)]
            if total + value > self._best:
                self._best = self._watch.found = total + value
                self.chosen = longer
            if train == 0:
                return
            self._count_step()
            left = free & trains[train - 1][2]
            row = self._table[index * width : (index + 1) * width]
            for avoiders, byte in zip(self._avoiders, row, strict=True):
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
                most += self._revenues[index]
        return most

    def _count_step(self) -> None:
        self._steps += 1
        if not self._steps % _CHECK_EVERY:
            self._watch.check(self._steps, self._most_steps)
