"""A corporation's tile lays."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, tiles
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.lays import LAID
from rules18xx.engine.game.powers import Held, holds_turn
from rules18xx.engine.game.privates import BuyIn
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State
from rules18xx.engine.track.tiles import BLANK


@frozen
class TileLays:
    """How many tiles a turn allows, and how upgrades count among them."""

    tiles: int = 1
    upgrades: Literal["alone", "one", "any"] = "alone"

    def allows(self, laid: tuple[str, ...], covers: str) -> bool:
        """Whether one more tile may cover this colour, after those that the turn has covered."""
        turn = (*laid, covers)
        upgrades = len(turn) - sum(map(tiles.is_empty, turn))
        if len(turn) > self.tiles or (self.upgrades == "one" and upgrades > 1):
            return False
        return self.upgrades != "alone" or not upgrades or len(turn) == 1


@frozen
class LayTrack(Step):
    """Open while a lay is left, or a power for this step is held or could be bought."""

    name = "track"
    lays: TileLays
    buy_in: BuyIn | None

    def waiting(self, state: State) -> str | None:
        is_open = (
            self._allows(state, BLANK)
            or holds_turn(state, "track_step")
            or self._could_buy_power(state)
        )
        return state.cursor.actor if is_open else None

    def _could_buy_power(self, state: State) -> bool:
        return self.buy_in is not None and any(
            "track_step" in power.when
            and power.condition.owner != "player"
            and power.effect.holds_turn(state, Held(power, private))
            for private in self.buy_in.buyable(state)
            for power in private.powers
        )

    def _allows(self, state: State, covers: str) -> bool:
        laid = LAID.get(state)
        if self.lays.allows(laid, covers):
            return True
        follows_upgrade = [tiles.is_empty(color) for color in (*laid, covers)] == [False, True]
        return follows_upgrade and lays.LAYS_AFTER_UPGRADE.ask(state, state.cursor.actor, False)

    def actions(self, state: State) -> Iterator[Action]:
        return lays.connected_lays(state, state.operating, partial(self._allows, state))

    def takes(self, state: State, action: Action) -> bool:
        return isinstance(action, LayTile) and action.by == state.to_act and not action.private

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        fit = lays.checked_fit(state, action)
        covers = state.layout.tile(action.hex).color
        if not self._allows(state, covers):
            reason = f"{action.by} has no such tile lay left this turn"
            state.enforce([RuleError("tile_lays", reason)])
        state.enforce(lays.objections_to_lay(state, action, fit))
        LAID.set(state, (*LAID.get(state), covers))
        lays.build(state, action, fit)
