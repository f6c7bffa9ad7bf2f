"""Tiles on hexes that need consent, or whose terrain is paid for twice."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, LayTile
from rules18xx.engine.game.lay_costs import TERRAIN, terrain
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import Note, State
from rules18xx.engine.mechanics.operating.consent import Consent, Consenting
from rules18xx.engine.mechanics.operating.ground import TerrainPaidAgain
from rules18xx.engine.track.tiles import Terrain
from rules18xx.replaying.export import Logged
from rules18xx.replaying.parts import adapts_rules, reads, unchecked
from rules18xx.replaying.readers.track import lay_tile
from rules18xx.replaying.site import Site

_AGAIN = "terrain_paid_again"
_CHARGED = Note[tuple[str, int] | None]("turn", "charged_by_the_site", None)
"""The hex about to be built on, where the site charges another sum for it than the rule does."""


def _pays_again(rules: GameRules) -> bool:
    return any(isinstance(part, TerrainPaidAgain) for part in rules.mechanics)


def _has_either(rules: GameRules) -> bool:
    return any(isinstance(part, Consenting | TerrainPaidAgain) for part in rules.mechanics)


@frozen
class _CostsOnTiles:
    """The site writes the second cost on the copy of the tile, which keeps it wherever it goes."""

    @TERRAIN.answered
    def charge(self, state: State, name: str, usual: tuple[Terrain, ...]) -> tuple[Terrain, ...]:
        charged = _CHARGED.get(state)
        return (Terrain(charged[1], ()),) if charged and charged[0] == name else usual

    @objects_to(LayTile)
    def tell(self, state: State, lay: LayTile) -> Iterator[RuleError]:
        if charged := _CHARGED.get(state):
            cost = state.rules.money(charged[1])
            yield RuleError(_AGAIN, f"the site charges {cost} on {lay.hex} for a tile's past use")


@adapts_rules(game=_pays_again)
def costs_stick_to_tiles(rules: GameRules) -> GameRules:
    return replace(rules, mechanics=(*rules.mechanics, _CostsOnTiles()))


unchecked(_AGAIN, game=_pays_again)


class _Copies:
    """Which copy of a tile lies on each hex, and what each copy costs to cover."""

    def __init__(self, site: Site) -> None:
        self.on: dict[str, str] = {}
        self.costs: dict[str, int] = {}

    def lay(self, state: State, rule: TerrainPaidAgain, name: str, tile: str) -> None:
        cost = due = sum(each.cost for each in terrain(state, name))
        if name in self.on:
            cost = self.costs[self.on[name]]
        _CHARGED.set(state, None if cost == due else (name, cost))
        self.on[name] = tile
        self.costs[tile] = self.costs.get(tile, 0) + rule.costs.get(cost, 0)


@reads("lay_tile", Consent, LayTile, game=_has_either)
def lay_on_special_ground(site: Site, state: State, logged: Logged) -> Iterator[Action]:
    """The site records no consent: it takes the builder's word for it."""
    name = site.id(logged, "hex")
    for part in state.rules.mechanics if name in state.layout.map.hexes else ():
        if isinstance(part, Consenting) and (owner := part.needed_from(state, name)):
            yield Consent(owner, name)
        if isinstance(part, TerrainPaidAgain):
            site.memory(_Copies).lay(state, part, name, site.id(logged, "tile"))
    yield from lay_tile(site, state, logged)
    _CHARGED.set(state, None)
