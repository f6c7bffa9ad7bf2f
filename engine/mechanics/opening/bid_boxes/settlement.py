"""The end of a stock round: the best bids win, and minors with none cost the bank trains."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, lots, privates, trains
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.sales import is_first_stock_round
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.opening.bid_boxes.bids import BidOnLot, leading
from rules18xx.engine.mechanics.opening.bid_boxes.stacks import RULE, Stacks


@frozen
class SettleBids(Step):
    """A minor starts at its lowest price, and keeps only what its certificate is worth.

    From `priced_by_bid` it takes the highest price that the bid covers, and from `keeps_bid` the
    whole bid. `unsold` is a value of `unsold_minor`. With `defers_discards`, trains over a new
    limit wait for the step `discard`.
    """

    name = "settle_bids"
    stacks: Stacks
    priced_by_bid: Moment | None
    keeps_bid: Moment | None
    unsold: str | None
    idle_start_ends: bool
    defers_discards: bool

    def begin(self, state: State) -> None:
        best, shown = leading(state), lots.on_show(state)
        if self.idle_start_ends and not best and is_first_stock_round(state):
            state.rules.end.stop(state, "no_bids", RULE, "nobody bid in the first stock round")
            return
        won = [best[lot] for lot in shown if lot in best]
        minors = [lot for lot in shown if lots.is_minor(state, lot)]
        for bid in won:
            if private := state.privates.get(bid.lot):
                privates.award(state, private, bid.by, bid.price, RULE, "it is the best bid")
        for bid in sorted((b for b in won if b.lot in minors), key=lambda bid: -bid.price):
            self._start(state, bid)
        if self.unsold and (idle := [lot for lot in minors if lot not in best]):
            self._export(state, idle, idle[0] == minors[0])
        self.stacks.fill(state)

    def _start(self, state: State, bid: BidOnLot) -> None:
        minor, money = state.corporations[bid.lot], state.rules.money
        spaces, units = par_spaces(state, minor), minor.kind.price_multiple
        price = min(spaces)
        if self.priced_by_bid is None or self.priced_by_bid.reached(state):
            price = max((each for each in spaces if each * units <= bid.price), default=price)
        keeps_bid = self.keeps_bid is None or self.keeps_bid.reached(state)
        capital = bid.price if keeps_bid else price * units
        terms = f"at {money(price)} with {money(capital)}, for a bid of {money(bid.price)}"
        state.say(RULE, f"{bid.by} starts {minor.id} {terms}")
        state.pay(state.players[bid.by], state.bank, bid.price)
        companies.start(state, bid.by, minor, spaces[price])
        state.pay(state.bank, minor, capital + minor.charter.cash - minor.cash)

    def _export(self, state: State, idle: list[str], first_box: bool) -> None:
        starting = next(iter(state.depot))
        for lot in idle:
            if trains.next_train(state) == starting:
                _remove(state, starting, f"nobody bid on {lot}")
        for lot in idle if self.unsold == "leaves" else idle[:first_box]:
            companies.close(state, state.corporations[lot], RULE)
        if first_box and (train := trains.next_train(state)):
            _remove(state, train, "nobody bid on the first box")
            trains.announce(state, train)
        if self.defers_discards:
            others = (s for s in state.interrupts if not isinstance(s, trains.DiscardTrains))
            state.interrupts = tuple(others)


def _remove(state: State, train: str, why: str) -> None:
    trains.draw(state, train)
    state.scrapped += (train,)
    state.say(RULE, f"One {train}-train is removed: {why}")
