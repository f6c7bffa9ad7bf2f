"""Builds the privates' income, and their purchase by companies."""

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, step
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.privates import BuyIn
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.operating.private_buying import (
    BuyPrivates,
    LastCall,
    PrivateIncome,
)


@step("private_income")
def private_income(_: Terms) -> Step:
    return PrivateIncome()


@step("last_call", IN_OPERATING_TURN)
def last_call(terms: Terms) -> Step:
    return LastCall(buy_in(terms))


@step("buy_privates", (("operating", "anytime"),))
def buy_privates(terms: Terms) -> Step:
    return BuyPrivates(buy_in(terms))


def buy_in(terms: Terms) -> BuyIn | None:
    """None where companies buy no privates."""
    barred = terms.says("company_purchases", "none")
    if terms.is_a(dict, "company_purchases"):
        terms.flag("company_purchases.privates")
    if not barred and terms.says("private_buy_in", "free"):
        return None if "take_privates" in listed_steps(terms) else BuyIn(None, None, 0, 0)
    rule = terms.only_if(not barred, '"company_purchases" forbids it').part("private_buy_in")
    if rule is None:
        return None
    rule.says("privates", "some")
    prices = rule.number("min_percent"), rule.number("max_percent")
    first_round_sale = bool(rule.value("first_round_sale"))
    built = BuyIn(rule.moment("from"), rule.moment("until"), *prices, first_round_sale)
    return None if barred else built
