"""Starting corporations, and buying and selling shares."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, BuyShare, Par, SellShares
from rules18xx.engine.game.flow import open_moves
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, skipped_step
from rules18xx.replaying.pieces import Certificates, corporation_of, percent_of
from rules18xx.replaying.site import Site


@reads("par", Par)
def par(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    price = logged.text("share_price").partition(",")[0]
    if not price.isdecimal() or len(price) > 9:
        raise logged.error("bad-action", '"share_price" does not begin with a price')
    corporation = state.corporation(site.id(logged, "corporation"))
    site.memory(Certificates).start_afresh(corporation)
    yield Par(site.actor(state, logged), corporation.id, int(price))


@reads("buy_shares", BuyShare)
def buy_shares(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    for certificate in site.ids(logged, "shares"):
        corporation = corporation_of(state, certificate)
        yield BuyShare(by, corporation.id, site.memory(Certificates).take(corporation, certificate))


@reads("sell_shares", SellShares)
def sell_shares(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    corporation = corporation_of(state, site.ids(logged, "shares")[0])
    yield SellShares(site.actor(state, logged), corporation.id, percent_of(site, state, logged))


@skipped_step("trade_shares")
def only_a_power_could_be_used(site: Site, state: State) -> bool:
    """The site takes a private's power in anybody's turn, so it gives no player a turn for one."""
    for private in state.privates.values():
        if private.owner == state.to_act and any(power.effect.handles for power in private.powers):
            return not any(move.holds_turn(state) for move in open_moves(state))
    return False
