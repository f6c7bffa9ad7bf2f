"""The strategies that narrow a field of companies to those that may run next."""

from collections.abc import Sequence
from itertools import groupby
from typing import Protocol

from rules18xx.engine.frozen import frozen
from rules18xx.engine.order.round import Company


class Ranking(Protocol):
    def leaders(self, field: Sequence[Company], reverse: bool = False) -> list[Company]:
        """The companies that this rule cannot tell apart and puts ahead of the others."""

    def reason(self, company: Company, reverse: bool = False) -> str:
        """Why `company` leads."""


@frozen
class ByFact:
    """Highest or lowest of one fact first. The wordings may hold `{}` for its value."""

    fact: str
    highest_first: bool
    wording: str
    reversed_wording: str

    def leaders(self, field: Sequence[Company], reverse: bool = False) -> list[Company]:
        values = [company.fact(self.fact) for company in field]
        best = max(values) if self.highest_first != reverse else min(values)
        return [company for company, value in zip(field, values, strict=True) if value == best]

    def reason(self, company: Company, reverse: bool = False) -> str:
        wording = self.reversed_wording if reverse else self.wording
        return wording.format(company.fact(self.fact))


@frozen
class ByStack:
    """Decides among markers on one space, and says nothing about markers on different spaces."""

    top_first: bool

    def leaders(self, field: Sequence[Company], reverse: bool = False) -> list[Company]:
        depth = ByFact("stack", self.top_first == reverse, "", "")
        piles: dict[object, list[Company]] = {}
        for company in field:
            piles.setdefault(company.space, []).append(company)
        return [
            company
            for pile in piles.values()
            for company in (depth.leaders(pile) if len(pile) > 1 else pile)
        ]

    def reason(self, company: Company, reverse: bool = False) -> str:
        return "on top of the stack" if self.top_first != reverse else "at the bottom of the stack"


def stack_first(ties: Sequence[Ranking]) -> list[Ranking]:
    """Tie-breaks to the same effect, with the stack ahead of any row or column just before it.

    A stack decides within a space, and a row or column between spaces, so either may go first.
    """

    def on_market(tie: Ranking) -> bool:
        is_place = isinstance(tie, ByFact) and tie.fact in ("row", "column")
        return is_place or isinstance(tie, ByStack)

    runs = (run for _, run in groupby(ties, on_market))
    return [tie for run in runs for tie in sorted(run, key=lambda tie: isinstance(tie, ByFact))]


_NUMBER = ByFact("number", False, "next in the fixed order (no. {})", "last in the fixed order")
_FORMED = ByFact("formed", False, "formed earlier", "formed later")
_SEAT = ByFact("seat", False, "its president is in seat {}", "its president is in seat {}")
_PAR = ByFact("par", True, "highest par value left ({})", "lowest par value left ({})")

RANKINGS: dict[str, ByFact] = {
    "price": ByFact("price", True, "highest price left ({})", "lowest price left ({})"),
    "lowest_price": ByFact("price", False, "lowest price left ({})", "highest price left ({})"),
    "par": _PAR,
    "number": _NUMBER,
    "formation": _FORMED,
    "seat": _SEAT,
    "turn_order_track": ByFact(
        "order_slot", False, "place {} on the turn-order track", "place {} on the turn-order track"
    ),
    "fewest_shares": ByFact(
        "shares_in_player_hands",
        False,
        "fewest shares in player hands ({})",
        "most shares in player hands ({})",
    ),
}

TIE_BREAKS: dict[str, Ranking] = {
    "rightmost": ByFact("column", True, "further right", "further left"),
    "leftmost": ByFact("column", False, "further left", "further right"),
    "highest_row": ByFact("row", False, "higher row", "lower row"),
    "lowest_row": ByFact("row", True, "lower row", "higher row"),
    "top_of_stack": ByStack(top_first=True),
    "bottom_of_stack": ByStack(top_first=False),
    "par": _PAR,
    "number": _NUMBER,
    "formation": _FORMED,
    "seat": _SEAT,
}
