"""Builds the stock market."""

from collections.abc import Iterable

from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.summaries import exact
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.problems import InputError, quoted, suggest
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.market import FAILING, LEDGE, Market, Space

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
    pars = _starting_spaces(spaces.values(), {"par"})
    if terms.says("starting_price", "any_space"):
        # Where a price is on several spaces, the par space is taken, or else the highest.
        open_ = [s for s in spaces.values() if s.price and not s.zones & {"closes", "ends_game"}]
        pars = dict(sorted(({space.price: space for space in open_[::-1]} | pars).items()))
    if not pars:
        message = "the market has no par space, so no corporation could start"
        raise InputError(terms.ruleset.problem("market", message=message))
    return Market(
        spaces,
        pars,
        blocked_rise_restacks=terms.says("blocked_rise", "restacks"),
        lowest_moves_first=terms.says("simultaneous_moves", "reverse_order"),
        ledge_turns_up=any(LEDGE in space.zones for space in spaces.values())
        and terms.says("sale_price_drop.ledge", "stops_last_step"),
        own_pars=_own_pars(terms, list(spaces.values()), pars),
    )


def _starting_spaces(spaces: Iterable[Space], zones: set[str]) -> dict[int, Space]:
    return {space.price: space for space in spaces if space.zones & zones}


def _own_pars(
    terms: Terms, spaces: list[Space], usual: dict[int, Space]
) -> dict[str, dict[int, Space]]:
    """The starting spaces of the kinds that have zones of their own, and of fixed prices."""
    own = {}
    for name, kind in terms.entries("certificates").items():
        if (zones := set(kind.names("par_zones"))) != {"par"}:
            own[name] = _starting_spaces(spaces, zones)
            if not own[name]:
                kind.mistake(f"the market has no space on which a {name} may start", "par_zones")
    for name, company in terms.entries("corporations").items():
        if company.has("par"):
            price = company.number("par")
            fitting = [space for space in (*usual.values(), *spaces) if space.price == price]
            if fitting:
                own[name] = {price: fitting[0]}
            else:
                company.mistake(f"the market has no space priced {price}", "par")
    unfixed = [
        name
        for name, company in terms.ruleset.get("corporations", {}).items()
        if name not in own and terms.at(f"certificates.{company['kind']}").flag("priced")
    ]
    if terms.says("starting_price", "fixed") and unfixed:
        message = f'prices are fixed, so give each corporation a "par": {unfixed[0]} has none'
        terms.mistake(message, "starting_price")
    return own


def _spans(zone: str, spans: Terms) -> list[list[int]]:
    """A zone that the schema names, other than the market's own, is for its mechanic to read."""
    named = vocabulary()["market"].schema["properties"]["zones"]["properties"]
    kinds = spans.ruleset.get("certificates", {}).values()
    is_used = any(zone in (*kind.get("par_zones", ()), kind.get("ceiling_zone")) for kind in kinds)
    conversion = spans.ruleset.get("conversion")
    is_used |= isinstance(conversion, dict) and conversion.get("zone") == zone
    is_used |= zone in FAILING and "acquisitions" in listed_steps(spans.title)
    if zone == LEDGE and "ledge" in exact(spans.ruleset, "sale_price_drop"):
        is_used |= not spans.title.says("sale_price_drop.ledge", "none")
    if zone not in named and not is_used:
        advice = suggest(zone, named, f"the zones that act are {', '.join(named)}")
        spans.warn(f"the zone {quoted(zone)} has no effect, since no rule refers to it", "", advice)
    if zone in _ZONES or zone not in named:
        spans.value()
    return list(spans.ruleset.need("market")["zones"][zone])
