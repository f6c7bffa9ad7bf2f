"""The legal actions, each kind listed only once a bot asks for it."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from typing import Any, TypeVar

from rules18xx.engine.game.actions import Action
from rules18xx.engine.game.flow import open_moves
from rules18xx.engine.game.play import step_actions
from rules18xx.engine.game.state import State

A = TypeVar("A", bound=Action)


class Offers(Sequence[Action]):
    """Reads like `legal_actions`, until the next action is played.

    `kinds` holds every kind of action that may be among them, and `listed` those of no move.
    """

    def __init__(self, state: State) -> None:
        self._state, self.moves, self.listed = state, open_moves(state), step_actions(state)
        self._of_move: dict[int, list[Action]] = {}
        self.kinds = frozenset(map(type, self.listed)).union(*[m.handles for m in self.moves])

    def of(self, kind: type[A]) -> list[A]:
        """The actions of one kind."""
        found: list[Action] = []
        for index, move in enumerate(self.moves):
            if kind in move.handles:
                found += self._legal(index)
        return [action for action in found + self.listed if isinstance(action, kind)]

    def but(self, kinds: tuple[type[Action], ...]) -> list[Action]:
        """The actions of all other kinds."""
        wanted = (n for n, move in enumerate(self.moves) if not set(move.handles) <= set(kinds))
        found = [action for index in wanted for action in self._legal(index)]
        return [action for action in found + self.listed if not isinstance(action, kinds)]

    def _legal(self, index: int) -> list[Action]:
        if index not in self._of_move:
            self._of_move[index] = list(self.moves[index].legal(self._state))
        return self._of_move[index]

    @cached_property
    def _all(self) -> list[Action]:
        return [each for n in range(len(self.moves)) for each in self._legal(n)] + self.listed

    def __contains__(self, action: object) -> bool:
        return isinstance(action, Action) and action in self.of(type(action))

    def __bool__(self) -> bool:
        return bool(self.listed or self._all)

    def __iter__(self) -> Iterator[Action]:
        return iter(self._all)

    def __len__(self) -> int:
        return len(self._all)

    def __getitem__(self, index: Any) -> Any:
        return self._all[index]


def only(kind: type[A], actions: Iterable[Action]) -> list[A]:
    """The actions of one kind."""
    if type(actions) is Offers:
        return actions.of(kind)
    return [action for action in actions if isinstance(action, kind)]
