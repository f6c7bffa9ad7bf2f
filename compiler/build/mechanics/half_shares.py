"""Builds the trade in half shares, for a title whose `reserved_shares` has some."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.trading import trade_shares
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.half_shares import BuyingHalves, HalfShares, SellingForHalves
from rules18xx.engine.mechanics.stock.trading import Buying, Selling, TradeShares


def half_shares(terms: Terms) -> Iterator[object]:
    turn = trade_shares(terms)
    assert isinstance(turn, TradeShares)
    yield HalfShares()
    yield BuyingHalves(Buying(turn))
    yield SellingForHalves(Selling(turn))
