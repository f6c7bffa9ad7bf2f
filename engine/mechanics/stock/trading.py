"""A player's turn in a stock round."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates, shares
from rules18xx.engine.game.actions import IPO, POOL, Action, BuyPrivate, BuyShare, Par, SellShares
from rules18xx.engine.game.market import objections_to_price, par_spaces
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rounds import ACTED, Step
from rules18xx.engine.game.state import Corporation, Note, State, allowed

TRADES = Note[tuple[Action, ...]]("turn", "trades", ())
SOLD = Note[frozenset[tuple[str, str]]]("round", "sold", frozenset())


def _purchases(state: State) -> list[Action]:
    return [trade for trade in TRADES.get(state) if not isinstance(trade, SellShares)]


@frozen
class PrivateTrade:
    """Players may buy each other's privates, at any price, as the turn's purchase."""

    first_round: bool


@frozen
class TradeShares(Step):
    """Selling, buying and starting corporations. The turn ends once nothing more can be done.

    `multi_buy` says where further shares of a corporation in the brown zone may come from. With
    `sells_down_past_pool`, the pool limit does not stop a sale down to the certificate limit.
    """

    name = "trade_shares"
    handles = (Par, BuyShare, SellShares, BuyPrivate)
    order: Literal["sell_buy", "either_order", "sell_buy_sell", "one_or_other"]
    split_sales: bool
    sell_just_bought: bool
    multi_buy: Literal["none", "pool", "any"]
    chosen_par: bool
    private_trade: PrivateTrade | None
    sells_down_past_pool: bool = False

    def waiting(self, state: State) -> str | None:
        player = state.cursor.actor
        able = any(self._sales(state, player)) or any(self._buys(state, player))
        return player if able else None

    def actions(self, state: State) -> Iterator[Action]:
        player = state.cursor.actor
        if allowed(self.objections_to_pass(state)):
            yield from self._buys(state, player)
        yield from self._sales(state, player)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        player, rules = state.cursor.actor, state.rules.shares
        limit, excess = rules.certificate_limit, None
        if limit is not None and shares.certificates(state, player) > limit:
            excess = RuleError(
                "certificate_limit", f"{player} must sell down to {limit} certificates"
            )
        for corporation in state.corporations.values():
            held = corporation.held.get(player, 0)
            if held > rules.holding_limit and held > rules.most(corporation):
                excess = RuleError("holding_limit", f"{player} must sell some {corporation.id}")
        if excess and any(self._sales(state, player)):
            yield excess

    def _sales(self, state: State, player: str) -> Iterator[Action]:
        if not allowed(self._objections_to_selling(state)):
            return
        for corporation in state.corporations.values():
            for percent in shares.blocks(corporation, player):
                if not allowed(self._objections_to_sale(state, player, corporation, percent)):
                    break
                yield SellShares(player, corporation.id, percent)

    def _buys(self, state: State, player: str) -> Iterator[Action]:
        cash, bought = state.players[player].cash, bool(_purchases(state))
        if bought and self.multi_buy == "none":
            return
        pars = par_spaces(state) if self.chosen_par and not bought else {}
        for corporation in state.corporations.values():
            if corporation.space is None:
                for price in pars:
                    if price * corporation.shares(corporation.president_percent) <= cash:
                        par = Par(player, corporation.id, price)
                        if allowed(self._objections_to_par(state, par)):
                            yield par
            elif not bought or "brown" in corporation.space.zones:
                yield from self._shares_of(state, player, corporation, cash)
        if self.private_trade is not None and cash and not bought:
            for private in state.privates.values():
                offer = BuyPrivate(player, private.id, min(cash, private.card.price))
                if allowed(self._objections_to_private(state, offer)):
                    yield offer

    def _shares_of(
        self, state: State, player: str, corporation: Corporation, cash: int
    ) -> Iterator[Action]:
        for source, percent in ((IPO, corporation.unsold), (POOL, corporation.pool)):
            if percent and shares.share_price(state, corporation, source) <= cash:
                buy = BuyShare(player, corporation.id, source)
                if allowed(self._objections_to_share(state, buy)):
                    yield buy

    def _objections_to_selling(self, state: State) -> Iterator[RuleError]:
        if self.order == "sell_buy_sell" or not _purchases(state):
            return
        if self.order != "either_order":
            yield RuleError("stock_turn_order", "nothing may be sold after the turn's purchase")
        elif isinstance(TRADES.get(state)[0], SellShares):
            yield RuleError("stock_turn_order", "sales come before the purchase or after, not both")

    def _objections_to_sale(
        self, state: State, player: str, corporation: Corporation, percent: int
    ) -> Iterator[RuleError]:
        for objection in shares.objections_to_sale(state, player, corporation, percent):
            if objection.rule != "pool_limit" or corporation.shares(percent) > self._past_pool(
                state, player
            ):
                yield objection
        for trade in TRADES.get(state):
            if (
                isinstance(trade, BuyShare | Par | SellShares)
                and trade.corporation == corporation.id
            ):
                if isinstance(trade, SellShares) and not self.split_sales:
                    yield RuleError("split_sales", f"{corporation.id} is sold in one block a turn")
                if not isinstance(trade, SellShares) and not self.sell_just_bought:
                    yield RuleError("sell_just_bought", f"{corporation.id} was bought this turn")

    def _past_pool(self, state: State, player: str) -> int:
        """How many shares a player may sell whatever the pool holds."""
        limit = state.rules.shares.certificate_limit
        if limit is None or not self.sells_down_past_pool:
            return 0
        return shares.certificates(state, player) - limit

    def _objections_to_buying(self, state: State, action: Action) -> Iterator[RuleError]:
        purchases = _purchases(state)
        if len(purchases) < len(TRADES.get(state)):
            if self.order == "one_or_other":
                yield RuleError("stock_turn_order", "a turn is for selling or buying, not both")
            if self.order == "either_order" and purchases:
                yield RuleError("stock_turn_order", "purchases come before the sales or after")
        if purchases and not self._is_multi_buy(state, [*purchases, action]):
            yield RuleError("buys_per_turn", f"{action.by} has made this turn's purchase")

    def _is_multi_buy(self, state: State, purchases: list[Action]) -> bool:
        buys = [buy for buy in purchases if isinstance(buy, BuyShare)]
        if len(buys) < len(purchases) or len({buy.corporation for buy in buys}) > 1:
            return False
        sources = {"none": (), "pool": (POOL,), "any": (POOL, IPO)}[self.multi_buy]
        space = state.corporations[buys[0].corporation].space
        return bool(space and "brown" in space.zones and all(b.source in sources for b in buys))

    def _objections_to_share(self, state: State, buy: BuyShare) -> Iterator[RuleError]:
        corporation = state.corporation(buy.corporation)
        if corporation.space is None or not shares.on_offer(corporation, buy.source):
            yield RuleError(
                "shares", f"no share of {corporation.id} is on sale in the {buy.source}"
            )
        price = shares.share_price(state, corporation, buy.source)
        yield from self._objections_to_gain(
            state, buy, corporation, corporation.charter.share_percent, price
        )

    def _objections_to_par(self, state: State, par: Par) -> Iterator[RuleError]:
        corporation = state.corporation(par.corporation)
        if not self.chosen_par:
            yield RuleError("starting_price", "players do not choose a starting price")
        if corporation.space is not None:
            yield RuleError("shares", f"{corporation.id} has already been started")
        yield from objections_to_price(state, par.price)
        percent = corporation.president_percent
        price = par.price * corporation.shares(percent)
        yield from self._objections_to_gain(state, par, corporation, percent, price)

    def _objections_to_gain(
        self, state: State, action: Action, corporation: Corporation, percent: int, price: int
    ) -> Iterator[RuleError]:
        player = action.by
        yield from self._objections_to_buying(state, action)
        yield from state.objections_to_cost(state.players[player], price)
        if (player, corporation.id) in SOLD.get(state):
            yield RuleError("rebuy", f"{player} has sold {corporation.id} in this round")
        yield from shares.objections_to_holding(state, player, corporation, percent)
        if state.rules.shares.counts(corporation):
            yield from shares.objections_to_certificate(state, player)

    def _objections_to_private(self, state: State, offer: BuyPrivate) -> Iterator[RuleError]:
        if self.private_trade is None:
            yield RuleError("private_player_trade", "players may not buy each other's privates")
        elif state.sets_done == 0 and not self.private_trade.first_round:
            yield RuleError("private_player_trade", "privates are not traded in the first round")
        if offer.price < 1:
            yield RuleError("cash", "a private must be paid for")
        private, buyer = state.private(offer.private), state.players[offer.by]
        yield from privates.objections_to_resale(state, private, buyer, offer.price)
        yield from self._objections_to_buying(state, offer)

    def apply(self, state: State, action: Action) -> None:
        if isinstance(action, SellShares):
            self._sell(state, action)
        else:
            state.enforce(self.objections_to_pass(state))
            if isinstance(action, BuyShare):
                self._buy(state, action)
            elif isinstance(action, Par):
                self._par(state, action)
            elif isinstance(action, BuyPrivate):
                state.enforce(self._objections_to_private(state, action))
                private, buyer = state.privates[action.private], state.players[action.by]
                privates.resell(state, private, buyer, action.price, "private_player_trade")
        TRADES.set(state, (*TRADES.get(state), action))
        ACTED.set(state, True)

    def _sell(self, state: State, sale: SellShares) -> None:
        corporation = state.corporation(sale.corporation)
        state.enforce(self._objections_to_selling(state))
        state.enforce(self._objections_to_sale(state, sale.by, corporation, sale.percent))
        SOLD.set(state, SOLD.get(state) | {(sale.by, corporation.id)})
        shares.sell(state, sale.by, corporation, sale.percent)

    def _buy(self, state: State, buy: BuyShare) -> None:
        state.enforce(self._objections_to_share(state, buy))
        corporation = state.corporations[buy.corporation]
        price = shares.share_price(state, corporation, buy.source)
        presides = corporation.president == buy.by
        where = f"from the {'pool' if buy.source == POOL else 'unsold shares'}"
        state.say(
            "shares", f"{buy.by} buys {corporation.id} {where} for {state.rules.money(price)}"
        )
        state.pay(state.players[buy.by], shares.seller(state, corporation, buy.source), price)
        shares.take(state, buy.by, corporation, buy.source, corporation.charter.share_percent)
        fire(state, Event("share_bought", corporation.id, buy.by, by_president=presides))

    def _par(self, state: State, par: Par) -> None:
        state.enforce(self._objections_to_par(state, par))
        corporation, money = state.corporations[par.corporation], state.rules.money
        cost = par.price * corporation.shares(corporation.president_percent)
        terms = f"at {money(par.price)}, paying {money(cost)}"
        state.say("starting_price", f"{par.by} starts {corporation.id} {terms}")
        state.pay(state.players[par.by], shares.seller(state, corporation, IPO), cost)
        shares.start(state, par.by, corporation, state.rules.market.pars[par.price])
