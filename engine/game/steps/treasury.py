"""What a corporation may do with its treasury before it builds."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game import market, tiling, trains
from rules18xx.engine.game.actions import BANK, POOL, Action, BuyTrain, IssueShare, RedeemShare
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.game.steps.trains import objections_to_face_value, purchase


@dataclass(frozen=True, slots=True)
class LeadoffTrain(Step):
    """In its first turn, a corporation of these kinds may buy one train at face value.

    Without `phase_at_once`, the tiles of a phase that it opens are not for this turn.
    """

    name = "leadoff_train"
    handles = (BuyTrain,)
    kinds: tuple[str, ...]
    phase_at_once: bool = True

    def waiting(self, state: State) -> str | None:
        buyer = state.operating
        is_due = not buyer.turns and buyer.charter.kind in self.kinds
        return buyer.id if is_due and any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        buyer = state.operating
        for card, source in trains.for_sale(state):
            if card.price <= buyer.cash:
                yield BuyTrain(buyer.id, card.id, card.price, source)

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, BuyTrain)
        if action.source not in (BANK, POOL):
            raise RuleError("leadoff_train", "a leadoff train comes from the bank or the pool")
        state.enforce(objections_to_face_value(state, state.operating, action))
        state.enforce(state.objections_to_cost(state.operating, action.price))
        self.finish(state)
        if not self.phase_at_once:
            tiling.TURN_COLORS.set(state, state.phase.tile_colors)
        purchase(state, state.operating, action)


@dataclass(frozen=True, slots=True)
class IssueOrRedeem(Step):
    """One share goes from the treasury to the pool or back, at the market price.

    An issue lowers the price as a player's sale of one share would.
    """

    name = "issue_or_redeem"
    handles = (IssueShare, RedeemShare)

    def waiting(self, state: State) -> str | None:
        return state.cursor.actor if any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        offers = (IssueShare(state.cursor.actor), RedeemShare(state.cursor.actor))
        return (offer for offer in offers if allowed(_objections(state, offer)))

    def apply(self, state: State, action: Action) -> None:
        state.enforce(_objections(state, action))
        corporation, issues = state.operating, isinstance(action, IssueShare)
        percent = corporation.charter.share_percent * (1 if issues else -1)
        corporation.unsold -= percent
        corporation.pool += percent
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
    corporation, most = state.operating, state.rules.shares.pool_limit
    if isinstance(action, RedeemShare):
        if not corporation.pool:
            yield RuleError("shares", f"no share of {corporation.id} is in the pool")
        yield from state.objections_to_cost(corporation, corporation.price)
    elif not corporation.unsold:
        yield RuleError("shares", f"{corporation.id} holds no share to issue")
    elif corporation.pool + corporation.charter.share_percent > most:
        yield RuleError("pool_limit", f"the pool holds at most {most}% of {corporation.id}")
