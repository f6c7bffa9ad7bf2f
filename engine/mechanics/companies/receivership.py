"""A corporation with no president runs by itself until a player takes it over."""

from collections.abc import Iterator

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import market, trains
from rules18xx.engine.game.actions import POOL, BuyShare, BuyTrain, SellShares
from rules18xx.engine.game.flow import SKIPS
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.runs import FIXED_PAYOUT, REVENUE
from rules18xx.engine.game.state import Corporation, State

RULE = "receivership"
_STILL_TAKEN = frozenset({"routes", "dividend"})


@frozen
class Receivership:
    """It only runs and withholds. With `buys_train`, it buys the cheapest when it has none.

    If it earns nothing and has no train, its price falls `trainless_drop` more spaces.
    """

    buys_train: bool
    trainless_drop: int

    @SKIPS.answered
    def skipped(self, state: State, company: Corporation, usual: frozenset[str]) -> frozenset[str]:
        if not company.in_receivership:
            return usual
        round_ = state.cursor.round
        steps = {step.name for step in (*round_.stages[1], *round_.anytime)}
        # Dealing in its own shares is barred even where it has no step of its own.
        return frozenset({*steps, "issue_or_redeem"}) - _STILL_TAKEN

    @FIXED_PAYOUT.answered
    def withhold(self, state: State, company: Corporation, usual: int | None) -> int | None:
        return 0 if company.in_receivership else usual

    @on("step_ends")
    def after_dividend(self, state: State, event: Event) -> None:
        company = state.corporations.get(state.cursor.actor)
        if company and event.other == "dividend" and company.in_receivership and not company.trains:
            if self.trainless_drop and not REVENUE.get(state):
                market.move(state, company, "left", self.trainless_drop, RULE, "it has no train")
            self._buy_train(state)

    @on("player_out")
    def take_over(self, state: State, event: Event) -> None:
        company = state.corporations.get(state.cursor.actor)
        if company and company.in_receivership:
            state.say(RULE, f"{company.id} goes into receivership")
            state.cursor.passed = True
            self._buy_train(state)

    def _buy_train(self, state: State) -> None:
        company = state.corporations.get(state.cursor.actor)
        if company and self.buys_train and (offers := trains.for_sale(state)):
            card, source = min(offers, key=lambda offer: offer[0].price)
            if card.price <= company.cash:
                trains.purchase(state, company, BuyTrain(company.id, card.id, card.price, source))

    @objects_to(SellShares)
    def no_sales(self, state: State, sale: SellShares) -> Iterator[RuleError]:
        if state.corporation(sale.corporation).in_receivership:
            yield RuleError(RULE, f"shares of {sale.corporation} are not sold in receivership")

    @objects_to(BuyShare)
    def keep_the_presidency_whole(self, state: State, buy: BuyShare) -> Iterator[RuleError]:
        company = state.corporation(buy.corporation)
        needed = company.kind.president_shares
        only_that = company.in_receivership and buy.source == POOL and company.pool <= needed
        if only_that and company.held.get(buy.by, 0) + 1 < needed:
            yield RuleError(RULE, f"the pool has only the president's certificate of {company.id}")
