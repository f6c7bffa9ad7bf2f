"""Whether a bot agrees to a sale that a person proposes. The engine takes consent for granted."""

from __future__ import annotations

from typing import NamedTuple

from rules18xx.engine.game.actions import Action, BuyPrivate, BuyTrain
from rules18xx.engine.game.state import State

# What a bot asks for a private, and for a company's only train, as a part of the printed price.
_PREMIUM = 1.5


class Asking(NamedTuple):
    """The least for which a player would let something go."""

    seller: str
    price: int


def underbid(state: State, action: Action) -> Asking | None:
    """What a bot in the seller's seat would ask, if the action is a purchase that offers less."""
    if isinstance(action, BuyTrain) and (company := state.corporations.get(action.source)):
        seller, price = company.president, state.rules.trains[action.train].price
        price = int(price * _PREMIUM) if len(company.trains) == 1 else price
    elif isinstance(action, BuyPrivate) and (private := state.privates.get(action.private)):
        seller, price = private.owner, int(private.card.price * _PREMIUM)
    else:
        return None
    return Asking(seller, price) if seller and action.price < price else None
