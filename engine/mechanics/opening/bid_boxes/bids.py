"""Bids that stand on the lots until the stock round ends."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lots, shares
from rules18xx.engine.game.actions import Action, Bid, BuyPrivate, BuyShare, Par, SellShares
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.flow import current_step
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to, other_objections
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.shares import PLEDGED, TRADES, Pledge
from rules18xx.engine.game.state import Account, Note, State
from rules18xx.engine.mechanics.opening.bid_boxes.stacks import RULE


@frozen
class BidOnLot(Action):
    """Bids on the private or minor in a bid box. Nothing is paid until the round ends."""

    name = "bid_on_lot"
    lot: str
    price: int


BIDS = Note[tuple[BidOnLot, ...]]("round", "box_bids", ())
PLACED = Note("turn", "box_bids_placed", 0)


def leading(state: State) -> dict[str, BidOnLot]:
    """The best bid on each lot that has one."""
    return {bid.lot: bid for bid in BIDS.get(state)}


def _has_bought(state: State) -> bool:
    return any(not isinstance(trade, SellShares) for trade in TRADES.get(state))


@frozen
class Bidding(Move[BidOnLot]):
    """Up to `per_turn` bids take the place of a purchase. `markers` is None without a limit.

    A minor's first bid is at least `least`, as is a concession's; a private's is its face value.
    """

    handles = (BidOnLot,)
    steps = ("trade_shares",)
    per_turn: int
    markers: int | None
    least: int
    step: int
    concessions: frozenset[str]

    def lowest(self, state: State, lot: str) -> int:
        if best := leading(state).get(lot):
            return best.price + self.step
        is_private = lot in state.privates and lot not in self.concessions
        opening = state.privates[lot].card.cost if is_private else self.least
        return -(-opening // self.step) * self.step

    def candidates(self, state: State) -> Iterator[BidOnLot]:
        """The least bid, and for a minor each bid that could start it at a higher price."""
        for lot in () if _has_bought(state) else lots.on_show(state):
            prices = [self.lowest(state, lot)]
            if lots.is_minor(state, lot):
                minor = state.corporations[lot]
                worths = sorted(p * minor.kind.price_multiple for p in par_spaces(state, minor))
                prices += [worth for worth in worths if worth > prices[0]]
            yield from (BidOnLot(state.cursor.actor, lot, price) for price in prices)

    def objections(self, state: State, action: BidOnLot) -> Iterator[RuleError]:
        by, lot, money = action.by, action.lot, state.rules.money
        if lot not in lots.on_show(state):
            raise RuleError(RULE, f"{lot} is not in a bid box")
        if _has_bought(state):
            yield RuleError("buys_per_turn", f"{by} has made this turn's purchase")
        if action.price < (least := self.lowest(state, lot)) or action.price % self.step:
            reason = f"a bid on {lot} is at least {money(least)}, in steps of {money(self.step)}"
            yield RuleError("bid_step", reason)
        if (best := leading(state).get(lot)) and best.by == by:
            yield RuleError(RULE, f"{by} already has the best bid on {lot}")
        marked = {bid.lot for bid in BIDS.get(state) if bid.by == by} | {lot}
        if self.markers is not None and len(marked) > self.markers:
            yield RuleError(RULE, f"all {self.markers} bid markers of {by} are in use")
        yield from shares.objections_to_spending(state, by, action.price)
        yield from shares.objections_to_certificate(state, by)
        yield from current_step(state).objections_to_pass(state)
        yield from other_objections(state, Bid(by, lot, action.price))

    def perform(self, state: State, action: BidOnLot) -> None:
        state.say(RULE, f"{action.by} bids {state.rules.money(action.price)} on {action.lot}")
        BIDS.set(state, (*BIDS.get(state), action))
        PLACED.set(state, PLACED.get(state) + 1)
        ACTED.set(state, True)
        state.cursor.passed = PLACED.get(state) == self.per_turn

    @objects_to(BuyPrivate, BuyShare, Par)
    def after_a_bid(self, state: State, action: Action) -> Iterator[RuleError]:
        if PLACED.get(state):
            yield RuleError(RULE, f"{action.by} has bid this turn, and may not also buy")

    @PLEDGED.answered
    def pledged(self, state: State, player: Account, usual: Pledge) -> Pledge:
        own = [bid.price for bid in leading(state).values() if bid.by == player.id]
        return Pledge(usual.cash + sum(own), usual.certificates + len(own))

    @GAME_FACTS.answered
    def tell(self, state: State, _: None, facts: Facts) -> Facts:
        best = leading(state).items()
        return facts | {"bids": {lot: {"player": b.by, "price": b.price} for lot, b in best}}
