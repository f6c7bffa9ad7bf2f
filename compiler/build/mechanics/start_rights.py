"""Builds the sole right to start a corporation."""

from rules18xx.compiler.build.registry import borne_by, effect
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.start_rights import RightToStart


@effect("right_to_start")
def right_to_start(do: Terms) -> Effect | None:
    right = borne_by(do, "privates").into(RightToStart)
    return right if do.path[0] == "privates" else None
