"""From a seed to a map: which tiles are played, where they lie, what the destinations pay."""

from dataclasses import replace
from itertools import cycle
from random import Random

from rules18xx.engine.frozen import frozen
from rules18xx.engine.mapmaking.building import Placing, build
from rules18xx.engine.mapmaking.pieces import Box, MapTile, Placement, Plan


@frozen
class Selection:
    """The tiles in play: all but those `removed`, less some homes, or one of several piles.

    `piles` is a number of piles to make at random, or the piles themselves.
    """

    removed: tuple[str, ...] = ()
    homes_removed: int = 0
    piles: int | tuple[tuple[str, ...], ...] = 1

    def draw(self, box: Box, rng: Random) -> list[MapTile]:
        if not isinstance(self.piles, int):
            return [box.tiles[name] for name in rng.choice(self.piles)]
        tiles = [
            tile
            for tile in box.tiles.values()
            for _ in range(tile.count - self.removed.count(tile.id))
        ]
        rng.shuffle(tiles)
        homes = [tile for tile in tiles if tile.brings][self.homes_removed :]
        destinations = [tile for tile in tiles if tile.is_destination and not tile.brings]
        others = [tile for tile in tiles if not (tile.brings or tile.is_destination)]
        return [tile for sort in (homes, destinations, others) for tile in sort[:: self.piles]]


@frozen
class MapMaker:
    """Follows `plan` if there is one. Every destination pays by `card`; if None, by its own.

    With `draws_capitals`, those that the plan does not name are drawn at random.
    """

    box: Box
    selection: Selection
    capitals: int
    placing: Placing
    card: str | None
    plan: Plan | None = None
    draws_capitals: bool = False

    def make(self, seed: int) -> Plan:
        """The same seed always gives the same map, however its destinations are priced."""
        rng = Random(f"{seed}:map")
        tiles = self.selection.draw(self.box, rng)
        if self.plan is None:
            plan = build(self.box, tiles, self.capitals, self.placing, rng)
        elif self.selection.homes_removed:
            plan = self._with_homes(self.plan, [tile for tile in tiles if tile.brings], rng)
        else:
            plan = self.plan
        if self.draws_capitals:
            sites = plan.capital_sites(self.box)
            drawn = rng.sample(sites, min(len(sites), self.capitals - len(plan.capitals)))
            plan = replace(plan, capitals=(*plan.capitals, *drawn))
        return self._with_cards(plan, Random(f"{seed}:destinations"))

    def _with_homes(self, plan: Plan, drawn: list[MapTile], rng: Random) -> Plan:
        """Puts the home tiles drawn in the places of those that were not."""
        spare = (tile for tile in drawn if tile.brings not in plan.homes())

        def swapped(placed: Placement) -> Placement:
            stays = not placed.tile.brings or placed.tile in drawn
            return placed if stays else placed._replace(tile=next(spare, placed.tile))

        result = Plan(tuple(map(swapped, plan.placements)), plan.singles)
        sites = result.capital_sites(self.box)
        rng.shuffle(sites)
        sites.sort(key=lambda point: point not in plan.capitals)
        return replace(result, capitals=tuple(sites[: len(plan.capitals)]))

    def _with_cards(self, plan: Plan, rng: Random) -> Plan:
        named = {placed.card for placed in plan.placements}
        cards = [self.card] if self.card else rng.sample(list(self.box.cards), len(self.box.cards))
        deck = cycle(sorted(cards, key=named.__contains__))
        placements = tuple(
            placed._replace(card=next(deck))
            if placed.tile.is_destination and placed.card is None
            else placed
            for placed in plan.placements
        )
        return replace(plan, placements=placements)
