"""The first moment at which two rulesets make any difference to one game."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import zip_longest
from typing import NamedTuple

from rules18xx.engine.bots.phrases import phrase
from rules18xx.engine.game.actions import Action, Pass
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
    mover = None
    for move, other in zip_longest([*own_moves, None], [*base_moves, None]):
        found = (
            _in_what_is_skipped(own, base, mover)
            or _in_what_happened(own, base)
            or _in_what_is_allowed(own, base)
        )
        if not found and move != other:
            found = "", _in_what_is_chosen(own, move, other)
        if found:
            # A game that skips a decision may be a round ahead of the one that waits for it.
            first = base if _waits(base, own, mover) else own
            what = f"{first.cursor.label}: {found[1]}"
            return Difference(own_moves != base_moves, first.operating_rounds, found[0], what)
        if move:
            own.log, base.log, mover = [], [], move.by
            apply(own, move)
            apply(base, move)
    return None


def _in_what_is_skipped(own: State, base: State, mover: str | None) -> tuple[str, str] | None:
    for state, other, when in ((own, base, "with"), (base, own, "without")):
        if _waits(state, other, mover) and (found := _open_only(when, state, other, mover)):
            return found
    return None


def _in_what_happened(own: State, base: State) -> tuple[str, str] | None:
    if (count := len(own.players)) != len(base.players):
        return "", f"there are {count} players instead of {len(base.players)}"
    ours, theirs = own.log or [], base.log or []
    for log, others, when in ((ours, theirs, "with"), (theirs, ours, "without")):
        if entry := next((each for each in log if each not in others), None):
            return entry.rule, f'"{entry.text}" happens only {when} the change'
    worth = result(base)
    for player, amount in result(own).items():
        if amount != worth[player]:
            changed = f"{own.rules.money(amount)} with the change"
            usual = base.rules.money(worth[player])
            return "", f"{player} is worth {changed} and {usual} without it"
    return None


def _waits(state: State, other: State, mover: str | None) -> bool:
    """Whether this game stopped, after the `mover` acted, for a decision that the other skipped."""
    log, longer = state.log or [], other.log or []
    if None in (state.to_act, other.to_act) or log != longer[: len(log)]:
        return False
    if state.to_act == mover != other.to_act:
        return True
    return len(log) < len(longer) and _step(state) != _step(other)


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
                what = f"{action.by} cannot {phrase(action, state.rules)} ({refused.reason})"
                return refused.rule, f"{when} the change, {what}"
    if own.to_act != base.to_act:
        return "", f"with the change, {_next(own)}; without it, {_next(base)}"
    for state, other, when in ((own, base, "with"), (base, own, "without")):
        if found := _open_only(when, state, other):
            return found
    return "", f"{own.to_act} has other choices"


def _open_only(
    when: str, state: State, other: State, mover: str | None = None
) -> tuple[str, str] | None:
    """A move that the one game offers and the other refuses."""
    for action in legal_actions(state):
        if not isinstance(action, Pass) and (refused := refusal(other, action)):
            move = "go on to " * (action.by == mover) + phrase(action, state.rules)
            rule = "" if refused.rule == "turn" else refused.rule
            return rule, f"only {when} the change may {action.by} {move}"
    return None


def _in_what_is_chosen(state: State, move: Action | None, other: Action | None) -> str:
    ours, theirs = (phrase(each, state.rules) if each else "stop" for each in (move, other))
    return f"with the change in view, {state.to_act} chooses to {ours} rather than {theirs}"


def _step(state: State) -> str | None:
    return None if state.to_act is None else current_step(state).name.replace("_", " ")


def _next(state: State) -> str:
    step = _step(state)
    return "the game is over" if step is None else f"{state.to_act} is next to act ({step})"
