"""Builds the debt that takes the place of bankruptcy."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.player_debt import PlayerDebt


@mechanic("player_debt")
def player_debt(terms: Terms) -> Iterator[object]:
    if terms.says("bankruptcy", "debt"):
        debt = terms.at("player_debt")
        yield PlayerDebt(
            debt.number("at_once"), debt.number("each_stock_round"), debt.flag("bars_buying")
        )
