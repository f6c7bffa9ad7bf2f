"""Builds the raising of cash by a player who has been charged more than they hold."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.compiler.build.mechanics.bankruptcy import ruin
from rules18xx.compiler.build.mechanics.forced_train import forced_sales
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.stock.cash_crisis import Overdrafts


def _charges_players(terms: Terms) -> str | None:
    """The key of a rule that can take a player's cash below 0, if there is one."""
    loans = terms.at("loans")
    if loans.is_a(dict) and (
        loans.says("unpaid", "liquidated", "president_pays")
        or loans.says("repayment", "over_limit")
    ):
        return "loans"
    if "acquisitions" in listed_steps(terms):
        return "acquisition"
    return "shorts" if terms.is_a(dict, "shorts") else None


@mechanic("emergency_sales")
def cash_crisis(terms: Terms) -> Iterator[object]:
    if key := _charges_players(terms):
        if terms.says("bankruptcy", "impossible", "company_fails"):
            _refuse(terms, key)
            return
        sales = replace(forced_sales(terms), once_per_company=False, prices_hold=False)
        yield Overdrafts(sales, ruin(terms, sales))


def _refuse(terms: Terms, key: str) -> None:
    """Names the rule that brings the debt, and not only the one that has no answer to it."""
    message = f'"{key}" can leave a player unable to pay, and "bankruptcy: '
    message += f'{terms.value("bankruptcy")}" does not say what follows'
    advice = "add bankruptcy: player_out, ends_game or debt"
    terms.ledger.obstacles.append(terms.ledger.problem((key,), message, "cannot-run", advice))
