"""The ways in which the national railway is not run like any other company."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, lending, market, trains
from rules18xx.engine.game.actions import Action, BuyTrain, Pass
from rules18xx.engine.game.facts import GIVEN
from rules18xx.engine.game.nationals import RULE
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import OpenStep
from rules18xx.engine.game.runs import FIXED_PAYOUT
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.words import a_train

_EQUIPPED = Note("game", "national_equipped", False)
"""Whether the railway has ever owned a permanent train."""
_BORROWED = Note("turn", "train_borrowed", False)


def is_permanent(state: State, train: str) -> bool:
    card = state.rules.trains[train]
    return not (card.rusts_on or card.obsolete_on)


@frozen
class BorrowTrain(Action):
    """Borrows a train from the bank, free, for this turn's run."""

    name = "borrow_train"


@frozen
class Charter:
    """What holds of the railway for good. Without a `train_limit`, it has the usual one."""

    id: str
    train_limit: int | None
    permanent_only: bool
    never_closes: bool

    @trains.TRAIN_LIMIT.answered
    def limit(self, state: State, company: Corporation, usual: int) -> int:
        return self.train_limit or usual if company.id == self.id else usual

    @lending.LIMIT.answered
    def no_loans(self, state: State, company: Corporation, usual: int) -> int:
        return 0 if company.id == self.id else usual

    @trains.BARRED.answered
    def barred(self, state: State, company: Corporation, usual: tuple[str, ...]) -> tuple[str, ...]:
        if not (self.permanent_only and company.id == self.id):
            return usual
        return (*usual, *(train for train in state.rules.trains if not is_permanent(state, train)))

    @objects_to(BuyTrain)
    def only_permanent(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        if buy.by == self.id and buy.train in self.barred(state, state.corporation(buy.by), ()):
            yield RuleError("permanent_trains_only", f"{self.id} buys only trains that never rust")

    @market.STEPS.answered
    def stop_short(self, state: State, move: market.PriceMove, steps: int) -> int:
        space, beside = move.corporation.space, state.rules.market.beside
        if self.never_closes and move.corporation.id == self.id and space:
            while steps and "closes" in beside(space, move.direction, steps).zones:
                steps -= 1
        return steps


@frozen
class Probation:
    """Until it has owned a permanent train the railway withholds, and its price stands still.

    It need not own a train, but must buy one if it has more than `must_buy_above`, counting what a
    trade-in would bring.
    """

    id: str
    must_buy_above: int | None

    def _holds(self, state: State, name: str | None) -> bool:
        return name == self.id and not _EQUIPPED.get(state)

    def _look(self, state: State, owned: tuple[str, ...]) -> None:
        if not _EQUIPPED.get(state) and any(is_permanent(state, train) for train in owned):
            _EQUIPPED.set(state, True)
            state.say(RULE, f"{self.id} has a permanent train, and may pay out from now on")

    @on("nationalised")
    def inherit(self, state: State, event: Event) -> None:
        self._look(state, state.corporations[self.id].trains)

    @on("train_bought")
    def buy(self, state: State, event: Event) -> None:
        if event.corporation == self.id and event.train:
            self._look(state, (event.train,))

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        self._look(state, state.corporations[self.id].trains)

    @market.STEPS.answered
    def stand_still(self, state: State, move: market.PriceMove, steps: int) -> int:
        return 0 if self._holds(state, move.corporation.id) else steps

    @FIXED_PAYOUT.answered
    def withhold(self, state: State, company: Corporation, usual: int | None) -> int | None:
        return 0 if self._holds(state, company.id) else usual

    @trains.DUTY.answered
    def excuse(self, state: State, company: Corporation, usual: str) -> str:
        return "never" if self._holds(state, company.id) else usual

    @objects_to(Pass)
    def must_buy(self, state: State, action: Pass) -> Iterator[RuleError]:
        if self.must_buy_above is None or not self._holds(state, action.by):
            return
        if flow.current_step(state).name != "trains":
            return
        railway = state.operating
        has_room = len(railway.trains) < trains.limit(state, railway)
        for card, _ in trains.for_sale(state):
            discount = max((card.trade_in.get(old, 0) for old in railway.trains), default=0)
            means = railway.cash + discount
            is_open = is_permanent(state, card.id) and card.price <= means
            if is_open and (has_room or discount) and means > self.must_buy_above:
                yield RuleError(RULE, f"{self.id} can pay for a permanent train and must buy one")


@frozen
class BorrowFromBank(OpenStep):
    """With no train, and none permanent ever, the railway may run one of the bank's."""

    name = "borrow_train"
    handles = (BorrowTrain,)
    id: str
    train: str

    def actions(self, state: State) -> Iterator[Action]:
        is_due = state.cursor.actor == self.id and not _EQUIPPED.get(state)
        if is_due and not state.operating.trains and not trains.is_sold_out(state, self.train):
            yield BorrowTrain(self.id)

    def apply(self, state: State, action: Action) -> None:
        if action not in self.actions(state):
            raise RuleError(RULE, f"{action.by} may not borrow a train")
        trains.draw(state, self.train)
        state.operating.trains += (self.train,)
        _BORROWED.set(state, True)
        state.say(RULE, f"{self.id} borrows {a_train(self.train)}")

    @on("step_ends")
    def give_back(self, state: State, event: Event) -> None:
        if event.other == "trains" and _BORROWED.get(state):
            state.operating.trains = trains.without(state.operating.trains, self.train)
            if (left := state.depot[pile := state.rules.trains[self.train].pile]) is not None:
                state.depot[pile] = left + 1
            state.say(RULE, f"{self.id} gives back the {self.train}-train")
