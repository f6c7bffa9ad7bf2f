"""Builds the raising of cash by a player who has been charged more than they hold."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.compiler.build.mechanics.bankruptcy import ruin
from rules18xx.compiler.build.mechanics.forced_train import forced_sales
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.cash_crisis import Overdrafts


def _charges_players(terms: Terms) -> bool:
    """Whether some rule can take a player's cash below 0."""
    loans = terms.at("loans")
    if loans.is_a(dict) and (
        loans.says("unpaid", "liquidated", "president_pays")
        or loans.says("repayment", "over_limit")
    ):
        return True
    is_auctioned = "acquisitions" in listed_steps(terms)
    return is_auctioned or terms.is_a(dict, "shorts")


@mechanic("emergency_sales")
def cash_crisis(terms: Terms) -> Iterator[object]:
    if _charges_players(terms):
        sales = replace(forced_sales(terms), once_per_company=False, prices_hold=False)
        yield Overdrafts(sales, ruin(terms, sales))
