"""Endings that come when the game runs out of companies, or of trains."""

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game import trains
from rules18xx.engine.game.ending import Timing
from rules18xx.engine.game.order import operates
from rules18xx.engine.game.powers import Event, on
from rules18xx.engine.game.state import Note, State

_TRIGGERED = Note("game", "trains_ran_out", False)
_LAST_BUSY_CYCLE = Note("game", "last_busy_cycle", 0)


@frozen
class EndWhenAllClosed:
    """The game ends at once when no company and no private is left, started or not."""

    @on("closed", "phase_starts", "turn_ends")
    def check(self, state: State, event: Event) -> None:
        if not state.corporations and not state.privates and state.end is None:
            state.rules.end.stop(state, "all_closed", "all_closed_end", "every company has closed")


@frozen
class EndWhenIdle:
    """The game ends once so many `cycles` in a row have passed with no operating turn."""

    cycles: int

    @on("stock_round_ends")
    def check(self, state: State, event: Event) -> None:
        if any(map(operates, state.corporations.values())):
            _LAST_BUSY_CYCLE.set(state, state.cycle)
        elif state.cycle - _LAST_BUSY_CYCLE.get(state) >= self.cycles:
            state.rules.end.trigger(state, "idle", "idle_end", "this_set")


@frozen
class EndWithLastTrain:
    """The end is set off when the bank and the pool have no train left."""

    timing: Timing

    @on("train_bought", "cycle_ends", "operating_round_ends")
    def check(self, state: State, event: Event) -> None:
        if not trains.has_any(state) and not _TRIGGERED.get(state):
            _TRIGGERED.set(state, True)
            state.rules.end.trigger(state, "final_train", "last_train_end", self.timing)
