"""A company grows to a larger number of shares."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, flow, growth, holdings, market
from rules18xx.engine.game.actions import IPO, POOL, SellShares
from rules18xx.engine.game.growth import GROWN, Convert, MergeOrConvert, ShareOffer
from rules18xx.engine.game.lending import OfferLoans
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Effect, Held
from rules18xx.engine.game.rounds import ACTED, Then
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import Corporation, State

RULE = "conversion"


@frozen
class Resizing:
    """`sizes` gives the next number of shares, and `stations` how many each new size must buy."""

    sizes: Mapping[int, int]
    start: Moment | None
    min_price: int
    drop: int
    to_pool: bool
    offer: Literal["none", "president", "all_players"]
    may_sell: bool
    may_borrow: bool
    stations: Mapping[int, int]
    station_cost: int

    def objections(self, state: State, company: Corporation) -> Iterator[RuleError]:
        name = company.id
        if company.kind.shares not in self.sizes:
            yield RuleError(RULE, f"a company of {company.kind.shares} shares cannot convert")
        if not company.floated or company.president is None or market.is_failing(company):
            yield RuleError(RULE, f"{name} is not a going concern, and cannot convert")
        if self.start and not self.start.reached(state):
            yield RuleError(RULE, f"companies convert from {self.start}")
        if company.price < self.min_price:
            yield RuleError(RULE, f"{name} needs a price of {state.rules.money(self.min_price)}")
        if name in GROWN.get(state):
            yield RuleError(RULE, f"{name} has already grown in this round")

    def convert(self, state: State, company: Corporation) -> None:
        name, before = company.id, company.kind.shares
        size = self.sizes[before]
        GROWN.set(state, GROWN.get(state) | {name})
        state.say(RULE, f"{name} converts from {before} shares to {size}")
        growth.resize(state, company, size)
        if self.drop:
            direction = drop.direction if (drop := state.rules.shares.drop) else "left"
            market.move(state, company, direction, self.drop, RULE, "it has converted")
        if name not in state.corporations:
            return
        if self.to_pool:
            paid = company.value(size - before)
            state.say(RULE, f"{name} receives {state.rules.money(paid)} for its new shares")
            state.pay(state.bank, company, paid)
            holdings.transfer(state, company, IPO, POOL, size - before)
        if self.offer != "none" and company.president:
            players = state.seats_from(company.president)[
                : 1 if self.offer == "president" else None
            ]
            state.interrupt(ShareOffer(name, tuple(players), may_sell=self.may_sell))
        if self.may_borrow:
            state.interrupt(OfferLoans(name))
        if count := growth.station_room(state, company, self.stations.get(size, 0)):
            state.interrupt(Then(_buy_stations, (name, count, count * self.station_cost)))


def _buy_stations(state: State, name: str, count: int, cost: int) -> None:
    if (company := state.corporations.get(name)) is None or count < 0:
        return
    cost = max(0, growth.CONVERSION_BILL.ask(state, company, cost))
    if cost > company.cash:
        companies.liquidate(state, company, RULE, "it cannot pay for its new stations")
    else:
        growth.buy_stations(state, company, count, cost, RULE)


@frozen
class Converting(Move[Convert]):
    """The company's turn in a merger round."""

    handles = (Convert,)
    steps = (MergeOrConvert.name,)
    resizing: Resizing

    def candidates(self, state: State) -> Iterator[Convert]:
        yield Convert(state.cursor.actor)

    def objections(self, state: State, action: Convert) -> Iterator[RuleError]:
        if action.corporation not in (None, action.by):
            yield RuleError(RULE, f"it is the turn of {action.by}")
        yield from self.resizing.objections(state, state.operating)

    def perform(self, state: State, action: Convert) -> None:
        state.cursor.passed = True
        self.resizing.convert(state, state.operating)


@frozen
class ConvertingInStockTurn(Move[Convert]):
    """A president converts a company that has operated, in place of the turn's purchase."""

    handles = (Convert,)
    steps = ("trade_shares",)
    resizing: Resizing

    def candidates(self, state: State) -> Iterator[Convert]:
        for company in state.corporations.values():
            if company.president == state.cursor.actor:
                yield Convert(state.cursor.actor, company.id)

    def objections(self, state: State, action: Convert) -> Iterator[RuleError]:
        company = state.corporation(action.corporation or "")
        if company.president != action.by:
            yield RuleError(RULE, f"only its president may convert {company.id}")
        yield from self.resizing.objections(state, company)
        if not company.turns:
            yield RuleError(RULE, f"{company.id} has not operated yet")
        if not all(isinstance(trade, SellShares) for trade in TRADES.get(state)):
            yield RuleError("buys_per_turn", f"{action.by} has made this turn's purchase")
        yield from flow.current_step(state).objections_to_pass(state)

    def perform(self, state: State, action: Convert) -> None:
        ACTED.set(state, True)
        state.cursor.passed = True
        self.resizing.convert(state, state.corporations[action.corporation or ""])


@frozen
class ConversionDiscount(Effect):
    """The stations that its owner must buy on converting cost less in all."""

    amount: int

    @growth.CONVERSION_BILL.by_power
    def discount(self, state: State, held: Held, company: Corporation, cost: int) -> int:
        return cost - self.amount


@frozen
class StationCap:
    """No company owns more stations than this."""

    most: int

    @growth.MOST_STATIONS.answered
    def cap(self, state: State, company: Corporation, _: int | None) -> int | None:
        return self.most
