"""Selling the lots side by side, one to each player."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Bid
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.mechanics.opening.lot_auction.lots import (
    RULE,
    BidOnMinor,
    Lot,
    Lots,
    lot_of,
)

_LEADING = Note[tuple[Bid | BidOnMinor, ...]]("round", "leading", ())


@frozen
class OneLotEach(Step):
    """All lots are open at once. Whoever leads on none must bid, until everybody leads on one."""

    name = "lot_auction"
    handles = (Bid, BidOnMinor)
    lots: Lots

    def on_offer(self, state: State) -> dict[str, int]:
        least = {lot: self.lots.least(state, lot) for lot in self.lots.unsold(state)}
        return least | {lot_of(bid): bid.price + self.lots.step for bid in _LEADING.get(state)}

    def waiting(self, state: State) -> str | None:
        cheapest = min(self.on_offer(state).values(), default=None)
        leaders = [bid.by for bid in _LEADING.get(state)]
        for player in state.seats_from(state.priority) if cheapest is not None else ():
            if player not in leaders and state.players[player].cash >= (cheapest or 0):
                return player
        return None

    def actions(self, state: State) -> Iterator[Action]:
        for lot, least in self.on_offer(state).items():
            bid = self.lots.bid(state.to_act or "", lot, least)
            if allowed(self.lots.objections(state, bid, least)):
                yield bid

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        yield RuleError(RULE, f"{state.to_act} leads on no lot, and must bid")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Bid | BidOnMinor)
        name, offers = lot_of(action), self.on_offer(state)
        if name not in offers:
            raise RuleError(RULE, f"only these may be bid on now: {', '.join(offers)}")
        state.enforce(self.lots.objections(state, action, offers[name]))
        Lot(self.lots, name).announce(state, action)
        _LEADING.set(state, (*(bid for bid in _LEADING.get(state) if lot_of(bid) != name), action))
        state.priority = state.seats_after(action.by)[0]

    def end(self, state: State) -> None:
        leading = {lot_of(bid): bid for bid in _LEADING.get(state)}
        _LEADING.set(state, ())
        for lot in self.lots.unsold(state):
            if bid := leading.get(lot):
                self.lots.award(state, lot, bid.by, bid.price, "it is the highest bid")
            else:
                self.lots.remove(state, lot, "nobody bid")

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        return facts | {"lots": self.on_offer(state)}
