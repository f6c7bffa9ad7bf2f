"""Plays a game to its end with a bot in every seat."""

from __future__ import annotations

from collections.abc import Iterator, Sequence

from rules18xx.engine.bots import strong
from rules18xx.engine.bots.offers import Offers
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.bots.quick import choose as choose
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.play import apply
from rules18xx.engine.game.state import State

QUICK, STRONG = KINDS = ("quick", "strong")


def moves(state: State, seed: int, bots: Sequence[str] = ()) -> Iterator[Action]:
    """Plays on from any moment, yielding each action just after it is played.

    `bots` gives one of `KINDS` for each of `state.players`, in order. Left empty, all are quick.
    """
    seats = zip(state.players, bots, strict=bool(bots))
    view = Outlook(state, seed, steady={player for player, kind in seats if kind == STRONG})
    while state.to_act is not None and (actions := Offers(state)):
        action = (strong.choose if view.decider() in view.steady else choose)(view, actions)
        apply(state, action)
        view.witness(action)
        yield action
