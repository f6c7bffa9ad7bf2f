"""Moves: the things that may be done in a step of a turn, each added by its own mechanic."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import ClassVar, Generic, TypeVar

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.queries import other_objections
from rules18xx.engine.game.state import State, allowed

A = TypeVar("A", bound=Action)


class Move(Generic[A]):
    """One sort of action, open to the one on turn in each step named in `steps`.

    Subclasses are frozen. The step stays open for as long as any of its moves `holds_turn`.
    """

    __slots__ = ()
    handles: ClassVar[tuple[type[Action], ...]]
    steps: ClassVar[tuple[str, ...]]

    def candidates(self, state: State) -> Iterable[A]:
        """The actions worth listing, of which those that meet no objection are legal."""
        raise NotImplementedError

    def unlisted(self, state: State) -> Iterable[A]:
        """The actions worth trying for those who are not on turn."""
        return ()

    def objections(self, state: State, action: A) -> Iterable[RuleError]:
        """Why the action is refused. It changes nothing."""
        raise NotImplementedError

    def perform(self, state: State, action: A) -> None:
        """Carries out an action to which nothing objects."""
        raise NotImplementedError

    def takes(self, state: State, action: Action) -> bool:
        """Whether this action is for this move to judge."""
        is_own = isinstance(action, self.handles) and not action.uses_power
        return is_own and action.by == state.cursor.actor

    def legal(self, state: State) -> Iterator[A]:
        for action in self.candidates(state):
            if allowed(self.objections(state, action)) and allowed(other_objections(state, action)):
                yield action

    def holds_turn(self, state: State) -> bool:
        """Whether the step should wait for it. Asked after every action, so it must be cheap."""
        return any(self.legal(state))
