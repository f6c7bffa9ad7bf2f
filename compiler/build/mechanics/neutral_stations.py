"""Builds the stations that are no company's own."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.stations import check_city, station_rules
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.board import NEUTRAL
from rules18xx.engine.mechanics.operating.neutral_stations import NeutralStations, StartingStation


@mechanic("neutral_stations")
def neutral_stations(terms: Terms) -> Iterator[object]:
    if rule := terms.part("neutral_stations"):
        owner = rule.name("belong_to") if rule.has("belong_to") else NEUTRAL
        others = tuple(name for name in terms.ruleset.get("corporations", ()) if name != owner)
        companies = others if rule.says("companies", "all") else rule.names("companies")
        yield NeutralStations(station_rules(terms), companies, owner)


@mechanic("starting_stations")
def starting_stations(terms: Terms) -> Iterator[object]:
    for name, rule in terms.entries("starting_stations").items():
        station = rule.into(StartingStation, hex=name, blocks=rule.flag("blocks"))
        check_city(rule, name, station.city)
        yield station
