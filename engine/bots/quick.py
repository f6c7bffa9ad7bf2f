"""The quick bot, which follows its habits."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots.habits import habits_for
from rules18xx.engine.bots.offers import Offers, only
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import Action, Bankrupt, Pass


def choose(view: Outlook, actions: Sequence[Action]) -> Action:
    """One of the actions. Where no habit picks one: a pass, else the first, bankruptcy last."""
    kinds = actions.kinds if isinstance(actions, Offers) else frozenset(map(type, actions))
    for habit in habits_for(kinds):
        if (action := habit(view, actions)) is not None:
            return action
    if passes := only(Pass, actions):
        return passes[0]
    return min(actions, key=lambda each: isinstance(each, Bankrupt))
