"""Paying and withholding."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, Dividend
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.site import Site


@reads("dividend", Dividend)
def dividend(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    kind = site.id(logged, "kind")
    yield Dividend(site.actor(state, logged), "partial" if kind == "half" else kind)
