"""Builds the rights that companies may buy."""

from collections.abc import Iterator

from rules18xx.compiler.build.registry import mechanic
from rules18xx.compiler.build.running import build_bonus
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.mechanics.operating.rights import RULE, Right, Rights


@mechanic(RULE)
def rights(terms: Terms) -> Iterator[object]:
    if built := {name: _right(name, each) for name, each in terms.entries(RULE).items()}:
        yield Rights(built)


def _right(name: str, right: Terms) -> Right:
    if not (right.has("bonus") or right.has("opens")):
        right.mistake('a right needs a "bonus", or a hex that it "opens"')
    if right.has("royalty") and not right.has("private"):
        right.warn('"royalty" has no effect without a "private"', "royalty")
    return right.into(
        Right,
        instead_of=right.word("instead_of", "nothing", "tile", "station"),
        supply=right.number("supply", unlimited=None),
        bonus=build_bonus(name, right.at("bonus")) if right.has("bonus") else None,
    )
