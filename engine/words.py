"""Wording that the engine's reasons share with messages and reports."""

import re
from collections.abc import Sequence

_SAID_WITH_A_VOWEL = re.compile(r"8|1[18](?!\d)|[AEIO]|[FHLMNRSX](?![a-z])")


def joined(names: Sequence[str]) -> str:
    """Such as `A, B and C`."""
    return " and ".join(filter(None, [", ".join(names[:-1]), *names[-1:]]))


def counted(count: int, noun: str) -> str:
    """Such as `1 title` or `3 titles`."""
    return f"{count:,} {noun}{'s' * (count != 1)}"


def a_train(name: str) -> str:
    """Such as `a 2-train`, `an 8-train` or `an E-train`."""
    return f"{'an' if _SAID_WITH_A_VOWEL.match(name) else 'a'} {name}-train"
