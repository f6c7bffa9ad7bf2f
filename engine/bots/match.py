"""Plays a game to its end with a bot in every seat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rules18xx.engine.bots.habits import all_habits
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import Action, Bankrupt, Pass
from rules18xx.engine.game.play import apply, legal_actions
from rules18xx.engine.game.state import State


def choose(view: Outlook, actions: Sequence[Action]) -> Action:
    """One of the actions. Where no habit picks one: a pass, else the first, bankruptcy last."""
    if len(actions) > 1:
        for habit in all_habits():
            if (action := habit.choose(view, actions)) is not None:
                return action
    return min(actions, key=lambda each: (not isinstance(each, Pass), isinstance(each, Bankrupt)))


def moves(state: State, seed: int) -> Iterator[Action]:
    """Plays on from any moment, yielding each action just after it is played."""
    view = Outlook(state, seed)
    while actions := legal_actions(state):
        action = choose(view, actions)
        apply(state, action)
        yield action
