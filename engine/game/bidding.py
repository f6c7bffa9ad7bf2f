"""An auction of any lot: in turn, each player raises or drops out for good, until one is left."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import NamedTuple, Protocol

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Note, State, allowed


class Bidding(NamedTuple):
    """Who is still in, from the next to speak to the leader, and the leader's bid."""

    players: tuple[str, ...]
    price: int

    @property
    def leader(self) -> str:
        return self.players[-1]


BIDDING = Note("turn", "bidding", Bidding((), 0))


class Lot(Protocol):
    """What is for sale, and on what terms. `rule` is the key that its log lines cite."""

    @property
    def rule(self) -> str: ...

    @property
    def step(self) -> int:
        """The least raise."""

    def bids(self, state: State, player: str, least: int) -> Iterable[Action]:
        """The bids worth listing, none below `least`."""

    def objections(self, state: State, bid: Action, least: int) -> Iterable[RuleError]: ...

    def announce(self, state: State, bid: Action) -> int:
        """Logs a bid, and gives its amount."""


def legal_bids(state: State, lot: Lot, player: str, least: int) -> Iterator[Action]:
    bids = lot.bids(state, player, least)
    return (bid for bid in bids if allowed(lot.objections(state, bid, least)))


def lead(state: State, lot: Lot, bid: Action, rivals: Iterable[str]) -> None:
    """Records a bid that has been checked. Rivals who could not raise it are out."""
    price = lot.announce(state, bid)
    able = (rival for rival in rivals if any(legal_bids(state, lot, rival, price + lot.step)))
    BIDDING.set(state, Bidding((*able, bid.by), price))


@frozen
class Auction(Step):
    """Follows the opening bid. A subclass gives the step's `name` and the action it `handles`."""

    lot: Lot

    def waiting(self, state: State) -> str | None:
        players = BIDDING.get(state).players
        return players[0] if len(players) > 1 else None

    def actions(self, state: State) -> Iterator[Action]:
        players, price = BIDDING.get(state)
        return legal_bids(state, self.lot, players[0], price + self.lot.step)

    def apply(self, state: State, action: Action) -> None:
        players, price = BIDDING.get(state)
        state.enforce(self.lot.objections(state, action, price + self.lot.step))
        lead(state, self.lot, action, players[1:])

    def decline(self, state: State, action: Pass) -> None:
        players, price = BIDDING.get(state)
        state.say(self.lot.rule, f"{action.by} drops out")
        BIDDING.set(state, Bidding(players[1:], price))
