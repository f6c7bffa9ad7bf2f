"""Builds a minor's conversion into a major, and the merger of several minors into one."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import growth, merger
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.minor_mergers import (
    MAJOR,
    MINOR,
    ConvertingMinor,
    MergingMinors,
)


def _phase(rule: Terms, field: str) -> Moment | None:
    return Moment(phase=rule.name(field)) if rule.has(field) else None


def _check_kinds(rule: Terms, field: str) -> None:
    kinds = {company["kind"] for company in rule.ruleset.get("corporations", {}).values()}
    if not kinds >= {MINOR, MAJOR}:
        rule.mistake(f"this needs companies of the kinds {MINOR} and {MAJOR}", field)
    elif not rule.ruleset.get("certificates", {}).get(MINOR, {}).get("priced", True):
        rule.mistake("a minor needs a share price, from which the major's is set", field)


@growth("minor_to_major")
def minor_to_major(rule: Terms) -> Iterator[object]:
    _check_kinds(rule, "grows")
    rule.word("when", "merger_round"), rule.word("price", "same")
    rule.word("new_shares", "treasury")
    rule.word("offer_sales", False), rule.word("then_loans", False)
    zone = rule.value("zone")
    if zone and zone not in rule.ruleset.get("market", {}).get("zones", ()):
        rule.mistake(f"the market has no zone {zone}", "zone")
    yield ConvertingMinor(
        start=_phase(rule, "from_phase"),
        min_price=rule.value("min_price") or 0,
        zone=zone,
        offer=rule.word("share_offer", "none", "president", "all_players"),
    )


@merger("minors")
def minors(rule: Terms) -> Iterator[object]:
    _check_kinds(rule, "between")
    rule.word("when", "merger_round"), rule.word("price", "highest_plus_lowest")
    rule.word("exchange", "share_per_minor")
    prices = None
    if rule.has("price_range"):
        prices = rule.number("price_range.min"), rule.number("price_range.max")
    yield MergingMinors(
        start=_phase(rule, "from_phase"),
        until=_phase(rule, "until_phase"),
        connected=rule.flag("connected"),
        one_owner=rule.choice("decided_by", {"presidents": False, "one_owner": True}),
        prices=prices,
        most=rule.value("most_companies"),
        most_per_owner=rule.value("most_per_owner"),
        stations_kept=rule.value("stations_kept"),
    )
