"""A president's duty when a corporation must buy a train that it cannot pay for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, trains
from rules18xx.engine.game.actions import Action, BuyTrain, SellShares
from rules18xx.engine.game.debts import FORCED_SALES, ForcedSales, PresidentPays, demand
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.state import State


def _funds(state: State) -> int:
    return state.operating.cash + state.president(state.operating).cash


@frozen
class ForcedTrain(Move[SellShares]):
    """The duty to own a train, and the president's sales towards it.

    `must_own` is `always`, `if_route` or `never`, by kind of corporation. With `closes_trainless`,
    a corporation that leaves the step without a train closes.
    """

    handles = (SellShares,)
    steps = ("trains",)
    must_own: Mapping[str, str]
    cheapest_only: bool
    from_company: Literal["never", "up_to_face", "any_price"]
    sales: ForcedSales
    closes_trainless: bool

    def forced(self, state: State) -> bool:
        corporation = state.operating
        duty = self.must_own[corporation.kind.name]
        if corporation.trains or duty == "never" or not trains.for_sale(state):
            return False
        if trains.EXCUSED.get(state):
            return False
        return duty == "always" or state.rules.running.has_route(state, corporation, obliging=True)

    def short(self, state: State) -> int:
        return trains.cheapest(state) - _funds(state)

    def prices(self, state: State, train: str) -> list[int]:
        """The ends of the range in which a president may help to buy from a corporation."""
        if self.from_company == "never":
            return []
        funds, sales = _funds(state), FORCED_SALES.get(state)
        face = state.rules.trains[train].price
        most = funds if self.from_company == "any_price" else min(funds, face)
        return [funds - sales[-1][1] + 1, most] if sales else [most]

    def objections_to_purchase(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        """Why the corporation and its president may not pay for this train."""
        money, funds, sales = state.rules.money, _funds(state), FORCED_SALES.get(state)
        traded = buy.source in state.corporations
        if buy.price > funds:
            yield RuleError("cash", f"{buy.by} and its president have only {money(funds)}")
        if traded and sales and buy.price <= funds - sales[-1][1]:
            yield RuleError("emergency_sales", "the last share sold was not needed at that price")
        if buy.price <= state.operating.cash:
            return
        if not traded:
            if self.cheapest_only and buy.price > trains.cheapest(state):
                yield RuleError("forced_train", "a president helps to buy only the cheapest train")
        elif self.from_company == "never":
            yield RuleError("forced_train", "a president may not help to buy from a corporation")
        elif self.from_company == "up_to_face" and buy.price > state.rules.trains[buy.train].price:
            yield RuleError("forced_train", "a president helps to pay at most face value")

    def top_up(self, state: State, price: int) -> None:
        demand(state, state.operating, price, [PresidentPays("forced_train", "must own a train")])

    def after_purchase(self, state: State) -> None:
        self.sales.lower_prices(state)

    def after_step(self, state: State) -> None:
        corporation = state.corporations.get(state.cursor.actor) if self.closes_trainless else None
        if corporation and not corporation.trains and not trains.EXCUSED.get(state):
            companies.close(state, corporation, "trainless_penalty")

    def takes(self, state: State, action: Action) -> bool:
        return isinstance(action, SellShares) and action.by == state.operating.president

    def holds_turn(self, state: State) -> bool:
        return False

    def candidates(self, state: State) -> Iterator[SellShares]:
        if self.forced(state) and self.short(state) > 0:
            yield from self.sales.offers(state, state.president(state.operating).id)

    def objections(self, state: State, action: SellShares) -> Iterator[RuleError]:
        if not self.forced(state):
            raise RuleError("must_own_train", f"{state.cursor.actor} is not forced to buy a train")
        yield from self.sales.objections(state, action, self.short(state))

    def perform(self, state: State, action: SellShares) -> None:
        self.sales.sell(state, action)
