"""Builds a player's turn in a stock round."""

from rules18xx.compiler.build.registry import IN_PLAYER_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.trading import PrivateTrade, TradeShares

_BY_PAR = ("chosen_par", "chosen_no_par", "any_space", "fixed")


@step("trade_shares", IN_PLAYER_TURN)
def trade_shares(terms: Terms) -> Step:
    """A player sells shares, buys them, or starts a company."""
    buys = terms.at("buys_per_turn")
    detailed = buys.is_a(dict)
    return TradeShares(
        order=terms.word(
            "stock_turn_order",
            "sell_buy",
            "either_order",
            "sell_buy_sell",
            "one_or_other",
            "sell_at_round_start",
        ),
        split_sales=terms.flag("split_sales"),
        sell_just_bought=terms.word(
            "sell_just_bought", "allowed", "other_certificates", "forbidden"
        )
        != "forbidden",
        keeps_just_bought=terms.says("sell_just_bought", "other_certificates"),
        buys=(buys.at("otherwise") if detailed else buys).number(unlimited=None),
        multi_buy=buys.word("multi_buy", "none", "pool", "any") if detailed else "none",
        at_launch=buys.number("at_launch", president=0) if detailed else 0,
        chosen_par=terms.word("starting_price", *_BY_PAR, "from_bid") in _BY_PAR,
        private_trade=_private_trade(terms),
        sells_down_past_pool=terms.says("sell_down", "past_pool_limit"),
    )


def _private_trade(terms: Terms) -> PrivateTrade | None:
    if (trade := terms.part("private_player_trade")) is None:
        return None
    trade.word("when", "buyer_turn", "either_turn", "stock_round")
    is_late = trade.has("from_train") and trade.says("when", "buyer_turn")
    start = Moment(train=trade.name("from_train")) if is_late else None
    return PrivateTrade(trade.flag("first_round"), start)
