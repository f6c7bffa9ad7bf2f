"""The quick bot, which follows its habits."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import all_habits
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import Action, Bankrupt, Pass


def choose(view: Outlook, actions: Sequence[Action]) -> Action:
    """One of the actions. Where no habit picks one: a pass, else the first, bankruptcy last."""
    if len(actions) > 1:
        for habit in all_habits():
            if (action := habit.choose(view, actions)) is not None:
                return action
    return min(actions, key=lambda each: (not isinstance(each, Pass), isinstance(each, Bankrupt)))
