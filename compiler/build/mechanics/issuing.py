"""Builds a company's trade in its own shares."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.issuing import IssueOrRedeem


@step("issue_or_redeem", IN_OPERATING_TURN, runs="company_sales")
def issue_or_redeem(terms: Terms) -> Step | None:
    issues = terms.says("company_sales", "one_share")
    if terms.is_a(dict, "company_purchases"):
        redeeming = terms.only_if(issues, '"company_sales" is not one_share')
        redeeming.says("company_purchases.own_shares", "operating_round")
    return IssueOrRedeem() if issues else None
