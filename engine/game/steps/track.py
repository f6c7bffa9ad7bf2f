"""A corporation's tile lays."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import tiling
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.powers import Held
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed
from rules18xx.engine.game.steps.powers import holds_turn
from rules18xx.engine.game.steps.privates import BuyIn

# The colour that each of the turn's tiles covered.
LAID = Note[tuple[str, ...]]("turn", "laid", ())


@dataclass(frozen=True, slots=True)
class TileLays:
    """How many tiles a turn allows, and how upgrades count among them."""

    tiles: int = 1
    upgrades: Literal["alone", "one", "any"] = "alone"

    def allows(self, laid: tuple[str, ...], covers: str) -> bool:
        """Whether one more tile may cover this colour, after those that the turn has covered."""
        turn = (*laid, covers)
        upgrades = len(turn) - turn.count(tiling.BLANK)
        if len(turn) > self.tiles or (self.upgrades == "one" and upgrades > 1):
            return False
        return self.upgrades != "alone" or not upgrades or len(turn) == 1


@dataclass(frozen=True, slots=True)
class LayTrack(Step):
    """Open while a lay is left, or a power for this step is held or could be bought."""

    name = "track"
    lays: TileLays
    buy_in: BuyIn | None

    def waiting(self, state: State) -> str | None:
        is_open = (
            self.lays.allows(LAID.get(state), tiling.BLANK)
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

    def actions(self, state: State) -> Iterator[Action]:
        corporation, track, layout = state.operating, state.rules.track, state.layout
        laid, blocked = LAID.get(state), tiling.blocked_hexes(state)
        entries = self._entries(state)
        for name in entries if track.connected else layout.map.hexes:
            if name in blocked or not self.lays.allows(laid, layout.tile(name).color):
                continue
            if tiling.cost(state, corporation.id, name) > corporation.cash:
                continue
            ends = entries.get(name, ())
            for fit in tiling.candidates(state, name):
                if fit.tile.name not in track.special and allowed(
                    track.objections_to_reach(state, corporation.id, name, fit, ends)
                ):
                    yield LayTile(corporation.id, name, fit.tile.name, fit.tile.rotation)

    def _entries(self, state: State) -> dict[str, set[int]]:
        return state.layout.reach(state.cursor.actor).entries

    def takes(self, state: State, action: Action) -> bool:
        return isinstance(action, LayTile) and action.by == state.to_act and not action.private

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        fit = tiling.checked_fit(state, action)
        covers = state.layout.tile(action.hex).color
        state.enforce(self._objections(state, action, fit, covers))
        LAID.set(state, (*LAID.get(state), covers))
        tiling.build(state, action, fit)

    def _objections(
        self, state: State, lay: LayTile, fit: tiling.Fit, covers: str
    ) -> Iterator[RuleError]:
        track = state.rules.track
        if not self.lays.allows(LAID.get(state), covers):
            yield RuleError("tile_lays", f"{lay.by} has no such tile lay left this turn")
        if lay.tile in track.special:
            yield RuleError("special_tiles", f"tile {lay.tile} is laid only by a power")
        ends = self._entries(state).get(lay.hex, ())
        yield from track.objections_to_reach(state, lay.by, lay.hex, fit, ends)
