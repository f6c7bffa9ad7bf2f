"""Buying trains, by choice or by force."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import BANK, POOL, Action, BuyTrain
from rules18xx.engine.game.flow import SKIPS
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.game.trains import TrainDuty
from rules18xx.engine.words import a_train


@frozen
class TrainTrading:
    """The terms on which one corporation may buy another's train.

    `other_president` changes them where the two have different presidents. A train is bought from
    or by a company in `face_only` at its face value.
    """

    min_price: int
    max_times_face: int | None
    start: Moment | None
    other_president: Literal["same_terms", "no_minimum", "face", "never"]
    last_train: Literal["free", "to_trainless", "never", "while_bank_has_trains"]
    face_only: tuple[str, ...]

    def is_open(self, state: State) -> bool:
        return self.start is None or self.start.reached(state)

    def prices(self, state: State, seller: Corporation, train: str) -> tuple[int, int | None]:
        """The least that the operating corporation may pay, and the most, if anything."""
        buyer, face = state.operating, state.rules.trains[train].price
        terms = self.other_president if buyer.president != seller.president else "same_terms"
        if terms == "face" or buyer.id in self.face_only or seller.id in self.face_only:
            return face, face
        least = 0 if terms == "no_minimum" else self.min_price
        return least, self.max_times_face and face * self.max_times_face

    def objections_to_seller(self, state: State, seller: Corporation) -> Iterator[RuleError]:
        buyer = state.operating
        if "trains" in SKIPS.ask(state, seller, seller.kind.skips):
            yield RuleError("train_trading", f"{seller.id} neither buys nor sells trains")
        if self.other_president == "never" and buyer.president != seller.president:
            yield RuleError("train_trading", "only companies with one president trade trains")
        if len(seller.trains) == 1 and not self._sells_last(state):
            yield RuleError("train_trading", f"{seller.id} may not sell its last train now")

    def _sells_last(self, state: State) -> bool:
        if self.last_train == "while_bank_has_trains":
            return trains.has_any(state)
        if self.last_train == "to_trainless":
            return not state.operating.trains
        return self.last_train == "free"

    def objections(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        money, seller = state.rules.money, state.corporations[buy.source]
        if not self.is_open(state):
            yield RuleError("train_trading", f"corporations trade trains from {self.start}")
        yield from self.objections_to_seller(state, seller)
        least, most = self.prices(state, seller, buy.train)
        if buy.price < least:
            yield RuleError("train_trading", f"the {buy.train}-train costs at least {money(least)}")
        if most is not None and buy.price > most:
            yield RuleError("train_trading", f"{a_train(buy.train)} costs at most {money(most)}")


@frozen
class BuyTrains(Step):
    """Trains from the bank, the pool or another corporation. `duty` says when one must be bought.

    `moves` are the ways out for a president who cannot pay.
    """

    name = "trains"
    handles = (BuyTrain,)
    trading: TrainTrading | None
    duty: TrainDuty
    moves: tuple[object, ...]
    trade_in_to_pool: bool = True
    trade_in_at_limit: bool = True

    def parts(self) -> Iterable[object]:
        return self.moves

    def waiting(self, state: State) -> str | None:
        open_to_it = (b for b in self._affordable(state) if allowed(other_objections(state, b)))
        able = any(open_to_it) or self.duty.forced(state)
        return state.cursor.actor if able else None

    def end(self, state: State) -> None:
        self.duty.after_step(state)

    def _affordable(self, state: State) -> Iterator[BuyTrain]:
        """Purchases that the treasury can make alone, each at its lowest price."""
        buyer = state.operating
        room = len(trains.counted(state, buyer)) < trains.limit(state, buyer)
        if room:
            offers = chain(trains.DISCOUNTED.ask(state, buyer, ()), self._from_others(state))
            yield from (buy for buy in offers if buy.price <= buyer.cash)
        for card, source in trains.for_sale(state):
            if room and card.price <= buyer.cash:
                yield BuyTrain(buyer.id, card.id, card.price, source)
            for old in card.trade_in if room or self.trade_in_at_limit else ():
                if old in buyer.trains and card.cost(old) <= buyer.cash:
                    yield BuyTrain(buyer.id, card.id, card.cost(old), source, old)

    def _from_others(self, state: State) -> Iterator[BuyTrain]:
        if self.trading is not None and self.trading.is_open(state):
            buyer = state.cursor.actor
            for seller in state.corporations.values():
                if (
                    seller.id != buyer
                    and seller.trains
                    and allowed(self.trading.objections_to_seller(state, seller))
                ):
                    for train in dict.fromkeys(trains.ordinary(state, seller)):
                        least, _ = self.trading.prices(state, seller, train)
                        yield BuyTrain(buyer, train, least, seller.id)

    def _helped(self, state: State) -> Iterator[BuyTrain]:
        """Other corporations' trains, at the ends of the range that a president may help with."""
        for buy in self._from_others(state):
            for price in (buy.price, *self.duty.prices(state, buy.train)):
                yield replace(buy, price=price)

    def actions(self, state: State) -> Iterator[Action]:
        buyer, forced = state.operating, self.duty.forced(state)
        offers = list(self._affordable(state))
        if forced:
            offers += [BuyTrain(buyer.id, c.id, c.price, s) for c, s in trains.for_sale(state)]
            offers += (*trains.DISCOUNTED.ask(state, buyer, ()), *self._helped(state))
        offers += [
            BuyTrain(buyer.id, buy.train, buyer.cash, buy.source)
            for buy in offers
            if buy.source in state.corporations
        ]
        for buy in dict.fromkeys(offers):
            if allowed(self._objections(state, buy, forced)):
                yield buy

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if self.duty.forced(state):
            yield RuleError("must_own_train", f"{state.cursor.actor} has no train and must buy one")

    def _objections(self, state: State, buy: BuyTrain, forced: bool) -> Iterator[RuleError]:
        buyer = state.operating
        if buy.source in (BANK, POOL):
            yield from trains.objections_to_face_value(state, buyer, buy)
        elif buy.source == buyer.id or buy.train not in trains.ordinary(
            state, state.corporation(buy.source)
        ):
            yield RuleError("trains", f"{buy.source} has no {buy.train}-train to sell")
        elif buy.trade_in is not None:
            yield RuleError("trains", "only the bank takes a train in part payment")
        elif self.trading is None:
            yield RuleError("train_trading", "corporations may not buy each other's trains")
        else:
            yield from self.trading.objections(state, buy)
        most = trains.limit(state, buyer)
        if len(trains.counted(state, buyer)) >= most and (
            buy.trade_in is None or not self.trade_in_at_limit
        ):
            yield RuleError("phases", f"{buyer.id} is at the limit of {most} trains")
        if forced:
            yield from self.duty.objections_to_purchase(state, buy)
        else:
            yield from state.objections_to_cost(buyer, buy.price)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BuyTrain)
        state.enforce(self._objections(state, action, self.duty.forced(state)))
        self.duty.top_up(state, action)
        trains.purchase(state, state.operating, action, self.trade_in_to_pool)
        self.duty.after_purchase(state)
