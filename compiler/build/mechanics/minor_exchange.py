"""Builds the exchange of minors for shares."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic, step, turns
from rules18xx.compiler.build.rounds import listed_steps
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rounds import Step, Turns
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.companies.minor_exchange import final_round, stock_turn
from rules18xx.engine.mechanics.companies.minor_exchange import terms as exchange


def _rule(terms: Terms) -> Terms | None:
    """The view of `acquisition`, where it is the exchange of a minor for one share."""
    rule = terms.at("acquisition")
    if not (rule.is_a(dict) and rule.says("price", "one_share") and rule.says("by", "exchange")):
        return None
    rule.word("target", "minor")
    return rule


def _terms(rule: Terms) -> exchange.Terms:
    return exchange.Terms(connected=rule.flag("connected"))


# Mechanics answer in order of name, and a founding minor's city overrules a home chosen by `homes`.
@mechanic("minor_exchange")
def minor_exchange(terms: Terms) -> Iterator[object]:
    if (rule := _rule(terms)) is None:
        return
    rule.word("when", "stock_round")
    only_new = rule.has("only_new_buyers") and rule.flag("only_new_buyers")
    yield stock_turn.Exchanging(_terms(rule), only_new)
    if rule.has("starts_company_until_phase"):
        yield stock_turn.Founding(Moment(phase=rule.name("starts_company_until_phase")))
    if rule.says("compulsory", "final_exchange") and final_round.FINAL not in listed_steps(terms):
        rule.mistake(f"no round lists the step {final_round.FINAL}", "compulsory", "cannot-run")


@turns("minor_owners")
def minor_owners(_: Terms) -> Turns:
    return final_round.MinorOwners()


@step(final_round.FINAL, (("minor_owners", "steps"),))
def final_exchange(terms: Terms) -> Step:
    rule = _rule(terms)
    if rule is None:
        terms.mistake("a final exchange needs minors to be exchanged for one share", "acquisition")
    return final_round.FinalExchange(_terms(rule) if rule else exchange.Terms(connected=False))
