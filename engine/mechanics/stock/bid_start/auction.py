"""A player names a company and bids to start it. The whole winning bid becomes its treasury."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import bidding, companies, flow, shares, stations
from rules18xx.engine.game.actions import Action, BidForCompany, Par, Pass, SellShares
from rules18xx.engine.game.bidding import BIDDING
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to, other_objections
from rules18xx.engine.game.rounds import ACTED, CREDITED
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import Corporation, State, allowed
from rules18xx.engine.mechanics.stock.bid_start.outfit import RULE, Outfit, private_sums


@frozen
class Offering:
    """The terms on which companies of one `kind` are started.

    With `credits_winner`, the auction counts as the winner's action for the priority; with
    `resumes_after_winner`, the next turn is also that of the player after the winner.
    """

    kind: str
    min_bid: int
    max_bid: int | None
    step: int
    until: Moment | None
    bids_at_limit: bool
    credits_winner: bool
    resumes_after_winner: bool
    outfit: Outfit


@frozen
class Presidency:
    """One company as a lot."""

    terms: Offering
    corporation: str

    @property
    def rule(self) -> str:
        return RULE

    @property
    def step(self) -> int:
        return self.terms.step

    def _in_kind(self, state: State, player: str) -> set[int]:
        return private_sums(state, player) if self.terms.outfit.takes_privates else {0}

    def bids(self, state: State, player: str, least: int) -> Iterator[BidForCompany]:
        """The lowest bid, the lowest that reaches each price or uses privates, and the highest."""
        sums, step = self._in_kind(state, player), self.step
        most = state.players[player].cash + max(sums)
        most = min(most, self.terms.max_bid or most)
        prices = par_spaces(state, state.corporations[self.corporation])
        marks = [least, *(2 * price for price in prices), *sums, most - most % step]
        for price in sorted({mark + -mark % step for mark in marks}):
            if least <= price <= most:
                yield BidForCompany(player, self.corporation, price)

    def objections(self, state: State, bid: Action, least: int) -> Iterator[RuleError]:
        assert isinstance(bid, BidForCompany)
        money, terms, player = state.rules.money, self.terms, state.players[bid.by]
        if bid.corporation != self.corporation:
            yield RuleError(RULE, f"the auction is for {self.corporation}")
        if bid.price < least:
            yield RuleError(RULE, f"the bid must be at least {money(least)}")
        if terms.max_bid and bid.price > terms.max_bid:
            yield RuleError(RULE, f"the bid may be at most {money(terms.max_bid)}")
        if bid.price % terms.step:
            yield RuleError(RULE, f"a bid is a multiple of {money(terms.step)}")
        if bid.price > player.cash:
            in_kind = max(part for part in self._in_kind(state, bid.by) if part <= bid.price)
            yield from state.objections_to_cost(player, bid.price - in_kind)
        if not terms.bids_at_limit:
            yield from shares.objections_to_certificate(state, bid.by)
        yield from other_objections(state, bid)

    def announce(self, state: State, bid: Action) -> int:
        assert isinstance(bid, BidForCompany)
        state.say(RULE, f"{bid.by} bids {state.rules.money(bid.price)} for {self.corporation}")
        return bid.price

    def award_if_won(self, state: State) -> None:
        """The last bidder pays, and starts it at the highest price within half the bid."""
        (winner, *rivals), bid = BIDDING.get(state)
        if rivals:
            return
        company, money = state.corporations[self.corporation], state.rules.money
        spaces = par_spaces(state, company)
        price = max((price for price in spaces if 2 * price <= bid), default=min(spaces))
        terms = f"at {money(price)}, paying it {money(bid)}"
        state.say("starting_price", f"{winner} starts {company.id} {terms}")
        if self.terms.resumes_after_winner:
            state.cursor.actor = winner
        elif self.terms.credits_winner:
            CREDITED.set(state, winner)
        state.pay(state.players[winner], company, bid)
        companies.start(state, winner, company, spaces[price])
        self.terms.outfit.begin(state, company)


@frozen
class StartingAuction(bidding.Auction):
    name = "starting_auction"
    handles = (BidForCompany,)
    lot: Presidency

    def apply(self, state: State, action: Action) -> None:
        bidding.Auction.apply(self, state, action)
        self.lot.award_if_won(state)

    def decline(self, state: State, action: Pass) -> None:
        bidding.Auction.decline(self, state, action)
        self.lot.award_if_won(state)


@frozen
class OpeningBid(Move[BidForCompany]):
    """In place of the turn's purchase, a player puts a company up for auction.

    A mechanic keeps a company off the market by objecting to `BidForCompany`.
    """

    handles = (BidForCompany,)
    steps = ("trade_shares",)
    terms: Offering

    def candidates(self, state: State) -> Iterator[BidForCompany]:
        if allowed(self._objections_to_turn(state)):
            for name in state.unstarted(self.terms.kind):
                lot = Presidency(self.terms, name)
                yield from lot.bids(state, state.cursor.actor, self.terms.min_bid)

    def legal(self, state: State) -> Iterator[BidForCompany]:
        """Companies of one kind may choose the same homes, so the map is searched only once."""
        has_home = False
        for bid in self.candidates(state):
            lot = Presidency(self.terms, bid.corporation)
            if allowed(lot.objections(state, bid, self.terms.min_bid)):
                has_home = has_home or _has_home(state, state.corporations[bid.corporation])
                if not has_home:
                    return
                yield bid

    def _objections_to_turn(self, state: State) -> Iterator[RuleError]:
        if self.terms.until and self.terms.until.reached(state):
            yield RuleError(RULE, f"no {self.terms.kind} is started from {self.terms.until}")
        if not all(isinstance(trade, SellShares) for trade in TRADES.get(state)):
            yield RuleError("buys_per_turn", f"{state.cursor.actor} has made this turn's purchase")
        yield from flow.current_step(state).objections_to_pass(state)

    def objections(self, state: State, action: BidForCompany) -> Iterator[RuleError]:
        company = state.corporation(action.corporation)
        yield from self._objections_to_turn(state)
        if company.started or company.kind.name != self.terms.kind:
            raise RuleError(RULE, f"{company.id} is not an unstarted {self.terms.kind}")
        yield from Presidency(self.terms, company.id).objections(state, action, self.terms.min_bid)
        if not _has_home(state, company):
            yield RuleError(RULE, f"no city is free to be the home of {company.id}")

    def perform(self, state: State, action: BidForCompany) -> None:
        lot = Presidency(self.terms, action.corporation)
        ACTED.set(state, True)
        state.cursor.passed = True
        bidding.lead(state, lot, action, state.seats_after(action.by)[:-1])
        stations.place_home(state, state.corporations[action.corporation], "auction")
        state.interrupt(StartingAuction(lot))
        lot.award_if_won(state)

    @objects_to(Par)
    def only_by_auction(self, state: State, par: Par) -> Iterator[RuleError]:
        if state.corporation(par.corporation).kind.name == self.terms.kind:
            yield RuleError(RULE, f"{par.corporation} is started by auction")


def _has_home(state: State, company: Corporation) -> bool:
    choice = stations.HOME_CHOICE.ask(state, company, None)
    return company.id in state.layout.reserved or not choice or choice.waiting(state) is not None
