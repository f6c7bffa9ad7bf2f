"""Builds a player's turn in a stock round."""

from typing import Literal

from rules18xx.compiler.build.registry import IN_PLAYER_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.trading import PrivateTrade, TradeShares


@step("trade_shares", IN_PLAYER_TURN)
def trade_shares(terms: Terms) -> Step:
    """A player sells shares, buys them, or starts a company."""
    return TradeShares(
        order=terms.word(
            "stock_turn_order", "sell_buy", "either_order", "sell_buy_sell", "one_or_other"
        ),
        split_sales=terms.flag("split_sales"),
        sell_just_bought=terms.choice("sell_just_bought", {"allowed": True, "forbidden": False}),
        multi_buy=_multi_buy(terms),
        chosen_par=terms.choice("starting_price", {"chosen_par": True, "from_bid": False}),
        private_trade=_private_trade(terms),
        sells_down_past_pool=terms.says("sell_down", "past_pool_limit"),
    )


def _multi_buy(terms: Terms) -> Literal["none", "pool", "any"]:
    if terms.says("buys_per_turn", 1) or (buys := terms.part("buys_per_turn")) is None:
        return "none"
    buys.word("otherwise", 1)
    return buys.word("multi_buy", "none", "pool", "any")


def _private_trade(terms: Terms) -> PrivateTrade | None:
    if (trade := terms.part("private_player_trade")) is None:
        return None
    trade.word("when", "buyer_turn")
    return PrivateTrade(trade.flag("first_round"))
