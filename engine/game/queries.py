"""Values that mechanics and powers may adjust, and objections that they may add to any action.

The core works out the usual answer and asks. Each mechanic that answers then gives a new answer
from the last, in the order of `GameRules.parts`; after them, each power whose condition holds.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import Any, Generic, TypeVar

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.hooks import mark, marked
from rules18xx.engine.game.powers import Held, having
from rules18xx.engine.game.state import State

S = TypeVar("S")
T = TypeVar("T")
Own = TypeVar("Own")
Objector = TypeVar("Objector", bound=Callable[[Any, State, Any], Iterable[RuleError]])


class Query(Generic[S, T]):
    """A question about an `S`, with an answer of type `T`.

    `whose` names the player or corporation concerned: only its own powers, and the title's, are
    asked. With None, everybody's are.
    """

    def __init__(self, name: str, whose: Callable[[S], str] | None = attrgetter("id")) -> None:
        self.name, self._whose = name, whose

    def answered(self, method: Callable[[Own, State, S, T], T]) -> Callable[[Own, State, S, T], T]:
        """Marks the method by which a mechanic, step or move answers."""
        return mark(method, self)

    def by_power(
        self, method: Callable[[Own, State, Held, S, T], T]
    ) -> Callable[[Own, State, Held, S, T], T]:
        """Marks the method by which an effect answers."""
        return mark(method, self)

    def ask(self, state: State, about: S, usual: T) -> T:
        """The answer. It costs one look-up in a title where nothing adjusts it."""
        if self not in state.rules.heeded:
            return usual
        rules, answer = state.rules, usual
        for method in rules.hooks.get(self, ()):
            answer = method(state, about, answer)
        if kinds := rules.answered_by_powers.get(self):
            owner = self._whose and self._whose(about)
            for held in having(state, kinds):
                effect = held.power.effect
                kind: type = type(effect)
                for method in marked(kind).get(self, ()):
                    applies = owner is None or held.serves(state, owner)
                    if applies and held.is_ready(state):
                        answer = method(effect, state, held, about, answer)
        return answer


def objects_to(*kinds: type[Action]) -> Callable[[Objector], Objector]:
    """Marks a mechanic's method that yields objections to these actions, whoever offers them."""
    return lambda method: mark(method, *kinds)


def other_objections(state: State, action: Action) -> Iterable[RuleError]:
    """What mechanics other than its own have against an action."""
    methods = state.rules.hooks.get(type(action))
    return (each for method in methods for each in method(state, action)) if methods else ()
