"""Builds the buying of trains."""

from rules18xx.compiler.build.mechanics.bankruptcy import bankruptcy
from rules18xx.compiler.build.mechanics.forced_train import forced_train
from rules18xx.compiler.build.mechanics.train_faces import train_faces
from rules18xx.compiler.build.mechanics.trainless import trainless
from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.trains import DiscardTrains
from rules18xx.engine.mechanics.operating.train_buying import BuyTrains, TrainTrading


@step("trains", IN_OPERATING_TURN)
def trains(terms: Terms) -> Step:
    """The company buys trains, by choice or by force."""
    duty = forced_train(terms)
    return BuyTrains(
        _trading(terms),
        duty,
        (duty, *bankruptcy(terms, duty), *train_faces(terms), *trainless(terms, duty)),
        trade_in_to_pool=not terms.says("traded_in_train", "removed"),
        trade_in_at_limit=terms.flag("trade_in_at_limit"),
    )


@step("discard", (*IN_OPERATING_TURN, ("players", "before")))
def discard(terms: Terms) -> Step:
    """Companies over the train limit discard. After `trains`, it puts off discards until then."""
    return DiscardTrains(not terms.says("discarded_trains", "removed"))


def _trading(terms: Terms) -> TrainTrading | None:
    if (trade := terms.part("train_trading")) is None:
        return None
    cap = trade.choice("max_price", {"none": None, "face": 1, "twice_face": 2})
    return TrainTrading(
        min_price=trade.number("min_price"),
        max_times_face=cap,
        start=trade.moment("from"),
        other_president=trade.word("other_president", "same_terms", "no_minimum", "face", "never"),
        last_train=trade.word(
            "last_train", "free", "to_trainless", "never", "while_bank_has_trains"
        ),
        face_only=trade.names("face_only"),
    )
