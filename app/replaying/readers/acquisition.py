"""The auction of companies to one another."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, Choose
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.companies.acquisition.round import OfferForSale
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.site import Site


@reads("assign", OfferForSale, entity="player", step="acquisitions")
def offer(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    name = site.respelt(logged.text("target"), "corporation")
    yield OfferForSale(site.actor(state, logged), name)


@reads("merge", Choose, entity="player", step="acquisitions")
def name_buyer(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Choose(site.actor(state, logged), site.id(logged, "corporation"))
