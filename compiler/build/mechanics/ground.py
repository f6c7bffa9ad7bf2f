"""Builds the rules of particular hexes."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating import ground


@mechanic("closed_hexes")
def closed_hexes(terms: Terms) -> Iterator[object]:
    if rule := terms.part("closed_hexes"):
        until = None if rule.says("until", "home_placed") else rule.moment("until")
        yield ground.ClosedHexes(rule.names("hexes"), until)


@mechanic("partitions")
def partitions(terms: Terms) -> Iterator[object]:
    if rule := terms.part("partitions"):
        yield ground.LiftedPartitions(rule.name("unless_player_owns"))


@mechanic("terrain_paid_again")
def terrain_paid_again(terms: Terms) -> Iterator[object]:
    if costs := terms.value("terrain_paid_again"):
        yield ground.TerrainPaidAgain({int(first): again for first, again in costs.items()})


@mechanic("track_rewards")
def track_rewards(terms: Terms) -> Iterator[object]:
    if rule := terms.part("track_rewards"):
        yield rule.into(ground.TrackRewards)
