"""Certificates that are kept back from sale, and companies that are not traded until a phase."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings
from rules18xx.engine.game.actions import IPO, BuyShare, SellShares
from rules18xx.engine.game.facts import CORPORATION_FACTS, Facts
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State


@frozen
class ReservedShares:
    """The size of each reserved certificate, by company. They count as unsold until handed out."""

    percents: Mapping[str, tuple[int, ...]]

    @on("setup")
    def set_aside(self, state: State, event: Event) -> None:
        for company in state.corporations.values():
            counts = [company.shares(percent) for percent in self.percents.get(company.id, ())]
            if halves := sum(count < company.kind.parts for count in counts):
                company.halves = {IPO: halves}
            for count in counts:
                holdings.transfer(state, company, IPO, holdings.RESERVED, count, settle=False)

    @CORPORATION_FACTS.answered
    def facts(self, state: State, company: Corporation, facts: Facts) -> Facts:
        reserved = holdings.count(company, holdings.RESERVED)
        return facts | {"reserved_percent": company.percent(reserved)}


@frozen
class TradingOpens:
    """The moment before which each of these companies is neither bought nor sold."""

    starts: Mapping[str, Moment]

    @objects_to(BuyShare, SellShares)
    def check(self, state: State, trade: BuyShare | SellShares) -> Iterator[RuleError]:
        start = self.starts.get(trade.corporation)
        if start and not start.reached(state):
            yield RuleError("trading_opens", f"{trade.corporation} is not traded before {start}")
