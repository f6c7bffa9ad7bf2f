"""Checks of the player count, the bank, prices and the market."""

from collections.abc import Iterator
from dataclasses import replace

from rules18xx.compiler.build.market import build_market
from rules18xx.compiler.build.references import is_game
from rules18xx.compiler.build.terms import Terms
from rules18xx.compiler.checks.files import is_own, nearest_the_author
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.words import a_train


def player_range(ruleset: Ruleset) -> Iterator[Problem]:
    if (limits := ruleset.get("players")) and limits["min"] > limits["max"]:
        message = f"no number of players is from {limits['min']} to {limits['max']}"
        yield ruleset.problem("players", message=message, code="no-players")


def cash_beyond_bank(ruleset: Ruleset) -> Iterator[Problem]:
    if (players := ruleset.players) is None:
        return
    terms = Terms(ruleset)
    cash, bank = terms.number("starting_cash"), terms.number("bank_size", unlimited=None)
    if not terms.ledger.faulty and bank is not None and cash * players > bank:
        message = (
            f"the starting cash of {players} players is {players} x {cash} = {players * cash}, "
            f"but the bank holds only {bank}"
        )
        problems = (
            ruleset.problem(key, str(players), message=message, code="cash-beyond-bank")
            for key in ("starting_cash", "bank_size")
        )
        # A catalogued title keeps its source's figures, even where they do not add up.
        problem = nearest_the_author(ruleset, problems)
        yield problem if is_own(problem) else replace(problem, severity="warning")


def trade_ins(ruleset: Ruleset) -> Iterator[Problem]:
    """Only a user's own figures are doubted: a catalogued title keeps those of its source."""
    for name, train in ruleset.get("trains", {}).items():
        worth, price = train.get("trade_in", {}), train.get("price")
        if not worth or not isinstance(price, int):
            continue
        if worth[old := max(worth, key=worth.get)] > price:
            message = (
                f"{a_train(old)} traded in is worth {worth[old]}, but the {name}-train costs only "
                f"{price}, so it is then free"
            )
            advice = f'lower the "trade_in" of the {name}-train, or raise its price'
            found = (
                ruleset.problem("trains", name, *at, message=message, code="trade-in", help=advice)
                for at in (("price",), ("trade_in", old))
            )
            if is_own(problem := nearest_the_author(ruleset, found)):
                yield replace(problem, severity="warning")


def market_zones(ruleset: Ruleset) -> Iterator[Problem]:
    market = ruleset.get("market", {"zones": {}})
    for zone, spans in market["zones"].items():
        for index, (row, first, last) in enumerate(spans):
            prices = market["rows"][row] if row < len(market["rows"]) else ()
            if not first <= last < len(prices):
                message = f"the market has no columns {first} to {last} in row {row}"
                advice = "a zone is [row, first column, last column], counted from 0"
                path = ("zones", zone, index)
                yield ruleset.problem("market", *path, message=message, code="zone", help=advice)


def par_ranges(ruleset: Ruleset) -> Iterator[Problem]:
    if not (is_game(ruleset) and ruleset.get("market")):
        return
    pars = build_market(Terms(ruleset)).pars
    for name, phase in ruleset.get("phases", {}).items():
        if (span := phase.get("par_range")) and not any(span[0] <= par <= span[1] for par in pars):
            message = f"no par space is priced from {span[0]} to {span[1]}"
            yield ruleset.problem("phases", name, "par_range", message=message, code="no-par")
