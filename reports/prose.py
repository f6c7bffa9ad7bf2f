"""Plain text as every report sets it: paragraphs, flags and lists cut short."""

import textwrap
from collections.abc import Sequence

WIDTH = 100


def wrapped(text: str, indent: int) -> str:
    """`text` as a paragraph for the terminal, with a hanging indent."""
    first, rest = " " * indent, " " * (indent + 2)
    return textwrap.fill(
        text, WIDTH, initial_indent=first, subsequent_indent=rest, break_on_hyphens=False
    )


def flagged(text: str, flag: str | None) -> str:
    """An answer with the warning, if any, that it is less than a stated rule."""
    return f"{text} [{flag}]" if flag and flag != "unknown" else text


def first_few(names: Sequence[str], most: int) -> str:
    """At most so many names, and a count of the rest."""
    more = f" and {len(names) - most} more" if len(names) > most else ""
    return ", ".join(names[:most]) + more


def listed(items: Sequence[str], conjunction: str = "and") -> str:
    """As in "A, B and C"."""
    return f" {conjunction} ".join(filter(None, [", ".join(items[:-1]), *items[-1:]]))


def capitalised(text: str) -> str:
    return text[:1].upper() + text[1:]
