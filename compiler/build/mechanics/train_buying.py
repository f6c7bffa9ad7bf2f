"""Builds the buying of trains."""

from rules18xx.compiler.build.mechanics.forced_train import duty_to_own, emergency
from rules18xx.compiler.build.registry import (
    IN_OPERATING_TURN,
    step,
)
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.train_buying import BuyTrains, TrainTrading


@step("trains", IN_OPERATING_TURN)
def trains(terms: Terms) -> Step:
    return BuyTrains(
        _trading(terms),
        duty_to_own(terms),
        emergency(terms),
        trade_in_to_pool=not terms.says("traded_in_train", "removed"),
        trade_in_at_limit=terms.flag("trade_in_at_limit"),
        closes_trainless=terms.says("trainless_penalty", "liquidated"),
    )


def _trading(terms: Terms) -> TrainTrading | None:
    if (trade := terms.part("train_trading")) is None:
        return None
    cap = trade.choice("max_price", {"none": None, "face": 1, "twice_face": 2})
    return TrainTrading(trade.number("min_price"), cap, trade.moment("from"))
