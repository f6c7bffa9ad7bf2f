"""Values that no sentence can take as they are written, put into a player's words first.

A schema entry asks for one of these by name, with `x-wording`.
"""

import re
from collections.abc import Callable, Sequence
from typing import Any

from rules18xx.reports.prose import listed

_MOST_PRICES = 8
_WHOLE = 100
_COLORS = ("yellow", "green", "brown", "gray")
_STOPS = {
    "city": ("city", "cities"),
    "town": ("town", "towns"),
    "offboard": ("off-board area", "off-board areas"),
}


def zone_spaces(spans: Sequence[Sequence[int]]) -> set[tuple[int, int]]:
    """The row and column of each space in a zone of the market."""
    return {(row, column) for row, first, last in spans for column in range(first, last + 1)}


def _market(market: dict[str, Any]) -> dict[str, Any]:
    """Its rows as their extent, and each zone as its prices."""
    rows = market.get("rows", ())
    grid = {(r, c): p for r, row in enumerate(rows) for c, p in enumerate(row) if p is not None}
    shape = "a single row" if len(rows) == 1 else f"{len(rows)} rows"
    extent = (
        f"{shape}, priced from {min(grid.values()):,} to {max(grid.values()):,}" if grid else ""
    )
    zones = {
        name: _prices([grid[space] for space in zone_spaces(spans) if space in grid])
        for name, spans in market.get("zones", {}).items()
    }
    return market | {"rows": extent or "no prices", "zones": {n: z for n, z in zones.items() if z}}


def _prices(spaces: Sequence[int]) -> str:
    prices = [f"{price:,}" for price in sorted(set(spaces))]
    if len(prices) > _MOST_PRICES:
        return f"{len(spaces)} spaces priced from {prices[0]} to {prices[-1]}"
    return listed(prices, "or")


def _reach(allowances: list[dict[str, Any]]) -> str:
    text = ", plus ".join(map(_allowance, sorted(allowances, key=lambda a: a["kinds"] == ["town"])))
    return text.replace("plus skipping", "skipping")


def _allowance(allowance: dict[str, Any]) -> str:
    kinds, pay, visit = allowance["kinds"], allowance.get("pay"), allowance.get("visit")
    nouns = [_STOPS.get(kind, (kind, kind)) for kind in kinds]
    one, many = zip(*[("stop", "stops")] if set(kinds) == set(_STOPS) else nouns, strict=True)
    stops = listed(one if (visit or pay) == 1 else many, "or")
    if visit == 0:
        return f"nothing for {listed(many, 'or')}"
    if pay == 0:
        return f"skipping {f'up to {visit} ' if visit else ''}other {stops}"
    if pay is None or (visit is not None and pay >= visit):
        return f"{visit or 'any number of'} {stops}"
    return f"the best {pay} of {visit or 'any number of'} {listed(many, 'or')}"


def _colors(colors: list[str]) -> str:
    in_order = len(colors) > 2 and tuple(colors) == _COLORS[: len(colors)]
    return f"{colors[0]} to {colors[-1]}" if in_order else listed(colors)


def _trade_in(discounts: dict[str, int]) -> str:
    amounts = _grouped(discounts).items()
    text = "; ".join(f"{amount:,} for a {listed(trains, 'or')}" for amount, trains in amounts)
    return re.sub(r"\ba (?=[8E]|1[18]\b)", "an ", text)


def _certificates(kind: dict[str, Any]) -> str:
    if kind["share"] == _WHOLE:
        return "a single certificate"
    return f"shares of {kind['share']}% and a president's certificate of {kind['president']}%"


def _removals(draws: dict[str, Any]) -> dict[str, Any]:
    """Without the draws that remove nothing."""
    return {name: draw for name, draw in draws.items() if draw["count"] or draw.get("keeps")}


def _grouped(values: dict[str, Any]) -> dict[Any, list[str]]:
    """The names that share each value."""
    names: dict[Any, list[str]] = {}
    for name, value in values.items():
        names.setdefault(value, []).append(name)
    return names


def _money(pattern: str) -> str:
    return pattern.replace("{}", "100")


def _tiles(tiles: dict[str, Any]) -> str:
    counts = {
        name: tile["count"] if isinstance(tile, dict) else tile for name, tile in tiles.items()
    }
    return "; ".join(
        f"{'any number' if count == 'unlimited' else count} {'each ' * (len(names) > 1)}"
        f"of tile{'s' * (len(names) > 1)} {listed(names)}"
        for count, names in _grouped(counts).items()
    )


WORDINGS: dict[str, Callable[[Any], Any]] = {
    "market": _market,
    "reach": _reach,
    "colors": _colors,
    "trade_in": _trade_in,
    "certificates": _certificates,
    "removals": _removals,
    "money": _money,
    "tiles": _tiles,
}
