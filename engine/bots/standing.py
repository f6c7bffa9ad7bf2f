"""How far a player is ahead of the others, by the forecast of all that each holds."""

from __future__ import annotations

from collections.abc import Mapping
from math import exp

from rules18xx.engine.bots.forecast import Forecast, Prospect
from rules18xx.engine.bots.holdings import to_float
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game import holdings, shares
from rules18xx.engine.game.actions import IPO, POOL
from rules18xx.engine.game.play import result
from rules18xx.engine.game.state import Corporation, State

# Rivals matter e times more for each such part of the average worth by which they lead.
_CLOSENESS = 0.25
# What a rival's loss is worth, beside a gain of its own, while there is time to recover.
_RIVALRY = 0.45
# Money that a president must find costs more than its face, since shares are sold for it.
_DISTRESS = 1.15
# The chance that a company with a bill is dumped on the next largest holder.
_DUMPED = 0.35
# How much of the gain on shares still to be bought is counted, since others may take them first.
_IN_HAND = 0.15
# What a share is worth, as a part of its price, while its company is unlikely to float.
_STRANDED = 0.85
# What a private is worth beyond its income, as a part of its face value; twice that once its
# owner has a company that could buy it.
_RESALE = 0.5


class Standing:
    """Judges positions for the player who is to decide."""

    def __init__(self, view: Outlook) -> None:
        self._view, self._player, self._forecast = view, view.decider(), Forecast(view)
        values = self._values(view.state)[0]
        scale = _CLOSENESS * max(1, sum(map(abs, values.values())) / len(values))
        weights = {name: exp(value / scale) for name, value in values.items()}
        del weights[self._player]
        self._rivals = {name: weight / sum(weights.values()) for name, weight in weights.items()}

    def lead(self, state: State) -> float:
        """Its own prospects, less those of its rivals, of whom the leaders count most."""
        values: Mapping[str, float]
        if state.end is not None:
            values, hopes = result(state), 0.0
        else:
            values, prospects, cash = self._values(state)
            hopes = (
                self._hopes(state, prospects, cash) if self._view.state.cursor.round.stock else 0
            )
        rivals = sum(weight * values[name] for name, weight in self._rivals.items())
        return (
            values[self._player] + hopes - (1 if self._forecast.is_last_set else _RIVALRY) * rivals
        )

    def share(self, state: State, name: str) -> float:
        """The worth of one share of a company; nothing before it floats."""
        company = state.corporations[name]
        return self._forecast.of(state, company, company.cash).share if company.floated else 0

    def _values(self, state: State) -> tuple[dict[str, float], dict[str, Prospect], int]:
        """Each player's prospects, each company's, and the cash that the player has free."""
        cash = {name: account.cash for name, account in state.players.items()}
        values = {name: float(shares.WORTH.ask(state, state.players[name], 0)) for name in cash}
        treasuries = {name: float(company.cash) for name, company in state.corporations.items()}
        for private in state.privates.values():
            income = self._forecast.income(state, private.income)
            if private.owner in values:
                own = [c for c in state.corporations.values() if c.president == private.owner]
                has_buyer = any(not c.floated or c.cash > private.card.price for c in own)
                values[private.owner] += income + private.card.price * _RESALE * (1 + has_buyer)
            elif private.owner in treasuries:
                treasuries[private.owner] += income
        prospects = {}
        for company in state.corporations.values():
            if company.started or company.floated:
                held, capital = self._once_floated(state, company, cash)
                if capital is None:
                    prospect = Prospect(company.price * _STRANDED, 0)
                else:
                    prospect = self._forecast.of(state, company, treasuries[company.id] + capital)
                prospects[company.id] = prospect
                _share_out(company, held, prospect, values)
        return {name: values[name] + cash[name] for name in cash}, prospects, cash[self._player]

    def _once_floated(
        self, state: State, company: Corporation, cash: dict[str, int]
    ) -> tuple[dict[str, int], int | None]:
        """Its holders and new capital, if its president buys what is lacking, out of `cash`."""
        if company.floated:
            return company.held, 0
        player, count = company.president or "", to_float(state, company)
        cost = count * shares.share_price(state, company, IPO)
        is_barred = (player, company.id) in shares.SOLD.get(state)
        limit = shares.certificate_limit(state, player) if player in cash else 0
        is_full = limit is not None and shares.certificates(state, player) + count > limit
        if is_full or is_barred or cash[player] < cost or not state.cursor.round.stock:
            return company.held, None
        cash[player] -= cost
        held = company.held | {player: company.held.get(player, 0) + count}
        is_paid = holdings.is_incremental(state, company)
        return held, cost if is_paid else company.par * company.kind.shares - company.cash

    def _hopes(self, state: State, prospects: dict[str, Prospect], cash: int) -> float:
        """What it may yet gain in this stock round, by buying the best shares on offer."""
        player, rules = self._player, state.rules.shares
        sold = shares.SOLD.get(state) | shares.SOLD.get(self._view.state)
        offers: list[tuple[float, int, bool]] = []
        for name, prospect in prospects.items():
            company = state.corporations[name]
            if company.floated and company.space and (player, name) not in sold:
                most = company.shares(rules.most(company)) - company.held.get(player, 0)
                prices = [shares.share_price(state, company, IPO)] * company.unsold
                prices += [shares.share_price(state, company, POOL)] * company.pool
                offers += [
                    (prospect.share - price, price, rules.counts(company))
                    for price in sorted(prices)[: max(0, most)]
                    if 0 < price < prospect.share
                ]
        limit = shares.certificate_limit(state, player)
        room = len(offers) if limit is None else limit - shares.certificates(state, player)
        by_gain, by_yield = sorted(offers, reverse=True), sorted(offers, key=lambda o: -o[0] / o[1])
        return _IN_HAND * max(_bought(by_gain, cash, room), _bought(by_yield, cash, room))


def _share_out(
    company: Corporation, held: dict[str, int], prospect: Prospect, values: dict[str, float]
) -> None:
    for player, count in held.items():
        values[player] += count * prospect.share
    if prospect.bill and company.president:
        bill = prospect.bill * _DISTRESS
        count, heir = max(
            ((n, p) for p, n in held.items() if p != company.president), default=(0, "")
        )
        if count >= company.kind.president_shares:
            values[heir] -= bill * _DUMPED
        values[company.president] -= bill


def _bought(offers: list[tuple[float, int, bool]], cash: int, room: int) -> float:
    total = 0.0
    for gain, price, counts in offers:
        if price <= cash and room >= counts:
            total, cash, room = total + gain, cash - price, room - counts
    return total
