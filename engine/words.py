"""Wording that the engine's reasons share with messages and reports."""

from collections.abc import Sequence


def joined(names: Sequence[str]) -> str:
    """Such as `A, B and C`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    """Such as `1 title` or `3 titles`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"
