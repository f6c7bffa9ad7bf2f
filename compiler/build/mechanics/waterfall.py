"""Builds the opening auction of privates."""

from rules18xx.compiler.build.mechanics.draft import draft
from rules18xx.compiler.build.mechanics.lot_auction import lot_auction
from rules18xx.compiler.build.registry import IN_OPENING, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.opening.deal import DealPrivates
from rules18xx.engine.mechanics.opening.waterfall import WaterfallAuction

_LAPSING: dict[str, tuple[int | None, int | None]] = {
    "first": (0, 1),
    "second": (1, 2),
    "first_two": (0, 2),
    "last": (-1, None),
    "all": (None, None),
}


@step("waterfall_auction", IN_OPENING)
def waterfall(terms: Terms) -> Step | None:
    """A title that states another opening plays that in the waterfall's place."""
    if terms.is_a(dict, "draft"):
        return draft(terms)
    if terms.is_a(dict, "opening_auction"):
        return lot_auction(terms)
    dealt = terms.says("unsold_private", "dealt")
    auction = terms.only_if(not dealt, "the privates are dealt")
    bids = None if terms.says("advance_bids", "none") else auction.part("advance_bids")
    words = ("no_discount", "removed", "free", "forced_purchase")
    fate = next((word for word in words if terms.says("unsold_private", word)), "")
    unsold = None if fate else terms.part("unsold_private")
    built = WaterfallAuction(
        margin=bids.number("opening_margin") if bids else None,
        step=max(1, bids.number("step")) if bids else 1,
        multiples=bids is not None and bids.flag("multiples"),
        all_bids_commit=not auction.says("bids_commit_cash", "leading"),
        discount=unsold.number("discount") if unsold else 0,
        lapses=unsold.choice("applies_to", _LAPSING) if unsold else _LAPSING["first"],
        unsold=fate,
    )
    return DealPrivates() if dealt else built
