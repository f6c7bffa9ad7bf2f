"""What is sold in an auction of lots, and the bids on it."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, privates
from rules18xx.engine.game.actions import Action, Bid
from rules18xx.engine.game.state import Note, State

RULE = "opening_auction"


@frozen
class BidOnMinor(Action):
    """Bids on a minor in the opening auction, or accepts its fallen price."""

    name = "bid_on_minor"
    corporation: str
    price: int


@frozen
class PutUp(Action):
    """Chooses a private or a minor for auction, without bidding on it."""

    name = "put_up"
    private: str | None = None
    corporation: str | None = None


_SUBSIDISED = Note("round", "subsidised", 0)


def lot_of(action: Action) -> str:
    """The private or minor that an action names."""
    return getattr(action, "private", None) or getattr(action, "corporation", None) or ""


@frozen
class Lots:
    """What is sold, and on what terms. `least_bid` is None where each has its own price."""

    minors: bool
    least_bid: int | None
    step: int
    multiples: bool
    subsidy: int

    def unsold(self, state: State) -> list[str]:
        if self.minors:
            return [c.id for c in state.corporations.values() if not (c.started or c.kind.priced)]
        return [private.id for private in state.privates.values() if private.owner is None]

    def face(self, state: State, lot: str) -> int:
        return state.privates[lot].card.cost if self.least_bid is None else self.least_bid

    def least(self, state: State, lot: str) -> int:
        least = max(0, self.face(state, lot) - self.subsidy + _SUBSIDISED.get(state))
        return least + -least % self.step if self.multiples else least

    def bid(self, player: str, lot: str, price: int) -> Bid | BidOnMinor:
        return (BidOnMinor if self.minors else Bid)(player, lot, price)

    def objections(self, state: State, bid: Action, least: int) -> Iterator[RuleError]:
        money = state.rules.money
        if not isinstance(bid, Bid | BidOnMinor) or isinstance(bid, Bid) == self.minors:
            raise RuleError(
                RULE, f"{bid.by} is to bid on a {'minor' if self.minors else 'private'}"
            )
        if bid.price < least:
            yield RuleError(RULE, f"the least bid on {lot_of(bid)} is {money(least)}")
        if self.multiples and bid.price != least and bid.price % self.step:
            yield RuleError(RULE, f"bids are multiples of {money(self.step)}")
        yield from state.objections_to_cost(state.players[bid.by], bid.price)

    def award(self, state: State, lot: str, player: str, price: int, why: str) -> None:
        short = min(self.face(state, lot) - price, self.subsidy - _SUBSIDISED.get(state))
        _SUBSIDISED.set(state, _SUBSIDISED.get(state) + max(0, short))
        if not self.minors:
            privates.award(state, state.privates[lot], player, price, RULE, why)
            return
        state.say(RULE, f"{player} takes {lot} for {state.rules.money(price)}: {why}")
        state.pay(state.players[player], state.bank, price)
        companies.start(state, player, state.corporations[lot], None)

    def remove(self, state: State, lot: str, why: str) -> None:
        if self.minors:
            companies.close(state, state.corporations[lot], RULE)
        else:
            privates.close(state, state.privates[lot], RULE, why)


@frozen
class Lot:
    """One lot, as `bidding` needs it."""

    rule = RULE
    lots: Lots
    name: str

    @property
    def step(self) -> int:
        return self.lots.step

    def bids(self, state: State, player: str, least: int) -> Iterator[Action]:
        yield self.lots.bid(player, self.name, least)

    def objections(self, state: State, bid: Action, least: int) -> Iterator[RuleError]:
        if lot_of(bid) != self.name:
            raise RuleError(RULE, f"{self.name} must be sold first")
        return self.lots.objections(state, bid, least)

    def announce(self, state: State, bid: Action) -> int:
        assert isinstance(bid, Bid | BidOnMinor)
        state.say(RULE, f"{bid.by} bids {state.rules.money(bid.price)} on {self.name}")
        return bid.price
