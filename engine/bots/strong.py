"""The strong bot, which tries its choices out on a copy of the game."""

from __future__ import annotations

from collections.abc import Sequence

from rules18xx.engine.bots import quick
from rules18xx.engine.bots.outlook import Outlook, only
from rules18xx.engine.game.actions import Action, Dividend
from rules18xx.engine.game.play import apply, legal_actions, result

_DEPTH = 40


def choose(view: Outlook, actions: Sequence[Action]) -> Action:
    """The dividend that leaves it furthest ahead some actions later; otherwise its habit."""
    usual = quick.choose(view, actions)
    return max([usual, *only(Dividend, actions)], key=lambda action: _lead(view, action))


def _lead(view: Outlook, action: Action) -> int:
    if not isinstance(action, Dividend):
        return 0
    player, trial = view.decider(), view.state.copy()
    trial.seed, trial.draws, trial.log = 0, {}, None
    ahead = Outlook(trial, 0)
    apply(trial, action)
    for _ in range(_DEPTH):
        if actions := legal_actions(trial):
            apply(trial, quick.choose(ahead, actions))
    worths = result(trial)
    return worths.pop(player) - max(worths.values(), default=0)
