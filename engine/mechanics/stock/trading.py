"""A player's turn in a stock round: selling, buying and starting corporations."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import Literal, TypeVar

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import companies, holdings, lots, privates, shares
from rules18xx.engine.game.actions import IPO, POOL, Action, BuyPrivate, BuyShare, Par, SellShares
from rules18xx.engine.game.market import objections_to_price, par_spaces
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.rounds import ACTED, Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.shares import SOLD, TRADES
from rules18xx.engine.game.state import Corporation, Note, State, allowed

A = TypeVar("A", bound=Action)
_HAD_TURN = Note[frozenset[str]]("round", "had_stock_turn", frozenset())


def _purchases(state: State) -> list[Action]:
    trades = TRADES.get(state)
    return [trade for trade in trades if not isinstance(trade, SellShares)] if trades else []


def _record(state: State, trade: Action) -> None:
    TRADES.set(state, (*TRADES.get(state), trade))
    ACTED.set(state, True)


@frozen
class PrivateTrade:
    """Players may buy each other's privates, at any price, as the turn's purchase."""

    first_round: bool
    start: Moment | None = None


@frozen
class TradeShares(Step):
    """The rules of the turn, which ends once none of its moves is left.

    `multi_buy` says where further shares of a corporation in the brown zone may come from. With
    `sells_down_past_pool`, the pool limit does not stop a sale down to the certificate limit.
    `buys` is None without a limit. Who starts a corporation may buy up to `at_launch` percent.
    """

    name = "trade_shares"
    order: Literal[
        "sell_buy", "either_order", "sell_buy_sell", "one_or_other", "sell_at_round_start"
    ]
    split_sales: bool
    sell_just_bought: bool
    multi_buy: Literal["none", "pool", "any"]
    chosen_par: bool
    private_trade: PrivateTrade | None
    sells_down_past_pool: bool = False
    buys: int | None = 1
    at_launch: int = 0
    keeps_just_bought: bool = False

    def end(self, state: State) -> None:
        fire(state, Event("stock_turn_ends", player=state.cursor.actor))
        if self.order == "sell_at_round_start":
            _HAD_TURN.set(state, _HAD_TURN.get(state) | {state.cursor.actor})

    def allows_another(self, state: State) -> bool:
        """Whether the turn has a purchase of any sort left."""
        return self.buys is None or len(_purchases(state)) < self.buys

    def parts(self) -> Iterable[object]:
        return Selling(self), Buying(self), Starting(self), BuyingPrivates(self)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        """A player over a limit must sell, for as long as some sale would help."""
        player, rules = state.cursor.actor, state.rules.shares
        for corporation in state.corporations.values() if rules.sells_down else ():
            held = corporation.held.get(player)
            over = held and corporation.percent(held) > rules.most(corporation)
            if over and any(sale.corporation == corporation.id for sale in self._sales(state)):
                yield RuleError("holding_limit", f"{player} must sell some {corporation.id}")
        if not shares.has_places(state, player, 0):
            limit = shares.certificate_limit(state, player)
            saleable = (state.corporations[sale.corporation] for sale in self._sales(state))
            if any(map(rules.counts, saleable)):
                reason = f"{player} must sell down to {limit} certificates"
                yield RuleError("certificate_limit", reason)

    def _sales(self, state: State) -> Iterator[SellShares]:
        return Selling(self).legal(state)


@frozen
class Selling(Move[SellShares]):
    """One block of shares goes to the pool."""

    handles = (SellShares,)
    steps = (TradeShares.name,)
    turn: TradeShares

    def candidates(self, state: State) -> Iterator[SellShares]:
        player = state.cursor.actor
        if allowed(self._objections_to_order(state)):
            timing = state.rules.shares.timing
            for corporation in state.corporations.values():
                is_held = corporation.held.get(player)
                if is_held and allowed(timing.objections(state, player, corporation)):
                    for percent in shares.blocks(corporation, player):
                        yield SellShares(player, corporation.id, percent)

    def objections(self, state: State, action: SellShares) -> Iterator[RuleError]:
        corporation, turn = state.corporation(action.corporation), self.turn
        yield from self._objections_to_order(state)
        count = corporation.shares(action.percent)
        for objection in shares.objections_to_sale(state, action.by, corporation, action.percent):
            if objection.rule != "pool_limit" or count > self._past_pool(state, action.by):
                yield objection
        for trade in TRADES.get(state):
            if getattr(trade, "corporation", None) == corporation.id:
                if isinstance(trade, SellShares) and not turn.split_sales:
                    yield RuleError("split_sales", f"{corporation.id} is sold in one block a turn")
                if not isinstance(trade, SellShares) and not turn.sell_just_bought:
                    yield RuleError("sell_just_bought", f"{corporation.id} was bought this turn")
                keeps = turn.keeps_just_bought and not state.rules.as_released
                is_all = count == corporation.held.get(action.by)
                if isinstance(trade, BuyShare) and keeps and is_all:
                    reason = f"the share of {corporation.id} that was just bought must be kept"
                    yield RuleError("sell_just_bought", reason)

    def _objections_to_order(self, state: State) -> Iterator[RuleError]:
        if self.turn.order == "sell_at_round_start" and state.cursor.actor in _HAD_TURN.get(state):
            yield RuleError("stock_turn_order", "shares are sold only in the round's first turn")
        if self.turn.order == "sell_buy_sell" or not _purchases(state):
            return
        if self.turn.order != "either_order":
            yield RuleError("stock_turn_order", "nothing may be sold after the turn's purchase")
        elif isinstance(TRADES.get(state)[0], SellShares):
            yield RuleError("stock_turn_order", "sales come before the purchase or after, not both")

    def _past_pool(self, state: State, player: str) -> int:
        """How many shares a player may sell whatever the pool holds."""
        limit = shares.certificate_limit(state, player)
        if limit is None or not self.turn.sells_down_past_pool:
            return 0
        return shares.certificates(state, player) - limit

    def perform(self, state: State, action: SellShares) -> None:
        corporation = state.corporations[action.corporation]
        SOLD.set(state, SOLD.get(state) | {(action.by, corporation.id)})
        shares.sell(state, action.by, corporation, corporation.shares(action.percent))
        _record(state, action)


class _Purchase(Move[A]):
    """What every purchase obeys."""

    __slots__ = ()
    steps = (TradeShares.name,)
    turn: TradeShares

    def objections(self, state: State, action: A) -> Iterator[RuleError]:
        yield from self.turn.objections_to_pass(state)
        yield from self._objections_to_terms(state, action)

    def _objections_to_terms(self, state: State, action: A) -> Iterator[RuleError]:
        """Why a player who need sell nothing first may not make this purchase."""
        raise NotImplementedError

    def legal(self, state: State) -> Iterator[A]:
        is_first = True
        for action in self.candidates(state):
            objections = self._objections_to_terms(state, action)
            if allowed(objections) and allowed(other_objections(state, action)):
                if is_first and not allowed(self.turn.objections_to_pass(state)):
                    return
                is_first = False
                yield action

    def _objections_to_buying(self, state: State, action: Action) -> Iterator[RuleError]:
        purchases, order = _purchases(state), self.turn.order
        if len(purchases) < len(TRADES.get(state)):
            if order == "one_or_other":
                yield RuleError("stock_turn_order", "a turn is for selling or buying, not both")
            if order == "either_order" and purchases:
                yield RuleError("stock_turn_order", "purchases come before the sales or after")
        if self.turn.allows_another(state):
            return
        both = [*purchases, action]
        if not (self._is_multi_buy(state, both) or self._is_launch(state, both)):
            yield RuleError("buys_per_turn", f"{action.by} has made this turn's purchase")

    def _is_launch(self, state: State, purchases: list[Action]) -> bool:
        par, *rest = purchases
        if not isinstance(par, Par) or set(rest) != {BuyShare(par.by, par.corporation, IPO)}:
            return False
        corporation = state.corporations[par.corporation]
        taken = corporation.kind.president_shares + len(rest)
        return corporation.percent(taken) <= self.turn.at_launch

    def _is_multi_buy(self, state: State, purchases: list[Action]) -> bool:
        buys = [buy for buy in purchases if isinstance(buy, BuyShare)]
        if len(buys) < len(purchases) or len({buy.corporation for buy in buys}) > 1:
            return False
        sources = {"none": (), "pool": (POOL,), "any": (POOL, IPO)}[self.turn.multi_buy]
        space = state.corporations[buys[0].corporation].space
        return bool(space and "brown" in space.zones and all(b.source in sources for b in buys))

    def _objections_to_gain(
        self, state: State, action: Action, corporation: Corporation, count: int, price: int
    ) -> Iterator[RuleError]:
        player = action.by
        yield from self._objections_to_buying(state, action)
        yield from shares.objections_to_spending(state, player, price)
        if (player, corporation.id) in SOLD.get(state):
            yield RuleError("rebuy", f"{player} has sold {corporation.id} in this round")
        source = action.source if isinstance(action, BuyShare) else IPO
        yield from shares.objections_to_holding(state, player, corporation, count, source)
        is_swap = isinstance(action, Par) and _credit(state, corporation) is not None
        if not is_swap and shares.needs_a_place(state, corporation, player):
            yield from shares.objections_to_certificate(state, player)


@frozen
class Buying(_Purchase[BuyShare]):
    """One share of a started corporation, from the unsold ones or the pool."""

    handles = (BuyShare,)
    turn: TradeShares

    def candidates(self, state: State) -> Iterator[BuyShare]:
        player, bought = state.players[state.cursor.actor], not self.turn.allows_another(state)
        bought = bought and not self.turn.at_launch
        if bought and self.turn.multi_buy == "none":
            return
        for corporation in state.corporations.values():
            if corporation.space is not None and (not bought or "brown" in corporation.space.zones):
                pooled = corporation.pool + corporation.uncancelled
                for source, count in ((IPO, corporation.unsold), (POOL, pooled)):
                    if count and shares.share_price(state, corporation, source) <= player.cash:
                        yield BuyShare(player.id, corporation.id, source)

    def _objections_to_terms(self, state: State, action: BuyShare) -> Iterator[RuleError]:
        corporation, source = state.corporation(action.corporation), action.source
        if corporation.space is None or not shares.on_offer(corporation, source):
            yield RuleError("shares", f"no share of {corporation.id} is on sale in the {source}")
        price = shares.share_price(state, corporation, source)
        yield from self._objections_to_gain(
            state, action, corporation, corporation.kind.parts, price
        )

    def perform(self, state: State, action: BuyShare) -> None:
        corporation, buyer = state.corporations[action.corporation], action.by
        presides = corporation.president == buyer
        buying = Event(
            "buying_share", corporation.id, buyer, by_president=presides, other=action.source
        )
        if not state.rules.as_released:
            fire(state, buying)
        if shares.on_offer(corporation, action.source):
            self._buy(state, corporation, action)
            fire(state, buying._replace(trigger="share_bought"))
        else:
            state.say("shares", f"{buyer} gets no share of {corporation.id}: the last has gone")
        if state.rules.as_released:
            fire(state, buying)
        _record(state, action)

    def _buy(self, state: State, corporation: Corporation, buy: BuyShare) -> None:
        price = shares.share_price(state, corporation, buy.source)
        where = f"from the {'pool' if buy.source == POOL else 'unsold shares'}"
        state.say(
            "shares", f"{buy.by} buys {corporation.id} {where} for {state.rules.money(price)}"
        )
        state.pay(state.players[buy.by], shares.seller(state, corporation, buy.source), price)
        holdings.transfer(state, corporation, buy.source, buy.by, corporation.kind.parts)


def _credit(state: State, corporation: Corporation) -> int | None:
    return shares.START_CREDIT.ask(state, corporation, None)


def _cost(state: State, corporation: Corporation, par: int) -> int:
    """What the player pays. The bank makes up the rest of the price."""
    return max(0, _full_price(state, corporation, par) - (_credit(state, corporation) or 0))


def _full_price(state: State, corporation: Corporation, par: int) -> int:
    return par * _shares_paid_for(state, corporation) // corporation.kind.parts


def _shares_paid_for(state: State, corporation: Corporation) -> int:
    kind = corporation.kind
    paid_for = companies.SHARES_PAID_TO_START.ask(state, corporation, kind.president_shares)
    return paid_for * kind.price_multiple


@frozen
class Starting(_Purchase[Par]):
    """The president's certificate, at a par price that the player chooses."""

    handles = (Par,)
    turn: TradeShares

    def candidates(self, state: State) -> Iterator[Par]:
        if not (self.turn.chosen_par and self.turn.allows_another(state)):
            return
        player = state.players[state.cursor.actor]
        for corporation in state.corporations.values():
            if (
                not corporation.started
                and corporation.kind.priced
                and not lots.is_minor(state, corporation.id)
            ):
                means = player.cash + (_credit(state, corporation) or 0)
                paid_for = _shares_paid_for(state, corporation)
                for price in par_spaces(state, corporation):
                    if price * paid_for // corporation.kind.parts <= means:
                        yield Par(player.id, corporation.id, price)

    def _objections_to_terms(self, state: State, action: Par) -> Iterator[RuleError]:
        corporation = state.corporation(action.corporation)
        if not (self.turn.chosen_par and corporation.kind.priced):
            yield RuleError("starting_price", "players do not choose a starting price")
        if corporation.started:
            yield RuleError("shares", f"{corporation.id} has already been started")
        yield from objections_to_price(state, action.price, corporation)
        count, cost = corporation.kind.president_shares, _cost(state, corporation, action.price)
        yield from self._objections_to_gain(state, action, corporation, count, cost)

    def perform(self, state: State, action: Par) -> None:
        corporation, money = state.corporations[action.corporation], state.rules.money
        cost = _cost(state, corporation, action.price)
        terms = f"at {money(action.price)}, paying {money(cost)}"
        state.say("starting_price", f"{action.by} starts {corporation.id} {terms}")
        seller = shares.seller(state, corporation, IPO)
        state.pay(state.players[action.by], seller, cost)
        if rest := _full_price(state, corporation, action.price) - cost:
            state.pay(state.bank, seller, rest)
        companies.start(
            state, action.by, corporation, state.rules.market.pars_of(corporation)[action.price]
        )
        _record(state, action)


@frozen
class BuyingPrivates(_Purchase[BuyPrivate]):
    """Another player's private, at an agreed price."""

    handles = (BuyPrivate,)
    turn: TradeShares

    def candidates(self, state: State) -> Iterator[BuyPrivate]:
        player = state.players[state.cursor.actor]
        if self.turn.private_trade is not None and player.cash and not _purchases(state):
            for private in state.privates.values():
                yield BuyPrivate(player.id, private.id, min(player.cash, private.card.price))

    def _objections_to_terms(self, state: State, action: BuyPrivate) -> Iterator[RuleError]:
        if (terms := self.turn.private_trade) is None:
            yield RuleError("private_player_trade", "players may not buy each other's privates")
        elif state.sets_done == 0 and not terms.first_round:
            yield RuleError("private_player_trade", "privates are not traded in the first round")
        elif terms.start and not terms.start.reached(state):
            yield RuleError("private_player_trade", f"privates are traded from {terms.start}")
        if action.price < 1:
            yield RuleError("cash", "a private must be paid for")
        private, buyer = state.private(action.private), state.players[action.by]
        yield from privates.objections_to_resale(state, private, buyer, action.price)
        yield from self._objections_to_buying(state, action)

    def perform(self, state: State, action: BuyPrivate) -> None:
        private, buyer = state.privates[action.private], state.players[action.by]
        privates.resell(state, private, buyer, action.price, "private_player_trade")
        _record(state, action)
