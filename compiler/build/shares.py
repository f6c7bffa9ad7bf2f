"""Builds the rules for holding and selling shares."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.market import LEDGE
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.sales import SaleDrop, SaleTiming, Sellers
from rules18xx.engine.game.shares import ShareRules

_EXEMPT = "certificate_limit_exempt"
_BEFORE_OPERATING: dict[str, Sellers] = {
    "any_time": "anyone",
    "second_round": "anyone",
    "after_round_bought": "anyone",
    "after_operating": "nobody",
    "president_until_operated": "president",
}
_IN_FIRST_ROUND: dict[str, Sellers] = {
    "allowed": "anyone",
    "half_price": "anyone",
    "starting_shares": "anyone",
    "president_only": "president",
    "forbidden": "nobody",
}


def build_shares(terms: Terms) -> ShareRules:
    over = _flags(terms, "holding_limit_exceptions", "market_zone", "pool", "exchange", "sell_down")
    over |= {"price_protection"} if protects_past_limit(terms) else set()
    if over <= {"sell_down", "market_zone"} and "sell_down" in over:
        message = '"sell_down" has no effect, since a player over the limit must sell in any case'
        terms.warn(message, "holding_limit_exceptions.sell_down")
    zoned = terms.says(_EXEMPT, "colored_zones", "colored_zones_and_privates")
    by_count = terms.is_a(dict, "pool_limit")
    return ShareRules(
        pool_limit=100 if by_count else terms.number("pool_limit", none=100, no_pool=100),
        sold_to=_sold_to(terms),
        pool_certificates=terms.number("pool_limit.certificates") if by_count else None,
        pool_exceptions=_flags(terms, "pool_limit_exceptions", "last_block", "emergency"),
        holding_limits=terms.by_kind("holding_limit", lambda most: most.number(none=100)),
        holding_exceptions=over & {"pool", "exchange"},
        sells_down="sell_down" in over or over <= {"market_zone"},
        unlimited_zones=frozenset({"orange", "brown"} if "market_zone" in over else ()),
        certificate_limit=terms.number("certificate_limit", none=None),
        uncounted_zones=frozenset({"yellow", "orange", "brown"} if zoned else ()),
        uncounted_below=terms.number(f"{_EXEMPT}.below_price") if terms.is_a(dict, _EXEMPT) else 0,
        privates_count=not terms.says(_EXEMPT, "privates", "colored_zones_and_privates"),
        whole_companies_count=not terms.says(_EXEMPT, "single_certificate_companies"),
        timing=_sale_timing(terms),
        drop=_sale_drop(terms),
        falling_proceeds=terms.says("sale_proceeds", "falling"),
        closing_sale_paid=terms.flag("closing_company.seller_paid"),
        presidency_counts_once=not terms.says("president_certificate_count", "by_shares"),
        presidency_tie=terms.word(
            "presidency_tie", "left_of_seller", "turn_order", "last_in_order", "longest_held"
        ),
        has_par=not terms.says("starting_price", "chosen_no_par"),
        own_shares_at_par=terms.is_a(dict, "capitalisation")
        and terms.says("capitalisation.unsold_price", "par"),
    )


def protects_past_limit(terms: Terms) -> bool:
    """Either of two keys may say that price protection lifts the holding limit."""
    rule = terms.part("price_protection")
    exceptions = terms.only_if(rule is not None, 'the game has no "price_protection"')
    is_excepted = bool(_flags(exceptions, "holding_limit_exceptions", "price_protection"))
    if rule is None or not rule.has("over_holding_limit"):
        return rule is not None and is_excepted
    return rule.flag("over_holding_limit")


def _sold_to(terms: Terms) -> str:
    if not terms.says("pool_limit", "no_pool"):
        return POOL
    if not terms.says("capitalisation", "full"):
        message = "with no pool, sold shares join the unsold ones, so these cannot be a company's"
        terms.ledger.obstacles.append(terms.ledger.problem(("pool_limit",), message, "cannot-run"))
    return IPO


def _flags(terms: Terms, key: str, *names: str) -> frozenset[str]:
    """Those of a rule's fields that are true."""
    rule = terms.part(key)
    return frozenset(name for name in names if rule and rule.flag(name))


def _sale_timing(terms: Terms) -> SaleTiming:
    first, start = "any_time", None
    if terms.is_a(dict, "first_sale"):
        start = Moment(phase=terms.name("first_sale.from_phase"))
    else:
        first = terms.word("first_sale", *_BEFORE_OPERATING)
    sellers: Sellers = "anyone"
    if terms.has("first_round_sales"):
        sellers = terms.choice("first_round_sales", _IN_FIRST_ROUND)
    if first == "second_round":
        sellers = "nobody"
    return SaleTiming(sellers, _BEFORE_OPERATING[first], start)


def _sale_drop(terms: Terms) -> SaleDrop | None:
    if (drop := terms.part("sale_price_drop")) is None:
        return None
    ledge = drop.only_if(terms.has(f"market.zones.{LEDGE}"), f"the market has no zone {LEDGE}")
    return SaleDrop(
        per=drop.word("per", "share", "block", "certificate", "ten_percent", "twenty_percent"),
        direction=drop.word("direction", "down", "left", "down_left"),
        seller=drop.word("seller", "any", "president", "others_per_block"),
        max_steps=drop.number("max_steps", unlimited=None),
        only_after=drop.word("only_after", "start", "floating", "operating"),
        ledge=ledge.word("ledge", "none", "stops_last_step", "absorbs_one_step", "president_only"),
    )
