"""Bid boxes: the stacks, the bids, and the private that moves a lot."""

from collections.abc import Iterator

from rules18xx.engine.game import lots
from rules18xx.engine.game.actions import Action, Choose, SellShares
from rules18xx.engine.game.debts import owed
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.shares import TRADES
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.opening.bid_boxes.bids import BidOnLot
from rules18xx.engine.mechanics.opening.bid_boxes.stacks import DRAW, RULE, MoveLot, Stacks
from rules18xx.engine.mechanics.opening.removals import Removal
from rules18xx.engine.mechanics.stock.issuing import DEALS
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import (
    draws_at_set_up,
    reads,
    site_option,
    site_waits,
    unchecked,
    with_step,
)
from rules18xx.replaying.pieces import operating_has, uses_effect
from rules18xx.replaying.site import Site

BOXES = with_step("settle_bids")

site_option("sw_peninsula")
# These two do nothing without the expansion, which our options of the same names include.
site_option("plus_expansion_no_removals")
site_option("plus_expansion_single_stack")
site_option("plus_expansion+plus_expansion_no_removals", "plus-expansion-no-removals")
site_option("plus_expansion+plus_expansion_single_stack", "plus-expansion-single-stack")
unchecked(RULE, "certificate_limit", game=BOXES, when=lambda _, act: isinstance(act, BidOnLot))


def _stacks(rules: GameRules) -> Stacks:
    return next(part for part in rules.mechanics if isinstance(part, Stacks))


def _lot(site: Site, written: str) -> str:
    """The site sells a minor as a private whose id is M and the minor's."""
    name: str = site.respelt(written, "private")
    return name if name in site.rules.privates else written.removeprefix("M")


@draws_at_set_up(order=35, game=BOXES)
def shuffle_lots(site: Site) -> None:
    """Privates, concessions and minors each take a number, and removals go by the same order."""
    rules, stacks = site.rules, _stacks(site.rules)
    generator = type(site.generator)(site.export.seed)
    sorts = [
        (lot in rules.corporations, lot.startswith("C"), len(lot), lot) for lot in stacks.every
    ]
    order = generator.shuffle(lot for *_, lot in sorted(sorts))
    removals = [part for part in rules.mechanics if isinstance(part, Removal)]
    for removal in removals:
        site.draws[removal.draw] = order
    if removals:
        # The site then leaves the stacks one on another, even where they are to be mixed.
        places = {lot: place for place, group in enumerate(stacks.groups) for lot in group}
        order = sorted(order, key=lambda lot: places.get(lot, 0))
    site.draws[DRAW] = order


@reads("bid", BidOnLot, game=BOXES, step="trade_shares")
def bid(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    lot = _lot(site, logged.text("company"))
    yield BidOnLot(site.actor(state, logged), lot, logged.number("price"))


@site_waits("trade_shares", game=BOXES)
def only_a_debtor_is_skipped(state: State) -> bool:
    has_bought = any(not isinstance(trade, SellShares) for trade in TRADES.get(state))
    return not (has_bought or owed(state, state.cursor.actor))


@reads("choose_ability", Choose, when=uses_effect(MoveLot))
def move_lot(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    written, _, end = logged.text("choice").rpartition("_")
    lot, before, stacks = _lot(site, written), lots.ORDER.get(state), _stacks(state.rules)
    yield Choose(site.actor(state, logged), f"{lot}_{end}".lower(), site.private(logged))
    apart = [stack.lots for stack in stacks.stacks if stack.lots in map(frozenset, stacks.groups)]
    last_box = [each for each in lots.on_show(state) if apart and each in apart[-1]]
    if end == "top" and last_box and (own := next((s for s in apart if lot in s), None)):
        order = [each for each in before if each != lot]
        order.insert(order.index(last_box[0]) + 1, lot)
        lots.ORDER.set(state, tuple(order))
        if next(each for each in lots.stacked(state) if each in own) != lot:
            site.warn(logged, RULE, f"{lot} does not reach the top of its stack")


@site_waits("issue_or_redeem", game=BOXES)
def could_move_a_lot(state: State) -> bool:
    """An issue or a redemption ends the step all the same."""
    return not DEALS.get(state) and operating_has(state, MoveLot)
