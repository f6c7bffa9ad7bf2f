"""Builds short selling."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.shorts import Shorting


@mechanic("shorts")
def shorts(terms: Terms) -> Iterator[object]:
    if rule := terms.part("shorts"):
        rule.word("must_close", False)
        yield Shorting(
            per_turn=rule.number("per_turn"),
            min_shares=rule.number("min_shares"),
            after_operating=rule.flag("after_operating"),
            limit=rule.number("limit", per_share=None),
            until=Moment(phase=rule.name("until_phase")) if rule.has("until_phase") else None,
            owes_dividends=rule.flag("owes_dividends"),
            squeeze=rule.flag("squeeze"),
        )
