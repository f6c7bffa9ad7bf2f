"""Builds the limits on selling new shares."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.early_sales import HalfPriceInFirstRound, KeepNewShares


@mechanic("first_sale")
def early_sales(terms: Terms) -> Iterator[object]:
    if terms.says("first_sale", "after_round_bought"):
        yield KeepNewShares("first_sale", "round")
    if terms.says("first_round_sales", "starting_shares"):
        yield KeepNewShares("first_round_sales", "round", first_round_only=True)
    if terms.says("sell_just_bought", "other_certificates"):
        yield KeepNewShares("sell_just_bought", "turn")
    if terms.says("first_round_sales", "half_price"):
        yield HalfPriceInFirstRound()
