"""Handing out the privates by the waterfall auction."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates
from rules18xx.engine.game.actions import Action, Bid, Pass
from rules18xx.engine.game.facts import GAME_FACTS, Facts
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rounds import PASSES, Step
from rules18xx.engine.game.state import Note, Private, State, allowed

BIDS = Note[tuple[Bid, ...]]("round", "bids", ())
DISCOUNT = Note("round", "discount", 0)


def _unsold(state: State) -> list[Private]:
    return [private for private in state.privates.values() if private.owner is None]


def _bids(state: State, private: str) -> list[Bid]:
    """The standing bids on a private, lowest first."""
    return [bid for bid in BIDS.get(state) if bid.private == private]


def _withdraw(state: State, player: str, private: str) -> None:
    BIDS.set(state, tuple(b for b in BIDS.get(state) if (b.by, b.private) != (player, private)))


def _next_turn(state: State) -> None:
    state.priority = state.seats_after(state.priority)[0]


@frozen
class WaterfallAuction(Step):
    """Buy the first private or bid on a later one; bids are settled as each comes to the front.

    The priority marker tracks whose turn it is. `margin` is None where advance bids are barred.
    When all pass over a private in the slice `lapses`, it gets cheaper by `discount`, or else is
    `removed`, `free` or a `forced_purchase`. Over any other, the privates pay.
    """

    name = "waterfall_auction"
    handles = (Bid,)
    margin: int | None
    step: int
    multiples: bool
    all_bids_commit: bool
    discount: int
    lapses: tuple[int | None, int | None]
    unsold: str

    @GAME_FACTS.answered
    def facts(self, state: State, _: None, facts: Facts) -> Facts:
        best = {bid.private: {"player": bid.by, "price": bid.price} for bid in BIDS.get(state)}
        return facts | {"bids": best} if best else facts

    def waiting(self, state: State) -> str | None:
        unsold = _unsold(state)
        if not unsold:
            return None
        contest = _bids(state, unsold[0].id)
        return contest[0].by if contest else state.priority

    def actions(self, state: State) -> Iterator[Action]:
        for private in _unsold(state):
            bid = Bid(state.to_act or "", private.id, self._least(state, private))
            if allowed(self._objections(state, bid)):
                yield bid

    def _least(self, state: State, private: Private) -> int:
        if bids := _bids(state, private.id):
            return bids[-1].price + self.step
        if private is _unsold(state)[0]:
            return private.card.cost - DISCOUNT.get(state)
        return private.card.cost + (self.margin or 0)

    def _objections(self, state: State, bid: Bid) -> Iterator[RuleError]:
        private, first, money = state.private(bid.private), _unsold(state)[0], state.rules.money
        least, contested = self._least(state, private), bool(_bids(state, first.id))
        if private.owner is not None:
            yield RuleError("privates", f"{private.id} is already sold")
        if private is not first and (contested or self.margin is None):
            yield RuleError("advance_bids", f"{first.id} must be sold first")
        if private is first and not contested and bid.price != least:
            yield RuleError("privates", f"{private.id} costs {money(least)}")
        if bid.price < least:
            yield RuleError("advance_bids", f"the least bid on {private.id} is {money(least)}")
        if self.multiples and (bid.price - least) % self.step:
            yield RuleError("advance_bids", f"bids go up in multiples of {money(self.step)}")
        player = state.players[bid.by]
        yield from state.objections_to_cost(player, bid.price)
        free = player.cash - self._committed(state, bid)
        if bid.price > free:
            yield RuleError("bids_commit_cash", f"other bids leave {bid.by} only {money(free)}")

    def _committed(self, state: State, new: Bid) -> int:
        return sum(
            bid.price
            for bid in BIDS.get(state)
            if bid.by == new.by
            and bid.private != new.private
            and (self.all_bids_commit or bid is _bids(state, bid.private)[-1])
        )

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Bid)
        state.enforce(self._objections(state, action))
        first = _unsold(state)[0]
        contested = bool(_bids(state, first.id))
        if not contested:
            PASSES.set(state, 0)
            _next_turn(state)
        if action.private == first.id and not contested:
            self._sell(state, action, "it is the cheapest")
            return
        _withdraw(state, action.by, action.private)
        BIDS.set(state, (*BIDS.get(state), action))
        price = state.rules.money(action.price)
        state.say("advance_bids", f"{action.by} bids {price} on {action.private}")

    def decline(self, state: State, action: Pass) -> None:
        first = _unsold(state)[0]
        state.say(self.name, f"{action.by} passes")
        if _bids(state, first.id):
            _withdraw(state, action.by, first.id)
            self._settle_bids(state)
            return
        _next_turn(state)
        PASSES.set(state, (PASSES.get(state) + 1) % len(state.players))
        if PASSES.get(state) == 0:
            self._all_passed(state, first)

    def _all_passed(self, state: State, first: Private) -> None:
        lapses = first.id in privates.in_game(state)[slice(*self.lapses)]
        means = state.players[state.priority].cash
        if lapses and self.discount:
            DISCOUNT.set(state, DISCOUNT.get(state) + self.discount)
            price = max(0, self._least(state, first))
            cost = state.rules.money(price)
            state.say("unsold_private", f"All passed: {first.id} now costs {cost}")
            if price == 0:
                self._force(state, first, 0)
        elif self.unsold == "removed":
            privates.close(state, first, "unsold_private", "nobody would pay for it")
            self._settle_bids(state)
        elif self.unsold == "free":
            self._force(state, first, 0)
        elif self.unsold == "forced_purchase" and lapses and first.card.cost <= means:
            self._force(state, first, first.card.cost)
        else:
            privates.pay_income(state)
            fire(state, Event("auction_stalls"))

    def _force(self, state: State, private: Private, price: int) -> None:
        taker = state.priority
        _next_turn(state)
        why = "everybody passed" if price else "nobody would pay for it"
        self._sell(state, Bid(taker, private.id, price), why)

    def _sell(self, state: State, bid: Bid, why: str) -> None:
        _withdraw(state, bid.by, bid.private)
        DISCOUNT.set(state, 0)
        privates.award(state, state.privates[bid.private], bid.by, bid.price, self.name, why)
        self._settle_bids(state)

    def _settle_bids(self, state: State) -> None:
        unsold = _unsold(state)
        if unsold and len(bids := _bids(state, unsold[0].id)) == 1:
            self._sell(state, bids[0], "no other bid stands")
