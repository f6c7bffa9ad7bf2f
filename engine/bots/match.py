"""Plays a game to its end with a bot in every seat."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence

from rules18xx.engine.bots import bidding, building, investing, merging, treasury
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import Action, Bankrupt, Pass
from rules18xx.engine.game.play import apply, legal_actions
from rules18xx.engine.game.state import State

Habit = Callable[[Outlook, Sequence[Action]], Action | None]

# Each looks for its own kinds of action among the legal ones; the first to pick one decides.
HABITS: tuple[Habit, ...] = (
    bidding.bid_on_private,
    bidding.launch,
    bidding.take_charter,
    merging.propose,
    merging.vote,
    investing.exchange_private,
    investing.trade_shares,
    building.place_marker,
    building.place_headquarters,
    building.lay_track,
    building.place_station,
    treasury.pay_or_withhold,
    treasury.issue_or_redeem,
    treasury.discard_train,
    treasury.buy_train,
    treasury.buy_private,
)


def choose(view: Outlook, actions: Sequence[Action]) -> Action:
    """One of the actions. Where no habit picks one: a pass, else the first, bankruptcy last."""
    if len(actions) > 1:
        for habit in HABITS:
            if (action := habit(view, actions)) is not None:
                return action
    return min(actions, key=lambda each: (not isinstance(each, Pass), isinstance(each, Bankrupt)))


def moves(state: State, seed: int) -> Iterator[Action]:
    """Plays on from any moment, yielding each action just after it is played."""
    view = Outlook(state, seed)
    while actions := legal_actions(state):
        action = choose(view, actions)
        apply(state, action)
        yield action
