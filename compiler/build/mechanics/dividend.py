"""Builds the paying of dividends."""

from typing import Literal

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.operating.dividend import (
    PartialPayout,
    PayDividend,
    PayoutMove,
    Rise,
)

_SIZES = ("one_space", "two_spaces", "three_spaces", "four_spaces", "five_spaces")


@step("dividend", IN_OPERATING_TURN)
def dividend(terms: Terms) -> Step:
    """The company pays out or withholds its revenue, and its price moves."""
    move = terms.part("dividend_move")
    return PayDividend(
        partial=_partial_payout(terms, move),
        treasury=terms.word("treasury_dividends", "none", "pool", "treasury", "redeemed"),
        payout_move=_payout_move(move, terms.flag("small_payout_restacks")),
        withhold_move=terms.word(
            "withhold_move", "left", "none", "left_below_half", "left_if_pool_shares"
        ),
        routeless_falls=not terms.says("no_route_move", "stays"),
        apart=tuple(n for n, t in terms.entries("trains").items() if t.value("own_dividend")),
        rounds_up=terms.choice("dividend_rounding", {"down": False, "up": True}),
    )


def _payout_move(move: Terms | None, restacks: bool) -> PayoutMove:
    if move is None:
        return PayoutMove((), restacks)
    exceeding = move.choice("must_exceed", {"none": 0, "first": 1, "all": len(_SIZES)})
    prices, rises = move.entries("jump_prices"), []
    for spaces, size in enumerate(_SIZES, 1):
        percent, least = move.number(size, any=0, never=None), 0
        if price := prices.get(str(spaces)):
            least = price.only_if(percent is not None, f'"{size}" is never').number()
        if percent is not None:
            rises.append(Rise(percent, spaces <= exceeding, least))
    kinds = move.ruleset.get("certificates", {})
    large = frozenset(name for name, kind in kinds.items() if kind["share"] <= 10)
    jumpers = {"all": None, "small": frozenset(kinds) - large, "large": large}
    minors = move.only_if("minor" in kinds, "no company is a minor")
    phase = move.value("jumps_from_phase")
    return PayoutMove(
        rises=tuple(rises),
        restacks=restacks,
        least_price=move.number("least_price"),
        jumps_from=Moment(phase=phase) if phase else None,
        jumpers=move.choice("jumps_for", jumpers),
        on_any_payout=frozenset(["minor"] if minors.says("minors", "any_payout") else ()),
    )


def _partial_payout(terms: Terms, move: Terms | None) -> PartialPayout | None:
    part = terms.part("partial_payout")
    half = move and move.only_if(part is not None, 'the game has no "partial_payout"')
    moves: Literal["same", "stays", "one_space", "down_right"] = "stays"
    if half:
        moves = half.word("half_payout", "same", "stays", "one_space", "down_right")
    if part is None:
        return None
    return PartialPayout(
        part.number("percent"), part.word("rounding", "bank", "holders", "company"), moves
    )
