"""Builds the private companies."""

from rules18xx.compiler.build.powers import build_powers
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import PrivateCard


def build_privates(terms: Terms) -> dict[str, PrivateCard]:
    """Those that are in a game of this many players."""
    privates = {}
    for name, private in terms.entries("privates").items():
        card = PrivateCard(
            id=name,
            price=private.number("price"),
            income=private.number("income"),
            powers=build_powers(private.at("powers")),
            opening_price=private.value("opening_price"),
        )
        if private.number("min_players") <= terms.players:
            privates[name] = card
    return privates
