"""Builds the nationalisation of companies that fail."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.nationalisation import national
from rules18xx.compiler.build.mechanics.state_railway import state_railway
from rules18xx.compiler.build.registry import absorbs
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.nationals import PaidOff
from rules18xx.engine.mechanics.companies.failures import Failures, StationWithTile


@absorbs("failed")
def failed(rule: Terms) -> Iterator[object]:
    railway = national(rule)
    kind = rule.ruleset.get("corporations", {}).get(railway.id, {}).get("kind")
    if rule.ruleset.get("certificates", {}).get(kind, {}).get("priced"):
        message = f"players could start {railway.id} and it could fail, so it needs a kind"
        rule.mistake(f'{message} with "priced: false"', "company")
    if rule.choice("run_by", {"nobody": False, "automatic": True}):
        yield state_railway(rule)
    yield Failures(
        railway,
        drop=rule.number("price_drop") if rule.has("price_drop") else 0,
        drop_per_loan=rule.number("drop_per_loan") if rule.has("drop_per_loan") else 0,
        paid=rule.choice("compensation", {"market_price": PaidOff()}),
        takes_trainless=rule.title.says("trainless_penalty", "nationalised"),
        reviews_on=rule.names("trainless_on_trains"),
        minors_on=rule.value("minors_on_train"),
        privates_on=rule.value("privates_on_train"),
    )
    if rule.has("station_with_tile"):
        yield StationWithTile(railway, rule.name("station_with_tile"))
