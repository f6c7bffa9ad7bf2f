"""Builds the power to choose a home."""

from rules18xx.compiler.build.powers import warn_unless_told_of_corporation
from rules18xx.compiler.build.registry import borne_by, effect
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.homes import AnyHome


@effect("any_home")
def any_home(do: Terms) -> Effect:
    warn_unless_told_of_corporation(do)
    return borne_by(do, "corporations").into(AnyHome)
