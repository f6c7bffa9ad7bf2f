"""Buying trains, by choice or by force."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market, trains
from rules18xx.engine.game.actions import BANK, POOL, Action, Bankrupt, BuyTrain, SellShares
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.operating.forced_train import Emergency


@frozen
class TrainTrading:
    """The terms on which one corporation may buy another's train."""

    min_price: int = 1
    max_times_face: int | None = None
    start: Moment | None = None

    def is_open(self, state: State) -> bool:
        return self.start is None or self.start.reached(state)

    def objections(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        money, face = state.rules.money, state.rules.trains[buy.train].price
        if not self.is_open(state):
            yield RuleError("train_trading", f"corporations trade trains from {self.start}")
        if buy.price < self.min_price:
            yield RuleError("train_trading", f"a train costs at least {money(self.min_price)}")
        if self.max_times_face and buy.price > (most := face * self.max_times_face):
            yield RuleError("train_trading", f"a {buy.train}-train costs at most {money(most)}")


@frozen
class BuyTrains(Step):
    """`must_own` is `always`, `if_route` or `never`, by kind of corporation.

    With `closes_trainless`, a corporation that leaves the step without a train closes.
    """

    name = "trains"
    handles = (BuyTrain, SellShares, Bankrupt)
    trading: TrainTrading | None
    must_own: Mapping[str, str]
    emergency: Emergency
    trade_in_to_pool: bool = True
    trade_in_at_limit: bool = True
    closes_trainless: bool = False

    def forced(self, state: State) -> bool:
        """Whether the operating corporation must buy a train."""
        corporation = state.operating
        duty = self.must_own[corporation.charter.kind]
        if corporation.trains or duty == "never" or not trains.for_sale(state):
            return False
        if trains.EXCUSED.get(state):
            return False
        return duty == "always" or state.rules.running.has_route(state, corporation)

    def waiting(self, state: State) -> str | None:
        able = self.forced(state) or any(self._affordable(state))
        return state.cursor.actor if able else None

    def end(self, state: State) -> None:
        corporation = state.corporations.get(state.cursor.actor) if self.closes_trainless else None
        if corporation and not corporation.trains and not trains.EXCUSED.get(state):
            market.close(state, corporation, "trainless_penalty")

    def _affordable(self, state: State) -> Iterator[BuyTrain]:
        """Purchases that the treasury can make alone, each at its lowest price."""
        buyer = state.operating
        room = len(buyer.trains) < trains.limit(state, buyer)
        if room:
            yield from (buy for buy in self._from_others(state) if buy.price <= buyer.cash)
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
                if seller.id != buyer:
                    for train in dict.fromkeys(seller.trains):
                        yield BuyTrain(buyer, train, self.trading.min_price, seller.id)

    def _helped(self, state: State) -> Iterator[BuyTrain]:
        """Other corporations' trains, at the ends of the range that a president may help with."""
        for buy in self._from_others(state):
            for price in (buy.price, *self.emergency.prices(state, buy.train)):
                yield replace(buy, price=price)

    def actions(self, state: State) -> Iterator[Action]:
        buyer, forced = state.operating, self.forced(state)
        offers = list(self._affordable(state))
        if forced:
            offers += [BuyTrain(buyer.id, c.id, c.price, s) for c, s in trains.for_sale(state)]
            offers += self._helped(state)
        offers += [
            BuyTrain(buyer.id, buy.train, buyer.cash, buy.source)
            for buy in offers
            if buy.source in state.corporations
        ]
        for buy in dict.fromkeys(offers):
            if allowed(self._objections(state, buy, forced)):
                yield buy
        if forced:
            yield from self.emergency.actions(state)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if self.forced(state):
            yield RuleError("must_own_train", f"{state.cursor.actor} has no train and must buy one")

    def _objections(self, state: State, buy: BuyTrain, forced: bool) -> Iterator[RuleError]:
        buyer = state.operating
        if buy.source in (BANK, POOL):
            yield from objections_to_face_value(state, buyer, buy)
        elif buy.train not in state.corporation(buy.source).trains or buy.source == buyer.id:
            yield RuleError("trains", f"{buy.source} has no {buy.train}-train to sell")
        elif buy.trade_in is not None:
            yield RuleError("trains", "only the bank takes a train in part payment")
        elif self.trading is None:
            yield RuleError("train_trading", "corporations may not buy each other's trains")
        else:
            yield from self.trading.objections(state, buy)
        most = trains.limit(state, buyer)
        if len(buyer.trains) >= most and (buy.trade_in is None or not self.trade_in_at_limit):
            yield RuleError("phases", f"{buyer.id} is at the limit of {most} trains")
        if forced:
            yield from self.emergency.objections_to_purchase(state, buy)
        else:
            yield from state.objections_to_cost(buyer, buy.price)

    def takes(self, state: State, action: Action) -> bool:
        if isinstance(action, SellShares):
            return action.by == state.operating.president
        return isinstance(action, self.handles) and action.by == state.cursor.actor

    def apply(self, state: State, action: Action) -> None:
        forced = self.forced(state)
        if isinstance(action, BuyTrain):
            state.enforce(self._objections(state, action, forced))
            self.emergency.top_up(state, action.price)
            purchase(state, state.operating, action, self.trade_in_to_pool)
            self.emergency.lower_prices(state)
        elif not forced:
            raise RuleError("must_own_train", f"{state.cursor.actor} is not forced to buy a train")
        elif isinstance(action, SellShares):
            self.emergency.sell(state, action)
        else:
            assert isinstance(action, Bankrupt)
            self.emergency.go_bankrupt(state, action.play_on)


def objections_to_face_value(
    state: State, buyer: Corporation, buy: BuyTrain
) -> Iterator[RuleError]:
    """Why the bank or the pool does not sell this train at this price."""
    offered = [card.id for card, source in trains.for_sale(state) if source == buy.source]
    if buy.train not in offered:
        raise RuleError("trains", f"the {buy.source} does not offer a {buy.train}-train now")
    card = state.rules.trains[buy.train]
    if buy.trade_in is not None and buy.trade_in not in card.trade_in.keys() & buyer.trains:
        raise RuleError("trains", f"{buyer.id} cannot trade a {buy.trade_in}-train for it")
    if buy.price != (price := card.cost(buy.trade_in)):
        yield RuleError("trains", f"the {buy.train}-train costs {state.rules.money(price)}")


def purchase(
    state: State, buyer: Corporation, buy: BuyTrain, trade_in_to_pool: bool = True
) -> None:
    """Carries out a purchase that has been checked, with all that it sets off."""
    seller = state.corporations.get(buy.source)
    terms = state.rules.money(buy.price) + (f" and a {buy.trade_in}-train" if buy.trade_in else "")
    source = buy.source if seller else f"the {buy.source}"
    state.say("trains", f"{buyer.id} buys a {buy.train}-train from {source} for {terms}")
    state.pay(buyer, seller or state.bank, buy.price)
    if seller:
        seller.trains = trains.without(seller.trains, buy.train)
    elif buy.source == POOL:
        state.pool_trains = trains.without(state.pool_trains, buy.train)
    else:
        trains.draw(state, buy.train)
    if buy.trade_in is not None:
        buyer.trains = trains.without(buyer.trains, buy.trade_in)
        trains.give_up(state, buy.trade_in, trade_in_to_pool)
    buyer.trains += (buy.train,)
    fire(state, Event("train_bought", buyer.id, train=buy.train))
    trains.introduce(state, buy.train)
