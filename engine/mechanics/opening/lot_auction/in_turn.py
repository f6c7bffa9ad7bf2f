"""Selling the lots one at a time."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import bidding
from rules18xx.engine.game.actions import Action, Bid, Pass
from rules18xx.engine.game.bidding import BIDDING
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.rounds import PASSES, Step
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.mechanics.opening.lot_auction.lots import (
    RULE,
    BidOnMinor,
    Lot,
    Lots,
    PutUp,
    lot_of,
)


class Sale(NamedTuple):
    """The lot that is up. Until there is a bid, it is offered at `price` to each of `asked`."""

    lot: str
    opener: str
    price: int
    asked: tuple[str, ...] = ()
    fallen: bool = False


SALE = Note[Sale | None]("round", "sale", None)
ROWS = Note[tuple[tuple[str, ...], ...]]("round", "rows", ())


@frozen
class LotAuction(Step):
    """Lots are sold one at a time; each player raises or drops out, until one is left.

    The priority marker tracks who opens the next. `order` and `opener` are as in a ruleset.
    """

    name = "lot_auction"
    handles = (Bid, BidOnMinor, PutUp)
    lots: Lots
    order: str
    opener: str
    after_winner: bool
    price_drop: int
    tip: tuple[str, ...]

    def begin(self, state: State) -> None:
        if self.order == "tiers":
            deck = state.shuffled("tiers", self.lots.unsold(state))
            deck.sort(key=lambda lot: lot not in self.tip)
            rows, size = [], count(1)
            while deck:
                rows.append(tuple(deck[: next(size)]))
                del deck[: len(rows[-1])]
            ROWS.set(state, tuple(rows))
        self._go_on(state)

    def on_offer(self, state: State) -> dict[str, int]:
        """The lots that may be bid on now, each with the least bid."""
        if sale := SALE.get(state):
            return {
                sale.lot: sale.price if sale.asked else BIDDING.get(state).price + self.lots.step
            }
        unsold = self.lots.unsold(state)
        if self.order == "tiers":
            rows = ([lot for lot in row if lot in unsold] for row in reversed(ROWS.get(state)))
            unsold = next(filter(None, rows), [])
        return {lot: self.lots.least(state, lot) for lot in unsold}

    def waiting(self, state: State) -> str | None:
        if sale := SALE.get(state):
            return (sale.asked or BIDDING.get(state).players)[0]
        return state.priority if self.lots.unsold(state) else None

    def actions(self, state: State) -> Iterator[Action]:
        player, field = state.to_act or "", "corporation" if self.lots.minors else "private"
        for lot, least in self.on_offer(state).items():
            yield from bidding.legal_bids(state, Lot(self.lots, lot), player, least)
            if self.opener == "must_choose" and not SALE.get(state):
                yield PutUp(player, **{field: lot})

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if not SALE.get(state) and self.opener != "may_pass" and any(self.actions(state)):
            yield RuleError(RULE, f"{state.to_act} must choose a lot")

    def apply(self, state: State, action: Action) -> None:
        name, offers, sale = lot_of(action), self.on_offer(state), SALE.get(state)
        if name not in offers:
            raise RuleError(RULE, f"only these may be bid on now: {', '.join(offers)}")
        if isinstance(action, PutUp):
            if action not in self.actions(state):
                raise RuleError(RULE, f"{action.by} cannot put {name} up without a bid")
            state.say(RULE, f"{action.by} puts {name} up for auction")
            self._offer(
                state, Sale(name, action.by, offers[name]), state.seats_after(action.by)[:-1]
            )
        else:
            lot = Lot(self.lots, name)
            state.enforce(lot.objections(state, action, offers[name]))
            rivals = state.seats_after(action.by)[:-1]
            if sale and sale.fallen:
                rivals = []
            elif sale and not sale.asked:
                rivals = list(BIDDING.get(state).players[1:])
            SALE.set(state, Sale(name, sale.opener if sale else action.by, offers[name]))
            bidding.lead(state, lot, action, rivals)
        PASSES.set(state, 0)
        self._go_on(state)

    def decline(self, state: State, action: Pass) -> None:
        sale = SALE.get(state)
        if sale and not sale.asked:
            bidding.Auction(Lot(self.lots, sale.lot)).decline(state, action)
        else:
            state.say(RULE, f"{action.by} passes")
            if sale:
                self._offer(state, sale, list(sale.asked[1:]))
            else:
                self._pass_turn(state)
        self._go_on(state)

    def _pass_turn(self, state: State) -> None:
        state.priority = state.seats_after(state.priority)[0]
        PASSES.set(state, PASSES.get(state) + 1)
        if PASSES.get(state) == len(state.seats):
            for lot in self.lots.unsold(state):
                self.lots.remove(state, lot, "everybody passed")

    def _offer(self, state: State, sale: Sale, players: list[str]) -> None:
        """Asks those of the players who can pay. With nobody to ask, the price falls."""
        while not (asked := tuple(p for p in players if state.players[p].cash >= sale.price)):
            if not self.price_drop:
                SALE.set(state, None)
                self.lots.remove(state, sale.lot, "nobody bid")
                state.priority = state.seats_after(sale.opener)[0]
                return
            sale = sale._replace(price=max(0, sale.price - self.price_drop), fallen=True)
            if not sale.price:
                self._sell(state, sale, sale.opener, 0, "nobody would pay for it")
                return
            state.say(RULE, f"{sale.lot} now costs {state.rules.money(sale.price)}")
            players = state.seats_from(sale.opener)
        SALE.set(state, sale._replace(asked=asked))

    def _go_on(self, state: State) -> None:
        """Sells a lot that has one bidder left, and puts up the next where no player chooses it."""
        sale, contest = SALE.get(state), BIDDING.get(state)
        if sale and not sale.asked and len(contest.players) == 1:
            self._sell(state, sale, contest.leader, contest.price, "no other bid stands")
        while self.order == "in_order" and not SALE.get(state) and self.lots.unsold(state):
            lot = self.lots.unsold(state)[0]
            sale = Sale(lot, state.priority, self.lots.least(state, lot))
            self._offer(state, sale, state.seats_from(state.priority))

    def _sell(self, state: State, sale: Sale, winner: str, price: int, why: str) -> None:
        SALE.set(state, None)
        state.priority = state.seats_after(winner if self.after_winner else sale.opener)[0]
        self.lots.award(state, sale.lot, winner, price, why)
        unsold = self.lots.unsold(state)
        for row in ROWS.get(state):
            for at, lot in enumerate(row):
                beside = row[max(0, at - 1) : at] + row[at + 1 : at + 2]
                if lot in unsold and sale.lot in beside and set(beside).isdisjoint(unsold):
                    self.lots.remove(state, lot, "it has no neighbour left")

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        return facts | {"lots": self.on_offer(state)}
