"""Using the powers of privates and corporations, in the windows that they name."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.flow import STAYS_OPEN, current_step
from rules18xx.engine.game.powers import Held, borne, holds_turn, speaks_for
from rules18xx.engine.game.rounds import BEGUN, Step, is_suspended
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import State
from rules18xx.engine.game.windows import STEP_WINDOWS


def _in_window(state: State, held: Held) -> bool:
    when, cursor = held.power.when, state.cursor
    if "any_time" in when:
        return True
    if is_suspended(state):
        return False
    if "stock_round" in when and cursor.actor in state.players:
        return True
    if "between_turns" in when and cursor.round.operating and not BEGUN.get(state):
        return True
    step = current_step(state).name
    in_step = any(step in STEP_WINDOWS.get(window, ()) for window in when)
    return (in_step or "own_turn" in when) and speaks_for(state, held.owner, cursor.actor)


@frozen
class UsePowers(Step):
    """Lets owners use their powers. List it under `anytime`.

    Only the powers of whoever is to act are listed, but others may be used out of turn.
    """

    name = "powers"

    def actions(self, state: State) -> Iterator[Action]:
        return self._uses(state, state.to_act)

    @STAYS_OPEN.answered
    def wait_for_owner(self, state: State, step: Step, stays: bool) -> bool:
        """A player who can do nothing else in a stock round still has the turn to use a power."""
        if stays or step.name != "trade_shares" or TRADES.get(state) or state.rules.as_released:
            return stays
        return self in state.cursor.round.anytime and any(self._uses(state, state.cursor.actor))

    @STAYS_OPEN.answered
    def wait_for_station(self, state: State, step: Step, stays: bool) -> bool:
        return stays or (step.name == "station" and holds_turn(state, "station_step"))

    def _uses(self, state: State, actor: str | None) -> Iterator[Action]:
        for held in borne(state):
            effect = held.power.effect
            if (
                effect.handles
                and speaks_for(state, held.owner, actor)
                and held.is_ready(state)
                and _in_window(state, held)
            ):
                yield from effect.actions(state, held)

    def takes(self, state: State, action: Action) -> bool:
        return action.uses_power

    def apply(self, state: State, action: Action) -> None:
        able = [
            held
            for held in _offered(state, action)
            if isinstance(action, held.power.effect.handles) and held.is_ready(state)
        ]
        if len(able) > 1:
            timely = [held for held in able if _in_window(state, held)]
            able = (
                [h for h in timely if action in h.power.effect.actions(state, h)] or timely or able
            )
        for held in able:
            if not _in_window(state, held):
                name = held.private.id if held.private else f"the power of {held.owner}"
                state.enforce([RuleError("power_timing", f"{name} cannot be used now")])
            held.power.effect.use(state, held, action)
            return
        if name := getattr(action, "private", ""):
            raise RuleError("privates", f"{name} gives {action.by} no such power")
        raise RuleError("corporations", f"{action.by} has no such power")


def _offered(state: State, action: Action) -> list[Held]:
    """The powers of the private that an action names, or else of the corporation that acts."""
    if (name := getattr(action, "private", None)) is None:
        corporation = state.corporation(action.by)
        return [Held(power, None, corporation) for power in corporation.powers]
    private = state.private(name)
    powers = [Held(power, private) for power in private.powers]
    usable = [held for held in powers if held.user(state) == action.by]
    if private.owner != action.by and not usable:
        raise RuleError("privates", f"{action.by} does not own {private.id}")
    return usable
