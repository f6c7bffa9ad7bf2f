"""A corporation issuing and redeeming its own shares."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, holdings, market, shares
from rules18xx.engine.game.actions import IPO, POOL, Action, SellShares
from rules18xx.engine.game.lending import TakeLoan
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import ACTED, OpenStep
from rules18xx.engine.game.runs import SETTLED
from rules18xx.engine.game.state import Corporation, Note, State, allowed

DEALS = Note[tuple[str, ...]]("turn", "share_deals", ())
"""The name of each issue or redemption of this turn."""
_REDEEMED = Note[tuple[str, ...]]("round", "redeemed", ())
"""A corporation's id for each share that it has redeemed."""


@frozen
class IssueShare(Action):
    """Sells some of the corporation's own shares to the pool: one, unless `percent` is given."""

    name = "issue_share"
    percent: int | None = None


@frozen
class RedeemShare(Action):
    """Buys some of the corporation's shares back from the pool: one, unless `percent` is given.

    In a stock round its president acts, and names the `corporation`. Where the rules allow, the
    `source` is a player, who is taken to have agreed.
    """

    name = "redeem_share"
    percent: int | None = None
    corporation: str | None = None
    source: str = POOL


Deal = IssueShare | RedeemShare


def _count(corporation: Corporation, deal: Deal) -> int:
    """How many shares a deal is for; 0 if that is no whole number."""
    if deal.percent is None:
        return 1
    count = corporation.shares(deal.percent)
    return max(0, count) if corporation.percent(count) == deal.percent else 0


def _sizes(corporation: Corporation, most: int) -> Iterator[int | None]:
    return (None if count == 1 else corporation.percent(count) for count in range(1, most + 1))


def _shares(corporation: Corporation, count: int) -> str:
    return "a share" if count == 1 else f"{corporation.percent(count)}%"


def _spare(corporation: Corporation, source: str) -> int:
    """The shares that can be taken from a holder with no change of president."""
    held = holdings.count(corporation, source) + corporation.uncancelled * (source == POOL)
    if source != corporation.president:
        return held
    rival = holdings.rival_holding(corporation, source)
    return held - max(corporation.kind.president_shares, rival)


def _treasury(corporation: Corporation, owns_unsold: bool) -> str:
    """Where its own shares lie. One that was paid for all its shares does not own the unsold."""
    return IPO if owns_unsold or corporation.kind.incremental else corporation.id


@frozen
class Issuing:
    """The terms of an issue. With `owns_unsold`, any corporation may issue its unsold shares."""

    price: Literal["market", "one_space_left", "after_drop"]
    drops: bool
    within_players_holdings: bool
    first_turn: bool
    at_once: int | None = None
    owns_unsold: bool = False

    def stock(self, corporation: Corporation) -> int:
        return holdings.count(corporation, _treasury(corporation, self.owns_unsold))

    def proceeds(self, state: State, corporation: Corporation, count: int) -> int:
        space, drop, beside = corporation.space, state.rules.shares.drop, state.rules.market.beside
        assert space is not None
        if self.price == "one_space_left":
            space = beside(space, "left")
        elif self.price == "after_drop" and self.drops and drop:
            space = beside(space, drop.direction, count)
        return count * space.price * corporation.kind.price_multiple

    def objections(self, state: State, corporation: Corporation, count: int) -> Iterator[RuleError]:
        name = corporation.id
        if not 0 < count <= self.stock(corporation):
            yield RuleError("shares", f"{name} holds no such shares to issue")
        if count > (self.at_once or count):
            yield RuleError("company_sales", f"{name} may issue only {self.at_once} at a time")
        if not (self.first_turn or corporation.turns):
            yield RuleError("issuing", f"{name} may not issue shares in its first turn")
        yield from shares.objections_to_pooling(state, corporation, count)
        if self.within_players_holdings and count + corporation.pool > sum(
            corporation.held.values()
        ):
            yield RuleError("issuing", f"the pool may not hold more of {name} than the players do")

    def perform(self, state: State, corporation: Corporation, count: int) -> None:
        amount, what = self.proceeds(state, corporation, count), _shares(corporation, count)
        holdings.transfer(state, corporation, _treasury(corporation, self.owns_unsold), POOL, count)
        state.say(
            "company_sales", f"{corporation.id} issues {what} for {state.rules.money(amount)}"
        )
        state.pay(state.bank, corporation, amount)
        if self.drops and (drop := state.rules.shares.drop) is not None:
            why = f"it issued {what}"
            market.move(state, corporation, drop.direction, count, "company_sales", why)


@frozen
class Redeeming:
    """The terms of buying shares back. `most_held` is a percentage, and `at_once` is by round.

    `sellers` are the players whose shares it may take while the pool has none.
    """

    one_space_right: bool = False
    most_held: int = 100
    at_once: int | None = None
    owns_unsold: bool = False
    first_turn: bool = True
    sellers: Literal["none", "president", "any"] = "none"

    def offers(self, corporation: Corporation) -> Iterator[tuple[int | None, str]]:
        """Each percentage that might be redeemed, with its source."""
        players = corporation.held if self.sellers != "none" and not corporation.pool else ()
        for source in (POOL, *players):
            spare = _spare(corporation, source)
            for percent in _sizes(corporation, min(spare, self.at_once or spare)):
                yield percent, source

    def cost(self, state: State, corporation: Corporation, count: int) -> int:
        assert corporation.space is not None
        space = state.rules.market.beside(corporation.space, "right", self.one_space_right)
        return count * space.price * corporation.kind.price_multiple

    def _objections_to_seller(self, corporation: Corporation, source: str) -> Iterator[RuleError]:
        sellers = {"none": (), "president": (corporation.president,), "any": corporation.held}
        if source not in sellers[self.sellers]:
            yield RuleError("redeeming", f"{corporation.id} may not redeem shares from {source}")
        if corporation.pool:
            yield RuleError("redeeming", f"{corporation.id} must redeem the pool's shares first")

    def objections(
        self, state: State, corporation: Corporation, count: int, source: str = POOL
    ) -> Iterator[RuleError]:
        name = corporation.id
        if source != POOL:
            yield from self._objections_to_seller(corporation, source)
        if not 0 < count <= _spare(corporation, source):
            where = "in the pool" if source == POOL else f"to be had from {source}"
            yield RuleError("shares", f"no such shares of {name} are {where}")
        if not (self.first_turn or corporation.turns):
            yield RuleError("redeeming", f"{name} may not redeem shares until it has had a turn")
        if self.at_once and count + _REDEEMED.get(state).count(name) > self.at_once:
            yield RuleError("redeeming", f"{name} may redeem only {self.at_once} in a round")
        held = corporation.unsold + holdings.count(corporation, name)
        if self.most_held < min(100, corporation.percent(held + count)):
            yield RuleError("redeeming", f"{name} may hold at most {self.most_held}% of itself")
        cost = self.cost(state, corporation, count)
        yield from state.objections_to_cost(corporation, cost)
        if cost > shares.CASH_TO_REDEEM.ask(state, corporation, cost):
            yield RuleError("reissue_proceeds", f"{name} may not spend what this round has raised")

    def perform(
        self, state: State, corporation: Corporation, count: int, source: str = POOL
    ) -> None:
        amount, what = self.cost(state, corporation, count), _shares(corporation, count)
        _REDEEMED.set(state, _REDEEMED.get(state) + (corporation.id,) * count)
        treasury = _treasury(corporation, self.owns_unsold)
        holdings.transfer(state, corporation, source, treasury, count)
        what += "" if source == POOL else f" from {source}"
        state.say(
            "company_sales", f"{corporation.id} redeems {what} for {state.rules.money(amount)}"
        )
        state.pay(corporation, state.players.get(source, state.bank), amount)


@frozen
class Dealing:
    """What a corporation may do in its operating turn: each once, and with `both` the two."""

    issuing: Issuing | None
    redeeming: Redeeming | None
    both: bool = False

    def candidates(self, state: State) -> Iterator[Deal]:
        corporation = state.operating
        if self.issuing is not None:
            for percent in _sizes(corporation, self.issuing.stock(corporation)):
                yield IssueShare(corporation.id, percent)
        for percent, source in self.redeeming.offers(corporation) if self.redeeming else ():
            yield RedeemShare(corporation.id, percent, source=source)

    def _terms(self, deal: Deal) -> Issuing | Redeeming | None:
        return self.issuing if isinstance(deal, IssueShare) else self.redeeming

    def objections(self, state: State, deal: Deal) -> Iterator[RuleError]:
        corporation, done, terms = state.operating, DEALS.get(state), self._terms(deal)
        skips = IssueOrRedeem.name in flow.skipped_steps(state)
        if terms is None or skips or corporation.space is None:
            verb = deal.name.removesuffix("_share")
            yield RuleError("company_sales", f"{corporation.id} may not {verb} shares")
            return
        if isinstance(deal, RedeemShare) and deal.corporation not in (None, corporation.id):
            yield RuleError("shares", f"{corporation.id} may redeem only its own shares")
        if deal.name in done or (done and not self.both):
            yield RuleError("company_sales", f"{corporation.id} has dealt in shares this turn")
        count = _count(corporation, deal)
        if isinstance(terms, Redeeming) and isinstance(deal, RedeemShare):
            yield from terms.objections(state, corporation, count, deal.source)
        else:
            yield from terms.objections(state, corporation, count)

    def perform(self, state: State, deal: Deal) -> None:
        DEALS.set(state, (*DEALS.get(state), deal.name))
        count = _count(state.operating, deal)
        if self.redeeming and isinstance(deal, RedeemShare):
            self.redeeming.perform(state, state.operating, count, deal.source)
        elif self.issuing:
            self.issuing.perform(state, state.operating, count)


@frozen
class IssueOrRedeem(OpenStep):
    """The corporation sells its own shares to the pool, or buys them back."""

    name = "issue_or_redeem"
    handles = (IssueShare, RedeemShare)
    dealing: Dealing

    def actions(self, state: State) -> Iterator[Action]:
        deals = self.dealing.candidates(state)
        return (deal for deal in deals if allowed(self.dealing.objections(state, deal)))

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, Deal)
        state.enforce(self.dealing.objections(state, action))
        self.dealing.perform(state, action)


@frozen
class DealBeforeDividend(Move[Deal]):
    """The same, with no step of its own: at any decision until the dividend is settled."""

    handles = (IssueShare, RedeemShare)
    dealing: Dealing
    steps: tuple[str, ...]  # type: ignore[misc]

    def holds_turn(self, state: State) -> bool:
        return False

    def candidates(self, state: State) -> Iterator[Deal]:
        if state.cursor.actor in state.corporations:
            yield from self.dealing.candidates(state)

    def takes(self, state: State, action: Action) -> bool:
        on_turn = action.by == state.cursor.actor and action.by in state.corporations
        return on_turn and isinstance(action, Deal)

    def objections(self, state: State, action: Deal) -> Iterator[RuleError]:
        if SETTLED.get(state):
            yield RuleError("company_sales", "shares are issued or redeemed before the dividend")
        yield from self.dealing.objections(state, action)

    def perform(self, state: State, action: Deal) -> None:
        self.dealing.perform(state, action)


@frozen
class RedeemInStockTurn(Move[RedeemShare]):
    """A president has a floated corporation redeem shares, as the turn's purchase.

    With `whole_turn`, it may do so again, and after its loans, but the player does nothing else.
    """

    handles = (RedeemShare,)
    steps = ("trade_shares",)
    redeeming: Redeeming
    whole_turn: bool = False

    @objects_to(SellShares)
    def after_redeeming(self, state: State, sale: SellShares) -> Iterator[RuleError]:
        if self.whole_turn and any(isinstance(t, RedeemShare) for t in shares.TRADES.get(state)):
            yield RuleError("redeeming", "redeeming for a company takes the whole of a stock turn")

    def candidates(self, state: State) -> Iterator[RedeemShare]:
        for corporation in state.corporations.values():
            if corporation.president == state.cursor.actor and corporation.floated:
                for percent, source in self.redeeming.offers(corporation):
                    yield RedeemShare(state.cursor.actor, percent, corporation.id, source)

    def objections(self, state: State, action: RedeemShare) -> Iterator[RuleError]:
        corporation = state.corporation(action.corporation or "")
        if corporation.president != action.by or not (corporation.floated and corporation.space):
            reason = "only the president of a floated corporation may have it redeem shares"
            raise RuleError("company_purchases", reason)
        trades = shares.TRADES.get(state)
        if market.is_failing(corporation):
            yield RuleError("redeeming", f"{corporation.id} is for sale, and redeems nothing")
        if self.whole_turn:
            yield from flow.current_step(state).objections_to_pass(state)
            own = (t for t in trades if isinstance(t, RedeemShare | TakeLoan))
            if [trade.corporation for trade in own].count(corporation.id) < len(trades):
                yield RuleError("redeeming", "redeeming for a company takes the whole stock turn")
        elif not all(isinstance(trade, SellShares) for trade in trades):
            yield RuleError("buys_per_turn", f"{action.by} has made this turn's purchase")
        count = _count(corporation, action)
        yield from self.redeeming.objections(state, corporation, count, action.source)

    def perform(self, state: State, action: RedeemShare) -> None:
        corporation = state.corporations[action.corporation or ""]
        self.redeeming.perform(state, corporation, _count(corporation, action), action.source)
        shares.TRADES.set(state, (*shares.TRADES.get(state), action))
        ACTED.set(state, True)
