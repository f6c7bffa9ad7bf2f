"""Habits: each looks for its own kinds of action among the legal ones, and may pick one."""

from collections.abc import Callable, Sequence
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from rules18xx.engine import bots
from rules18xx.engine.bots.outlook import Outlook
from rules18xx.engine.game.actions import Action

Chooser = Callable[[Outlook, Sequence[Action]], Action | None]


class Habit(NamedTuple):
    """Habits are asked by rising `rank`, and the first to pick an action decides."""

    rank: int
    kinds: tuple[type[Action], ...]
    choose: Chooser


_HABITS: list[Habit] = []


def habit(*kinds: type[Action], rank: int) -> Callable[[Chooser], Chooser]:
    """Registers a way to decide, to be asked when one of these kinds of action may be on offer.

    With no kind it is always asked.
    """

    def register(choose: Chooser) -> Chooser:
        _HABITS.append(Habit(rank, kinds, choose))
        return choose

    return register


@cache
def all_habits() -> list[Habit]:
    """Those of every module in this package, in the order in which they are asked."""
    for module in iter_modules(bots.__path__):
        import_module(f"{bots.__name__}.{module.name}")
    return sorted(_HABITS, key=lambda each: (each.rank, each.choose.__name__))


@cache
def habits_for(kinds: frozenset[type[Action]]) -> list[Chooser]:
    """Those to ask, in order, when these kinds of action may be on offer."""
    return [h.choose for h in all_habits() if not h.kinds or not kinds.isdisjoint(h.kinds)]
