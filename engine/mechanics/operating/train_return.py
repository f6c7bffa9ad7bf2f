"""Giving a train back to the bank: for nothing, for a price, or against another."""

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import BuyTrain, DiscardTrain
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import State
from rules18xx.engine.words import a_train


@frozen
class Returning(Move[DiscardTrain]):
    """The train goes to the pool. The bank pays `price`, and `percent` of its face value."""

    handles = (DiscardTrain,)
    steps = ("trains",)
    price: int
    percent: int

    def candidates(self, state: State) -> Iterator[DiscardTrain]:
        return (DiscardTrain(state.cursor.actor, t) for t in dict.fromkeys(state.operating.trains))

    def objections(self, state: State, action: DiscardTrain) -> Iterator[RuleError]:
        if action.train not in state.operating.trains:
            yield RuleError("trains", f"{action.by} has no {action.train}-train")
        if trains.BOUGHT.get(state):
            yield RuleError("train_return", "a train is given back before the turn's purchases")

    def perform(self, state: State, action: DiscardTrain) -> None:
        company, face = state.operating, state.rules.trains[action.train].price
        amount = self.price + face * self.percent // 100
        company.trains = trains.without(company.trains, action.train)
        trains.give_up(state, action.train, state.rules.discards_to_pool)
        paid = state.rules.money(amount) if amount else "nothing"
        state.say("train_return", f"{company.id} gives back {a_train(action.train)} for {paid}")
        state.pay(state.bank, company, amount)


@frozen
class TradeInsFrom:
    """No train is traded in before this moment."""

    start: Moment

    @objects_to(BuyTrain)
    def objections(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        if buy.trade_in is not None and not self.start.reached(state):
            yield RuleError("train_return", f"trains are traded in from {self.start}")
