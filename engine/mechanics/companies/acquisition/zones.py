"""What may not be traded while a company stands in the liquidation or the acquisition zone."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market
from rules18xx.engine.game.actions import BuyShare, BuyTrain, SellShares
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.acquisition.sale import RULE


@frozen
class ClosedZones:
    """No shares change hands in either zone, and no train leaves a company in liquidation."""

    @objects_to(BuyShare, SellShares)
    def shares(self, state: State, trade: BuyShare | SellShares) -> Iterator[RuleError]:
        if market.is_failing(state.corporation(trade.corporation)):
            yield RuleError(RULE, f"{trade.corporation} is for sale, and its shares are not traded")

    @objects_to(BuyTrain)
    def trains(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        if (seller := state.corporations.get(buy.source)) and market.in_liquidation(seller):
            yield RuleError(RULE, f"{seller.id} is in liquidation, and sells no trains")
