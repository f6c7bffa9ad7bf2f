"""The power to lay tiles on named hexes, with no need of a route."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, stations
from rules18xx.engine.game.actions import Action, LayTile, PlaceStation
from rules18xx.engine.game.lays import LAID
from rules18xx.engine.game.powers import Effect, Event, Held
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State, allowed
from rules18xx.engine.game.tiles import Fit


@frozen
class LayTiles(Effect):
    """One of `tiles` on one of `hexes`; or, if `together`, joined tiles on both of two hexes.

    On an event, the player concerned gets one chance to use it.
    """

    handles = (LayTile,)
    hexes: tuple[str, ...]
    tiles: tuple[str, ...]
    together: bool = False
    replaces_lay: bool = False
    then_station: bool = False
    joins: str | None = None

    def happen(self, state: State, held: Held, event: Event) -> None:
        by = event.player or held.owner
        if held.private is not None and by is not None:
            state.interrupt(PowerLay(self, by, held.private.id, optional=True))

    def holds_turn(self, state: State, held: Held) -> bool:
        return not self.replaces_lay and not self._forfeit(state)

    def _forfeit(self, state: State) -> bool:
        return self.together and any(name in state.layout.laid for name in self.hexes)

    def actions(self, state: State, held: Held) -> Iterator[Action]:
        if held.private is not None and held.owner is not None:
            yield from self.lays(state, held.owner, held.private.id)

    def lays(self, state: State, by: str, private: str) -> Iterator[LayTile]:
        """Every legal use."""
        blocked = lays.blocked_hexes(state)
        for name in self.hexes:
            for fit in () if name in blocked else lays.candidates(state, by, name):
                lay = LayTile(by, name, fit.tile.name, fit.tile.rotation, private)
                if lay.tile in self.tiles and allowed(self._objections(state, lay, fit)):
                    yield lay

    def _objections(self, state: State, lay: LayTile, fit: Fit) -> Iterator[RuleError]:
        if lay.hex not in self.hexes or lay.tile not in self.tiles:
            offer = f"tile {' or '.join(self.tiles)} on {' or '.join(self.hexes)}"
            yield RuleError("privates", f"{lay.private} lays {offer}")
        if self._forfeit(state):
            yield RuleError("privates", f"a hex of {lay.private} has already been built on")
        if self.replaces_lay and LAID.get(state):
            yield RuleError("tile_lays", f"{lay.private} needs the turn's tile lay, which is used")
        partner = self._partner(lay.hex) or self.joins
        neighbors = state.layout.map.neighbors[lay.hex]
        if partner and not any(neighbors[edge] == partner for edge in fit.tile.exits):
            yield RuleError("privates", f"the tile on {lay.hex} must join {partner}")
        price = sum(
            lays.cost(state, lay.by, h) for h in (self.hexes if self.together else [lay.hex])
        )
        yield from state.objections_to_cost(state.account(lay.by), price)

    def _partner(self, name: str) -> str | None:
        return next((h for h in self.hexes if h != name), None) if self.together else None

    def use(self, state: State, held: Held, action: Action) -> None:
        assert isinstance(action, LayTile)
        self.lay(state, action)
        held.spend()

    def lay(self, state: State, lay: LayTile) -> None:
        """Checks and lays one tile, and asks for whatever follows it."""
        fit = lays.checked_fit(state, lay)
        state.enforce(self._objections(state, lay, fit))
        if self.replaces_lay:
            LAID.set(state, (state.layout.tile(lay.hex).color,))
        lays.build(state, lay, fit)
        if partner := self._partner(lay.hex):
            second = LayTiles((partner,), self.tiles, joins=lay.hex)
            state.interrupt(PowerLay(second, lay.by, lay.private or "", optional=False))
        if self.then_station and lay.by in state.corporations:
            state.interrupt(FreeStation(lay.by, lay.hex))


@frozen
class PowerLay(Step):
    """Play waits for a tile that a private allows or demands now."""

    name = "private_track"
    handles = (LayTile,)
    effect: LayTiles
    by: str
    private: str
    optional: bool

    def waiting(self, state: State) -> str | None:
        return self.by if self.optional or any(self.actions(state)) else None

    def actions(self, state: State) -> Iterator[Action]:
        return self.effect.lays(state, self.by, self.private)

    def objections_to_pass(self, state: State) -> Iterator[RuleError]:
        if not self.optional:
            yield RuleError("privates", f"{self.private} must lay its second tile")

    def apply(self, state: State, action: Action) -> None:
        assert isinstance(action, LayTile)
        self.effect.lay(state, replace(action, private=self.private))
        self.finish(state)


@frozen
class FreeStation(stations.ChooseCity):
    """A corporation may place the turn's station on this hex, free and with no route."""

    name = "private_station"
    hex: str

    def actions(self, state: State) -> Iterator[Action]:
        if state.corporations[self.corporation].stations:
            for city in stations.cities(state, self.hex):
                if allowed(stations.objections_to_space(state, self.corporation, (self.hex, city))):
                    yield PlaceStation(self.corporation, self.hex, city)

    def apply(self, state: State, action: Action) -> None:
        if not isinstance(action, PlaceStation) or action not in self.actions(state):
            raise RuleError("privates", f"the free station goes in a vacant city on {self.hex}")
        stations.place(state, state.corporations[action.by], (self.hex, action.stop), 0, "privates")
        stations.PLACED.set(state, stations.PLACED.get(state) + 1)
        self.finish(state)
