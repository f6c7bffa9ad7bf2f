"""Standing effects that bend the usual rules for one corporation."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Effect


@frozen
class LayAfterUpgrade(Effect):
    """After an upgrade the owner may still lay one tile on an empty hex."""


@frozen
class TerrainReward(Effect):
    """Having paid for this terrain in full, the owner receives `amount` from the bank."""

    terrain: str
    amount: int


@frozen
class Bridges(Effect):
    """The owner may lay blue tiles on empty blue hexes, and run track up to those hexes."""


@frozen
class PassFullCities(Effect):
    """Full cities block neither the owner's reach nor its trains, and earn nothing when passed."""

    may_end: bool = True


@frozen
class LastRun(Effect):
    """The owner's trains run once more after rusting. Meanwhile they only run.

    With `counts_as_owned`, such a train counts when asking whether the owner has just one. With
    `kept_until_run`, it outlasts a turn in which it earns nothing. With `excuses_purchase`, it
    meets that turn's duty to own a train.
    """

    counts_as_owned: bool = True
    kept_until_run: bool = False
    excuses_purchase: bool = False


@frozen
class LoneTrainStops(Effect):
    """While the owner has exactly one train, that train makes more stops."""

    stops: int


@frozen
class ExtraTrains(Effect):
    """The owner's train limit is higher."""

    trains: int
