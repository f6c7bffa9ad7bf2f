"""Protecting a price."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.shares import PENDING
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.stock.price_protection import Protect, Protection
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, with_step
from rules18xx.replaying.pieces import corporation_of, percent_of
from rules18xx.replaying.readers.reissuing import Hands
from rules18xx.replaying.site import Site


def _is_the_block(site: Site, state: State, logged: Logged) -> bool:
    company, sale = corporation_of(state, site.ids(logged, "shares")[0]), PENDING.get(state)[0]
    bought = company.shares(percent_of(site, state, logged))
    return (company.id, bought) == (sale.corporation, sale.shares)


@reads(
    "buy_shares",
    Protect,
    game=with_step(Protection.name),
    entity="player",
    step=Protection.name,
    when=_is_the_block,
)
def protect(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, certificates = site.actor(state, logged), site.ids(logged, "shares")
    with site.memory(Hands).moving(state, certificates, by):
        yield Protect(by, corporation_of(state, certificates[0]).id)
