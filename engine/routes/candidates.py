"""The routes listed for one type of train, held in little memory however many they are."""

from collections import defaultdict
from collections.abc import Iterator
from operator import itemgetter

from rules18xx.engine.routes.network import Leg, Network, Node

# The legs of a route as a linked list, latest first, down to the station they start from.
Trail = tuple[Leg, "Trail"] | Node
# A route's revenue, the bits it uses, and its legs if they were kept.
Candidate = tuple[int, int, Trail | None]

_MOST_KEPT_WHOLE = 4000


class Candidates:
    """Routes are appended to `whole`; once closed, they are indexed in rising order of revenue.

    A whole route takes some 300 bytes. Where there are many, each keeps only its bits, in a row of
    about 15 bytes, and the few that are chosen are traced again.
    """

    def __init__(self, network: Network) -> None:
        self.whole: list[Candidate] = []
        self.revenues: list[int] = []
        self._network = network
        self._width = 1
        self._rows: dict[int, bytearray] = defaultdict(bytearray)
        self._table = b""
        self._shrunk = 0

    def __len__(self) -> int:
        return len(self.whole) + self._shrunk

    def __getitem__(self, index: int) -> Candidate:
        if not self._shrunk:
            return self.whole[index]
        row = self._table[index * self._width : (index + 1) * self._width]
        return self.revenues[index], int.from_bytes(row), None

    def shrink(self) -> None:
        """Reduces the whole routes to rows, unless there have been only a few."""
        if len(self) <= _MOST_KEPT_WHOLE:
            return
        rows, width = self._rows, self._network.width
        if width > self._width:
            rows |= {revenue: _widened(old, self._width, width) for revenue, old in rows.items()}
        for revenue, used, _ in self.whole:
            rows[revenue].extend(used.to_bytes(width))
        self._width, self._shrunk = width, len(self)
        self.whole.clear()

    def best_first(self) -> Iterator[Candidate]:
        """Every route of a closed list."""
        if not self._shrunk:
            return reversed(self.whole)
        return map(self.__getitem__, reversed(range(len(self))))

    def close(self) -> None:
        """Sorts the routes. Those of equal revenue stay in the order that they were listed."""
        self.shrink()
        self.whole.sort(key=itemgetter(0))
        self.revenues = [revenue for revenue, _, _ in self.whole]
        for revenue in sorted(self._rows):
            self.revenues += [revenue] * (len(self._rows[revenue]) // self._width)
        self._table = b"".join([self._rows.pop(revenue) for revenue in sorted(self._rows)])

    def keep_best(self, most: int) -> None:
        """Drops all but so many routes from a closed list."""
        del self.whole[:-most], self.revenues[:-most]
        self._table, self._shrunk = self._table[-most * self._width :], min(self._shrunk, most)

    def table(self) -> bytes:
        """The bits of each route in turn, in rows as wide as the network now needs."""
        width = self._network.width
        if not self._shrunk:
            return b"".join([used.to_bytes(width) for _, used, _ in self.whole])
        if width > self._width:
            self._table, self._width = bytes(_widened(self._table, self._width, width)), width
        return self._table


def _widened(rows: bytes | bytearray, old: int, new: int) -> bytearray:
    """Rows of `old` bytes, each with zeros put in front to make `new`."""
    wider = bytearray(len(rows) // old * new)
    for place in range(old):
        wider[new - old + place :: new] = rows[place::old]
    return wider
