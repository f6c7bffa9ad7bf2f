"""Hexes that are closed for a time, that cost twice, or that reward their builder."""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays
from rules18xx.engine.game.actions import LayTile
from rules18xx.engine.game.lay_costs import TERRAIN
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.queries import objects_to
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import State
from rules18xx.engine.track.tiles import BLANK, Partition, Terrain


@frozen
class ClosedHexes:
    """No tile goes on these until a phase or, with None, until no home is awaited there."""

    hexes: tuple[str, ...]
    until: Moment | None

    @objects_to(LayTile)
    def check(self, state: State, lay: LayTile) -> Iterator[RuleError]:
        if lay.hex not in self.hexes:
            return
        if self.until and not self.until.reached(state):
            yield RuleError("closed_hexes", f"{lay.hex} is closed until {self.until}")
        for owner, (home, _) in () if self.until else state.layout.reserved.items():
            if home == lay.hex:
                yield RuleError("closed_hexes", f"{home} is closed until {owner} has its home")


@frozen
class LiftedPartitions:
    """Barriers inside hexes bind only while a player owns this private."""

    private: str

    @lays.PARTITIONS.answered
    def bind(self, state: State, name: str, usual: tuple[Partition, ...]) -> tuple[Partition, ...]:
        private = state.privates.get(self.private)
        return usual if private and private.owner not in state.corporations else ()


@frozen
class TerrainPaidAgain:
    """What upgrading a hex's first tile costs, by what its terrain cost."""

    costs: Mapping[int, int]

    @TERRAIN.answered
    def again(self, state: State, name: str, usual: tuple[Terrain, ...]) -> tuple[Terrain, ...]:
        printed, laid = state.layout.map.hexes[name].tile, state.layout.laid.get(name)
        if printed.color != BLANK or not laid or laid.color != state.rules.track.colors[0]:
            return usual
        again = (Terrain(self.costs[c], kinds) for c, kinds in printed.terrain if c in self.costs)
        return (*usual, *again)


@frozen
class TrackRewards:
    """The bank pays for a tile of the first colour on one of these hexes."""

    hexes: tuple[str, ...]
    amount: int

    @on("tile_laid")
    def pay(self, state: State, event: Event) -> None:
        name, by = event.hex or "", event.corporation or ""
        if name in self.hexes and state.layout.tile(name).color == state.rules.track.colors[0]:
            state.pay(state.bank, state.account(by), self.amount)
            amount = state.rules.money(self.amount)
            state.say("track_rewards", f"{by} receives {amount} for building on {name}")
