"""Builds mergers between two companies of one size."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import merger
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.equal_mergers import MergingEquals


@merger("same_size")
def same_size(rule: Terms) -> Iterator[object]:
    """What follows a merger is what follows a conversion."""
    rule.word("when", "merger_round"), rule.word("price", "sum_or_mean")
    for field, value in (
        ("connected", False),
        ("most_companies", 2),
        ("exchange", "share_for_share"),
    ):
        if rule.has(field):
            rule.word(field, value)
    start, until = (
        Moment(phase=rule.name(field)) if rule.has(field) else None
        for field in ("from_phase", "until_phase")
    )
    after = rule.title.part("conversion")
    yield MergingEquals(
        start,
        until,
        one_owner=rule.has("decided_by")
        and rule.choice("decided_by", {"presidents": False, "one_owner": True}),
        offers_shares=after is not None and after.says("share_offer", "all_players"),
        may_sell=after is not None and after.flag("offer_sales"),
        may_borrow=after is not None and after.flag("then_loans"),
    )
