"""A corporation that must buy a train issues shares, below the market price, before any help."""

from collections.abc import Iterator
from typing import NamedTuple

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import holdings, market, trains
from rules18xx.engine.game.actions import IPO, POOL, Action, BuyPrivate, BuyTrain, SellShares
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.state import Corporation, Note, State

RULE = "emergency_issue"
_WITHOUT = Note[int | None]("turn", "emergency_issue", None)
"""Once the issue is made: the cash that the next smaller one would have left."""


class Issue(NamedTuple):
    shares: int
    proceeds: int


@frozen
class EmergencyIssue(Move[SellShares]):
    """The price drops a space for each share, and each fetches `spaces_lower` less than that.

    The pool may not come to hold more shares than the players do. Of the sizes that reach the
    cheapest train, none is allowed beyond the first that reaches the dearest.
    """

    handles = (SellShares,)
    steps = ("trains",)
    spaces_lower: int

    def _sizes(self, state: State, company: Corporation) -> list[Issue]:
        prices = [card.price for card, _ in trains.for_sale(state)]
        if company.trains or not prices or not company.space or _WITHOUT.get(state) is not None:
            return []
        cheapest = min(trains.for_sale(state), key=lambda offer: offer[0].price)[0]
        faces = [c.price for c in state.rules.trains.values() if c.pile == cheapest.pile]
        most = min(company.unsold, sum(company.held.values()) - company.pool)
        issues = []
        for count in range(1, most + 1):
            space = state.rules.market.beside(company.space, "left", count + self.spaces_lower)
            if space.price:
                issues.append(Issue(count, count * space.price))
        if company.cash >= max(faces):
            return []
        enough = []
        for issue in sorted(issues, key=lambda each: each.proceeds):
            if company.cash + issue.proceeds >= min(faces):
                enough.append(issue)
            if company.cash + issue.proceeds >= max(faces):
                break
        return enough or issues[-1:]

    def holds_turn(self, state: State) -> bool:
        return False

    def candidates(self, state: State) -> Iterator[SellShares]:
        company = state.operating
        for issue in self._sizes(state, company):
            yield SellShares(company.id, company.id, company.percent(issue.shares))

    def objections(self, state: State, action: SellShares) -> Iterator[RuleError]:
        if action not in (allowed := list(self.candidates(state))):
            sizes = " or ".join(f"{each.percent}%" for each in allowed)
            can = f"may issue {sizes}" if allowed else "has no emergency issue to make"
            yield RuleError(RULE, f"{action.by} {can}")

    def perform(self, state: State, action: SellShares) -> None:
        company = state.operating
        sizes = self._sizes(state, company)
        place = [each.shares for each in sizes].index(company.shares(action.percent))
        count, proceeds = sizes[place]
        _WITHOUT.set(state, company.cash + (sizes[place - 1].proceeds if place else 0))
        state.say(RULE, f"{company.id} issues {action.percent}% for {state.rules.money(proceeds)}")
        holdings.transfer(state, company, IPO, POOL, count)
        state.pay(state.bank, company, proceeds)
        market.move(state, company, "left", count, RULE, "it issued shares to pay for a train")

    @trains.CAN_RAISE.answered
    def proceeds(self, state: State, company: Corporation, usual: int) -> int:
        return usual + max((each.proceeds for each in self._sizes(state, company)), default=0)

    @on("going_bankrupt")
    def issue_all(self, state: State, event: Event) -> None:
        if largest := max(self.candidates(state), key=lambda each: each.percent, default=None):
            self.perform(state, largest)

    @objects_to(BuyTrain, BuyPrivate)
    def spend_it_on_a_train(self, state: State, action: Action) -> Iterator[RuleError]:
        without = _WITHOUT.get(state)
        if without is None or trains.BOUGHT.get(state):
            return
        if not isinstance(action, BuyTrain) or action.source in state.corporations:
            yield RuleError(RULE, "an emergency issue pays for a train of the bank or the pool")
        elif action.price <= without and _pays_for_more_than(state, without):
            yield RuleError(RULE, f"a smaller issue would have paid for the {action.train}-train")


def _pays_for_more_than(state: State, price: int) -> bool:
    """Whether the issue has brought a dearer train within reach. If not, any train will do."""
    return any(price < card.price <= state.operating.cash for card, _ in trains.for_sale(state))
