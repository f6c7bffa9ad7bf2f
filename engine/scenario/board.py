"""Puts a scenario's tiles and stations on the title's map, or on a small board of its own."""

from __future__ import annotations

from dataclasses import replace

from rules18xx.engine.game import exchange_stations, stations
from rules18xx.engine.game.board import Layout
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.mechanics.companies.minor_exchange.stock_turn import Exchanging
from rules18xx.engine.scenario.faults import Data, KeyPath, ScenarioError, named
from rules18xx.engine.track.code import TileCodeError, parse_tile
from rules18xx.engine.track.hexes import Hex, HexMap, build_map, locate
from rules18xx.engine.track.tiles import BLANK

_PLACED_EARLY = ("president_bought", "float")


def lay_out(state: State, given: Data) -> None:
    """A home station that is due is placed, unless the corporation lists one on that hex."""
    hexes = given.get("hexes", {})
    if "layout" in given:
        state.layout = Layout(_own_map(given["layout"], hexes), state.layout.supply, {})
    for name, written in hexes.items():
        if "tile" in written:
            _lay(state, name, written)
        elif "layout" not in given:
            message = f'{name} needs a "tile"; to draw a board of your own, give a "layout"'
            raise ScenarioError(("given", "hexes", name), message)
    corporations = given.get("corporations", {})
    for id_ in (id_ for id_, written in corporations.items() if "home" in written):
        _reserve(state, state.corporations[id_], corporations[id_]["home"])
    for id_, written in corporations.items():
        corporation = state.corporations[id_]
        listed = list(written.get("stations", ()))
        home, city = state.layout.reserved.get(id_, (None, None))
        if home and _home_is_due(state, corporation) and home not in map(_hex_of, listed):
            listed.insert(0, home if city is None else f"{home}.{city}")
        placed = {name for name, _ in state.layout.stations(id_)}
        for text in (text for text in listed if _hex_of(text) not in placed):
            _station(state, corporation, text, ("given", "corporations", id_, "stations"))


def _own_map(layout: str, hexes: Data) -> HexMap:
    spaces = {}
    for name, written in hexes.items():
        if (at := locate(name, layout)) is None:
            raise ScenarioError(("given", "hexes", name), f'"{name}" is not a name such as B4')
        try:
            tile = parse_tile(written.get("code", ""), written.get("color", BLANK), name)
        except TileCodeError as error:
            raise ScenarioError(("given", "hexes", name, "code"), str(error)) from None
        spaces[name] = Hex(at, tile)
    return build_map(layout, spaces)


def _lay(state: State, name: str, written: Data) -> None:
    at = ("given", "hexes", name)
    old = named(state.layout.map.hexes, name, "hex", *at).tile
    tile = named(state.rules.track.tiles, written["tile"], "tile", *at, "tile")
    if state.layout.supply[tile.name] == 0:
        raise ScenarioError((*at, "tile"), f"no tile {tile.name} is left")
    if {stop.kind for stop in old.stops} != {stop.kind for stop in tile.stops}:
        raise ScenarioError((*at, "tile"), f"tile {tile.name} has other stops than {name}")
    moved = tuple(min(index, len(tile.stops) - 1) for index in range(len(old.stops)))
    state.layout = state.layout.with_tile(name, tile.rotated(written.get("rotation", 0)), moved)


def _reserve(state: State, corporation: Corporation, home: str) -> None:
    layout, at = state.layout, ("given", "corporations", corporation.id, "home")
    named(layout.map.hexes, home, "hex", *at)
    if not (cities := stations.cities(state, home)):
        raise ScenarioError(at, f"{home} has no city")
    corporation.charter = replace(corporation.charter, home=home)
    reserved = {**layout.reserved, corporation.id: (home, cities[0])}
    state.layout = layout.but(reserved=reserved)


def _home_is_due(state: State, corporation: Corporation) -> bool:
    early = _PLACED_EARLY[: corporation.started + corporation.floated]
    return bool(corporation.turns) or stations.home_timing(state, corporation) in early


def _hex_of(text: str) -> str:
    return text.partition(".")[0]


def _station(state: State, corporation: Corporation, text: str, at: KeyPath) -> None:
    name, _, index = text.partition(".")
    named(state.layout.map.hexes, name, "hex", *at)
    stop = (name, int(index) if index else next(iter(stations.cities(state, name)), 0))
    if stop in stations.HOME_SITES.ask(state, corporation, ()):
        state.layout = state.layout.but(added=(*state.layout.added, stop))
    # An exchange of minors can leave a corporation in two cities of one hex.
    may_share = any(isinstance(part, Exchanging) for part in state.rules.mechanics)
    is_new = stop not in state.layout.stations(corporation.id)
    owner = "" if may_share and is_new else corporation.id
    for objection in stations.objections_to_space(state, owner, stop, (corporation.id,)):
        raise ScenarioError(at, objection.reason)
    if not corporation.stations and exchange_stations.held(state, corporation):
        exchange_stations.release(state, corporation)
    if not corporation.stations:
        raise ScenarioError(at, f"{corporation.id} has no station left for {name}")
    if corporation.charter.home not in state.layout.map.hexes:
        corporation.charter = replace(corporation.charter, home=name)
    corporation.stations, corporation.home_placed = corporation.stations[1:], True
    state.layout = state.layout.with_station(corporation.id, stop)
