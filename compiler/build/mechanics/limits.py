"""Builds the limits that follow the companies in the game."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.limits import (
    CompanyLimit,
    Counted,
    LargeHoldings,
    LimitByCount,
)

# What the rule `large_holdings` calls large.
_LARGE = 80


@mechanic("certificate_limit_changes")
def changing_limit(terms: Terms) -> Iterator[object]:
    if not terms.has("certificate_limit_changes"):
        return
    rule = terms.at("certificate_limit_changes")
    if rule.says("counts", "large_holdings"):
        yield LargeHoldings(_LARGE)
        return
    counts: Counted = rule.word(
        "counts", "companies", "closed_companies", "ten_share_companies", "receiverships", "players"
    )
    if counts == "players" and not rule.has("table") and terms.is_a(dict, "certificate_limit"):
        yield LimitByCount(counts, {int(n): v for n, v in terms.value("certificate_limit").items()})
        return
    rows, players = rule.entries("table"), str(terms.players)
    limits = {int(n): row.value()[players] for n, row in rows.items() if players in row.value()}
    if limits:
        when = rule.choice("counted", {"always": False, "at_nationalisation": True})
        yield LimitByCount(counts, limits, when)
    elif rows:
        rule.warn(f"the table has no limit for {players} players, so the usual one holds", "table")


@mechanic("company_limit")
def company_limit(terms: Terms) -> Iterator[object]:
    if (most := terms.number("company_limit", none=None)) is not None:
        yield CompanyLimit(most)
