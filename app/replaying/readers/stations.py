"""Placing stations."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, PlaceStation
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.game.stations import ChooseHome, objections_to_space
from rules18xx.engine.mechanics.operating.home_stations import PickHome, ReplaceNeutralStation
from rules18xx.engine.mechanics.operating.neutral_stations import (
    NeutralStations,
    PlaceNeutralStation,
)
from rules18xx.engine.mechanics.powers.map_changes import TILE_GIVEN_UP, LiftStation, MoveStation
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, site_waits, skipped_step, unchecked, with_effect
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
    """A chosen home names its slot. Those reserved or filled come before the free ones."""
    if not (state.interrupts and isinstance(state.interrupts[0], PickHome)):
        return False
    layout, stop = state.layout, site.memory(Tiles).city(state, logged)
    owners = layout.tokens.get(stop, ())
    if layout.neutral.isdisjoint(owners):
        return False
    taken = len(owners) + list(layout.reserved.values()).count(stop)
    has_room = allowed(objections_to_space(state, state.to_act or "", stop))
    return not has_room or ("slot" in logged.fields and logged.number("slot") < taken)


@reads("place_token", ReplaceNeutralStation, step="home_station", when=_names_a_neutral)
def replace_neutral(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    yield ReplaceNeutralStation(site.actor(state, logged), *site.memory(Tiles).city(state, logged))


unchecked("station_move")


@reads("remove_token", LiftStation, entity="company")
def lift_station(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    name, stop = site.memory(Tiles).city(state, logged)
    yield LiftStation(site.actor(state, logged), name, site.id(logged, "entity"), stop)


def _neutrals(rules: GameRules) -> list[NeutralStations]:
    return [part for part in rules.mechanics if isinstance(part, NeutralStations)]


@site_waits("station", game=lambda rules: bool(_neutrals(rules)))
def cash_is_ignored(state: State) -> bool:
    """With a free station in hand, the site does not ask whether a paid one can be afforded."""
    (neutral,), company = _neutrals(state.rules), state.operating
    moves = (
        isinstance(power.effect, MoveStation)
        for private in state.privates.values()
        if private.owner == company.id
        for power in private.powers
    )
    rules = neutral.rules
    return (
        bool(company.stations)
        and not rules.is_spent(state)
        and (neutral.is_held(state, company.id) or any(moves))
        and any(allowed(rules.objections(state, stop)) for stop in rules.spaces(state))
    )


@site_waits("last_call", game=with_effect(MoveStation))
def tile_that_was_given_up(state: State) -> bool:
    """The site goes on counting it as a power still to be used."""
    private = state.privates.get(TILE_GIVEN_UP.get(state))
    return private is not None and private.owner == state.cursor.actor


@skipped_step("station", surely=False)
def city_out_of_the_sites_reach(site: Site, state: State) -> bool:
    """The site may find a city out of reach where a loop of track brings it within ours."""
    return True
