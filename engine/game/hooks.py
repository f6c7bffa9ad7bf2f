"""Marks on methods, by which a mechanic says what it answers, objects to or listens for."""

from collections.abc import Callable, Iterable
from functools import cache
from typing import Any, TypeVar

F = TypeVar("F", bound=Callable[..., Any])
Hooks = dict[object, tuple[Callable[..., Any], ...]]


def mark(method: F, *keys: object) -> F:
    """The same method, to be found under each of these keys."""
    method.__dict__.setdefault("hooks", []).extend(keys)
    return method


@cache
def marked(kind: type) -> Hooks:
    """The marked methods of a class and its parents, unbound, by key."""
    methods = {name: each for cls in reversed(kind.__mro__) for name, each in vars(cls).items()}
    found: Hooks = {}
    for method in methods.values():
        for key in getattr(method, "hooks", ()):
            found[key] = (*found.get(key, ()), method)
    return found


def bound(parts: Iterable[object]) -> Hooks:
    """The marked methods of all these objects, in order, by key."""
    found: Hooks = {}
    for part in parts:
        kind: type = type(part)
        for key, methods in marked(kind).items():
            found[key] = (*found.get(key, ()), *(method.__get__(part) for method in methods))
    return found
