"""A corporation issuing and redeeming its own shares."""

from __future__ import annotations

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market, shares
from rules18xx.engine.game.actions import IPO, POOL, Action
from rules18xx.engine.game.rounds import OpenStep
from rules18xx.engine.game.state import State, allowed


@frozen
class IssueShare(Action):
    """Sells one of the corporation's own shares to the pool."""

    name = "issue_share"


@frozen
class RedeemShare(Action):
    """Buys one of the corporation's own shares back from the pool."""

    name = "redeem_share"


@frozen
class IssueOrRedeem(OpenStep):
    """One share goes from the treasury to the pool or back, at the market price.

    An issue lowers the price as a player's sale of one share would.
    """

    name = "issue_or_redeem"
    handles = (IssueShare, RedeemShare)

    def actions(self, state: State) -> Iterator[Action]:
        offers = (IssueShare(state.cursor.actor), RedeemShare(state.cursor.actor))
        return (offer for offer in offers if allowed(_objections(state, offer)))

    def apply(self, state: State, action: Action) -> None:
        state.enforce(_objections(state, action))
        corporation, issues = state.operating, isinstance(action, IssueShare)
        giver, taker = (IPO, POOL) if issues else (POOL, IPO)
        holdings.transfer(state, corporation, giver, taker, 1)
        deal, price = "issues" if issues else "redeems", state.rules.money(corporation.price)
        state.say("company_sales", f"{corporation.id} {deal} a share for {price}")
        self.finish(state)
        if not issues:
            state.pay(corporation, state.bank, corporation.price)
            return
        state.pay(state.bank, corporation, corporation.price)
        if (drop := state.rules.shares.drop) is not None:
            market.move(state, corporation, drop.direction, 1, "company_sales", "it issued a share")


def _objections(state: State, action: Action) -> Iterator[RuleError]:
    corporation = state.operating
    if isinstance(action, RedeemShare):
        if not corporation.pool:
            yield RuleError("shares", f"no share of {corporation.id} is in the pool")
        yield from state.objections_to_cost(corporation, corporation.price)
    elif not corporation.unsold:
        yield RuleError("shares", f"{corporation.id} holds no share to issue")
    else:
        yield from shares.objections_to_pooling(state, corporation, 1)
