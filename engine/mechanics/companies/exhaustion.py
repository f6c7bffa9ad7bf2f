"""Endings that come when the game runs out of companies, or of trains."""

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.ending import Timing
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import Note, State

_TRIGGERED = Note("game", "trains_ran_out", False)


@frozen
class EndWhenAllClosed:
    """The game ends at once when no company and no private is left, started or not."""

    @on("closed", "phase_starts", "turn_ends")
    def check(self, state: State, event: Event) -> None:
        if not state.corporations and not state.privates and state.end is None:
            state.rules.end.stop(state, "all_closed", "all_closed_end", "every company has closed")


@frozen
class EndWithLastTrain:
    """The end is set off when the bank and the pool have no train left."""

    timing: Timing

    @on("train_bought", "cycle_ends", "operating_round_ends")
    def check(self, state: State, event: Event) -> None:
        if not trains.has_any(state) and not _TRIGGERED.get(state):
            _TRIGGERED.set(state, True)
            state.rules.end.trigger(state, "final_train", "last_train_end", self.timing)
