"""Builds companies' loans. Their two steps take their places unless a round lists them."""

from collections.abc import Iterator
from typing import Literal

from rules18xx.compiler.build.registry import IN_OPERATING_TURN, mechanic, plain_effects, step
from rules18xx.compiler.build.rounds import turn_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.lending import Lending
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.loans import borrowing, repayment
from rules18xx.engine.mechanics.companies.loans.interest import ExtraInterest, PayInterest, Rate

_INTEREST_AFTER = {
    "before_dividend": "routes",
    "before_trains": "dividend",
    "after_trains": "trains",
}

plain_effects("privates", "corporations", extra_interest=ExtraInterest)


def _lending(loans: Terms) -> Lending:
    kinds = loans.ruleset.get("certificates", ())
    limit: Literal["per_share", "per_player_share"] | dict[str, int]
    if loans.is_a(dict, "limit"):
        minor, major = loans.number("limit.minor"), loans.number("limit.major")
        limit = {kind: minor if kind == "minor" else major for kind in kinds}
    elif loans.is_a(int, "limit"):
        limit = dict.fromkeys(kinds, loans.number("limit"))
    else:
        limit = loans.word("limit", "per_share", "per_player_share")
    return Lending(
        amount=loans.number("amount"),
        proceeds=loans.number("proceeds"),
        limit=limit,
        supply=loans.number("supply", unlimited=None),
        direction=loans.choice("price_move", {"none": None, "left": "left", "down": "down"}),
        until=Moment(phase=loans.name("until_phase")) if loans.has("until_phase") else None,
    )


def _rate(loans: Terms) -> Rate:
    if loans.is_a(dict, "interest"):
        return loans.at("interest").into(Rate)
    return Rate(loans.number("interest"))


def _by_choice(loans: Terms) -> Terms:
    return loans.only_if(loans.says("taken", "by_choice"), "no loan is taken by choice")


def _before_interest(terms: Terms) -> str | None:
    loans = terms.part("loans")
    return loans.choice("interest_due", _INTEREST_AFTER) if loans else None


def _before_repayment(terms: Terms) -> str | None:
    if (loans := terms.part("loans")) is None:
        return None
    is_next = loans.says("repayment", "when_able") or loans.says("interest_due", "after_trains")
    return "interest" if is_next else "trains"


@step("interest", IN_OPERATING_TURN, follows=_before_interest)
def interest(terms: Terms) -> Step | None:
    if (loans := terms.part("loans")) is None:
        return None
    unpaid: Literal["president_pays", "liquidated", "nationalised"]
    unpaid = loans.word("unpaid", "president_pays", "liquidated", "nationalised")
    if unpaid == "nationalised" and not terms.is_a(dict, "nationalisation"):
        loans.mistake("no national railway can take a company that fails to pay", "unpaid")
    return PayInterest(
        _lending(loans),
        _rate(loans),
        on_new_loans=loans.flag("interest_on_new"),
        borrows=loans.flag("for_interest"),
        from_revenue=_before_interest(terms) == "routes",
        unpaid=unpaid,
    )


@step("loans", IN_OPERATING_TURN, follows=_before_repayment)
def repay(terms: Terms) -> Step | None:
    if (loans := terms.part("loans")) is None:
        return None
    return repayment.Repay(
        _lending(loans),
        loans.word("repayment", "by_choice", "over_limit", "when_able", "at_nationalisation"),
        _by_choice(loans).says("same_turn", "repay_first"),
    )


@mechanic("loans")
def lend(terms: Terms) -> Iterator[object]:
    if (loans := terms.part("loans")) is None:
        return
    lending = _lending(loans)
    yield repayment.Books(lending)
    taken, chosen = (
        loans.word("taken", "by_choice", "when_needed", "forced_train"),
        _by_choice(loans),
    )
    once = chosen.choice("per_turn", {"unlimited": False, 1: True})
    order: Literal["any_order", "repay_first", "borrow_first"]
    order = chosen.word("same_turn", "any_order", "repay_first", "borrow_first")
    late_rate = _rate(loans) if chosen.flag("late_loan_pays") else None
    if chosen.flag("in_stock_round") and taken == "by_choice":
        yield borrowing.BorrowingInStockTurn(lending, once)
    if taken == "by_choice":
        steps = turn_steps(terms)
        last = steps.index("loans") + 1 if "loans" in steps else len(steps)
        yield borrowing.Borrowing(
            tuple(dict.fromkeys(steps[:last])), lending, once, order, late_rate
        )
    else:
        yield borrowing.CreditForTrains(lending)
    if taken == "when_needed":
        yield borrowing.CreditForTrack(lending)
    if loans.says("at_end", "price_left"):
        yield repayment.PriceFallsAtEnd()
    elif loans.says("at_end", "paid_double"):
        yield repayment.PresidentCovers(2 * lending.amount)
    elif amount := loans.number("at_end", nothing=0):
        yield repayment.SharesWorthLess(amount)
