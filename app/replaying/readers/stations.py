"""Placing stations."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.state import State
from rules18xx.engine.game.stations import ChooseHome
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, skipped_step, unchecked
from rules18xx.replaying.pieces import Tiles
from rules18xx.replaying.site import Site

unchecked("token_reach")


@reads("place_token", PlaceStation)
def place_token(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by = site.actor(state, logged)
    # On the site, whoever lays the first tile on a home hex says where its owner's station is.
    if state.interrupts and isinstance(state.interrupts[0], ChooseHome):
        by = state.interrupts[0].corporation
    yield PlaceStation(by, *site.memory(Tiles).city(state, logged))


@skipped_step("station", surely=False)
def city_out_of_the_sites_reach(site: Site, state: State) -> bool:
    """The site may find a city out of reach where a loop of track brings it within ours."""
    return True
