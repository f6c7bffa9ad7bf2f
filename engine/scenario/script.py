"""Plays the `when` of a scenario."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import ACTIONS, Action, Dividend, Pass, RunRoutes, from_data
from rules18xx.engine.game.play import apply, legal_actions, may_pass
from rules18xx.engine.game.runs import LAST_RUN, REVENUE
from rules18xx.engine.game.state import State
from rules18xx.engine.scenario.faults import Data, ScenarioError, named

_MOST_SKIPPED = 1000
# What stays the same until the next turn, round or cycle.
_SPANS: dict[str, Callable[[State], object]] = {
    "next_turn": lambda state: (state.cursor.label, state.cursor.actor),
    "next_round": lambda state: (state.cycle, state.cursor.slot, state.cursor.repeat),
    "next_cycle": lambda state: state.cycle,
    "end": lambda state: None,
}


@dataclass(slots=True)
class Played:
    """Play stops at a `refusal`, of the move numbered `refused_at` from 0."""

    state: State
    revenue: int | None = None
    refusal: RuleError | None = None
    refused_at: int | None = None


def play(state: State, moves: Sequence[Data]) -> Played:
    """Leaves `state` as it is."""
    played = Played(state.copy())
    for index, move in enumerate(moves):
        try:
            if "skip_to" in move:
                _skip(played, move["skip_to"], index)
            else:
                _act(played, _action(played.state, move, index))
        except RuleError as refusal:
            played.refusal, played.refused_at = refusal, index
            break
    return played


def _action(state: State, move: Data, index: int) -> Action:
    data, at = dict(move), ("when", index)
    kind = named(ACTIONS, data["action"], "action", *at, "action")
    actors: list[str] = [key for key in ("player", "by") if key in data]
    if "corporation" in data and "corporation" not in (field.name for field in fields(kind)):
        actors.append("corporation")
    if len(actors) > 1:
        raise ScenarioError(at, f'"{actors[0]}" and "{actors[1]}" both say who acts')
    for key in actors:
        everyone = {name: name for name in (*state.players, *state.rules.corporations)}
        data["by"] = named(everyone, data.pop(key), "player or corporation", *at, key)
    data.setdefault("by", state.to_act or state.priority)
    for key in data.keys() & {"corporation", "partner"}:
        named(state.rules.corporations, data[key], "corporation", *at, key)
    if "from" in data:
        data["source"] = data.pop("from")
    if data["action"] == "buy_train" and "train" in data:
        card = named(state.rules.trains, data["train"], "train", *at, "train")
        data.setdefault("price", card.cost(data.get("trade_in")))
    try:
        return from_data(data)
    except RuleError as error:
        raise ScenarioError(at, error.reason) from None


def _act(played: Played, action: Action) -> None:
    if refusal := _refusal(played.state, action):
        played.state = _after_passing(played.state, action, refusal)
    if isinstance(action, RunRoutes):
        played.revenue = REVENUE.get(played.state) or LAST_RUN.get(played.state)


def _after_passing(state: State, action: Action, first: RuleError) -> State:
    """A copy that applies the action after passing the optional steps before its own, or raises."""
    trial, turn = state.copy(), _SPANS["next_turn"]
    refusal: RuleError | None = first
    while refusal is not None:
        if refusal.rule != "turn":
            raise refusal
        if trial.to_act != action.by or not may_pass(trial):
            raise first
        apply(trial, Pass(action.by))
        if trial.end or turn(trial) != turn(state):
            raise first
        refusal = _refusal(trial, action)
    return trial


def _refusal(state: State, action: Action) -> RuleError | None:
    try:
        apply(state, action)
    except RuleError as refusal:
        return refusal
    return None


def _skip(played: Played, span: str, index: int) -> None:
    """Everybody passes, but that trains run their best routes and pay out."""
    start = _SPANS[span](played.state)
    for _ in range(_MOST_SKIPPED):
        state = played.state
        if state.to_act is None or _SPANS[span](state) != start:
            return
        action: Action = Pass(state.to_act)
        if not may_pass(state):
            routine = (RunRoutes(state.to_act), Dividend(state.to_act, "payout"))
            action = next((each for each in routine if each in legal_actions(state)), action)
        _act(played, action)
    message = f"play does not get there in {_MOST_SKIPPED} passes"
    raise ScenarioError(("when", index, "skip_to"), message)
