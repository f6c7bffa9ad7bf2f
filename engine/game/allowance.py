"""How many tiles the turn allows, what fee each costs, and those that have been laid."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import LAID as LAID
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.state import Corporation, Note, State
from rules18xx.engine.game.tiles import is_empty

RULE = "tile_lays"
Upgrades = Literal["alone", "one", "any", "never"]
LAID_ON = Note[tuple[str, ...]]("turn", "laid_on", ())
"""The hex of each of the turn's tiles."""
LAYS_AFTER_UPGRADE = Query[str, bool]("lays_after_upgrade", whose=str)


@frozen
class Allowance:
    """`tiles` is None without a limit. The last of the `fees` holds for any further tile.

    In a turn with no upgrade, `more_yellow` tiles may be laid on top. `colors`, if given, are the
    only ones that the company may ever lay.
    """

    tiles: int | None = 1
    upgrades: Upgrades = "alone"
    fees: tuple[int, ...] = (0,)
    more_yellow: int = 0
    colors: tuple[str, ...] = ()

    def allows(self, laid: tuple[str, ...], covers: str) -> bool:
        """Whether one more tile may cover this colour, after those that the turn has covered."""
        if self.tiles is not None and len(laid) >= self.tiles + self.more_yellow:
            return False
        turn = (*laid, covers)
        upgrades = len(turn) - sum(map(is_empty, turn))
        if self.tiles is not None and len(turn) > self.tiles + self.more_yellow * (not upgrades):
            return False
        if not upgrades or self.upgrades == "any":
            return True
        return (
            len(turn) == 1 if self.upgrades == "alone" else self.upgrades == "one" and upgrades < 2
        )


ONE_TILE = Allowance()
ALLOWANCE = Query[Corporation, Allowance]("allowance")
PLACEMENT = Query[str, str | None]("placement", whose=None)
"""What is wrong, if anything, with a hex as the place of a turn's second or later tile."""


def allowance(state: State) -> Allowance:
    """That of the operating company, for this turn."""
    return ALLOWANCE.ask(state, state.operating, ONE_TILE)


def may_cover(state: State, color: str) -> bool:
    """Whether one of the turn's lays is left for a tile over this colour."""
    laid = LAID.get(state)
    if allowance(state).allows(laid, color):
        return True
    follows_upgrade = len(laid) == 1 and not is_empty(laid[0]) and is_empty(color)
    return follows_upgrade and LAYS_AFTER_UPGRADE.ask(state, state.cursor.actor, False)


def objections(state: State, name: str) -> Iterator[RuleError]:
    """Why none of the turn's lays is left for this hex."""
    if not may_cover(state, state.layout.tile(name).color):
        yield RuleError(RULE, f"{state.cursor.actor} has no such tile lay left this turn")
    if LAID_ON.get(state) and (fault := PLACEMENT.ask(state, name, None)):
        yield RuleError(RULE, fault)


def fee(state: State) -> int:
    """What the turn's next tile costs, on top of the ground."""
    fees = allowance(state).fees
    return fees[min(len(LAID.get(state)), len(fees) - 1)]


def use(state: State, name: str) -> None:
    """Counts a tile that is about to go on this hex as one of the turn's."""
    LAID.set(state, (*LAID.get(state), state.layout.tile(name).color))
    LAID_ON.set(state, (*LAID_ON.get(state), name))
