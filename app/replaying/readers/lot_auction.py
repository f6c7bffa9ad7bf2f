"""The opening auction of lots. A bid on a private is read as in a waterfall."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.opening.lot_auction.in_turn import LotAuction
from rules18xx.engine.mechanics.opening.lot_auction.lots import BidOnMinor, PutUp
from rules18xx.engine.mechanics.opening.removals import Removal
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import draws_at_set_up, reads
from rules18xx.replaying.site import Site


def _has_tiers(rules: GameRules) -> bool:
    return any(isinstance(part, LotAuction) and part.order == "tiers" for part in rules.parts)


@draws_at_set_up(order=40, game=_has_tiers)
def deal_tiers(site: Site) -> None:
    removals = [part for part in site.rules.mechanics if isinstance(part, Removal)]
    for each in removals:
        # Here the lowest number stays in the game.
        site.draws[each.draw] = site.draws[each.draw][::-1]
    gone = {name for each in removals for name in each.left_out(site.draws[each.draw])}
    site.draws["tiers"] = site.generator.shuffle(n for n in site.rules.privates if n not in gone)


@reads("bid", BidOnMinor, PutUp, step="lot_auction", when=lambda _, __, bid: "minor" in bid.fields)
def bid_on_minor(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, minor, price = site.actor(state, logged), logged.text("minor"), logged.number("price")
    yield BidOnMinor(by, minor, price) if price else PutUp(by, corporation=minor)
