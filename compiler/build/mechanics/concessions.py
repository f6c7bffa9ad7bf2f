"""Builds the concessions, and the stubs that go with a company or its concession."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.concessions import RULE, Concessions, OwnedStubs


def _rights(terms: Terms) -> dict[str, str]:
    privates = terms.entries("privates").items()
    return {each.name("concession"): name for name, each in privates if each.has("concession")}


@mechanic(RULE)
def concessions(terms: Terms) -> Iterator[object]:
    rule = terms.part(RULE)
    rights = _rights(terms.only_if(rule is not None, f'the game has no "{RULE}"'))
    if rule is None:
        return
    rule.word("starts", "named_major", "named_company")
    if not rights:
        rule.mistake('no private is a "concession"', code="cannot-run")
    start, end = rule.value("from_phase"), rule.value("until_phase")
    yield Concessions(
        rights,
        rule.value("credit") or 0,
        Moment(phase=start) if start else None,
        Moment(phase=end) if end else None,
    )


@mechanic("stubs")
def stubs(terms: Terms) -> Iterator[object]:
    if terms.choice("stubs", {"binding": False, "owned": True}):
        yield OwnedStubs(_rights(terms))
