"""Moves play on, through steps, turns and rounds, until somebody has a decision to make."""

from __future__ import annotations

from typing import Any

from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.order import operates
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.queries import Query
from rules18xx.engine.game.rounds import PLAYED_ONCE, Step, next_follower
from rules18xx.engine.game.state import Corporation, Cursor, Note, State

# Indexes into `Round.stages`, which begin with the steps before the turns.
TURNS, AFTER = 1, 2
_MOST_IDLE_CYCLES = 1_000
_NO_STEPS = frozenset[str]()
_RESUME = Note[int | None]("game", "resume", None)

SKIPS = Query[Corporation, frozenset[str]]("skips")
"""The steps of its turn that a company does not take."""
HELD_OPEN = Query[Step, bool]("held_open", whose=None)
"""Whether a step of a turn waits whatever it offers. It is asked first, and saves looking."""
STAYS_OPEN = Query[Step, bool]("stays_open", whose=None)
"""Whether a step of a turn waits for the one on turn, though it has nothing left to offer."""


def current_step(state: State) -> Step:
    """The step that is waiting for a decision."""
    if state.interrupts:
        return state.interrupts[0]
    cursor = state.cursor
    return cursor.round.stages[cursor.stage][cursor.step]


def open_moves(state: State) -> tuple[Move[Any], ...]:
    """The moves of the step that is waiting. An interrupt has none."""
    return () if state.interrupts else state.rules.moves.get(current_step(state).name, ())


def anytime_steps(state: State) -> tuple[Step, ...]:
    """The steps open at any point of this turn."""
    steps, skips = state.cursor.round.anytime, skipped_steps(state)
    return tuple(step for step in steps if step.name not in skips) if skips else steps


def skipped_steps(state: State) -> frozenset[str]:
    """The steps that the one on turn does not take."""
    company = state.corporations.get(state.cursor.actor)
    return SKIPS.ask(state, company, company.kind.skips) if company else _NO_STEPS


def _waiting(state: State) -> str | None:
    if state.interrupts:
        who = state.interrupts[0].waiting(state)
        # A company may leave the game between being given a decision and making it.
        is_gone = who in state.rules.corporations and who not in state.corporations
        return None if is_gone and who not in state.players else who
    cursor = state.cursor
    step = cursor.round.stages[cursor.stage][cursor.step]
    who = step.waiting(state)
    if who is None and cursor.stage == TURNS:
        if HELD_OPEN.ask(state, step, False):
            return cursor.actor
        for move in state.rules.moves.get(step.name, ()):
            if move.holds_turn(state):
                return cursor.actor
        if STAYS_OPEN.ask(state, step, False):
            return cursor.actor
    return who


def settle(state: State) -> None:
    """Plays everything that needs no decision, and sets `state.to_act`."""
    idle_until = state.cycle + _MOST_IDLE_CYCLES
    while state.end is None:
        cursor = state.cursor
        if state.interrupts or (cursor.step >= 0 and not cursor.passed):
            state.to_act = _waiting(state)
            if state.to_act is not None:
                return
        if state.interrupts:
            lapsed, state.interrupts = state.interrupts[0], state.interrupts[1:]
            lapsed.lapse(state)
        elif state.cycle > idle_until:
            state.rules.end.stop(state, "stalemate", "sequence", "nobody can do anything")
        else:
            _advance(state)
    state.to_act = None


def open_slot(state: State, index: int) -> None:
    """Begins the first round that is due at or after this place in the sequence."""
    sequence, idle_until = state.rules.sequence, state.cycle + _MOST_IDLE_CYCLES
    while True:
        if index == len(sequence.slots):
            if state.cycle > idle_until:
                state.rules.end.stop(state, "stalemate", "sequence", "no round is left to play")
                return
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


def open_round(state: State, index: int, repeat: int, repeats: int, followed: int = 0) -> None:
    """Puts play at the very start of one round: a slot's own, or else one of its followers."""
    slot = state.rules.sequence.slots[index]
    slot = slot.followers[followed - 1] if followed else slot
    round_, label, interlude = slot.round, slot.round.label, _RESUME.get(state) is not None
    if state.cycle or interlude:
        label += f" {state.cycle}.{repeat}" if round_.operating or followed else f" {state.cycle}"
    if slot.once:
        PLAYED_ONCE.set(state, (*PLAYED_ONCE.get(state), round_.id))
    state.operating_rounds += round_.operating and not interlude
    state.cursor = Cursor(round_, label, index, repeat, repeats, followed=followed)
    state.notes["round"] = {}
    state.notes["turn"] = {}
    if round_.stock:
        fire(state, Event("stock_round_begins"))


def _advance(state: State) -> None:
    """Leaves the current step, or else begins the next step, turn, stage or round."""
    cursor = state.cursor
    steps = cursor.round.stages[cursor.stage]
    if cursor.step >= 0:
        cursor.passed = True
        steps[cursor.step].end(state)
        if "step_ends" in state.rules.hooks and cursor.actor in state.corporations:
            fire(state, Event("step_ends", cursor.actor, other=steps[cursor.step].name))
        if state.end is not None:
            return
    turn_lost = cursor.stage == TURNS and not _still_on_turn(state)
    following = len(steps) if turn_lost else _next_step(state, steps)
    if following < len(steps):
        cursor.step, cursor.passed = following, False
        steps[following].begin(state)
    elif cursor.stage == AFTER:
        _close_round(state)
    elif state.ending and state.ending.cut == "turn" and cursor.stage == TURNS:
        state.rules.end.stop(state, state.ending.reason, state.ending.rule, "its last turn is over")
    else:
        actor = cursor.round.turns.next(state)
        cursor.stage = AFTER if actor is None else TURNS
        cursor.actor, cursor.step, cursor.passed = actor or "", -1, False
        state.notes["turn"] = {}
        if actor and cursor.round.operating:
            fire(state, Event("turn_begins", actor))


def _still_on_turn(state: State) -> bool:
    actor = state.cursor.actor
    if company := state.corporations.get(actor):
        return not state.cursor.round.operating or operates(company)
    return actor in state.players and actor not in state.out


def _next_step(state: State, steps: tuple[Step, ...]) -> int:
    """The place of the next step that the one on turn takes."""
    index = state.cursor.step + 1
    while index < len(steps) and steps[index].name in skipped_steps(state):
        index += 1
    return index


def _close_round(state: State) -> None:
    cursor, resume = state.cursor, _RESUME.get(state)
    if resume is not None:
        _go_on_with_interlude(state, resume)
        return
    if cursor.round.stock:
        fire(state, Event("stock_round_ends"))
    state.rules.end.close_round(state)
    if state.end is not None:
        return
    if cursor.round.operating:
        fire(state, Event("operating_round_ends"))
    is_last = cursor.repeat == cursor.repeats
    state.sets_done += cursor.round.operating and is_last
    if followed := next_follower(state):
        open_round(state, cursor.slot, cursor.repeat, cursor.repeats, followed)
    elif is_last:
        open_slot(state, cursor.slot + 1)
    else:
        open_round(state, cursor.slot, cursor.repeat + 1, cursor.repeats)


def call_interlude(state: State) -> None:
    """Has a set of operating rounds played once this round ends, and then this round again.

    The set counts as none of the game's.
    """
    _RESUME.set(state, state.cursor.slot)


def _go_on_with_interlude(state: State, resume: int) -> None:
    cursor, slots = state.cursor, state.rules.sequence.slots
    index = next((n for n, slot in enumerate(slots) if slot.round.operating), None)
    if cursor.slot == resume and index is not None:
        open_round(state, index, 1, slots[index].times or state.phase.operating_rounds)
    elif cursor.repeat < cursor.repeats:
        open_round(state, cursor.slot, cursor.repeat + 1, cursor.repeats)
    else:
        _RESUME.set(state, None)
        open_round(state, resume, 1, 1)
