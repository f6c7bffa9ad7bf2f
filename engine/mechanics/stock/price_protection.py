"""A president buying shares that have just been sold, so that the price does not fall."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, holdings, shares
from rules18xx.engine.game.actions import Action, Pass, SellShares
from rules18xx.engine.game.facts import CORPORATION_FACTS, Facts
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rounds import ACTED, CREDITED, RESUMES_AFTER, Step
from rules18xx.engine.game.shares import PENDING, SOLD, TRADES, Block, PendingDrop
from rules18xx.engine.game.state import Corporation, State, allowed

RULE = "price_protection"


@frozen
class Protect(Action):
    """Buys the whole block of this corporation that has just been sold, at the unchanged price."""

    name = "protect"
    corporation: str


@frozen
class Protection(Step):
    """Settles the turn's sales in order: each block is protected, or its price drops.

    The fields are those of the rule. With `skips_players`, play goes on after the last protector.
    """

    name = RULE
    handles = (Protect,)
    barred: Literal["sold_this_round", "seller"]
    over_holding_limit: bool
    skips_players: bool
    forced_sales: Literal["protected", "other_companies", "unprotected"]

    def parts(self) -> Iterable[object]:
        return (SalesToTheLimit(),) if self.over_holding_limit else ()

    @shares.DROP_WAITS.answered
    def defer(self, state: State, block: Block, usual: bool) -> bool:
        cursor = state.cursor
        steps = cursor.round.stages[flow.TURNS]
        if cursor.stage != flow.TURNS or self not in steps[cursor.step + 1 :]:
            return usual
        if not cursor.round.operating:
            return True
        is_for_train = steps[cursor.step].name == "trains" and not state.interrupts
        is_exempt = self.forced_sales == "unprotected" or self._is_buyers(state, block)
        return is_for_train and not is_exempt

    def _is_buyers(self, state: State, block: Block) -> bool:
        return self.forced_sales == "other_companies" and block.corporation.id == state.cursor.actor

    @shares.SALE_DROP.answered
    def ignore_ledge(self, state: State, block: Block, usual: int) -> int:
        drop = state.rules.shares.drop
        if drop is None or not self._is_buyers(state, block):
            return usual
        plain = replace(drop, ledge="none")
        return plain.steps(state.rules.market, block.corporation, block.player, block.shares)

    def begin(self, state: State) -> None:
        while (pending := PENDING.get(state)) and not allowed(self._objections(state, pending[0])):
            _drop(state)

    def waiting(self, state: State) -> str | None:
        pending = PENDING.get(state)
        return pending[0].president if pending else None

    def _objections(self, state: State, sale: PendingDrop) -> Iterator[RuleError]:
        company, by, rules = state.corporations.get(sale.corporation), sale.president, state.rules
        if company is None or by is None or by in state.out:
            yield RuleError(RULE, f"nobody may protect {sale.corporation}")
            return
        if holdings.count(company, rules.shares.sold_to) < sale.shares:
            yield RuleError(RULE, f"the shares of {company.id} have gone")
        has_sold = (by, company.id) in SOLD.get(state)
        if by == sale.seller if self.barred == "seller" else has_sold:
            yield RuleError(RULE, f"{by} has sold {company.id}")
        yield from state.objections_to_cost(state.players[by], company.value(sale.shares))
        if not self.over_holding_limit:
            yield from shares.objections_to_holding(state, by, company, sale.shares)
        limit = shares.certificate_limit(state, by) if rules.shares.counts(company) else None
        if limit is not None and shares.certificates(state, by) + sale.shares > limit:
            yield RuleError("certificate_limit", f"{by} may hold only {limit} certificates")

    def actions(self, state: State) -> Iterator[Action]:
        sale = PENDING.get(state)[0]
        yield Protect(sale.president or "", sale.corporation)

    def apply(self, state: State, action: Action) -> None:
        sale, *rest = PENDING.get(state)
        if action not in self.actions(state):
            raise RuleError(RULE, f"the shares to be protected now are of {sale.corporation}")
        company, by = state.corporations[sale.corporation], action.by
        price, block = company.value(sale.shares), f"{company.percent(sale.shares)}%"
        PENDING.set(state, tuple(rest))
        state.say(RULE, f"{by} protects {company.id}: buys {block} for {state.rules.money(price)}")
        state.pay(state.players[by], state.bank, price)
        holdings.transfer(state, company, state.rules.shares.sold_to, by, sale.shares)
        if self.skips_players and not state.cursor.round.operating:
            TRADES.set(state, (*TRADES.get(state), action))
            ACTED.set(state, True)
            CREDITED.set(state, by)
            RESUMES_AFTER.set(state, by)
        self.begin(state)

    def decline(self, state: State, action: Pass) -> None:
        state.say(RULE, f"{action.by} does not protect {PENDING.get(state)[0].corporation}")
        _drop(state)
        self.begin(state)

    @on("closed")
    def drop_if_turn_is_lost(self, state: State, event: Event) -> None:
        while event.corporation == state.cursor.actor and PENDING.get(state):
            _drop(state)

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        sold = sum(sale.shares for sale in PENDING.get(state) if sale.corporation == company.id)
        return facts | {"unsettled_percent": company.percent(sold)}


def _drop(state: State) -> None:
    """Lowers the price for the first of the blocks that wait."""
    sale, *rest = PENDING.get(state)
    PENDING.set(state, tuple(rest))
    if company := state.corporations.get(sale.corporation):
        shares.lower_price(state, company, sale.steps)


@frozen
class SalesToTheLimit:
    """A player who may stay over the holding limit sells down to it, or not at all."""

    @objects_to(SellShares)
    def check(self, state: State, sale: SellShares) -> Iterator[RuleError]:
        company, rules = state.corporation(sale.corporation), state.rules.shares
        left = company.percent(company.held.get(sale.by, 0)) - sale.percent
        if not rules.sells_down and left > (most := rules.most(company)):
            reason = f"a sale must leave {sale.by} with at most {most}% of {company.id}"
            yield RuleError("holding_limit", reason)
