"""Refuses what is too large to be a game, before anything slow is done with it."""

from collections.abc import Iterator
from typing import Any

from rules18xx.compiler.problems import quoted
from rules18xx.compiler.text.nodes import KeyPath, fold

MAX_TEXT = 20_000
MAX_KEYS = 2_000
"""The most keys in one mapping, and so the most hexes of a map."""
MAX_AMOUNT = 1_000_000_000
MAX_COUNT = 1_000
MAX_PLAYERS = 20
MAX_LIST = 500
MAX_IN_RULE, MAX_IN_MARKET = 25_000, 3_000
"""The most values in one rule, at any depth."""

# The fields of rules that count things which the engine makes, or does, one at a time.
_COUNTS = """count uses piles homes_removed stops trains tiles cycles operating_rounds multiplier
    max_steps first_turn_extra tokens_per_turn buys_per_turn train_limit zones"""
_MOST = dict.fromkeys(_COUNTS.split(), MAX_COUNT) | {"players": MAX_PLAYERS}
_TABLES = ("tiles", "train_limit", "zones", "players")
_MOST_ENTRIES = {"trains": 100, "phases": 100, "corporations": 200, "privates": 200, "rounds": 100}

# A path, a code and a message.
Excess = tuple[KeyPath, str, str]


def excesses_as_written(data: Any, path: KeyPath = ()) -> Iterator[Excess]:
    """Text and mappings that are too long, and keys that differ only in how they are typed."""
    if isinstance(data, str) and len(data) > MAX_TEXT:
        yield path, "limit", f"this text is over the limit of {MAX_TEXT:,} characters"
    elif isinstance(data, list):
        for index, item in enumerate(data):
            yield from excesses_as_written(item, (*path, index))
    elif isinstance(data, dict) and len(data) > MAX_KEYS:
        yield path, "limit", _too_many(path, MAX_KEYS)
    elif isinstance(data, dict):
        seen: dict[str, str] = {}
        for key, item in data.items():
            if (first := seen.setdefault(fold(key), key)) != key:
                message = f"{quoted(key)} is given twice, first as {quoted(first)}"
                yield (*path, key), "duplicate-key", message
            yield from excesses_as_written(key, path)
            yield from excesses_as_written(item, (*path, key))


def oversized(key: str, written: Any) -> str | None:
    """Why a rule holds too much to be read, if it does."""
    most = MAX_IN_MARKET if key == "market" else MAX_IN_RULE
    return f"{key} is over the limit of {most:,} values" if _values_in(written) > most else None


def _values_in(data: Any) -> int:
    if not isinstance(data, dict | list):
        return 1
    return sum(map(_values_in, data.values() if isinstance(data, dict) else data))


def excesses_in_rule(value: Any, path: KeyPath) -> Iterator[Excess]:
    """Numbers and collections that are too large in a typed value. `path` starts at its rule."""
    if isinstance(value, dict | list):
        most = MAX_LIST if isinstance(value, list) else MAX_KEYS
        most = _MOST_ENTRIES.get(str(path[0]), most) if len(path) == 1 else most
        if len(value) > most:
            yield path, "limit", _too_many(path, most)
            return
        for step, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from excesses_in_rule(item, (*path, step))
    elif isinstance(value, int) and value > (most := _most(path)):
        yield path, "limit", f"{'.'.join(map(str, path))} is over the limit of {most:,}"


def _most(path: KeyPath) -> int:
    """A table such as `tiles` or `train_limit` passes its limit on to the numbers in it."""
    *above, field = (step for step in path if isinstance(step, str))
    return _MOST.get(above[-1] if above and above[-1] in _TABLES else field, MAX_AMOUNT)


def _too_many(path: KeyPath, most: int) -> str:
    return f"{'.'.join(map(str, path)) or 'the file'} is over the limit of {most:,} entries"
