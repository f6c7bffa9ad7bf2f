"""Builds the stock market."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import InputError, quoted, suggest
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.market import Market, Space

_MOST_COLUMNS = 1_000
_ZONES = ("par", "yellow", "orange", "brown", "ends_game", "closes")


def build_market(terms: Terms) -> Market:
    zones: dict[tuple[int, int], set[str]] = {}
    for zone, spans in terms.entries("market.zones").items():
        for row, first, last in _spans(zone, spans):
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


def _spans(zone: str, spans: Terms) -> list[list[int]]:
    """A zone that the schema names, other than the market's own, is for its mechanic to read."""
    named = vocabulary()["market"].schema["properties"]["zones"]["properties"]
    if zone not in named:
        advice = suggest(zone, named, f"the zones that act are {', '.join(named)}")
        spans.warn(f"the zone {quoted(zone)} has no effect, since no rule refers to it", "", advice)
    if zone in _ZONES or zone not in named:
        spans.value()
    return list(spans.ruleset.need("market")["zones"][zone])
