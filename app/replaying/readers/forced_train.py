"""Raising money for a train that must be bought, and failing to."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, Bankrupt
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, unchecked
from rules18xx.replaying.site import Site

unchecked("emergency_sales", "forced_train")


@reads("bankrupt", Bankrupt)
def bankrupt(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Bankrupt(site.actor(state, logged))
