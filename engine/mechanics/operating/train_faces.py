"""Turning an owned train to its other face, and types of which a company may own only so many."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, BuyTrain
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import State
from rules18xx.engine.words import a_train


@frozen
class TurnTrain(Action):
    """Pays the bank to turn one of the company's trains to the other face of its card."""

    name = "turn_train"
    train: str


@frozen
class Turning(Move[TurnTrain]):
    """A train of type `old` becomes a `new` one, at a price that may go by phase."""

    handles = (TurnTrain,)
    steps = ("trains",)
    old: str
    new: str
    price: int
    by_phase: Mapping[str, int]

    def cost(self, state: State) -> int:
        return self.by_phase.get(state.phase.id, self.price)

    def takes(self, state: State, action: Action) -> bool:
        return action == TurnTrain(state.cursor.actor, self.old)

    def candidates(self, state: State) -> Iterator[TurnTrain]:
        yield TurnTrain(state.cursor.actor, self.old)

    def objections(self, state: State, action: TurnTrain) -> Iterator[RuleError]:
        if self.old not in state.operating.trains:
            yield RuleError("trains", f"{action.by} has no {self.old}-train")
        yield from state.objections_to_cost(state.operating, self.cost(state))

    def perform(self, state: State, action: TurnTrain) -> None:
        company, price = state.operating, self.cost(state)
        paid = state.rules.money(price)
        state.say("trains", f"{company.id} turns {a_train(self.old)} into a {self.new} for {paid}")
        state.pay(company, state.bank, price)
        company.trains = (*trains.without(company.trains, self.old), self.new)
        trains.introduce(state, self.new)


@frozen
class MostOwned:
    """The most trains of each of these types that a company may buy its way up to."""

    most: Mapping[str, int]

    @objects_to(BuyTrain)
    def check(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        most = self.most.get(buy.train)
        if most and state.corporation(buy.by).trains.count(buy.train) >= most:
            yield RuleError("most_owned", f"{buy.by} may own only {most} of the {buy.train}-trains")
