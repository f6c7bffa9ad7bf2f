"""Discards over the train limit that wait for a step of their own."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.state import State
from rules18xx.engine.game.trains import DISCARDS_AT_ONCE, DiscardTrains


@frozen
class LateDiscards(DiscardTrains):
    """Companies over the train limit discard here, and not as soon as the limit falls."""

    @DISCARDS_AT_ONCE.answered
    def put_off(self, state: State, _: None, usual: bool) -> bool:
        return usual and self not in state.cursor.round.stages[state.cursor.stage]

    def apply(self, state: State, action: Action) -> None:
        DiscardTrains(state.rules.discards_to_pool).apply(state, action)
