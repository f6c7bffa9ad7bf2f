"""Starting a company by bid, shorts, conversions, and the stations given up in a merger."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, BidForCompany
from rules18xx.engine.game.growth import Convert, RemoveStation
from rules18xx.engine.game.state import State
from rules18xx.engine.mechanics.stock.bid_start.outfit import HandIn
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads
from rules18xx.replaying.pieces import Tiles
from rules18xx.replaying.site import Site, waiting_step


def is_for_company(site: Site, state: State, logged: Logged) -> bool:
    steps = ("trade_shares", "starting_auction", "acquisitions")
    return logged.fields.get("corporation") is not None and waiting_step(state) in steps


@reads("bid", BidForCompany, entity="player", when=is_for_company)
def bid_for_company(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, name = site.actor(state, logged), site.id(logged, "corporation")
    yield BidForCompany(by, name, logged.number("price"))


@reads("assign", HandIn, entity="player", step="hand_in_privates")
def hand_in(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield HandIn(site.actor(state, logged), site.respelt(logged.text("target"), "private"))


@reads("convert", Convert)
def convert(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield Convert(site.actor(state, logged))


@reads("remove_token", RemoveStation, step="remove_stations")
def remove_token(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield RemoveStation(site.actor(state, logged), *site.memory(Tiles).city(state, logged))
