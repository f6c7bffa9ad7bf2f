"""Builds the national railway that is formed from the companies in debt."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.nationalisation import national
from rules18xx.compiler.build.registry import IN_OPERATING_TURN, absorbs, step
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.mechanics.companies.national_debtors import exchange, forming, running


@absorbs("debtors")
def from_debtors(rule: Terms) -> Iterator[object]:
    railway = national(rule)
    name = railway.id
    rule.word("compensation", "two_for_one"), rule.word("run_by", "president")
    if not rule.title.is_a(dict, "loans"):
        rule.mistake('no company can be in debt, since the game has no "loans"', "absorbs")
    terms = exchange.TwoForOne(name, rule.value("least_price") or 0, rule.value("price_step") or 1)
    yield forming.CallInLoans(railway, rule.name("on_train"), terms)
    yield from (terms, exchange.PartPaidPresidency(name))
    yield running.Charter(
        name,
        rule.value("train_limit"),
        permanent_only=bool(rule.value("permanent_trains_only")),
        never_closes=bool(rule.value("never_closes")),
    )
    if rule.value("frozen_until_permanent"):
        yield running.Probation(name, rule.value("must_buy_above"))


def _borrows(terms: Terms) -> bool:
    rule = terms.at("nationalisation")
    is_ours = rule.is_a(dict) and rule.has("borrows_train") and rule.says("absorbs", "debtors")
    return is_ours and rule.says("frozen_until_permanent", True)


@step("borrow_train", IN_OPERATING_TURN, follows=lambda t: "station" if _borrows(t) else None)
def borrow_train(terms: Terms) -> Step | None:
    """The national railway may borrow a train from the bank."""
    if not _borrows(terms):
        return None
    rule = terms.at("nationalisation")
    return running.BorrowFromBank(rule.name("company"), rule.name("borrows_train"))
