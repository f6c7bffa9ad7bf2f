"""Builds reserved certificates and late openings of trade."""

from collections.abc import Iterator

from rules18xx.compiler.build.mechanics.half_shares import half_shares
from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.mechanics.stock.reserved_shares import ReservedShares, TradingOpens

_KEY = "reserved_shares"


@mechanic(_KEY)
def reserved_shares(terms: Terms) -> Iterator[object]:
    reserved = {name: tuple(sizes) for name, sizes in (terms.value(_KEY) or {}).items()}
    if not reserved:
        return
    yield ReservedShares(reserved)
    has_halves = [_check(terms, name, sizes) for name, sizes in reserved.items()]
    if any(has_halves):
        yield from half_shares(terms)


def _check(terms: Terms, name: str, sizes: tuple[int, ...]) -> bool:
    """Whether any of a company's reserved certificates is a half share."""
    company = terms.ruleset.get("corporations")[name]
    kind = terms.ruleset.get("certificates")[company["kind"]]
    share, at = kind["share"], terms.entries(_KEY)[name]
    halves = sum(2 * size == share for size in sizes)
    if halves % 2 or halves + sizes.count(share) < len(sizes):
        at.mistake(f"a reserved certificate is a share of {share}%, or one of a pair of halves")
    elif sum(sizes) + company.get("president", kind["president"]) > 100:
        at.mistake(f"{name} has not so many shares besides the president's certificate")
    elif halves and terms.ruleset.get("capitalisation") != "full":
        at.mistake("half shares run only where companies get their whole capital on floating")
    return halves > 0


@mechanic("trading_opens")
def trading_opens(terms: Terms) -> Iterator[object]:
    if phases := terms.value("trading_opens"):
        yield TradingOpens({name: Moment(phase=phase) for name, phase in phases.items()})
