"""A train's allowances as plain caps on counts, which a search can test in one step."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from rules18xx.engine.routes.model import Train
from rules18xx.engine.track.tiles import KINDS, Stop

# Counts a border crossed, beside the kinds of stop.
BORDER = "border"

_FIELD_BITS = 14
# More than any cap, and little enough to stay within a field.
_MOST_COST = 5000


class Cap(NamedTuple):
    """At most `most` things of these kinds together."""

    kinds: frozenset[str]
    most: int


class Counter:
    """Several caps counted side by side in one integer.

    Begin at `start` and add `cost[kind]` for each thing; a cap is exceeded once the sum meets
    `overflow`.
    """

    def __init__(self, caps: Sequence[Cap]) -> None:
        self.caps = caps
        self.start = self.overflow = 0
        self.cost = dict.fromkeys((*KINDS, BORDER), 0)
        full = 1 << (_FIELD_BITS - 1)
        for place, (kinds, most) in enumerate(caps):
            shift = place * _FIELD_BITS
            self.start |= (full - 1 - most) << shift
            self.overflow |= full << shift
            for kind in kinds:
                self.cost[kind] |= 1 << shift

    def cost_of(self, stop: Stop) -> int:
        """What a visit to the stop adds."""
        return self.cost[stop.kind] * min(stop.visit_cost, _MOST_COST)


class Limits(NamedTuple):
    """What a train may visit, what it may be paid for, and the kinds that can pay at all."""

    visit: Counter
    pay: Counter
    payable: frozenset[str]
    pays_all: bool


@lru_cache(maxsize=1024)
def limits_of(train: Train) -> Limits:
    """The train's limits. `pays_all` says that every payable stop it can visit is paid."""
    visit = _caps([(row.kinds, row.visit) for row in train.reach])
    pay = _caps([(row.kinds, row.pay) for row in train.reach])
    payable = frozenset(KINDS).difference(*(kinds for kinds, most in pay if most == 0))
    pay = [Cap(kinds & payable, most) for kinds, most in pay if kinds & payable]
    pays_all = all(any(_implies(other, cap) for other in visit) for cap in pay)
    if train.hexes is not None:
        visit.append(Cap(frozenset({BORDER}), train.hexes))
    return Limits(Counter(visit), Counter(pay), payable, pays_all)


def _caps(rows: Sequence[tuple[Sequence[str], int | None]]) -> list[Cap]:
    """Stops fit the rows exactly when no set of kinds outnumbers the rows open to it (Hall)."""
    caps = []
    for size in range(1, len(KINDS) + 1):
        for kinds in map(frozenset, combinations(KINDS, size)):
            room = [most for listed, most in rows if not kinds.isdisjoint(listed)]
            if None not in room:
                caps.append(Cap(kinds, sum(filter(None, room))))
    return [cap for cap in caps if not any(other != cap and _implies(other, cap) for other in caps)]


def _implies(cap: Cap, other: Cap) -> bool:
    return cap.kinds >= other.kinds and cap.most <= other.most
