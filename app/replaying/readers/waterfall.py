"""The opening auction of privates."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, Bid
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.site import Site


@reads("bid", Bid)
def bid(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Bid(site.actor(state, logged), site.id(logged, "company"), logged.number("price"))
