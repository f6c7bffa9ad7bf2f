"""Builds the companies' destinations, and the step that tests them."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.connection_runs import connection_runs
from rules18xx.compiler.build.mechanics.escrow import escrow
from rules18xx.compiler.build.mechanics.stations import check_city
from rules18xx.compiler.build.registry import mechanic, step
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.destinations import Destination
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.companies.destinations import (
    AT_END,
    FROM_HOME,
    RULE,
    CheckDestinations,
    DestinationBonuses,
    Destinations,
    Station,
)


@mechanic(RULE)
def destinations(terms: Terms) -> Iterator[object]:
    if (rule := terms.part(RULE)) is None:
        _goals(terms.only_if(False, f'the game has no "{RULE}"'))
        return
    if rule.says("reached_by", "route"):
        yield _bonuses(terms, rule)
        return
    built = _destinations(terms, rule)
    if not built.goals:
        rule.mistake('no corporation has a "destination"', code="cannot-run")
    if built.reached_by != "station" and RULE not in listed_steps(terms):
        rule.mistake(f'"{RULE}" is run by the step {RULE}, which no round lists', "", "cannot-run")
    yield from filter(None, (built, built.station))
    if rule.has("extra_run") and rule.flag("extra_run"):
        yield connection_runs(terms, rule)
    if rule.has("capital"):
        yield escrow(rule)


@step(RULE, (("operating", "before"), ("operating", "steps")))
def check_destinations(terms: Terms) -> Step | None:
    """Companies that are joined to their destinations arrive."""
    if (rule := terms.part(RULE)) is None or rule.says("reached_by", "station", "route"):
        return None
    everybody = rule.choice("tested", {"own_turn": False, "every_turn": True})
    return CheckDestinations(_destinations(terms, rule), everybody)


def _goals(terms: Terms) -> dict[str, Destination]:
    return {
        name: Destination(company.names("destination"), company.value("destination_from"))
        for name, company in terms.entries("corporations").items()
        if company.has("destination")
    }


def _bonuses(terms: Terms, rule: Terms) -> DestinationBonuses:
    goals, companies = _goals(terms), terms.entries("corporations")
    rule.word("bonus", "fixed")
    if rule.has("companies"):
        rule.word("companies", "all", "majors", "minors", "some")
    if not goals:
        rule.mistake('no corporation has a "destination"', code="cannot-run")
    amounts = {name: companies[name].number("destination_bonus") for name in goals}
    return DestinationBonuses(goals, amounts)


def _destinations(terms: Terms, rule: Terms) -> Destinations:
    goals = _goals(terms)
    if rule.has("companies") and not (rule.has("capital") and rule.says("companies", "early")):
        rule.word("companies", "all", "majors", "minors", "some")
    rule.says("converts", False)
    bonuses = {"doubled_from_home": FROM_HOME, "doubled_at_end": AT_END}
    return Destinations(
        goals,
        rule.word("reached_by", "open_track", "track", "train", "station"),
        rule.value("cash") or 0,
        _station(terms, rule, goals) if rule.has("station") else None,
        rule.choice("bonus", bonuses) if rule.has("bonus") else None,
    )


def _station(terms: Terms, rule: Terms, goals: dict[str, Destination]) -> Station:
    companies = {name: terms.at("corporations").entries()[name] for name in goals}
    for name, company in companies.items():
        for hex_ in goals[name].hexes:
            check_city(company.at("destination"), hex_, 0)
    early = (n for n, c in companies.items() if c.says("destination_station", "with_home"))
    optional = rule.choice("station", {"compulsory": False, "optional": True})
    return Station(
        optional,
        rule.choice("station_space", {"added": False, "outside": True}),
        rule.only_if(optional, "the station is compulsory").value("spare_station"),
        frozenset(early),
    )
