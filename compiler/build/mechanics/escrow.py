"""Builds the holding back of capital until a company reaches its destination."""

from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.companies.escrow import Escrow


def escrow(rule: Terms) -> Escrow:
    """Given the view of `destinations`."""
    rule.word("capital", "escrow")
    if rule.title.says("capitalisation", "full"):
        rule.mistake("escrow needs capital that comes share by share", "capital")
    is_limited = rule.says("companies", "early") or rule.has("until_last_train")
    return Escrow(rule.name("until_last_train") if is_limited else None)
