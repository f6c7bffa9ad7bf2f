"""Placing stations."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.state import State
from rules18xx.engine.game.stations import ChooseHome
from rules18xx.engine.mechanics.operating.home_stations import PickHome, ReplaceNeutralStation
from rules18xx.engine.mechanics.operating.neutral_stations import PlaceNeutralStation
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
    private = None if state.interrupts else site.private(logged)
    yield PlaceStation(by, *site.memory(Tiles).city(state, logged), private=private)


def _is_neutral(site: Site, state: State, logged: Logged) -> bool:
    return logged.fields.get("token_type") == "neutral" and not state.interrupts


@reads("place_token", PlaceNeutralStation, when=_is_neutral)
def place_neutral(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield PlaceNeutralStation(site.actor(state, logged), *site.memory(Tiles).city(state, logged))


def _names_a_neutral(site: Site, state: State, logged: Logged) -> bool:
    """A chosen home names its slot, and stations fill a city's slots from the lowest."""
    if not (state.interrupts and isinstance(state.interrupts[0], PickHome)):
        return False
    owners = state.layout.tokens.get(site.memory(Tiles).city(state, logged), ())
    slot = logged.number("slot") if "slot" in logged.fields else len(owners)
    return 0 <= slot < len(owners) and owners[slot] in state.layout.neutral


@reads("place_token", ReplaceNeutralStation, step="home_station", when=_names_a_neutral)
def replace_neutral(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield ReplaceNeutralStation(site.actor(state, logged), *site.memory(Tiles).city(state, logged))


@skipped_step("station", surely=False)
def city_out_of_the_sites_reach(site: Site, state: State) -> bool:
    """The site may find a city out of reach where a loop of track brings it within ours."""
    return True
