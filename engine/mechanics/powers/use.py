"""Using the powers of privates and corporations, in the windows that they name."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Exchange, LayTile, PlaceMarker
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.powers import Held, borne, in_force
from rules18xx.engine.game.rounds import BEGUN, Step, is_suspended
from rules18xx.engine.game.state import State


def _speaks_for(state: State, owner: str | None, actor: str | None) -> bool:
    """Whether the owner is this player or corporation, or that corporation's president."""
    corporation = state.corporations.get(actor or "")
    return owner == actor or (corporation is not None and owner == corporation.president)


def holds_turn(state: State, window: str) -> bool:
    """Whether the one on turn has a power for this window that is worth waiting for."""
    return any(
        _speaks_for(state, held.owner, state.cursor.actor)
        and held.power.effect.holds_turn(state, held)
        for held in in_force(state, window)
    )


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
    in_step = "track_step" in when and current_step(state).name == "track"
    return (in_step or "own_turn" in when) and _speaks_for(state, held.owner, cursor.actor)


@frozen
class UsePowers(Step):
    """Lets owners use their powers. List it under `anytime`.

    Only the powers of whoever is to act are listed, but others may be used out of turn.
    """

    name = "powers"

    def actions(self, state: State) -> Iterator[Action]:
        for held in borne(state):
            effect = held.power.effect
            if (
                effect.handles
                and _speaks_for(state, held.owner, state.to_act)
                and held.power.condition.holds(state, held, None)
                and _in_window(state, held)
            ):
                yield from effect.actions(state, held)

    def takes(self, state: State, action: Action) -> bool:
        by_private = isinstance(action, Exchange | LayTile) and action.private is not None
        return by_private or isinstance(action, PlaceMarker)

    def apply(self, state: State, action: Action) -> None:
        for held in _offered(state, action):
            effect = held.power.effect
            if isinstance(action, effect.handles) and held.power.condition.holds(state, held, None):
                if not _in_window(state, held):
                    name = held.private.id if held.private else f"the power of {held.owner}"
                    state.enforce([RuleError("power_timing", f"{name} cannot be used now")])
                effect.use(state, held, action)
                return
        if isinstance(action, Exchange | LayTile):
            raise RuleError("privates", f"{action.private} gives {action.by} no such power")
        raise RuleError("corporations", f"{action.by} has no such power")


def _offered(state: State, action: Action) -> list[Held]:
    """The powers of the private that an action names, or else of the corporation that acts."""
    if not isinstance(action, Exchange | LayTile):
        corporation = state.corporation(action.by)
        return [Held(power, None, corporation) for power in corporation.powers]
    private = state.private(action.private or "")
    if private.owner != action.by:
        raise RuleError("privates", f"{action.by} does not own {private.id}")
    return [Held(power, private) for power in private.powers]
