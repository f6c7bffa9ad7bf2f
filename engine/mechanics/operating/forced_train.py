"""A president's duty when a corporation must buy a train that it cannot pay for."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market, shares, trains
from rules18xx.engine.game.actions import Action, Bankrupt, BuyTrain, SellShares
from rules18xx.engine.game.ending import BANKRUPT
from rules18xx.engine.game.order import by_market, in_moving_order
from rules18xx.engine.game.state import Account, Corporation, Note, State, allowed

FORCED_SALES = Note[tuple[tuple[str, int], ...]]("turn", "forced_sales", ())
_UNPRICED = Note[tuple[tuple[str, int], ...]]("turn", "unpriced_sales", ())


def _cheapest(state: State) -> int:
    return min(card.price for card, _ in trains.for_sale(state))


def _funds(state: State) -> int:
    return state.operating.cash + state.president(state.operating).cash


def _all_needed(corporation: Corporation, percent: int, short: int) -> bool:
    """Whether a block of one share fewer would raise too little."""
    return corporation.value(percent) - corporation.price < short


@frozen
class WindingUp:
    """Where a bankrupt's things go if play goes on. With `by_default`, it does unless refused."""

    by_default: bool = False
    treasuries: Literal["bank", "shareholders"] = "bank"
    cash: Literal["bank", "company"] = "bank"
    shares: Literal["pool", "treasury"] = "pool"

    def apply(self, state: State, bankrupt: Account) -> None:
        """Closes the bankrupt's corporations, paying the other holders."""
        buyer = state.corporations.get(state.cursor.actor) if self.cash == "company" else None
        state.pay(bankrupt, buyer or state.bank, bankrupt.cash)
        for corporation in by_market(state.corporations.values()):
            given_up = corporation.held.pop(bankrupt.id, 0)
            if self.shares == "pool":
                corporation.pool += given_up
            else:
                corporation.unsold += given_up
            if corporation.president == bankrupt.id:
                self._close(state, corporation)

    def _close(self, state: State, corporation: Corporation) -> None:
        shared = corporation.cash if self.treasuries == "shareholders" else 0
        for name, percent in corporation.held.items():
            player = state.players[name]
            state.pay(state.bank, player, corporation.value(percent))
            state.pay(corporation, player, shared * percent // 100)
        market.close(state, corporation, "after_bankruptcy")


@frozen
class Emergency:
    """What the president's money may buy, and how it may be raised.

    With `prices_hold`, the prices of what is sold drop only once the train is bought. With
    `one_step`, a drop is one space however much is sold. Without `stock_round_limits`, only the
    buyer's own pool can be too full, and no corporation is too new to sell.
    """

    cheapest_only: bool
    from_company: Literal["never", "up_to_face", "any_price"]
    keep_presidency: Literal["buyer", "all"]
    once_per_company: bool
    prices_hold: bool = False
    one_step: bool = False
    stock_round_limits: bool = True
    winding_up: WindingUp | None = None

    def actions(self, state: State) -> Iterator[Action]:
        """The sales open to the president, and bankruptcy where they cannot be enough."""
        short, president = _cheapest(state) - _funds(state), state.president(state.operating).id
        if short <= 0:
            return
        for corporation in state.corporations.values():
            for percent in self._permitted(state, corporation):
                if _all_needed(corporation, percent, short):
                    yield SellShares(president, corporation.id, percent)
        if self._raisable(state) < short:
            play_on = self.winding_up is not None and self.winding_up.by_default
            yield Bankrupt(state.cursor.actor, play_on)

    def prices(self, state: State, train: str) -> list[int]:
        """The ends of the range in which a president may help to buy from a corporation."""
        if self.from_company == "never":
            return []
        funds, sales = _funds(state), FORCED_SALES.get(state)
        face = state.rules.trains[train].price
        most = funds if self.from_company == "any_price" else min(funds, face)
        return [funds - sales[-1][1] + 1, most] if sales else [most]

    def objections_to_purchase(self, state: State, buy: BuyTrain) -> Iterator[RuleError]:
        """Why the corporation and its president may not pay for this train."""
        money, funds, sales = state.rules.money, _funds(state), FORCED_SALES.get(state)
        traded = buy.source in state.corporations
        if buy.price > funds:
            yield RuleError("cash", f"{buy.by} and its president have only {money(funds)}")
        if traded and sales and buy.price <= funds - sales[-1][1]:
            yield RuleError("emergency_sales", "the last share sold was not needed at that price")
        if buy.price <= state.operating.cash:
            return
        if not traded:
            if self.cheapest_only and buy.price > _cheapest(state):
                yield RuleError("forced_train", "a president helps to buy only the cheapest train")
        elif self.from_company == "never":
            yield RuleError("forced_train", "a president may not help to buy from a corporation")
        elif self.from_company == "up_to_face" and buy.price > state.rules.trains[buy.train].price:
            yield RuleError("forced_train", "a president helps to pay at most face value")

    def top_up(self, state: State, price: int) -> None:
        """The president makes up whatever the treasury lacks."""
        buyer = state.operating
        president, short = state.president(buyer), price - buyer.cash
        if short > 0:
            money = state.rules.money(short)
            state.say("forced_train", f"{president.id} adds {money}: {buyer.id} must own a train")
            state.pay(president, buyer, short)

    def _objections_to_block(
        self, state: State, corporation: Corporation, percent: int
    ) -> Iterator[RuleError]:
        player, name = state.president(state.operating).id, corporation.id
        lifted = () if self.stock_round_limits else ("first_sale", "pool_limit")
        for objection in shares.objections_to_sale(state, player, corporation, percent):
            own_pool = objection.rule == "pool_limit" and corporation is state.operating
            if own_pool or objection.rule not in lifted:
                yield objection
        if self.once_per_company and any(sold == name for sold, _ in FORCED_SALES.get(state)):
            yield RuleError("emergency_sales", f"{name} may be sold only once for this train")
        guarded = corporation is state.operating or self.keep_presidency == "all"
        left = corporation.held.get(player, 0) - percent
        if (
            guarded
            and corporation.president == player
            and shares.rival_holding(corporation, player) > left
        ):
            yield RuleError("emergency_sales", f"the sale would change the president of {name}")

    def _permitted(self, state: State, corporation: Corporation) -> list[int]:
        offered = shares.blocks(corporation, state.president(state.operating).id)
        return [n for n in offered if allowed(self._objections_to_block(state, corporation, n))]

    def _raisable(self, state: State) -> int:
        return sum(
            corporation.value(max(self._permitted(state, corporation), default=0))
            for corporation in state.corporations.values()
        )

    def sell(self, state: State, sale: SellShares) -> None:
        """Sells shares towards the train: no more than are needed."""
        corporation = state.corporation(sale.corporation)
        state.enforce(self._objections_to_block(state, corporation, sale.percent))
        if not _all_needed(corporation, sale.percent, _cheapest(state) - _funds(state)):
            state.enforce([RuleError("emergency_sales", "that is more than the train needs")])
        FORCED_SALES.set(state, (*FORCED_SALES.get(state), (corporation.id, corporation.price)))
        self._sell(state, sale.by, corporation, sale.percent)

    def _sell(self, state: State, player: str, corporation: Corporation, percent: int) -> None:
        steps = shares.drop_for(state, player, corporation, percent)
        shares.sell_for(state, player, corporation, percent, corporation.value(percent))
        _UNPRICED.set(state, (*_UNPRICED.get(state), (corporation.id, steps)))
        if not self.prices_hold:
            self.lower_prices(state)

    def lower_prices(self, state: State) -> None:
        """Makes the price drops that are still owed: one sale for each corporation."""
        sales, drop = _UNPRICED.get(state), state.rules.shares.drop
        if not sales or drop is None:
            return
        _UNPRICED.set(state, ())
        for corporation in in_moving_order(state, state.corporations.values()):
            steps = sum(steps for name, steps in sales if name == corporation.id)
            if steps and self.one_step:
                why = "shares were sold to pay for a train"
                market.move(state, corporation, drop.direction, 1, "emergency_sales", why)
            elif steps:
                shares.lower_price(state, corporation, 1 if drop.per == "block" else steps)

    def go_bankrupt(self, state: State, play_on: bool) -> None:
        """Sells all that may be sold and takes the president's cash. Play ends unless agreed."""
        buyer = state.operating
        president = state.president(buyer)
        if _funds(state) + self._raisable(state) >= _cheapest(state):
            state.enforce([RuleError("bankruptcy", f"{president.id} can still raise the money")])
        if play_on and self.winding_up is None:
            raise RuleError("bankruptcy", "a bankruptcy ends the game, whatever is agreed")
        sales = [(c, self._permitted(state, c)) for c in by_market(state.corporations.values())]
        for corporation, permitted in sales:
            if permitted:
                self._sell(state, president.id, corporation, permitted[-1])
        self.lower_prices(state)
        BANKRUPT.set(state, (*BANKRUPT.get(state), president.id))
        why = f"{president.id} cannot pay for a train for {buyer.id} and is bankrupt"
        if play_on and self.winding_up and len(BANKRUPT.get(state)) < len(state.players):
            state.say("bankruptcy", why)
            self.winding_up.apply(state, president)
        else:
            state.pay(president, state.bank, president.cash)
            state.rules.end.stop(state, "bankrupt", "bankruptcy", why)
