"""Draws a round on its stock market, with each marker numbered by its turn."""

from collections.abc import Mapping, Sequence

from rules18xx.engine.order import Company, Round
from rules18xx.reports.svg import escaped

_WIDTH, _MARKER, _PRICE, _GAP = 84, 21, 19, 4
_LONGEST_NAME, _FEWEST_COLUMNS = 7, 4

_Space = tuple[int, int]
Grid = Sequence[Sequence[int | None]]


def draw_market(round_: Round, market: Grid, order: Sequence[str], caption: str) -> str:
    """An SVG of `market`, or else of the rows and columns that the round's markers use.

    The markers of the companies in `order` are numbered.
    """
    piles, loose = _piles(round_.companies)
    prices = {
        (row, column): price
        for row, line in enumerate(market)
        for column, price in enumerate(line)
        if price is not None
    }
    spaces = set(prices)
    arrivals = _arrivals(round_)
    prices |= {space: pile[0].price for space, pile in piles.items() if pile[0].price is not None}
    prices = {space: price for space, (_, price) in arrivals.items() if price is not None} | prices
    rows = sorted({row for row, _ in (*spaces, *piles, *arrivals)})
    columns = sorted({column for _, column in (*spaces, *piles, *arrivals)})
    turns = {company: turn for turn, company in enumerate(order, 1)}

    parts = [f'<text x="1" y="12" font-size="11" fill="#555">{escaped(caption)}</text>']
    top = 18
    for row in rows:
        depth = max(len(piles.get((row, c), ())) + ((row, c) in arrivals) for c in columns)
        height = _PRICE + max(1, depth) * _MARKER + _GAP
        for index, column in enumerate(columns):
            space, left = (row, column), 1 + index * _WIDTH
            if spaces and space not in (*spaces, *piles, *arrivals):
                continue
            parts.append(_cell(left, top, height, prices.get(space), space in piles))
            pile = piles.get(space, [])
            for place, company in enumerate(pile):
                y = top + _PRICE + place * _MARKER
                parts.append(_marker(left, y, company.id, turns.get(company.id)))
            if space in arrivals:
                parts.append(_ghost(left, top + _PRICE + len(pile) * _MARKER, arrivals[space][0]))
        top += height
    across = max(len(columns), _FEWEST_COLUMNS)
    if loose:
        parts.append(f'<text x="3" y="{top + 16}" font-size="11" fill="#555">Off the market</text>')
        for index, company in enumerate(loose):
            line, place = divmod(index, across)
            y = top + 22 + line * _MARKER
            parts.append(_marker(1 + place * _WIDTH, y, company.id, turns.get(company.id)))
        top += 24 + -(-len(loose) // across) * _MARKER
    return _svg(across * _WIDTH + 2, top + 1, order, parts)


def around(market: Grid, spaces: Sequence[_Space]) -> Grid:
    """The part of the market that holds these spaces, with the rest left blank."""
    rows, columns = ([space[axis] for space in spaces] for axis in (0, 1))
    spare = max(0, _FEWEST_COLUMNS - 1 - (max(columns) - min(columns)))
    left = max(0, min(columns) - (spare + 1) // 2)
    shown = range(left, max(max(columns) + 1, left + _FEWEST_COLUMNS))
    return [
        [
            price if min(rows) <= r <= max(rows) and c in shown else None
            for c, price in enumerate(row)
        ]
        for r, row in enumerate(market)
    ]


def _piles(companies: Sequence[Company]) -> tuple[dict[_Space, list[Company]], list[Company]]:
    piles: dict[_Space, list[Company]] = {}
    loose = []
    for company in sorted(companies, key=lambda company: company.stack or 0):
        if company.column is None:
            loose.append(company)
        else:
            piles.setdefault((company.row or 0, company.column), []).append(company)
    return piles, loose


def _arrivals(round_: Round) -> Mapping[_Space, tuple[str, int | None]]:
    """The spaces that markers move to during the round."""
    start = {company.id: (company.row or 0, company.column) for company in round_.companies}
    return {
        (move.row or 0, move.column): (move.company, move.price)
        for move in round_.moves
        if move.column is not None and (move.row or 0, move.column) != start.get(move.company)
    }


def _cell(left: int, top: int, height: int, price: int | None, occupied: bool) -> str:
    fill, weight = ("#fff8e3", 700) if occupied else ("#fff", 400)
    return (
        f'<rect x="{left}" y="{top}" width="{_WIDTH}" height="{height}" fill="{fill}" '
        f'stroke="#a9a294"/><text x="{left + 5}" y="{top + 14}" font-size="12" fill="#444" '
        f'font-weight="{weight}">{"" if price is None else price}</text>'
    )


def _marker(left: int, top: int, name: str, turn: int | None) -> str:
    number = (
        f'<circle cx="{left + 13.5}" cy="{top + 9.5}" r="8" fill="#fff"/>'
        f'<text x="{left + 13.5}" y="{top + 13.5}" font-size="11" font-weight="700" '
        f'text-anchor="middle" fill="#1f3a5f">{turn}</text>'
    )
    return (
        f'<rect x="{left + 4}" y="{top}" width="{_WIDTH - 8}" height="19" rx="9.5" fill="#1f3a5f"/>'
        f"{number if turn else ''}"
        f'<text x="{left + 25}" y="{top + 13.5}" font-size="11.5" fill="#fff">{_short(name)}</text>'
    )


def _ghost(left: int, top: int, name: str) -> str:
    return (
        f'<rect x="{left + 4}" y="{top}" width="{_WIDTH - 8}" height="19" rx="9.5" fill="none" '
        f'stroke="#1f3a5f" stroke-dasharray="3 2"/><text x="{left + 11}" y="{top + 13.5}" '
        f'font-size="11.5" fill="#1f3a5f">→ {_short(name)}</text>'
    )


def _short(name: str) -> str:
    return escaped(name if len(name) <= _LONGEST_NAME else name[: _LONGEST_NAME - 1] + "…")


def _svg(width: int, height: int, order: Sequence[str], parts: list[str]) -> str:
    label = escaped("Stock market" + (f"; the order is {', '.join(order)}" if order else ""))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" role="img" '
        f'aria-label="{label}" font-family="system-ui, sans-serif">{"".join(parts)}</svg>'
    )
