"""The first moment at which two rulesets make any difference to one game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.play import apply, legal_actions, refusal, result
from rules18xx.engine.game.state import State


class Difference(NamedTuple):
    """`rule` is the one that the log or the refusal names, if any does."""

    moves_differ: bool
    operating_round: int
    rule: str
    what: str


def first_difference(
    own: State, base: State, own_moves: Sequence[Action], base_moves: Sequence[Action]
) -> Difference | None:
    """Plays two games again, side by side, from states that keep logs. None if nothing differs.

    A rule shows in what happens, in what may be done, or in what bots do because they foresee it.
    """
    for move, other in zip_longest([*own_moves, None], [*base_moves, None]):
        found = _in_what_happened(own, base) or _in_what_is_allowed(own, base)
        if not found and move != other:
            choice = f"{_told(move)} in place of {_told(other)}"
            found = "", f"a bot foresees the change, and {own.to_act} chooses {choice}"
        if found:
            what = f"{own.cursor.label}: {found[1]}"
            return Difference(own_moves != base_moves, own.operating_rounds, found[0], what)
        if move:
            own.log, base.log = [], []
            apply(own, move)
            apply(base, move)
    return None


def _told(action: Action | None) -> str:
    """Such as `buy share AR`."""
    data = action.to_data() if action else {"action": "nothing"}
    return " ".join(str(each) for key, each in data.items() if key != "by").replace("_", " ")


def _in_what_happened(own: State, base: State) -> tuple[str, str] | None:
    ours, theirs = own.log or [], base.log or []
    for log, other, when in ((ours, theirs, "with"), (theirs, ours, "without")):
        if entry := next((each for each in log if each not in other), None):
            return entry.rule, f"only {when} the change, {entry.text}"
    return ("", "the players' worth differs") if result(own) != result(base) else None


def _in_what_is_allowed(own: State, base: State) -> tuple[str, str] | None:
    ours, theirs = legal_actions(own), legal_actions(base)
    if ours == theirs:
        return None
    for state, listed, others, when in (
        (own, ours, theirs, "with"),
        (base, theirs, ours, "without"),
    ):
        for action in (each for each in others if each not in listed):
            if (refused := refusal(state, action)) and refused.rule != "turn":
                what = f"{when} the change, {action.by} cannot {_told(action)}: {refused.reason}"
                return refused.rule, what
    if (decision := _decision(own)) != _decision(base):
        return "", f"the next decision is {decision}, and without the change {_decision(base)}"
    return "", f"{own.to_act} has other choices"


def _decision(state: State) -> str:
    if state.to_act is None:
        return "nobody's"
    return f"{state.to_act}'s on {current_step(state).name.replace('_', ' ')}"
