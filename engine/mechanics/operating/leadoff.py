"""A train bought before a corporation first builds."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, trains
from rules18xx.engine.game.actions import BANK, POOL, Action, BuyTrain
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State


@frozen
class LeadoffTrain(Step):
    """In its first turn, a corporation of these kinds may buy one train at face value.

    Without `phase_at_once`, the tiles of a phase that it opens are not for this turn. Given
    `only`, the train is a new one of those types.
    """

    name = "leadoff_train"
    handles = (BuyTrain,)
    kinds: tuple[str, ...]
    phase_at_once: bool = True
    only: tuple[str, ...] = ()

    def waiting(self, state: State) -> str | None:
        buyer = state.operating
        is_due = not buyer.turns and buyer.kind.name in self.kinds
        return buyer.id if is_due and any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        buyer = state.operating
        for card, source in trains.for_sale(state):
            if card.price <= buyer.cash and self._admits(card.id, source):
                yield BuyTrain(buyer.id, card.id, card.price, source)

    def _admits(self, train: str, source: str) -> bool:
        return not self.only or (train in self.only and source == BANK)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BuyTrain)
        if action.source not in (BANK, POOL):
            raise RuleError("leadoff_train", "a leadoff train comes from the bank or the pool")
        if not self._admits(action.train, action.source):
            raise RuleError("leadoff_train", f"a leadoff train is a new {' or '.join(self.only)}")
        state.enforce(trains.objections_to_face_value(state, state.operating, action))
        state.enforce(state.objections_to_cost(state.operating, action.price))
        self.finish(state)
        if not self.phase_at_once:
            lays.TURN_COLORS.set(state, state.phase.tile_colors)
        trains.purchase(state, state.operating, action)
