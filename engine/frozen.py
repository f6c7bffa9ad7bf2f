"""`@frozen`: a frozen dataclass with slots that takes half the time to define.

`dataclass` compiles six methods for each class, and a report imports some two hundred classes.
Here equality, hashing and `repr` behave the same, but are shared instead of compiled.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

_T = TypeVar("_T")

_as_dataclass = dataclass(frozen=True, slots=True, eq=False, repr=False)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[_T]) -> type[_T]:
    """Stands for `@dataclass(frozen=True, slots=True)`."""
    # For a class with no docstring, `dataclass` would work one out from its signature.
    cls.__doc__ = cls.__doc__ or cls.__name__
    made: Any = _as_dataclass(cls)
    compared = [each.name for each in fields(made) if each.compare]
    values: Callable[[object], object] = attrgetter(*compared) if compared else lambda _: ()

    def equals(one: object, other: object) -> Any:
        return values(one) == values(other) if type(one) is type(other) else NotImplemented

    methods = {"__eq__": equals, "__hash__": lambda self: hash(values(self)), "__repr__": _shown}
    for name, method in methods.items():
        if name not in vars(cls):
            setattr(made, name, method)
    finished: type[_T] = made
    return finished


def _shown(self: Any) -> str:
    parts = (f"{each.name}={getattr(self, each.name)!r}" for each in fields(self) if each.repr)
    return f"{type(self).__qualname__}({', '.join(parts)})"
