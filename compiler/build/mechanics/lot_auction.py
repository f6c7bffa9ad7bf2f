"""Builds the opening auction of lots."""

from rules18xx.compiler.build.mechanics.draft import set_aside_waterfall
from rules18xx.compiler.build.registry import IN_OPENING, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.opening.lot_auction.in_turn import LotAuction
from rules18xx.engine.mechanics.opening.lot_auction.lots import Lots
from rules18xx.engine.mechanics.opening.lot_auction.together import OneLotEach


@step("lot_auction", IN_OPENING)
def lot_auction(terms: Terms) -> Step | None:
    if (rule := terms.part("opening_auction")) is None:
        terms.mistake('the step lot_auction needs the rule "opening_auction"', "rounds")
        return None
    lots = Lots(
        minors=rule.word("of", "privates", "minors") == "minors",
        least_bid=rule.number("least_bid", face=None),
        step=rule.number("step"),
        multiples=rule.flag("multiples"),
        subsidy=rule.value("subsidy") or 0,
    )
    if lots.minors and lots.least_bid is None:
        rule.mistake("minors have no price of their own, so give a number", "least_bid")
    order = rule.word("lots", "in_order", "chosen", "tiers", "one_each")
    drop = 0 if order == "one_each" else rule.value("price_drop") or 0
    _read_agreeing(terms, lots, drop)
    set_aside_waterfall(terms, "the game opens with an auction of lots")
    if order == "one_each":
        return OneLotEach(lots)
    chosen = rule.only_if(order != "in_order", "nobody chooses the lots")
    opener = chosen.word("opener", "may_pass", "must_bid", "must_choose")
    if drop and order != "in_order" and opener != "must_choose":
        rule.warn("no price falls, since every lot is opened with a bid", "price_drop")
    after_winner = rule.word("next_turn", "after_opener", "after_winner") == "after_winner"
    tip = rule.only_if(order == "tiers", "the lots are not in rows").names("tip")
    return LotAuction(lots, order, opener, after_winner, drop, tip)


def _read_agreeing(terms: Terms, lots: Lots, drop: int) -> None:
    """The list's two questions about an opening run wherever they say what this auction does."""
    if drop and terms.is_a(dict, "unsold_private"):
        terms.says("unsold_private.discount", drop), terms.says("unsold_private.applies_to", "all")
    elif not drop:
        terms.says("unsold_private", "removed")
    if terms.is_a(dict, "advance_bids"):
        bids = terms.at("advance_bids")
        bids.says("opening_margin", 0), bids.says("step", lots.step)
        bids.says("multiples", lots.multiples)
