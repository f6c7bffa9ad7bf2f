"""Builds the effects that give a private money or shares of its own."""

from rules18xx.compiler.build.registry import borne_by, effect, plain_effects
from rules18xx.compiler.build.terms import Terms
from rules18xx.engine.game.powers import Effect
from rules18xx.engine.mechanics.powers.purses import FillPurse, ShareShelter

plain_effects("privates", shelter_share=ShareShelter)


@effect("fill_purse")
def fill_purse(do: Terms) -> Effect:
    by_phase = tuple((do.value("by_phase") or {}).items())
    return borne_by(do, "privates").into(FillPurse, by_phase=by_phase)
