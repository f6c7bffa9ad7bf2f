"""A corporation putting the shares that it has redeemed back on sale, at a new par price."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import Any

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import flow, holdings, shares
from rules18xx.engine.game.actions import IPO, Action
from rules18xx.engine.game.facts import CORPORATION_FACTS, GIVEN, Facts
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.rounds import ACTED
from rules18xx.engine.game.state import Corporation, Note, State

RULE = "reissuing"
_REISSUED = Note("game", "reissued", frozenset[str]())
_CASH_BEFORE = Note[Mapping[str, int]]("round", "cash_before_sales", {})


@frozen
class Reissue(Action):
    """A president puts all the corporation's redeemed shares back among the unsold ones."""

    name = "reissue"
    corporation: str


@frozen
class Reissuing(Move[Reissue]):
    """Par rises to the top-row price nearest to `percent` of the market's, up to `highest_par`."""

    handles = (Reissue,)
    steps = ("trade_shares",)
    percent: int
    highest_par: int | None

    def new_par(self, state: State, company: Corporation) -> int:
        prices = (space.price for space in state.rules.market.spaces.values() if space.row == 0)
        aim = company.price * self.percent
        nearest = min(prices, key=lambda price: (abs(100 * price - aim), -price))
        return max(company.par, min(nearest, self.highest_par or nearest))

    def candidates(self, state: State) -> Iterator[Reissue]:
        for company in state.corporations.values():
            if company.president == state.cursor.actor and company.elsewhere.get(company.id):
                yield Reissue(state.cursor.actor, company.id)

    def objections(self, state: State, action: Reissue) -> Iterator[RuleError]:
        company = state.corporation(action.corporation)
        if company.president != action.by:
            yield RuleError(RULE, f"only the president of {company.id} may reissue its shares")
        if not holdings.count(company, company.id):
            yield RuleError(RULE, f"{company.id} has no redeemed share to reissue")
        if company.unsold:
            yield RuleError(RULE, f"{company.id} still has unsold shares")
        if shares.TRADES.get(state):
            yield RuleError("stock_turn_order", "a reissue is the whole of a turn")
        yield from flow.current_step(state).objections_to_pass(state)

    def perform(self, state: State, action: Reissue) -> None:
        company = state.corporations[action.corporation]
        count, company.par = holdings.count(company, company.id), self.new_par(state, company)
        holdings.transfer(state, company, company.id, IPO, count)
        _REISSUED.set(state, _REISSUED.get(state) | {company.id})
        terms = f"{company.percent(count)}% at {state.rules.money(company.par)}"
        state.say(RULE, f"{company.id} reissues {terms}")
        shares.TRADES.set(state, (*shares.TRADES.get(state), action))
        ACTED.set(state, True)
        flow.current_step(state).finish(state)

    @shares.PAID_FOR_UNSOLD.answered
    def pay_treasury(self, state: State, company: Corporation, usual: bool) -> bool:
        return usual or company.id in _REISSUED.get(state)

    @on("buying_share")
    def note_cash(self, state: State, event: Event) -> None:
        if (name := event.corporation or "") in _REISSUED.get(state):
            _CASH_BEFORE.set(state, {name: state.account(name).cash, **_CASH_BEFORE.get(state)})

    @shares.CASH_TO_REDEEM.answered
    def hold_back(self, state: State, company: Corporation, usual: int) -> int:
        """What reissued shares have fetched in this round redeems nothing."""
        return min(usual, _CASH_BEFORE.get(state).get(company.id, usual))

    @CORPORATION_FACTS.answered
    def tell(self, state: State, company: Corporation, facts: Facts) -> Facts:
        return facts | {"reissued": company.id in _REISSUED.get(state)}

    @GIVEN.answered
    def arrange(self, state: State, given: Mapping[str, Any], usual: None) -> None:
        written = given.get("corporations", {})
        _REISSUED.set(state, frozenset(name for name in written if written[name].get("reissued")))
