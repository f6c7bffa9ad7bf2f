"""Builds the trade in privates outside the buyer's turn."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.private_trading import InEmergency, InOthersTurn


@mechanic("private_player_trade")
def out_of_turn(terms: Terms) -> Iterator[object]:
    if (trade := terms.part("private_player_trade")) is None:
        return
    if trade.says("when", "either_turn", "stock_round"):
        yield InOthersTurn(trade.says("when", "stock_round"), trade.flag("first_round"))
    if trade.flag("emergency"):
        yield InEmergency()
