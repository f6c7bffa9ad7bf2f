"""An operating order, composed of groups, tie-breaks, timing and exceptions."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Literal

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.order.ranking import ByFact, Ranking, stack_first
from rules18xx.engine.order.round import Company, MissingFactError, Move, Round
from rules18xx.engine.words import joined


@frozen
class Group:
    """Companies that run together. With no `kinds`, it takes every kind that no group names."""

    kinds: tuple[str, ...] = ()
    by: ByFact | None = None


@frozen
class Place:
    """A turn in the order. `open_tie` names those that the rules would equally let go first."""

    company: str
    reason: str
    open_tie: tuple[str, ...] = ()


@frozen
class OrderPolicy:
    groups: tuple[Group, ...]
    ties: tuple[Ranking, ...] = ()
    resort: Literal["each_turn", "round_start"] = "each_turn"
    first_round: Literal["normal", "lowest_price_first", "reversed"] = "normal"
    first_after_floating: tuple[str, ...] = ()
    one_company_per_price: bool = False

    def order(self, round_: Round) -> list[Place]:
        """Every turn of the round, following the market's moves if this policy does."""
        waiting = {company.id: company for company in round_.companies}
        moves: dict[str, list[Move]] = {}
        if self.resort == "each_turn":
            for move in round_.moves:
                moves.setdefault(move.after, []).append(move)
        places = []
        while waiting:
            place = self.next(list(waiting.values()), round_.operating_round)
            places.append(place)
            del waiting[place.company]
            for move in moves.get(place.company, ()):
                if move.company in waiting:
                    waiting[move.company] = _moved(waiting[move.company], move)
        return places

    def next(self, waiting: Sequence[Company], operating_round: int | None) -> Place:
        """Who runs next among the companies that have yet to operate."""
        for company in waiting if self.first_after_floating else ():
            if company.just_floated and company.id in self.first_after_floating:
                return Place(company.id, "runs first in the round after it floats")
        if self.first_round != "normal" and operating_round is None:
            raise MissingFactError("the round", "operating_round")
        exception = self.first_round if operating_round == 1 else "normal"
        reverse = exception == "reversed"

        indexes = [self._group_index(company) for company in waiting]
        index = max(indexes) if reverse else min(indexes)
        group = self.groups[index]
        field = [company for company, i in zip(waiting, indexes, strict=True) if i == index]
        by_price = group.by is not None and group.by.fact == "price"
        if by_price and self.one_company_per_price:
            _refuse_shared_price(field)
        low_first = reverse or (by_price and exception == "lowest_price_first")
        place = self._within(group, field, low_first, reverse)

        context = ["first round is reversed"] if low_first else []
        if len(field) < len(waiting):
            later = sorted({c.kind for c, i in zip(waiting, indexes, strict=True) if i != index})
            context.append(f"{_kinds(field)} companies run before {joined(later)}")
        if not context:
            return place
        return replace(place, reason="; ".join([*context, place.reason]))

    def refines(self, other: "OrderPolicy") -> bool:
        """Whether this is `other` with further tie-breaks, so that only an open tie parts them."""
        ours, theirs = stack_first(self.ties), stack_first(other.ties)
        return ours[: len(theirs)] == theirs and replace(self, ties=other.ties) == other

    def _group_index(self, company: Company) -> int:
        others = None
        for index, group in enumerate(self.groups):
            if company.kind in group.kinds:
                return index
            if not group.kinds and others is None:
                others = index
        if others is None:
            reason = f'{company.id} is of kind "{company.kind}", which has no place in this order'
            raise RuleError("operating_order", reason)
        return others

    def _within(self, group: Group, field: list[Company], low_first: bool, reverse: bool) -> Place:
        if group.by is None:
            if len(field) == 1:
                return Place(field[0].id, f"the only {field[0].kind} company left")
            return _left_open(field, "the rules give these no order")
        tied = group.by.leaders(field, low_first)
        if len(tied) == 1:
            return Place(tied[0].id, group.by.reason(tied[0], low_first))

        level = tied[0].fact(group.by.fact)
        leaders, used = tied, []
        for tie_break in self.ties:
            narrowed = tie_break.leaders(leaders, reverse)
            if len(narrowed) < len(leaders):
                leaders = narrowed
                used.append(tie_break)
            if len(leaders) == 1:
                first = leaders[0]
                rivals = joined([company.id for company in tied if company is not first])
                why = ", then ".join(rule.reason(first, reverse) for rule in used)
                return Place(first.id, f"ties with {rivals} at {level}; {why}")
        return _left_open(leaders, f"the rules leave the tie at {level} open")


def _left_open(tied: Sequence[Company], why: str) -> Place:
    """Picks as most tables would (right, high, top, low number), and says that it is a pick."""
    first, *rivals = sorted(
        tied, key=lambda c: (-(c.column or 0), c.row or 0, c.stack or 0, c.number or 0, c.id)
    )
    others = tuple(company.id for company in rivals)
    return Place(first.id, f"{why}; {joined(others)} could equally go first", others)


def _refuse_shared_price(field: Sequence[Company]) -> None:
    holders: dict[int, str] = {}
    for company in field:
        holder = holders.setdefault(company.fact("price"), company.id)
        if holder != company.id:
            reason = f"{holder} and {company.id} are both at {company.price}, but a price holds one"
            raise RuleError("operating_order", reason + " company")


def _moved(company: Company, move: Move) -> Company:
    def latest(old: int | None, new: int | None) -> int | None:
        return old if new is None else new

    return replace(
        company,
        price=latest(company.price, move.price),
        row=latest(company.row, move.row),
        column=latest(company.column, move.column),
        stack=latest(company.stack, move.stack),
    )


def _kinds(companies: Sequence[Company]) -> str:
    return joined(sorted({company.kind for company in companies}))
