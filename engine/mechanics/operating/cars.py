"""Cars that are bought like trains, and take a train's place under the limit."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import Action, BuyTrain, DiscardTrain
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import OpenStep
from rules18xx.engine.game.state import Corporation, State

RULE = "car_ownership"


def _cars(state: State, company: Corporation) -> list[str]:
    return [train for train in company.trains if trains.is_car(state, train)]


def _give_back(state: State, company: Corporation, car: str, rule: str, why: str) -> None:
    company.trains = trains.without(company.trains, car)
    trains.give_up(state, car, state.rules.discards_to_pool)
    state.say(rule, f"{company.id} gives up its {car} car{why}")


@frozen
class CarOwnership:
    """A car needs a train beside it, and is the first to go from a company over the limit."""

    most: int
    traded: bool

    @objects_to(BuyTrain)
    def check(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        if buy.train not in state.rules.trains or not trains.is_car(state, buy.train):
            return
        buyer = state.corporation(buy.by)
        cars = len(_cars(state, buyer))
        if cars == len(buyer.trains):
            yield RuleError(RULE, f"{buyer.id} has no train to pull a {buy.train} car")
        if cars >= self.most:
            yield RuleError(RULE, f"{buyer.id} has as many cars as it may own")
        if buy.source in state.corporations and not self.traded:
            yield RuleError(RULE, "companies do not buy cars from each other")

    @on("purchase_settled", "trains_taken_over")
    def forfeit(self, state: State, event: Event) -> None:
        for company in state.corporations.values():
            if event.corporation not in (None, company.id):
                continue
            for car in (cars := _cars(state, company)):
                if set(company.trains) <= set(cars):
                    _give_back(state, company, car, RULE, ": it has no train")
                elif len(company.trains) > trains.limit(state, company):
                    _give_back(state, company, car, RULE, ": it is over the train limit")


@frozen
class ReturnCar(OpenStep):
    """The company may give up a car, for nothing."""

    name = "return_car"
    handles = (DiscardTrain,)

    def actions(self, state: State) -> Iterator[Action]:
        company = state.operating
        return (DiscardTrain(company.id, car) for car in dict.fromkeys(_cars(state, company)))

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, DiscardTrain) or action not in self.actions(state):
            raise RuleError("train_return", f"{action.by} may give up only a car that it owns")
        _give_back(state, state.operating, action.train, "train_return", "")
