"""Builds the paying of dividends."""

from typing import Literal

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.dividend import PartialPayout, PayDividend, PayoutMove

_JUMPS = ("three_spaces", "four_spaces", "five_spaces")


@step("dividend", IN_OPERATING_TURN)
def dividend(terms: Terms) -> Step:
    """The company pays out or withholds its revenue, and its price moves."""
    move = terms.part("dividend_move")
    return PayDividend(
        partial=_partial_payout(terms, move),
        treasury=terms.word("treasury_dividends", "none", "pool", "treasury"),
        payout_move=PayoutMove(_thresholds(move), terms.flag("small_payout_restacks")),
        withhold_moves=terms.choice("withhold_move", {"left": True, "none": False}),
        routeless_falls=not terms.says("no_route_move", "stays"),
    )


def _thresholds(move: Terms | None) -> tuple[int, ...]:
    """The percentage of the price that a dividend must reach for each further space."""
    if move is None:
        return ()
    levels = [move.number(size, never=None) for size in ("two_spaces", *_JUMPS)]
    return (move.number("one_space", any=0), *(level for level in levels if level is not None))


def _partial_payout(terms: Terms, move: Terms | None) -> PartialPayout | None:
    part = terms.part("partial_payout")
    half = move and move.only_if(part is not None, 'the game has no "partial_payout"')
    moves: Literal["same", "stays", "one_space"]
    moves = half.word("half_payout", "same", "stays", "one_space") if half else "stays"
    if part is None:
        return None
    return PartialPayout(
        part.number("percent"), part.word("rounding", "bank", "holders", "company"), moves
    )
