"""What is wrong with an input, where, and how to mend it."""

import difflib
import re
from collections.abc import Iterable
from typing import Literal

from rules18xx.engine.frozen import frozen

Severity = Literal["error", "warning", "note"]

MAX_PROBLEMS = 100
"""The most mistakes that one reader reports."""

_EXCERPT_WIDTH = 100
_UNPRINTABLE = re.compile(
    "[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufffe\uffff]"
)


@frozen
class Problem:
    """Lines and columns count from 1. `excerpt` is the source line and `width` the part meant."""

    severity: Severity
    code: str
    message: str
    file: str | None = None
    line: int | None = None
    column: int | None = None
    help: str | None = None
    excerpt: str | None = None
    width: int = 1

    def __str__(self) -> str:
        place = "".join(f"{part}:" for part in (self.file, self.line, self.column) if part)
        lines = [f"{place} {self.severity}[{self.code}]: {self.message}".lstrip()]
        if self.excerpt and self.line and self.column:
            start = max(0, self.column - _EXCERPT_WIDTH + 30)
            shown = self.excerpt[start : start + _EXCERPT_WIDTH].replace("\t", " ")
            indent = self.column - 1 - start
            carets = "^" * max(1, min(self.width, len(shown) - indent))
            lines.append(f"  {self.line} | {shown}")
            lines.append(f"  {' ' * len(str(self.line))} | {' ' * indent}{carets}")
        if self.help:
            lines.append(f"  help: {self.help}")
        return "\n".join(lines)

    def to_json(self) -> dict[str, object]:
        keys = ("severity", "code", "message", "file", "line", "column", "help")
        return {key: getattr(self, key) for key in keys}


class InputError(Exception):
    """The input was read and is wrong. `problems` holds every mistake found."""

    def __init__(self, problems: Problem | Iterable[Problem]) -> None:
        found = (problems,) if isinstance(problems, Problem) else tuple(dict.fromkeys(problems))
        super().__init__(found)
        self.problems = found

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


class UnreadableError(InputError):
    """A file that cannot be opened or written, or a name that names nothing."""


def usage_error(
    message: str, advice: str | None = None, file: str | None = None
) -> UnreadableError:
    """A request that makes no sense, whatever the files hold."""
    return UnreadableError(Problem("error", "usage", message, file, help=advice))


def suggest(word: str, choices: Iterable[str], otherwise: str | None = None) -> str | None:
    """A "did you mean" for the choice nearest to `word`."""
    spellings = {choice.casefold(): choice for choice in choices}
    close = difflib.get_close_matches(word.casefold()[:100], spellings, n=1)
    return f'did you mean "{spellings[close[0]]}"?' if close else otherwise


def printable(text: object) -> str:
    """`text` without escape sequences, direction overrides or anything that XML cannot hold."""
    text = str(text)
    return text if text.isprintable() else _UNPRINTABLE.sub("\ufffd", text)


def quoted(value: object) -> str:
    """A user's value, cut to a length that fits in a message."""
    text = str(value)
    return f'"{text if len(text) <= 60 else text[:57] + "..."}"'
