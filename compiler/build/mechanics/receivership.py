"""Builds receivership."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.companies.receivership import Receivership


@mechanic("receivership")
def receivership(terms: Terms) -> Iterator[object]:
    rule = terms.part("receivership")
    failing = terms.only_if(rule is not None, 'the game has no "receivership"')
    failing.says("presidency_in_pool", "after_failure")
    if rule is None:
        return
    rule.word("cause", "bankruptcy")
    rule.word("run_by", "automatic")
    rule.word("withholds", True)
    rule.word("ends", "new_president")
    if not terms.says("bankruptcy", "player_out"):
        message = "no company can lose its president, since a bankrupt does not leave the game"
        rule.warn(message, help='add "bankruptcy: player_out"')
    terms.says("presidency_in_pool", "after_failure")
    yield rule.into(Receivership)
