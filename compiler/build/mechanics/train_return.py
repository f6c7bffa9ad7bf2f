"""Builds the giving back of trains. The trains' own cards carry what a trade-in is worth."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.train_return import Returning, TradeInsFrom


@mechanic("train_return")
def train_return(terms: Terms) -> Iterator[object]:
    if (rule := terms.part("train_return")) is None:
        return
    kind = rule.word("kind", "discard", "sell", "trade_in")
    if kind == "discard":
        if rule.word("trains", "any", "cars") == "any":
            yield Returning(0, 0)
    elif kind == "sell" and rule.is_a(dict, "price"):
        yield Returning(0, rule.number("price.percent"))
    elif kind == "sell":
        yield Returning(rule.number("price"), 0)
    elif start := rule.moment("from"):
        yield TradeInsFrom(start)
