"""Handing out the privates by dealing them."""

from __future__ import annotations

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import privates
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import State


@frozen
class DealPrivates(Step):
    """The privates are shuffled and dealt in seat order, each at its face value."""

    name = "deal_privates"

    def begin(self, state: State) -> None:
        seats = state.seats
        for turn, name in enumerate(state.shuffled("privates", state.privates)):
            if private := state.privates.get(name):
                player = seats[turn % len(seats)]
                privates.award(state, private, player, private.card.cost, self.name, "it was dealt")
