"""What ends a game, which trigger wins, and when play stops."""

from __future__ import annotations

from typing import Literal

from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rounds import next_follower
from rules18xx.engine.game.state import Note, State

Timing = Literal["now", "this_turn", "any_round", "this_round", "this_set", "next_set"]

BANK_BROKEN = Note("game", "bank_broken", False)
BANKRUPT = Note[tuple[str, ...]]("game", "bankrupt", ())
_IN_EPILOGUE = Note("game", "in_epilogue", False)

_LAST = 1_000_000
_CUTS: dict[str, Literal["turn", "round"]] = {"this_turn": "turn", "any_round": "round"}


@frozen
class Ending:
    """Play stops after `deadline`, a (set, round) of operating rounds counted from 1.

    `rounds` fixes the length of that last set. With a `cut`, play stops sooner: with the turn, or
    the round of whatever sort, that is being played.
    """

    reason: str
    rule: str
    deadline: tuple[int, int]
    rounds: int | None = None
    cut: Literal["turn", "round"] | None = None


@frozen
class EndRules:
    """Outside an operating round, "this" round and set mean the next ones to be played.

    The bank is broken once it holds less than `bank_floor`; None if it never breaks. With
    `bank_recovers`, play goes on if it holds that much again when the end is due. With
    `final_merger_round`, a merger round that follows the last operating round is still played.
    """

    bank_floor: int | None = 0
    bank_in_operating: Timing | None = "this_set"
    bank_elsewhere: Timing | None = "this_set"
    top_of_market: Timing | None = None
    precedence: Literal["first", "soonest", "last"] = "first"
    tie_to_first_president: bool = False
    bankrupt_last: bool = False
    tie_to_priority: bool = False
    bank_in_merging: Timing | None = None
    bank_recovers: bool = False
    final_merger_round: bool = False

    def check_bank(self, state: State) -> None:
        """Notices the bank breaking. It stays broken until the end is due, whatever comes back."""
        if self.bank_floor is None or state.bank.cash >= self.bank_floor or BANK_BROKEN.get(state):
            return
        if state.cursor.round.operating:
            rule, timing = "bank_break_in_or", self.bank_in_operating
        elif state.cursor.round.merging and self.bank_in_merging is not None:
            rule, timing = "bank_break_in_mr", self.bank_in_merging
        else:
            rule, timing = "bank_break_in_sr", self.bank_elsewhere
        if timing is not None:
            BANK_BROKEN.set(state, True)
            state.say("bank_size", "The bank is broken")
            self.trigger(state, "bank", rule, timing)

    def trigger(
        self,
        state: State,
        reason: str,
        rule: str,
        timing: Timing,
        rounds: int | None = None,
        more: int = 0,
    ) -> None:
        """Schedules the end, unless an ending already scheduled takes precedence.

        With `more`, that many operating rounds are played after "this" one.
        """
        if timing == "now":
            self.stop(state, reason, rule, reason.replace("_", " "))
            return
        cursor = state.cursor
        this_round = cursor.repeat if cursor.round.operating else 1
        deadline = (
            state.sets_done + (2 if timing == "next_set" else 1),
            this_round if timing == "this_round" else _LAST,
        )
        if more:
            deadline = _rounds_later(state, more)
        cut = _CUTS.get(timing)
        if cut:
            deadline = (deadline[0], cursor.repeat if cursor.round.operating else 0)
        if state.ending is not None and not self._replaces(deadline, state.ending.deadline):
            state.say("end_precedence", f"The ending already set ({state.ending.reason}) stands")
            return
        state.ending = Ending(reason, rule, deadline, rounds, cut)
        if cut:
            state.say(rule, f"The game will end with this {cut}")
            return
        last = "the last round" if deadline[1] == _LAST else f"round {deadline[1]}"
        state.say(rule, f"The game will end after {last} of operating set {deadline[0]}")

    def _replaces(self, new: tuple[int, int], old: tuple[int, int]) -> bool:
        return {"first": False, "soonest": new < old, "last": new > old}[self.precedence]

    def rounds_in_set(self, state: State, usual: int) -> int:
        """How many operating rounds the set that now begins has."""
        ending = state.ending
        if ending and ending.rounds and ending.deadline[0] == state.sets_done + 1:
            return ending.rounds
        return usual

    def close_round(self, state: State) -> None:
        """Stops play if the round that has just finished was the last."""
        ending = state.ending
        if ending is None:
            return
        if ending.cut:
            self.stop(state, ending.reason, ending.rule, "its last round is over")
        elif _IN_EPILOGUE.get(state):
            if not next_follower(state):
                why = "its last merger round is over"
                self.stop(state, ending.reason, "final_merger_round", why)
        elif not _is_due(state, ending):
            return
        elif ending.reason == "bank" and self._has_recovered(state):
            state.ending = None
            BANK_BROKEN.set(state, False)
            state.say("bank_recovers", "The bank has money again, so play goes on")
        elif self.final_merger_round and _merger_round_follows(state):
            _IN_EPILOGUE.set(state, True)
        else:
            self.stop(state, ending.reason, ending.rule, "its last operating round is over")

    def _has_recovered(self, state: State) -> bool:
        return self.bank_recovers and state.bank.cash >= (self.bank_floor or 0)

    def stop(self, state: State, reason: str, rule: str, why: str) -> None:
        """Ends the game at once."""
        state.end = reason
        state.say(rule, f"The game ends: {why}")
        fire(state, Event("game_ends"))


def _rounds_later(state: State, count: int) -> tuple[int, int]:
    cursor, this_set = state.cursor, state.sets_done + 1
    if not cursor.round.operating:
        this_set -= 1
    elif (count := count - (cursor.repeats - cursor.repeat)) <= 0:
        return this_set, cursor.repeats + count
    sets, place = divmod(count - 1, state.phase.operating_rounds)
    return this_set + sets + 1, place + 1


def _is_due(state: State, ending: Ending) -> bool:
    cursor = state.cursor
    played = (state.sets_done + 1, _LAST if cursor.repeat == cursor.repeats else cursor.repeat)
    return cursor.round.operating and played >= ending.deadline


def _merger_round_follows(state: State) -> bool:
    cursor = state.cursor
    following = state.rules.sequence.slots[cursor.slot + 1 : cursor.slot + 2]
    is_held = any(slot.round.merging and slot.repeats(state) for slot in following)
    return bool(next_follower(state)) or (is_held and cursor.repeat == cursor.repeats)
