"""Moves play on, through steps, turns and rounds, until somebody has a decision to make."""

from __future__ import annotations

from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rounds import Step
from rules18xx.engine.game.state import Cursor, State

# Indexes into `Round.stages`, which begin with the steps before the turns.
TURNS, AFTER = 1, 2
_MOST_IDLE_CYCLES = 1_000


def current_step(state: State) -> Step:
    """The step that is waiting for a decision."""
    if state.interrupts:
        return state.interrupts[0]
    cursor = state.cursor
    return cursor.round.stages[cursor.stage][cursor.step]


def settle(state: State) -> None:
    """Plays everything that needs no decision, and sets `state.to_act`."""
    idle_until = state.cycle + _MOST_IDLE_CYCLES
    while state.end is None:
        cursor = state.cursor
        if state.interrupts or (cursor.step >= 0 and not cursor.passed):
            state.to_act = current_step(state).waiting(state)
            if state.to_act is not None:
                return
        if state.interrupts:
            state.interrupts = state.interrupts[1:]
        elif state.cycle > idle_until:
            state.rules.end.stop(state, "stalemate", "sequence", "nobody can do anything")
        else:
            _advance(state)
    state.to_act = None


def open_slot(state: State, index: int) -> None:
    """Begins the first round that is due at or after this place in the sequence."""
    sequence = state.rules.sequence
    while True:
        if index == len(sequence.slots):
            if state.cycle == sequence.cycles:
                state.rules.end.stop(state, "cycles", "sequence", "the last cycle is over")
                return
            fire(state, Event("cycle_ends"))
            index = sequence.opening
        if index == sequence.opening:
            state.cycle += 1
        slot = sequence.slots[index]
        repeats = slot.repeats(state)
        if repeats:
            if slot.round.operating:
                repeats = state.rules.end.rounds_in_set(state, repeats)
            open_round(state, index, 1, repeats)
            return
        index += 1


def open_round(state: State, index: int, repeat: int, repeats: int) -> None:
    """Puts play at the very start of one round."""
    round_ = state.rules.sequence.slots[index].round
    label = round_.label
    if state.cycle:
        label += f" {state.cycle}.{repeat}" if round_.operating else f" {state.cycle}"
    state.operating_rounds += round_.operating
    state.cursor = Cursor(round_, label, index, repeat, repeats)
    state.notes["round"] = {}
    state.notes["turn"] = {}


def _advance(state: State) -> None:
    """Leaves the current step, or else begins the next step, turn, stage or round."""
    cursor = state.cursor
    steps = cursor.round.stages[cursor.stage]
    if cursor.step >= 0:
        cursor.passed = True
        steps[cursor.step].end(state)
        if state.end is not None:
            return
    turn_lost = cursor.stage == TURNS and not (
        cursor.actor in state.players or cursor.actor in state.corporations
    )
    if cursor.step + 1 < len(steps) and not turn_lost:
        cursor.step += 1
        cursor.passed = False
        steps[cursor.step].begin(state)
    elif cursor.stage == AFTER:
        _close_round(state)
    else:
        actor = cursor.round.turns.next(state)
        cursor.stage = AFTER if actor is None else TURNS
        cursor.actor, cursor.step, cursor.passed = actor or "", -1, False
        state.notes["turn"] = {}


def _close_round(state: State) -> None:
    cursor = state.cursor
    state.rules.end.close_round(state)
    if state.end is not None:
        return
    if cursor.repeat < cursor.repeats:
        open_round(state, cursor.slot, cursor.repeat + 1, cursor.repeats)
    else:
        state.sets_done += cursor.round.operating
        open_slot(state, cursor.slot + 1)
