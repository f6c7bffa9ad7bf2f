"""Reads the rules that name additions to a game."""

from rules18xx.compiler.build.registry import title_powers
from rules18xx.compiler.build.terms import Terms


@title_powers("expansion")
def expansion(terms: Terms) -> tuple[()]:
    if terms.says("expansion", "landmarks"):
        terms.warn("the game is played without landmarks, whose rules are not known", "expansion")
    return ()
