"""Builds the auction of companies to one another."""

from rules18xx.compiler.build.registry import IN_OPENING, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.market import FAILING
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.companies.acquisition.round import Acquisitions


@step("acquisitions", IN_OPENING)
def acquisitions(terms: Terms) -> Step | None:
    rule = terms.at("acquisition")
    if not (rule.is_a(dict) and rule.has("by") and rule.says("by", "auction")):
        terms.warn('the step acquisitions needs "acquisition: {by: auction}"', "rounds")
        return None
    rule.word("target", "any"), rule.word("when", "acquisition_round")
    if rule.has("connected"):
        rule.word("connected", False)
    zones = FAILING.intersection(terms.ruleset.get("market", {}).get("zones", ()))
    if zones or rule.has("compulsory"):
        rule.only_if(bool(zones), "the market has no such zone").word("compulsory", "zones")
    terms.says("company_purchases.companies", True)
    return Acquisitions(rule.number("bid_step"))
