"""Cars that are bought like trains."""

from rules18xx.engine.game import trains
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.operating.cars import RULE, CarOwnership
from rules18xx.replaying.parts import site_waits, unchecked


def _sells_cars(rules: GameRules) -> bool:
    return any(isinstance(part, CarOwnership) for part in rules.mechanics)


unchecked(RULE, game=_sells_cars)


@site_waits("trains", game=_sells_cars)
def a_car_counts_as_on_offer(state: State) -> bool:
    """Even to a company that may not buy one."""
    buyer = state.operating
    prices = [card.price for card, _ in trains.for_sale(state)]
    prices += (1 for each in state.corporations.values() if each.trains and each is not buyer)
    has_room = len(buyer.trains) < trains.limit(state, buyer)
    return has_room and any(price <= buyer.cash for price in prices)
