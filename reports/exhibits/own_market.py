"""Sets a round's markers out on a title's own market."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.order import Company, Move, Round
from rules18xx.reports.drawing.market import Grid

_Space = tuple[int, int]
_Spot = tuple[int | None, int, int]


def placed(round_: Round) -> list[Company | Move]:
    """The markers on the market, and their moves."""
    markers: list[Company | Move] = [*round_.companies, *round_.moves]
    return [each for each in markers if each.column is not None]


def on_market(round_: Round, market: Grid) -> Round | None:
    """The round at the same prices, with equal ones lying as they did; None if they cannot."""
    spots = list(dict.fromkeys(map(_spot, placed(round_))))
    homes: dict[_Spot, _Space] = {}
    for price in dict.fromkeys(spot[0] for spot in spots):
        wanted = [spot for spot in spots if spot[0] == price]
        free = [(r, c) for r, row in enumerate(market) for c, p in enumerate(row) if p == price]
        if price is None or (found := next(_layouts(wanted, free, {}), None)) is None:
            return None
        homes |= found

    def moved(each: Company | Move) -> dict[str, int]:
        return dict(zip(("row", "column"), homes.get(_spot(each), ()), strict=False))

    companies = tuple(replace(each, **moved(each)) for each in round_.companies)  # type: ignore[arg-type]
    moves = tuple(replace(each, **moved(each)) for each in round_.moves)  # type: ignore[arg-type]
    return replace(round_, companies=companies, moves=moves)


def _spot(each: Company | Move) -> _Spot:
    return each.price, each.row or 0, -1 if each.column is None else each.column


def _layouts(
    wanted: list[_Spot], free: list[_Space], done: dict[_Spot, _Space]
) -> Iterator[dict[_Spot, _Space]]:
    if len(done) == len(wanted):
        yield done
        return
    spot = wanted[len(done)]
    for space in free:
        if all(_bearing(spot[1:], other[1:]) == _bearing(space, at) for other, at in done.items()):
            yield from _layouts(wanted, free, done | {spot: space})


def _bearing(one: _Space, other: _Space) -> tuple[int, ...]:
    return tuple((a > b) - (a < b) for a, b in zip(one, other, strict=True))
