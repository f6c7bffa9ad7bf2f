"""Standing effects that bend the usual rules, each by answering a query."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import lays, trains
from rules18xx.engine.game.allowance import ALLOWANCE, Allowance
from rules18xx.engine.game.lay_costs import LAY_COST, Work
from rules18xx.engine.game.lays import Ground
from rules18xx.engine.game.powers import Effect, Held, in_force
from rules18xx.engine.game.reach import UNBLOCKED
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.runs import RUN
from rules18xx.engine.game.state import Corporation, State
from rules18xx.engine.game.stations import STATION_COST, Site
from rules18xx.engine.game.trains import TRAIN_LIMIT
from rules18xx.engine.routes.model import Bonus, Run


@frozen
class BlockHexes(Effect):
    """Nobody may build on these hexes, `until` a moment or for good."""

    hexes: tuple[str, ...]
    until: Moment | None = None

    @lays.BLOCKED_HEXES.by_power
    def block(
        self, state: State, held: Held, _: None, blocked: Mapping[str, str]
    ) -> Mapping[str, str]:
        if self.until and self.until.reached(state):
            return blocked
        blocker = held.private.id if held.private else "the rules"
        return {**blocked, **dict.fromkeys(self.hexes, blocker)}


@frozen
class TerrainDiscount(Effect):
    """The owner pays less on hexes that have this terrain and no other, if it costs `at_least`."""

    terrain: str
    amount: int
    at_least: int = 0

    @lays.TERRAIN_COST.by_power
    def discount(self, state: State, held: Held, ground: Ground, cost: int) -> int:
        return cost - self.amount * (ground.kinds == (self.terrain,) and cost >= self.at_least)


@frozen
class LayDiscount(Effect):
    """The owner pays less in all for a tile of these colours on these hexes; empty means any.

    With `costly_only` the hex must have terrain, or a costed side that the tile completes.
    """

    amount: int
    hexes: tuple[str, ...] = ()
    colors: tuple[str, ...] = ()
    costly_only: bool = False

    @LAY_COST.by_power
    def discount(self, state: State, held: Held, work: Work, cost: int) -> int:
        is_there = not self.hexes or work.hex in self.hexes
        suits = not self.colors or work.tile.color in self.colors
        return cost - self.amount * (is_there and suits and (work.paid or not self.costly_only))


@frozen
class LayFees(Effect):
    """The fees of the owner's tiles in a turn. Of several such powers, the least holds."""

    fees: tuple[int, ...]

    @ALLOWANCE.by_power
    def charge(self, state: State, held: Held, owner: Corporation, usual: Allowance) -> Allowance:
        tables = [
            each.power.effect.fees
            for each in in_force(state, "always")
            if isinstance(each.power.effect, LayFees) and each.serves(state, owner.id)
        ]
        tiles = range(max(map(len, tables)))
        fees = (min(table[min(n, len(table) - 1)] for table in tables) for n in tiles)
        return replace(usual, fees=tuple(fees))


@frozen
class RouteBonus(Effect):
    """The owner's routes may earn a bonus."""

    bonus: Bonus

    @RUN.by_power
    def add(self, state: State, held: Held, owner: Corporation, run: Run) -> Run:
        return replace(run, bonuses=(*run.bonuses, self.bonus))


@frozen
class TerrainReward(Effect):
    """Having paid for this terrain in full, the owner receives `amount` from the bank."""

    terrain: str
    amount: int

    @lays.TERRAIN_REWARD.by_power
    def reward(self, state: State, held: Held, ground: Ground, reward: int) -> int:
        return reward + self.amount * (self.terrain in ground.kinds)


@frozen
class LayAfterUpgrade(Effect):
    """After an upgrade the owner may still lay one tile on an empty hex."""

    @lays.LAYS_AFTER_UPGRADE.by_power
    def allow(self, state: State, held: Held, owner: str, usual: bool) -> bool:
        return True


@frozen
class Bridges(Effect):
    """The owner may lay blue tiles on empty blue hexes, and run track up to those hexes."""

    @lays.BUILDS_BRIDGES.by_power
    def allow(self, state: State, held: Held, owner: str, usual: bool) -> bool:
        return True


@frozen
class PassFullCities(Effect):
    """Full cities block neither the owner's reach nor its trains, and earn nothing when passed."""

    may_end: bool = True

    @UNBLOCKED.by_power
    def unblock(self, state: State, held: Held, owner: str, usual: bool) -> bool:
        return True

    @RUN.by_power
    def pass_through(self, state: State, held: Held, owner: Corporation, run: Run) -> Run:
        may_end = run.rules.end_in_blocked_city and self.may_end
        rules = replace(run.rules, pass_blocked_city="unpaid", end_in_blocked_city=may_end)
        return replace(run, rules=rules)


@frozen
class LastRun(Effect):
    """The owner's trains run once more after rusting, on the terms of `trains.LastRun`."""

    counts_as_owned: bool = True
    kept_until_run: bool = False
    excuses_purchase: bool = False

    @trains.LAST_RUN.by_power
    def allow(
        self, state: State, held: Held, owner: Corporation, usual: trains.LastRun | None
    ) -> trains.LastRun | None:
        return trains.LastRun(self.counts_as_owned, self.kept_until_run, self.excuses_purchase)


@frozen
class LoneTrainStops(Effect):
    """While the owner has exactly one train, that train makes more stops."""

    stops: int

    @RUN.by_power
    def extend(self, state: State, held: Held, owner: Corporation, run: Run) -> Run:
        terms = trains.LAST_RUN.ask(state, owner, None)
        if len(run.trains if terms is None or terms.counts_as_owned else owner.trains) != 1:
            return run
        return replace(run, trains=(run.trains[0].extended(self.stops), *run.trains[1:]))


@frozen
class ExtraTrains(Effect):
    """The owner's train limit is higher."""

    trains: int

    @TRAIN_LIMIT.by_power
    def raise_limit(self, state: State, held: Held, owner: Corporation, limit: int) -> int:
        return limit + self.trains


@frozen
class StationPrice(Effect):
    """The owner's stations on these hexes have a price of their own."""

    hexes: tuple[str, ...]
    price: int

    @STATION_COST.by_power
    def charge(self, state: State, held: Held, site: Site, usual: int) -> int:
        return self.price if site.stop[0] in self.hexes else usual


@frozen
class Rustproof(Effect):
    """The owner's trains do not rust."""

    @trains.RUSTPROOF.by_power
    def keep(self, state: State, held: Held, owner: Corporation, usual: bool) -> bool:
        return True
