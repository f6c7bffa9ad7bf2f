"""Builds the opening auction of privates."""

from rules18xx.compiler.build.registry import IN_OPENING, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.opening.deal import DealPrivates
from rules18xx.engine.mechanics.opening.waterfall import WaterfallAuction


@step("waterfall_auction", IN_OPENING)
def waterfall(terms: Terms) -> Step:
    dealt = terms.says("unsold_private", "dealt")
    auction = terms.only_if(not dealt, "the privates are dealt")
    bids = auction.part("advance_bids")
    unsold = None if terms.says("unsold_private", "no_discount") else terms.part("unsold_private")
    built = WaterfallAuction(
        margin=bids.number("opening_margin") if bids else None,
        step=max(1, bids.number("step")) if bids else 1,
        multiples=bids is not None and bids.flag("multiples"),
        all_bids_commit=not auction.says("bids_commit_cash", "leading"),
        discount=unsold.number("discount") if unsold else 0,
    )
    return DealPrivates() if dealt else built
