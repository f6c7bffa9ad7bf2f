"""Effects that hand out cash or trains, or cut the price of a train."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.actions import BANK, Action, BuyTrain
from rules18xx.engine.game.powers import Effect, Event, Held, note_use
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.game.trains import DISCOUNTED
from rules18xx.engine.words import a_train

_PAID_FOR = Note[frozenset[tuple[str, str | None]]]("game", "types_paid_for", frozenset())
_KEPT = Note[tuple[tuple[str, str], ...]]("game", "unsaleable_trains", ())
"""The company and type of each train that was given on condition that it is never sold."""


@frozen
class GiveCash(Effect):
    """The bank pays `amount`, or what `by_train` or `by_phase` gives, `times` something."""

    amount: int = 0
    by_train: tuple[tuple[str, int], ...] = ()
    by_phase: tuple[tuple[str, int], ...] = ()
    times: Literal["once", "par"] = "once"
    to: Literal["owner", "company", "president", "tied"] = "owner"
    once_per_type: bool = False

    def happen(self, state: State, held: Held, event: Event) -> None:
        payee = event.corporation if self.to == "company" else held.owner
        if self.to == "tied":
            tied = held.private and held.private.tied
            payee = tied if tied in state.corporations else None
        company = state.corporations.get(payee or "")
        if self.to == "president" and company:
            payee = company.president
        amount = dict(self.by_phase).get(state.phase.id, self.amount)
        amount = dict(self.by_train).get(event.train or "", amount)
        if self.times == "par":
            amount *= company.par if company else 0
        if self.once_per_type:
            paid, this = _PAID_FOR.get(state), (held.bearer, event.train)
            amount *= this not in paid
            _PAID_FOR.set(state, paid | {this})
        if payee and amount:
            source = f" by {held.private.id}" if held.private else ""
            why = event.trigger.replace("_", " ") + (f" on {event.hex}" if event.hex else "")
            money = state.rules.money(amount)
            state.say(held.power.rule, f"{payee} receives {money}{source}: {why}")
            state.pay(state.bank, state.account(payee), amount)


@frozen
class GiveTrain(Effect):
    """The owning company takes a train that was set aside at set-up. It starts no phase."""

    train: str
    needs_room: bool = True
    saleable: bool = True

    def parts(self) -> Iterable[object]:
        return () if self.saleable else (UnsaleableTrains(),)

    def prepare(self, state: State, held: Held) -> None:
        if not state.rules.trains[self.train].is_never_sold:
            trains.draw(state, self.train)
            state.scrapped += (self.train,)

    def happen(self, state: State, held: Held, event: Event) -> None:
        company = state.corporations.get(held.owner or "")
        has_rusted = not state.trains_seen.isdisjoint(state.rules.trains[self.train].rusts_on)
        if company is None or has_rusted or self.train not in state.scrapped:
            return
        if self.needs_room and len(company.trains) >= trains.limit(state, company):
            state.say(held.power.rule, f"{company.id} has no room for the train of {held.bearer}")
            return
        state.scrapped = trains.without(state.scrapped, self.train)
        company.trains += (self.train,)
        if not self.saleable:
            _KEPT.set(state, (*_KEPT.get(state), (company.id, self.train)))
        state.say(held.power.rule, f"{company.id} receives {a_train(self.train)} by {held.bearer}")
        state.interrupt(trains.DiscardTrains(state.rules.discards_to_pool))


@frozen
class UnsaleableTrains:
    """Keeps a train that was given with the company that received it."""

    @objects_to(BuyTrain)
    def objections(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        kept = _KEPT.get(state).count((buy.source, buy.train))
        if kept and state.corporation(buy.source).trains.count(buy.train) <= kept:
            yield RuleError("privates", f"that {buy.train}-train of {buy.source} may not be sold")


@frozen
class TrainDiscount(Effect):
    """A new train of one of these types, or of any, costs a `percent` or an `amount` less.

    The trains step offers and checks the purchase.
    """

    handles = (BuyTrain,)
    trains: tuple[str, ...] = ()
    percent: int = 0
    amount: int = 0

    @DISCOUNTED.by_power
    def offer(
        self, state: State, held: Held, buyer: Corporation, offers: tuple[BuyTrain, ...]
    ) -> tuple[BuyTrain, ...]:
        for card, source in trains.for_sale(state):
            if source == BANK and card.id in (self.trains or [card.id]):
                price = max(0, card.price - card.price * self.percent // 100 - self.amount)
                offers += (BuyTrain(buyer.id, card.id, price, private=held.bearer),)
        return offers

    def use(self, state: State, held: Held, action: Action) -> None:
        note_use(state, held)
