"""Two companies of one size merge into one of the next size. The company on turn survives."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, growth, holdings, market
from rules18xx.engine.game.actions import IPO
from rules18xx.engine.game.growth import GROWN, Merge, MergeOrConvert, RemoveStations, ShareOffer
from rules18xx.engine.game.lending import OfferLoans
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.trains import DiscardTrains

RULE = "mergers"
_NEXT_SIZE = {2: 5, 5: 10}


def _is_whole(company: Corporation) -> bool:
    """Whether its president's certificate is all of it."""
    return company.kind.shares == company.kind.president_shares


def merged_space(state: State, one: Corporation, other: Corporation) -> market.Space:
    """The sum of the prices for companies that are held whole, and otherwise their mean."""
    return market.at_most(state, (one.price + other.price) // (1 if _is_whole(one) else 2))


@frozen
class MergingEquals(Move[Merge]):
    """Another president's consent is taken as given. With `one_owner`, there may be no other."""

    handles = (Merge,)
    steps = (MergeOrConvert.name,)
    start: Moment | None
    until: Moment | None
    one_owner: bool
    offers_shares: bool
    may_sell: bool
    may_borrow: bool

    def candidates(self, state: State) -> Iterator[Merge]:
        for other in state.corporations.values():
            if other.floated:
                yield Merge(state.cursor.actor, other.id)

    def objections(self, state: State, action: Merge) -> Iterator[RuleError]:
        survivor, target = state.operating, state.corporation(action.corporation)
        if (self.start and not self.start.reached(state)) or (
            self.until and self.until.reached(state)
        ):
            yield RuleError(RULE, f"companies do not merge in phase {state.phase.id}")
        size = survivor.kind.shares
        if target is survivor or size not in _NEXT_SIZE or target.kind.shares != size:
            yield RuleError(RULE, "only two companies of 2 shares, or two of 5, may merge")
        for each in (survivor, target):
            if not (each.floated and each.president) or market.is_failing(each):
                yield RuleError(RULE, f"{each.id} is not a going concern, and cannot merge")
            if each.id in GROWN.get(state):
                yield RuleError(RULE, f"{each.id} has already grown in this round")
        if survivor.president != target.president:
            if self.one_owner:
                yield RuleError(RULE, "only companies with one president may merge")
            if _is_whole(survivor):
                price = merged_space(state, survivor, target).price
                yield from state.objections_to_cost(state.president(survivor), price)
        most = max(survivor.held.get(p, 0) + target.held.get(p, 0) for p in state.players)
        if most < survivor.kind.president_shares:
            yield RuleError(RULE, "nobody would hold enough to be president")

    def perform(self, state: State, action: Merge) -> None:
        survivor, target = state.operating, state.corporations[action.corporation]
        name, space = survivor.id, merged_space(state, survivor, target)
        exchange = _buy_out if _is_whole(survivor) else companies.share_for_share
        state.cursor.passed = True
        GROWN.set(state, GROWN.get(state) | {name})
        state.say(RULE, f"{name} merges with {target.id}, at {state.rules.money(space.price)}")
        if space != survivor.space:
            market.place(state, survivor, space)
        growth.resize(state, survivor, _NEXT_SIZE[survivor.kind.shares])
        growth.join_stations(state, survivor, target)
        companies.absorb(state, survivor, [target], exchange)
        companies.reopen(state, target.id)
        holdings.settle_presidency(state, survivor)
        state.interrupt(RemoveStations(name, growth.MOST_STATIONS.ask(state, survivor, None), RULE))
        state.interrupt(DiscardTrains(state.rules.discards_to_pool))
        if self.offers_shares:
            players = tuple(state.seats_from(state.president(survivor).id))
            state.interrupt(ShareOffer(name, players, may_sell=self.may_sell))
        if self.may_borrow:
            state.interrupt(OfferLoans(name))


def _buy_out(state: State, survivor: Corporation, old: Corporation) -> None:
    """Another president gets one share, for which the survivor's president pays the company."""
    if old.president and old.president != survivor.president:
        payer, price = state.president(survivor), state.rules.money(survivor.price)
        state.say(RULE, f"{old.president} gets a share, for which {payer.id} pays {price}")
        state.pay(payer, survivor, survivor.price)
        holdings.transfer(state, survivor, IPO, old.president, 1, settle=False)
