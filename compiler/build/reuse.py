"""Keeps what builders made, so that a game with one rule swapped rebuilds only what reads it."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable, Iterator, Mapping
from typing import Any, NamedTuple, TypeVar

from rules18xx.compiler.ruleset.ruleset import Rule

T = TypeVar("T")
_MOST_KEPT = 6
_EVERY_RULE = "*"


class Watched(Mapping[str, T]):
    """A mapping that adds each key that is looked up to `looked_at`."""

    def __init__(self, entries: Mapping[str, T], looked_at: list[str]) -> None:
        self._entries, self._looked_at = entries, looked_at

    def __getitem__(self, key: str) -> T:
        self._looked_at.append(key)
        return self._entries[key]

    def __contains__(self, key: Any) -> bool:
        self._looked_at.append(key)
        return key in self._entries

    def __iter__(self) -> Iterator[str]:
        self._looked_at.append(_EVERY_RULE)
        return iter(self._entries)

    def __len__(self) -> int:
        return len(self._entries)


class _Made(NamedTuple):
    arguments: tuple[object, ...]
    rules: dict[str, object]
    part: Any


_KEPT: dict[Hashable, deque[_Made]] = defaultdict(lambda: deque(maxlen=_MOST_KEPT))


class Reuse:
    """For one game. A builder that looks at the rule `swapped` always runs, to check it."""

    def __init__(self, rules: Mapping[str, Rule], swapped: str) -> None:
        self.looked_at: list[str] = []
        self._rules, self._swapped = rules, swapped

    def part(
        self, builder: Hashable, arguments: tuple[object, ...], build: Callable[[], tuple[T, bool]]
    ) -> T:
        """What `build` gives, which also says whether it found no fault."""
        for made in _KEPT[builder]:
            if self._fits(made, arguments):
                self.looked_at += made.rules
                return made.part  # type: ignore[no-any-return]
        start = len(self.looked_at)
        part, sound = build()
        keys = set(self.looked_at[start:])
        if sound and keys.isdisjoint((self._swapped, _EVERY_RULE)):
            rules = {key: self._meaning(key) for key in keys}
            _KEPT[builder].appendleft(_Made(arguments, rules, part))
        return part

    def _fits(self, made: _Made, arguments: tuple[object, ...]) -> bool:
        return (
            self._swapped not in made.rules
            and all(a is b for a, b in zip(made.arguments, arguments, strict=True))
            and all(self._meaning(key) == meaning for key, meaning in made.rules.items())
        )

    def _meaning(self, key: str) -> object:
        return (rule := self._rules.get(key)) and (rule.state, rule.value)
