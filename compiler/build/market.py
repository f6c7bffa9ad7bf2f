"""Builds the stock market."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import InputError
from rules18xx.engine.game.market import Market, Space

_MOST_COLUMNS = 1_000


def build_market(terms: Terms) -> Market:
    zones: dict[tuple[int, int], set[str]] = {}
    for zone, spans in terms.entries("market.zones").items():
        for row, first, last in spans.value():
            for column in range(first, min(last, _MOST_COLUMNS) + 1):
                zones.setdefault((row, column), set()).add(zone)
    spaces = {
        (row, column): Space(row, column, price, frozenset(zones.get((row, column), ())))
        for row, prices in enumerate(terms.value("market.rows"))
        for column, price in enumerate(prices)
        if price is not None
    }
    pars = {space.price: space for space in spaces.values() if "par" in space.zones}
    if not pars:
        message = "the market has no par space, so no corporation could start"
        raise InputError(terms.ruleset.problem("market", message=message))
    return Market(
        spaces,
        pars,
        blocked_rise_restacks=terms.says("blocked_rise", "restacks"),
        lowest_moves_first=terms.says("simultaneous_moves", "reverse_order"),
    )
