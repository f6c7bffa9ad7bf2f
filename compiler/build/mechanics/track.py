"""Builds the laying of track."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.private_buying import buy_in
from rules18xx.compiler.build.mechanics.stations import station_rules
from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.allowance import Allowance, Upgrades
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.stations import Placing
from rules18xx.engine.mechanics.operating.track import (
    ExtraLays,
    Laying,
    LayTrack,
    LayTrackAndStations,
    Placement,
)


@step("track", IN_OPERATING_TURN)
def track(terms: Terms) -> Step:
    return LayTrack(tuple(_laying(terms)), buy_in(terms))


@step("track_and_station", IN_OPERATING_TURN)
def track_and_station(terms: Terms) -> Step:
    return LayTrackAndStations((*_laying(terms), Placing(station_rules(terms))), buy_in(terms))


def _laying(terms: Terms) -> Iterator[object]:
    yield Laying()
    if not terms.says("tile_lays", 1) and (rule := terms.part("tile_lays")):
        yield _extra_lays(rule)
        if not rule.says("placement", "free"):
            yield Placement(
                rule.word("placement", "different_hexes", "not_adjacent", "continuous", "one_city")
            )
    for kind, own in terms.entries("tile_lays_by_kind").items():
        upgrades: Upgrades = own.word("upgrades", "alone", "one", "any", "never")
        allowed = Allowance(own.number("tiles"), upgrades, colors=own.names("colors"))
        yield ExtraLays(allowed, (kind,), first_turn_extra=own.number("first_turn_extra"))


def _extra_lays(rule: Terms) -> ExtraLays:
    fees = (0,) if rule.says("fees", "none") else tuple(fee.number() for fee in rule.items("fees"))
    tiles = rule.number("tiles", unlimited=None)
    return ExtraLays(
        Allowance(tiles, rule.word("upgrades", "alone", "one", "any"), fees),
        kinds=rule.choice("companies", {"all": (), "major": ("major",), "minor": ("minor",)}),
        first_turn_only=rule.choice("turns", {"all": False, "first": True}),
        first_turn_extra=rule.number("first_turn_extra"),
        start=rule.moment("from"),
        end=rule.moment("until"),
    )
