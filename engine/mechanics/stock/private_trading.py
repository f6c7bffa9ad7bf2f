"""A player buying another's private outside the buyer's own stock turn."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates, trains
from rules18xx.engine.game.actions import Action, BuyPrivate
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.sales import is_first_stock_round
from rules18xx.engine.game.state import State

RULE = "private_player_trade"


class _OutOfTurn(Move[BuyPrivate]):
    """The buyer acts, and the seller is taken to have agreed. Play never waits for it."""

    __slots__ = ()
    handles = (BuyPrivate,)

    def takes(self, state: State, action: Action) -> bool:
        is_other = action.by in state.players and action.by != state.cursor.actor
        return isinstance(action, BuyPrivate) and is_other and action.by not in state.out

    def candidates(self, state: State) -> Iterable[BuyPrivate]:
        return ()

    def unlisted(self, state: State) -> Iterator[BuyPrivate]:
        for private in state.privates.values():
            if private.owner is not None and private.owner in state.players:
                for buyer in state.seats_after(private.owner)[:-1]:
                    yield BuyPrivate(buyer, private.id, 1)

    def _objections_to_price(self, state: State, action: BuyPrivate) -> Iterator[RuleError]:
        if action.price < 1:
            yield RuleError("cash", "a private must be paid for")
        private, buyer = state.private(action.private), state.players[action.by]
        yield from privates.objections_to_resale(state, private, buyer, action.price)

    def perform(self, state: State, action: BuyPrivate) -> None:
        private = state.privates[action.private]
        if private.owner == state.cursor.actor:
            ACTED.set(state, True)
        privates.resell(state, private, state.players[action.by], action.price, RULE)


@frozen
class InOthersTurn(_OutOfTurn):
    """In the seller's stock turn, or with `any_turn` in anybody's."""

    steps = ("trade_shares",)
    any_turn: bool
    first_round: bool

    def objections(self, state: State, action: BuyPrivate) -> Iterator[RuleError]:
        if not self.first_round and is_first_stock_round(state):
            yield RuleError(RULE, "privates are not traded in the first round")
        if not self.any_turn and state.private(action.private).owner != state.cursor.actor:
            yield RuleError(RULE, "a private is traded in the turn of its buyer or its seller")
        yield from self._objections_to_price(state, action)


@frozen
class InEmergency(_OutOfTurn):
    """From the president of a corporation that has no train, while the two cannot pay for one."""

    steps = ("trains",)

    def objections(self, state: State, action: BuyPrivate) -> Iterator[RuleError]:
        company, owner = state.operating, state.private(action.private).owner
        if owner is None or owner != company.president:
            raise RuleError(RULE, f"only the president of {company.id} may sell a private now")
        funds = company.cash + state.players[owner].cash
        if company.trains or not trains.for_sale(state) or funds >= trains.cheapest(state):
            yield RuleError(RULE, f"{owner} has no need to raise money for a train")
        yield from self._objections_to_price(state, action)
