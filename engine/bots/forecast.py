"""What a company is expected to pay, to be worth and to cost its president, until the game ends."""

from __future__ import annotations

from collections.abc import Iterable
from math import inf, log
from typing import NamedTuple

from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game import lending, shares, trains
from rules18xx.engine.game.market import Space
from rules18xx.engine.game.rounds import OPERATED
from rules18xx.engine.game.rules import TrainCard
from rules18xx.engine.game.runs import SETTLED
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.operating.dividend import PayDividend
from rules18xx.engine.track.tiles import CITY

# The operating rounds that pass while one train is sold: so many, and one for so much of its price.
_PER_SALE, _PRICE_PER_ROUND = 0.35, 1400
# The parts of treasuries and of revenue that go on trains, and what new companies bring in a round.
_SPENT, _SAVED, _NEW_CAPITAL, _USUAL_PAR = 0.7, 0.15, 500, 75
# What a stop pays before anybody has run, and how that grows each round, early and late.
_FIRST_RATE, _EARLY_GROWTH, _LATE_GROWTH = 24, 0.08, 0.03
_MOST_STOPS = 8
# What each further train earns, as a part of what the one before would.
_CROWDING = 0.85
# How a new company's runs compare with others', and what is left of such a gap after a round.
_NEWCOMER, _LASTING = 0.95, 0.85
# What money earns each round while players have less of it than there are shares to buy.
_INTEREST, _WEALTH_GROWTH, _USUAL_PRICE = 0.1, 1.25, 100
# The part of a shortfall for a train that is withheld; the president pays the rest.
_WITHHELD = 0.2
# How much of a shortfall is left after trains and money have moved between a president's companies.
_UNMET = 0.35
# What cash that buys no train is worth to the shareholders, and what a share fetches of its price.
_IDLE_CASH, _SALEABLE = 0.05, 0.95
# How far a share is judged by what it could be sold for in the next stock round.
_SHORT_TERM = 0.45


class Prospect(NamedTuple):
    """In today's money: one share, and what the president will have to pay in."""

    share: float
    bill: float


class Market(NamedTuple):
    """The trains to come: when each is likely to be sold, and when each type makes its last run."""

    sales: list[tuple[float, TrainCard]]
    ends: dict[str, float]

    def on_sale(self, time: float) -> TrainCard | None:
        return next((card for sold, card in self.sales if sold >= time), None)

    def alive(self, train: str, time: float) -> float:
        """The chance that a train of this type still runs."""
        end = self.ends[train]
        return 1 if end == inf else min(1, max(0, 0.5 + (end - time) / (1 + 0.4 * end)))


class _Savings(NamedTuple):
    """The money for trains: in hand, to come with new companies, and added in each round."""

    cash: float
    capital: float
    flow: float

    @classmethod
    def at_table(cls, view: Outlook) -> _Savings:
        cash = capital = flow = 0.0
        for company in view.state.corporations.values():
            if not company.floated:
                full = company.kind.priced * company.kind.shares * (company.par or _USUAL_PAR)
                cash, capital = (
                    cash + full * company.started,
                    capital + full * (not company.started),
                )
                continue
            cash += (
                company.cash * _SPENT if company.trains else max(company.cash, view.next_price())
            )
            flow += view.revenue(company) * _SAVED * (1 + company.kind.incremental)
        return cls(cash, capital, max(flow, _USUAL_PAR))

    def time_for(self, price: float) -> float:
        """The rounds until the companies together can have paid this much."""
        short = price - self.cash
        return max(short / (self.flow + _NEW_CAPITAL), (short - self.capital) / self.flow)


class Forecast:
    """Made at one decision, and then asked about the positions to which that might lead.

    Times are in operating rounds from the decision.
    """

    def __init__(self, view: Outlook) -> None:
        state = view.state
        self._view, self._now, self._left = view, state.operating_rounds, view.rounds_left()
        self._dividend = next((p for p in state.rules.parts if isinstance(p, PayDividend)), None)
        self._stops = {name: _stops(state, name) for name in state.rules.trains}
        earning = [each for each in view.running() if each.turns > 1 and view.revenue(each)]
        run = sum(self._length(each.trains) for each in earning)
        self._rate = (sum(map(view.revenue, earning)) + 2 * _FIRST_RATE) / (run + 2)
        is_late = state.phase.number >= len(state.rules.phases) - 2
        self._growth = _LATE_GROWTH if is_late else _EARLY_GROWTH
        self._eager = sum(not c.trains or c.cash / 1.5 > view.next_price() for c in view.running())
        cursor = state.cursor
        in_set = cursor.repeats - cursor.repeat if cursor.round.operating else None
        self._set = min(self._left, state.phase.operating_rounds if in_set is None else in_set)
        self.is_last_set = self._set == self._left
        self._weights = self._discounts(state)
        self._savings = _Savings.at_table(view)
        self._markets: dict[tuple[int | None, ...], Market] = {}
        self._known: dict[tuple[object, ...], Prospect] = {}

    def _discounts(self, state: State) -> list[float]:
        """What money is worth in each round. It lies idle until the next stock round."""
        printed = sum(c.kind.shares for c in state.corporations.values() if c.kind.priced)
        limit = state.rules.shares.certificate_limit or printed
        capacity = _USUAL_PRICE * min(printed, limit * len(state.players))
        wealth = sum(shares.worth(state, player) for player in state.players)
        short_for = log(max(1, capacity / max(1, wealth)), _WEALTH_GROWTH)
        times = (min(time, short_for) - self._set for time in range(self._left + 2))
        return [(1 + _INTEREST) ** -max(0, time) for time in times]

    def _length(self, fleet: Iterable[str]) -> float:
        stops = sorted((self._stops[name] for name in fleet), reverse=True)
        return sum(count * _CROWDING**place for place, count in enumerate(stops))

    def market(self, state: State) -> Market:
        """Companies that need a train, or can well afford one, buy at once; then the pace slows."""
        if (key := tuple(state.depot.values())) not in self._markets:
            cards, time, sales = state.rules.trains, 0.0, list[tuple[float, TrainCard]]()
            first = {cards[name].pile: -inf for name in state.trains_seen}
            before = self._view.state.depot.items()
            spent = sum(
                cards[n].price * (left - (state.depot[n] or 0)) for n, left in before if left
            )
            for name, left in state.depot.items():
                for _ in range(self._left + 2 if left is None else left):
                    pace = _PER_SALE + cards[name].price / _PRICE_PER_ROUND
                    time += pace / 2 if len(sales) < self._eager else pace
                    spent += cards[name].price
                    time = max(time, self._savings.time_for(spent))
                    sales.append((time, cards[name]))
                    first.setdefault(name, time)
            ends = {
                name: min(
                    [max(0, first.get(cards[each].pile, inf)) for each in card.rusts_on]
                    + [max(0, first.get(cards[each].pile, inf)) + 1 for each in card.obsolete_on],
                    default=inf,
                )
                for name, card in cards.items()
            }
            self._markets[key] = Market(sales, ends)
        return self._markets[key]

    def income(self, state: State, amount: int) -> float:
        """What a private's income is worth, if privates close as the first lasting train comes."""
        market = self.market(state)
        closing = next((time for time, card in market.sales if market.ends[card.id] == inf), inf)
        rounds = range(state.operating_rounds - self._now + 1, self._left + 1)
        return amount * sum(self._weights[time] for time in rounds if time <= closing + 1)

    def of(self, state: State, company: Corporation, cash: float) -> Prospect:
        """The prospect of a company that has floated, or that will float, with this cash."""
        cursor, first = state.cursor, state.operating_rounds - self._now
        has_run = company.id in OPERATED.get(state) or (
            cursor.actor == company.id and SETTLED.get(state)
        )
        first += not cursor.round.operating or has_run
        if terms := lending.terms(state):
            cash -= lending.held(state, company.id) * terms.amount
        market = self.market(state)
        key = (company.id, first, cash, company.trains, company.rusted, company.space, id(market))
        key += (company.unsold, company.pool, company.kind.shares)  # type: ignore[assignment]
        if key not in self._known:
            self._known[key] = self._project(state, company, cash, first, market)
        return self._known[key]

    def _quality(self, company: Corporation) -> float:
        """How its runs compare with the usual for such trains."""
        view = self._view
        real = view.state.corporations.get(company.id)
        if real is None or not real.turns:
            return _NEWCOMER
        fleet = company.trains if company.president == view.decider() else real.trains
        if not (fleet := fleet or real.trains or view.likely_fleet(real)):
            return _NEWCOMER
        return max(0.4, view.revenue(real, fleet) / max(1, self._rate * self._length(fleet)))

    def _project(
        self, state: State, company: Corporation, cash: float, first: int, market: Market
    ) -> Prospect:
        kind, weights, space = company.kind, self._weights, company.space
        fleet = sorted(company.trains + company.rusted, key=self._stops.__getitem__, reverse=True)
        quality, limit = self._quality(company) - 1, trains.limit(state, company)
        way, unsold = self._dividend.treasury if self._dividend else "", company.unsold
        pooled = company.pool if way == "pool" else 0
        paid = bill = owed = 0.0
        soon = company.price * _SALEABLE
        lag = 0 if self._view.state.cursor.round.operating else 0.5
        for turn, time in enumerate(range(first, self._left + 1)):
            clock, length, place = time - lag, 0.0, 0.0
            for train in fleet:
                alive = market.alive(train, clock) if turn or clock > 0.6 else 1
                length += alive * self._stops[train] * _CROWDING**place
                place += alive
            rate = self._rate * (1 + self._growth * time) * (1 + quality * _LASTING**turn)
            revenue = length * rate * (kind.fixed_payout or 100) / 100
            paid += weights[time] * revenue
            cash += revenue * (pooled + (unsold if way == "treasury" else 0)) / kind.shares
            space = space and self._moved(state, space, revenue)
            price = space.price * kind.price_multiple if space else 0
            if not turn:
                fleet = sorted(company.trains, key=self._stops.__getitem__, reverse=True)
            fleet = [train for train in fleet if market.alive(train, clock + 1) > 0]
            card = market.on_sale(clock + 0.3) if kind.priced else None
            left = sum([market.alive(train, clock + 1) for train in fleet])
            for _ in range(2):
                if card is None or not (left < 0.5 or self._wants(market, card, fleet, time)):
                    break
                if left >= 0.5 and (cash < card.price or left > limit - 0.5):
                    break
                if kind.incremental and price and cash < card.price:
                    issued = min(unsold, 3, (card.price - cash) / (price * 0.85))
                    cash, unsold = cash + issued * price * 0.85, unsold - issued  # type: ignore
                short = max(0, card.price - cash) * (_UNMET if turn > 1 else 1)
                cash, left = max(0, cash - card.price), left + 1
                bill += weights[time] * short * (1 - _WITHHELD)
                owed += weights[time] * short * _WITHHELD
                fleet = sorted([*fleet, card.id], key=self._stops.__getitem__, reverse=True)
            if time == self._set:
                soon = paid / kind.shares + price * _SALEABLE
        price = space.price * kind.price_multiple if space else 0
        idle = cash * (_IDLE_CASH * min(1, (self._left - first) / 4) if cash > 0 else 1)
        # What is withheld is lost twice: as a dividend, and in the price.
        kept = (paid - 2 * owed + idle * weights[-1]) / kind.shares + price * weights[-1]
        return Prospect(kept if self.is_last_set else kept + _SHORT_TERM * (soon - kept), bill)

    def _wants(self, market: Market, card: TrainCard, fleet: list[str], time: int) -> bool:
        """Whether a company with the money would add this train."""
        if time >= self._left or market.ends[card.id] < time + 2:
            return False
        return sum([market.ends[train] > time + 2 for train in fleet]) < 2

    def _moved(self, state: State, space: Space, revenue: float) -> Space:
        beside, rule = state.rules.market.beside, self._dividend
        if rule is None or revenue < 1:
            return beside(space, "left")
        paid = int(revenue)
        steps = sum([rise.is_earned(paid, space.price) for rise in rule.payout_move.rises])
        falls = not steps and rule.withhold_move == "left_below_half" and 2 * paid < space.price
        return beside(space, "left") if falls else beside(space, "right", steps)


def _stops(state: State, name: str) -> float:
    """How many stops' worth a train earns."""
    train = state.rules.running.trains.get(name)
    if train is None or train.car:
        return 0
    row = next((row for row in train.reach if CITY in row.kinds), train.reach[-1])
    count = row.pay or row.visit or (train.hexes or 2 * _MOST_STOPS) / 2
    skips = (row.visit or count) - count
    return min(_MOST_STOPS, count + skips / 4) * train.multiplier
