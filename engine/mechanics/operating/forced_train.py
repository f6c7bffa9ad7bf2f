"""A president's duty when a corporation must buy a train that it cannot pay for."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, lending, trains
from rules18xx.engine.game.actions import BANK, Action, BuyTrain, SellShares
from rules18xx.engine.game.debts import (
    FORCED_SALES,
    PERSONAL_LOAN,
    ForcedSales,
    PresidentPays,
    demand,
)
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rules import TrainCard
from rules18xx.engine.game.state import State


def _own(state: State, traded: bool = False) -> int:
    """What the corporation can pay with no help. It borrows nothing for a `traded` train."""
    buyer = state.operating
    lender = None if traded else trains.LENDER.ask(state, buyer, None)
    return buyer.cash + (lender.credit(state, buyer) if lender else 0)


def _funds(state: State, traded: bool = False) -> int:
    return _own(state, traded) + state.president(state.operating).cash


@frozen
class ForcedTrain(Move[SellShares]):
    """The duty to own a train, and the president's sales towards it.

    `must_own` is the duty by kind of corporation, and `choice` which of the bank's trains the
    president helps to pay for. With `only_if_short`, there is no help while the treasury can pay
    for some train. With `closes_trainless`, a corporation that leaves the step without one closes.
    With `lapses`, nobody is forced to buy a train for which the money cannot be raised; without
    `president_helps`, that is the corporation's own money alone.
    """

    handles = (SellShares,)
    steps = ("trains",)
    must_own: Mapping[str, str]
    choice: Literal["cheapest", "any", "next", "cheapest_new_or_any_used"]
    pool: bool
    only_if_short: bool
    from_company: Literal["never", "up_to_face", "below_bank", "any_price"]
    same_president: bool
    sales: ForcedSales
    closes_trainless: bool
    lapses: bool = False
    president_helps: bool = True

    def forced(self, state: State) -> bool:
        return self.is_owed(state) and not (self.lapses and self._is_out_of_reach(state))

    def _is_out_of_reach(self, state: State) -> bool:
        buyer = state.operating
        short = min(self._prices(state)) - _own(state) - trains.CAN_RAISE.ask(state, buyer, 0)
        if short <= 0 or not self.president_helps:
            return short > 0
        president = state.president(buyer)
        return short > president.cash + self.sales.raisable(state, president.id)

    def is_owed(self, state: State) -> bool:
        corporation = state.operating
        duty = trains.DUTY.ask(state, corporation, self.must_own[corporation.kind.name])
        if duty == "never" or trains.ordinary(state, corporation):
            return False
        if trains.EXCUSED.get(state):
            return False
        if not self._prices(state):
            return False
        if duty == "if_affordable":
            return min(self._prices(state)) <= _own(state)
        if duty == "first_turn":
            return not corporation.turns
        return duty == "always" or state.rules.running.has_route(state, corporation, obliging=True)

    def _helped_with(self, state: State) -> list[tuple[TrainCard, str]]:
        """The trains at face value that a president may help to pay for."""
        barred = trains.BARRED.ask(state, state.operating, ())
        offers = [
            (card, source)
            for card, source in trains.for_sale(state)
            if (self.pool or source == BANK)
            and not (card.id in barred or trains.is_car(state, card.id))
        ]
        new = [(card, source) for card, source in offers if source == BANK]
        if self.choice == "next":
            return [
                (c, source) for c, source in new if c.pile == trains.next_train(state)
            ] or offers
        if self.choice == "any":
            return offers
        among = offers if self.choice == "cheapest" else new
        least = min((card.price for card, _ in among), default=0)
        return [each for each in offers if each not in among or each[0].price == least]

    def _prices(self, state: State) -> list[int]:
        return [card.price for card, _ in self._helped_with(state)]

    def short(self, state: State) -> int:
        return min(self._prices(state)) - _funds(state)

    def _objections_to_help(self, state: State) -> Iterator[RuleError]:
        buyer = state.operating
        if _own(state) < min(self._prices(state)):
            if trains.CAN_RAISE.ask(state, buyer, 0):
                yield RuleError("emergency_issue", f"{buyer.id} must first issue its own shares")
        elif self.only_if_short:
            yield RuleError("forced_train", f"{buyer.id} can pay for a train by itself")

    def _most(self, state: State, train: str) -> int | None:
        """The most that a president helps to pay for another corporation's train."""
        if self.from_company == "below_bank":
            return trains.cheapest(state) - 1
        return state.rules.trains[train].price if self.from_company == "up_to_face" else None

    def prices(self, state: State, train: str) -> list[int]:
        """The ends of the range in which a president may help to buy from a corporation."""
        if self.from_company == "never":
            return []
        funds, sales = _funds(state, traded=True), FORCED_SALES.get(state)
        most = min(funds, self._most(state, train) or funds)
        return [funds - sales[-1][1] + 1, most] if sales else [most]

    def objections_to_purchase(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        """Why the corporation and its president may not pay for this train."""
        traded = buy.source in state.corporations
        money, funds, sales = state.rules.money, _funds(state, traded), FORCED_SALES.get(state)
        if buy.price > funds and (traded or not self._president_borrows(state)):
            yield RuleError("cash", f"{buy.by} and its president have only {money(funds)}")
        is_oversold = sales and buy.price <= funds - sales[-1][1]
        if is_oversold and (traded or (self.choice != "cheapest" and self._can_go_dearer(state))):
            yield RuleError("emergency_sales", "the last share sold was not needed at that price")
        if buy.price <= _own(state, traded):
            return
        yield from self._objections_to_help(state)
        if not traded:
            if self._is_too_dear(state, buy):
                names = " or ".join(dict.fromkeys(c.id for c, _ in self._helped_with(state)))
                which = "the cheapest" if self.choice == "cheapest" else f"a {names}"
                yield RuleError("forced_train", f"a president helps to buy only {which} train")
        elif self.from_company == "never":
            yield RuleError("forced_train", "a president may not help to buy from a corporation")
        elif (most := self._most(state, buy.train)) is not None and buy.price > most:
            yield RuleError("forced_train", f"a president helps to pay at most {money(most)}")
        elif (
            self.same_president
            and state.corporations[buy.source].president != state.operating.president
        ):
            yield RuleError("forced_train", "a president helps to buy only from their own company")

    def _can_go_dearer(self, state: State) -> bool:
        """Whether a train that needed the last sale is within reach. If not, any will do."""
        funds, president = _funds(state), state.president(state.operating)
        most = funds + self.sales.raisable(state, president.id)
        spare = funds - FORCED_SALES.get(state)[-1][1]
        return any(spare < price <= most for price in self._prices(state))

    def _president_borrows(self, state: State) -> bool:
        """Whether the bank lends a president the rest, as it does once nothing can be sold."""
        president = state.president(state.operating)
        lends = PERSONAL_LOAN.ask(state, president, None) is not None
        return lends and not self.sales.raisable(state, president.id)

    def _is_too_dear(self, state: State, buy: BuyTrain) -> bool:
        return (state.rules.trains[buy.train], buy.source) not in self._helped_with(state)

    def _most_needed(self, state: State) -> int:
        """What the two lack of the dearest train that the president may help with."""
        return max(self._prices(state)) - _funds(state)

    def top_up(self, state: State, buy: BuyTrain) -> None:
        buyer, traded = state.operating, buy.source in state.corporations
        lender = None if traded else trains.LENDER.ask(state, buyer, None)
        if short := demand(state, buyer, buy.price, [lender] if lender else []):
            president = state.president(buyer)
            if loan := PERSONAL_LOAN.ask(state, president, None):
                demand(state, president, short, [loan])
            demand(state, buyer, buy.price, [PresidentPays("forced_train", "must own a train")])

    def after_purchase(self, state: State) -> None:
        self.sales.lower_prices(state)

    def after_step(self, state: State) -> None:
        if self.closes_trainless and lending.terms(state) is None:
            self._liquidate_if_trainless(state)

    @on("turn_ends")
    def after_turn(self, state: State, event: Event) -> None:
        """Where there are loans, a company settles its interest before it fails."""
        if self.closes_trainless and lending.terms(state) is not None:
            self._liquidate_if_trainless(state)

    def _liquidate_if_trainless(self, state: State) -> None:
        corporation = state.corporations.get(state.cursor.actor)
        if corporation and not corporation.trains and not trains.EXCUSED.get(state):
            companies.liquidate(state, corporation, "trainless_penalty", "it has no train")

    def takes(self, state: State, action: Action) -> bool:
        return isinstance(action, SellShares) and action.by == state.operating.president

    def holds_turn(self, state: State) -> bool:
        return False

    def candidates(self, state: State) -> Iterator[SellShares]:
        if self.forced(state) and self._most_needed(state) > 0:
            yield from self.sales.offers(state, state.president(state.operating).id)

    def objections(self, state: State, action: SellShares) -> Iterator[RuleError]:
        if not self.forced(state):
            raise RuleError("must_own_train", f"{state.cursor.actor} is not forced to buy a train")
        yield from self._objections_to_help(state)
        yield from self.sales.objections(state, action, self._most_needed(state))

    def perform(self, state: State, action: SellShares) -> None:
        self.sales.sell(state, action)
