"""Builds a company's trade in its own shares."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, mechanic, step
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.stock.issuing import (
    DealBeforeDividend,
    Dealing,
    IssueOrRedeem,
    Issuing,
    Redeeming,
    RedeemInStockTurn,
)

_OWN_SHARES = "company_purchases.own_shares"


@step("issue_or_redeem", IN_OPERATING_TURN)
def issue_or_redeem(terms: Terms) -> Step | None:
    dealing = _dealing(terms)
    return None if dealing is None else IssueOrRedeem(dealing)


@mechanic("company_sales")
def dealing_without_a_step(terms: Terms) -> Iterator[object]:
    if terms.says(_OWN_SHARES, "stock_round"):
        whole = terms.choice("redeeming.stock_turn", {"purchase": False, "whole": True})
        yield RedeemInStockTurn(_redeeming(terms), whole)
    if IssueOrRedeem.name not in listed_steps(terms) and (dealing := _dealing(terms)):
        rounds = terms.ruleset.get("rounds", {}).values()
        steps = (name for each in rounds if each["turns"] == "operating" for name in each["steps"])
        yield DealBeforeDividend(dealing, tuple(dict.fromkeys(steps)))


def _dealing(terms: Terms) -> Dealing | None:
    sales = terms.word("company_sales", "none", "allowed", "sell_or_buy", "one_share")
    redeems = terms.says(_OWN_SHARES, "operating_round") or sales in ("sell_or_buy", "one_share")
    if sales == "none" and not redeems:
        return None
    buys_back = redeems or terms.says(_OWN_SHARES, "stock_round")
    if not buys_back and terms.says("capitalisation", "full"):
        message = '"company_sales" has no effect, since a fully funded company holds no shares'
        terms.warn(message, "company_sales")
    return Dealing(
        None if sales == "none" else _issuing(terms),
        _redeeming(terms) if redeems else None,
        both=sales == "allowed",
    )


def _issuing(terms: Terms) -> Issuing:
    rule, one = terms.at("issuing"), terms.says("company_sales", "one_share")
    return Issuing(
        price=rule.word("price", "market", "one_space_left", "after_drop"),
        drops=rule.choice("drop", {"per_share": True, "none": False}),
        within_players_holdings=rule.word("most", "pool_limit", "players_less_pool")
        != "pool_limit",
        first_turn=rule.flag("first_turn"),
        at_once=1 if one else None,
        owns_unsold=one,
    )


def _redeeming(terms: Terms) -> Redeeming:
    rule, one = terms.at("redeeming"), terms.says("company_sales", "one_share")
    at_once = rule.number("at_once", any=None)
    return Redeeming(
        one_space_right=rule.choice("price", {"market": False, "one_space_right": True}),
        most_held=rule.number("most_held", any=100),
        at_once=1 if one else at_once,
        first_turn=rule.flag("first_turn"),
        sellers=rule.word("from_players", "none", "president", "any"),
        owns_unsold=one,
    )
