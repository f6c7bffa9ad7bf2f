"""Scenarios for the figures that a game starts with."""

from house_rules import worked
from stage import case, seats


def figure(value, ruleset):
    return value[str(ruleset.players)] if isinstance(value, dict) else value


@worked("starting_cash")
def starting_cash(value, ruleset):
    # With no private left to auction, nobody is made to spend anything.
    given = {"players": seats(ruleset), "round": {"kind": "stock", "to_act": "A"}}
    yield case(given, A={"cash": figure(value, ruleset)})


@worked("bank_size")
def bank_size(value, ruleset):
    paid = ruleset.players * figure(ruleset.get("starting_cash"), ruleset)
    size = 0 if value == "unlimited" else figure(value, ruleset)
    yield case({"players": seats(ruleset)}, bank=size - paid, end=False)
