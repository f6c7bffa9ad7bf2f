"""Plays a game to its end with a bot in every seat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rules18xx.engine.bots import strong
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.bots.quick import choose as choose
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.play import apply, legal_actions
from rules18xx.engine.game.state import State

QUICK, STRONG = KINDS = ("quick", "strong")


def moves(state: State, seed: int, bots: Sequence[str] = ()) -> Iterator[Action]:
    """Plays on from any moment, yielding each action just after it is played.

    `bots` gives one of `KINDS` for each of `state.players`, in order. Left empty, all are quick.
    """
    view = Outlook(state, seed)
    seats = zip(state.players, bots, strict=bool(bots))
    searchers = {player for player, kind in seats if kind == STRONG}
    while actions := legal_actions(state):
        action = (strong.choose if view.decider() in searchers else choose)(view, actions)
        apply(state, action)
        yield action
