"""The ties that an order policy leaves open on a given stock market."""

from collections.abc import Sequence
from itertools import combinations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.order.policy import OrderPolicy
from rules18xx.engine.order.round import Company


@frozen
class Hole:
    """Spaces (row, column) of one price between which no tie-break decides."""

    price: int
    spaces: tuple[tuple[int, int], ...]


def open_spaces(policy: OrderPolicy, rows: Sequence[Sequence[int | None]]) -> list[Hole]:
    """Each set of equally priced spaces on which two companies would have no order."""
    if not _ranks_by_price(policy):
        return []
    by_price: dict[int, list[tuple[int, int]]] = {}
    for row, prices in enumerate(rows):
        for column, price in enumerate(prices):
            if price is not None:
                by_price.setdefault(price, []).append((row, column))
    holes = []
    for price, spaces in sorted(by_price.items()):
        clusters: list[set[tuple[int, int]]] = []
        for pair in combinations(spaces, 2):
            if _undecided(policy, price, *pair):
                touching = [cluster for cluster in clusters if cluster & set(pair)]
                clusters = [cluster for cluster in clusters if cluster not in touching]
                clusters.append(set(pair).union(*touching))
        holes += [Hole(price, tuple(sorted(cluster))) for cluster in clusters]
    return holes


def stack_is_open(policy: OrderPolicy) -> bool:
    """Whether two markers on one space would have no order."""
    return _ranks_by_price(policy) and _undecided(policy, 1, (0, 0), (0, 0))


def settles_every_tie(policy: OrderPolicy, rows: Sequence[Sequence[int | None]]) -> bool:
    """Whether any two companies on this market have an order. False where that is not known."""
    ranked = all(group.by and group.by.fact in ("price", "number") for group in policy.groups)
    return ranked and not stack_is_open(policy) and not open_spaces(policy, rows)


def _ranks_by_price(policy: OrderPolicy) -> bool:
    by_price = any(group.by and group.by.fact == "price" for group in policy.groups)
    return by_price and not policy.one_company_per_price


def _undecided(policy: OrderPolicy, price: int, *spaces: tuple[int, int]) -> bool:
    # Two companies never share a number or a place in the formation order, but may a par or seat.
    field = [
        Company(str(n), "major", price, row, column, stack=n, par=1, number=n, formed=n, seat=1)
        for n, (row, column) in enumerate(spaces)
    ]
    for tie_break in policy.ties:
        field = tie_break.leaders(field)
    return len(field) > 1
