"""Spaces of the market on which a corporation closes."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import State


@frozen
class ClosingSpaces:
    """With `after_turn`, a corporation that falls to such a space in its own turn plays it out."""

    after_turn: bool
    assets: companies.Disposal

    @on("price_moved", "turn_ends")
    def close_if_due(self, state: State, event: Event) -> None:
        corporation = state.corporations.get(event.corporation or "")
        if corporation and corporation.space and "closes" in corporation.space.zones:
            in_turn = event.trigger == "price_moved" and state.cursor.actor == corporation.id
            if not (self.after_turn and in_turn):
                companies.close(state, corporation, "market", self.assets)
