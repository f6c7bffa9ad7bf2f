"""What is wrong with a scenario itself, as opposed to a move in it."""

from collections.abc import Iterable, Mapping
from typing import Any, TypeVar

Data = Mapping[str, Any]
KeyPath = tuple[str | int, ...]
_T = TypeVar("_T")


class ScenarioError(Exception):
    """`path` leads to the part at fault. `name` is a name that is not among `known`."""

    def __init__(
        self, path: KeyPath, message: str, name: str = "", known: Iterable[str] = ()
    ) -> None:
        super().__init__(message)
        self.path, self.message, self.name, self.known = path, message, name, tuple(known)


def named(things: Mapping[str, _T], name: str, sort: str, *path: str | int) -> _T:
    """The thing that a scenario names at `path`."""
    if name not in things:
        raise ScenarioError(path, f'there is no {sort} "{name}"', name, things)
    return things[name]
