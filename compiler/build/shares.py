"""Builds the rules for holding and selling shares."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.shares import SaleDrop, SaleTiming, ShareRules


def build_shares(terms: Terms) -> ShareRules:
    exceptions = terms.part("holding_limit_exceptions")
    zoned = exceptions is not None and exceptions.flag("market_zone")
    exempt = terms.says("certificate_limit_exempt", "colored_zones")
    return ShareRules(
        pool_limit=terms.number("pool_limit", none=100),
        holding_limits=terms.by_kind("holding_limit", lambda most: most.number(none=100)),
        unlimited_zones=frozenset({"orange", "brown"} if zoned else ()),
        certificate_limit=terms.number("certificate_limit", none=None),
        uncounted_zones=frozenset({"yellow", "orange", "brown"} if exempt else ()),
        timing=_sale_timing(terms),
        drop=_sale_drop(terms),
        falling_proceeds=terms.says("sale_proceeds", "falling"),
        closing_sale_paid=terms.flag("closing_company.seller_paid"),
        presidency_counts_once=not terms.says("president_certificate_count", "by_shares"),
    )


def _sale_timing(terms: Terms) -> SaleTiming:
    first = terms.word("first_sale", "any_time", "second_round", "after_operating")
    barred = terms.says("first_round_sales", "forbidden") or first == "second_round"
    return SaleTiming(first_round=not barred, after_operating=first == "after_operating")


def _sale_drop(terms: Terms) -> SaleDrop | None:
    if (drop := terms.part("sale_price_drop")) is None:
        return None
    return SaleDrop(
        drop.word("per", "share", "block", "certificate"), drop.word("direction", "down", "left")
    )
