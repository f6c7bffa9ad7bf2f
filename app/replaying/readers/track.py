"""Laying tiles."""

from collections.abc import Iterator

from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.state import State
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import reads, skipped_step, unchecked
from rules18xx.replaying.pieces import Tiles, stem
from rules18xx.replaying.site import Site

unchecked("tile_lay_reach", "upgrade_rule", "map")


def _awaits_a_home(state: State, action: Action) -> bool:
    homes = (name for name, _ in state.layout.reserved.values())
    return isinstance(action, LayTile) and action.hex in homes


unchecked("closed_hexes", when=_awaits_a_home)


@reads("lay_tile", LayTile)
def lay_tile(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    by, tile, name = site.actor(state, logged), site.id(logged, "tile"), site.id(logged, "hex")
    site.memory(Tiles).lay(tile, name)
    yield LayTile(by, name, stem(tile), logged.number("rotation"), site.private(logged))


@skipped_step("track")
def company_with_no_station_at_all(site: Site, state: State) -> bool:
    company = state.operating
    return not (company.charter.stations or state.layout.stations(company.id))
