"""Rounds as lists of steps, who takes turns in them, and the order in which they come."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from typing import Any, ClassVar, Protocol

from rules18xx.engine.errors import RuleError
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.actions import Action, Pass
from rules18xx.engine.game.moves import Move
from rules18xx.engine.game.powers import Event, fire
from rules18xx.engine.game.rules import Moment
from rules18xx.engine.game.state import Note, State

ACTED = Note("turn", "acted", False)
CREDITED = Note("turn", "credited", "")
"""The player whose action the turn counts as, where that is not its own player."""
RESUMES_AFTER = Note("turn", "resumes_after", "")
"""The player from whose left play goes on, where that is not the turn's own player."""
ANYONE_ACTED = Note("round", "anyone_acted", False)
BEGUN = Note("turn", "begun", False)
PASSES = Note("round", "passes", 0)
OPERATED = Note[tuple[str, ...]]("round", "operated", ())
PLAYED_ONCE = Note[tuple[str, ...]]("game", "played_once", ())


class Step:
    """One part of a turn or round. Subclasses are frozen: what changes lives in the state.

    A step that only overrides `begin` is automatic. One with a decision says who it is `waiting`
    for, lists `actions` and can `apply` them; or it leaves all that to the moves that name it. It
    is skipped once it waits for nobody.

    As an interrupt it suspends the turn, and what may be done at any point in it, unless it is
    `within_turn`.
    """

    __slots__ = ()
    name: ClassVar[str]
    handles: ClassVar[tuple[type[Action], ...]] = ()
    within_turn: ClassVar[bool] = False

    def parts(self) -> Iterable[Move[Any] | object]:
        """The moves and other mechanics that come with the step."""
        return ()

    def begin(self, state: State) -> None:
        """Does what happens by itself when play reaches the step."""

    def waiting(self, state: State) -> str | None:
        """Who must decide now. Called after every action, so it must be cheap."""
        return None

    def actions(self, state: State) -> Iterable[Action]:
        """The legal actions, passing aside."""
        return ()

    def takes(self, state: State, action: Action) -> bool:
        """Whether this action is for this step to judge."""
        return isinstance(action, self.handles) and action.by == state.to_act

    def apply(self, state: State, action: Action) -> None:
        """Carries out an action that it takes. Every refusal must come before any change."""

    def objections_to_pass(self, state: State) -> Iterable[RuleError]:
        """Why the step cannot be declined."""
        return ()

    def decline(self, state: State, action: Pass) -> None:
        """Carries out a pass, which ends the step unless this is overridden."""
        state.say(self.name, f"{action.by} passes ({self.name.replace('_', ' ')})")
        self.finish(state)

    def end(self, state: State) -> None:
        """Does what happens by itself when play leaves the step."""

    def lapse(self, state: State) -> None:
        """Does what happens by itself when, as an interrupt, it is found to wait for nobody."""

    def finish(self, state: State) -> None:
        """Ends this step, be it an interrupt or the round's own."""
        if state.interrupts and state.interrupts[0] is self:
            state.interrupts = state.interrupts[1:]
        else:
            state.cursor.passed = True


class OpenStep(Step):
    """A step that waits for the one on turn for as long as it has an action to offer."""

    __slots__ = ()

    def waiting(self, state: State) -> str | None:
        return state.cursor.actor if any(self.actions(state)) else None


@frozen
class Then(Step):
    """An interrupt with no decision: `deed(state, *arguments)` follows those already waiting."""

    name = "then"
    deed: Callable[..., None]
    arguments: tuple[object, ...]

    def lapse(self, state: State) -> None:
        self.deed(state, *self.arguments)


def is_suspended(state: State) -> bool:
    """Whether an interrupt must be settled before anything else is done in the turn."""
    return any(not step.within_turn for step in state.interrupts)


class Turns(Protocol):
    """Says whose turn comes next in a round."""

    def next(self, state: State) -> str | None:
        """Closes the turn of `state.cursor.actor`, if any, and names the next; None at the end."""


@frozen
class OneTurn:
    """A single turn, begun by the priority player; its steps say who acts."""

    def next(self, state: State) -> str | None:
        return None if state.cursor.actor else state.priority


@frozen
class PlayersUntilAllPass:
    """Clockwise from the priority player. A step sets `ACTED` on a turn that is not a pass.

    With `idle_moves_priority`, a round in which nobody acts passes the priority one seat on.
    """

    moves_priority: bool = True
    idle_moves_priority: bool = False

    def next(self, state: State) -> str | None:
        if not state.cursor.actor:
            return state.seats_from(state.priority)[0]
        following = state.seats_after(RESUMES_AFTER.get(state) or state.cursor.actor)[0]
        acted = ACTED.get(state)
        passes = 0 if acted else PASSES.get(state) + 1
        PASSES.set(state, passes)
        if acted and self.moves_priority:
            credited = CREDITED.get(state)
            state.priority = state.seats_after(credited)[0] if credited else following
            ANYONE_ACTED.set(state, True)
        if passes < len(state.seats) - len(state.out):
            return following
        if self.idle_moves_priority and not ANYONE_ACTED.get(state):
            state.priority = state.seats_after(state.priority)[0]
        return None


@frozen
class CorporationsInOrder:
    """Each corporation that had floated when the round began, once, in operating order.

    `operates` is false for a round whose turns do not count as operating turns.
    """

    operates: bool = True

    def next(self, state: State) -> str | None:
        actor = state.cursor.actor
        if actor:
            OPERATED.set(state, (*OPERATED.get(state), actor))
            if self.operates and (company := state.corporations.get(actor)) and company.floated:
                company.turns += 1
                fire(state, Event("turn_ends", actor))
        return state.rules.order.next(state, first=not actor)


@frozen
class Round:
    """Steps for its start, for each turn and for its end. `anytime` steps never hold up play."""

    id: str
    label: str
    turns: Turns
    stages: tuple[tuple[Step, ...], tuple[Step, ...], tuple[Step, ...]]
    anytime: tuple[Step, ...] = ()
    operating: bool = False
    merging: bool = False
    stock: bool = False


@frozen
class Slot:
    """A place in the sequence. `times` is None where the phase says how often.

    It is left out before `from_cycle` and `from_phase`, and from the start of `until_phase`; one
    that comes `once` is left out ever after. Its `followers` come after each of its rounds.
    """

    round: Round
    times: int | None = 1
    from_train: str | None = None
    in_last_cycle: bool = True
    from_cycle: int = 0
    from_phase: str | None = None
    until_phase: str | None = None
    once: bool = False
    followers: tuple[Slot, ...] = ()

    def repeats(self, state: State) -> int:
        """How many times the round is played, fixed as the first of them begins."""
        if self.from_train is not None and self.from_train not in state.trains_seen:
            return 0
        if not self.in_last_cycle and state.cycle == state.rules.sequence.cycles:
            return 0
        if (
            state.cycle < self.from_cycle
            or (self.from_phase and not Moment(phase=self.from_phase).reached(state))
            or (self.until_phase and Moment(phase=self.until_phase).reached(state))
            or (self.once and self.round.id in PLAYED_ONCE.get(state))
        ):
            return 0
        return state.phase.operating_rounds if self.times is None else self.times


def next_follower(state: State) -> int:
    """Which of the slot's followers is due after this round, counting from 1; 0 for none."""
    cursor = state.cursor
    followers = enumerate(state.rules.sequence.slots[cursor.slot].followers, 1)
    return next((n for n, slot in followers if n > cursor.followed and slot.repeats(state)), 0)


@frozen
class Sequence:
    """The first `opening` slots are played once, the rest in cycles."""

    slots: tuple[Slot, ...]
    opening: int = 0
    cycles: int | None = None

    def rounds(self) -> Iterator[Round]:
        """The round of every slot, each followed by those that follow it."""
        return (each.round for slot in self.slots for each in (slot, *slot.followers))

    def parts(self) -> Iterator[object]:
        """Every step of every round, each followed by what comes with it."""
        for round_ in self.rounds():
            for steps in (*round_.stages, round_.anytime):
                for step in steps:
                    yield step
                    yield from step.parts()
