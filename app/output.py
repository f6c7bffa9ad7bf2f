"""Everything that leaves the program: results on stdout, messages on stderr, files whole."""

import codecs
import io
import json
import os
import re
import sys
import tempfile
import unicodedata
from collections.abc import Iterable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, cast

import typer

from rules18xx.compiler.problems import Problem, UnreadableError

if TYPE_CHECKING:
    from rich.console import Console

# Escape sequences and direction overrides in a user's text must not reach the terminal.
_CONTROL = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


class Format(StrEnum):
    TEXT = "text"
    JSON = "json"


FormatOption = Annotated[
    Format, typer.Option("--format", case_sensitive=False, help="Text for people, or JSON.")
]
PlayersOption = Annotated[
    int | None, typer.Option("--players", min=1, help="The player count, where it matters.")
]


_STAND_INS = {"–": "-", "—": "-", "−": "-", "×": "x", "→": "->", "±": "+/-", "…": "...", "’": "'"}


def suit_console() -> None:
    """Makes a console that lacks a character print the nearest that it has, and not fail."""

    def nearest(error: UnicodeError) -> tuple[str, int]:
        failed = cast(UnicodeEncodeError, error)
        bare = (
            _STAND_INS.get(c) or unicodedata.normalize("NFKD", c).encode("ascii", "ignore").decode()
            for c in failed.object[failed.start : failed.end]
        )
        return "".join(text or "?" for text in bare), failed.end

    codecs.register_error("rules18xx-nearest", nearest)
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="rules18xx-nearest")


def printable(text: object) -> str:
    return _CONTROL.sub("\ufffd", str(text))


def say(text: object = "") -> None:
    """Prints a result as plain text."""
    print(printable(text))


def tell(text: object) -> None:
    """Prints a message that is not part of the result."""
    print(printable(text), file=sys.stderr)


def tell_problems(problems: Iterable[Problem]) -> None:
    for problem in dict.fromkeys(problems):
        tell(problem)


def emit_json(data: object, *, one_line: bool = False) -> None:
    print(json.dumps(data, indent=None if one_line else 2))


def console(*, stderr: bool = False) -> "Console":
    """A Rich console that reads no markup. Pass users' text through `printable` first."""
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() or "COLUMNS" in os.environ else 100
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def write_file(path: str | Path, text: str) -> None:
    """Replaces `path` in one step, so that a failure leaves what was there."""
    target = Path(os.path.realpath(path))
    draft = None
    try:
        if target.exists() and not target.is_file():
            # A device or pipe cannot be replaced, only written to.
            Path(path).write_text(text, encoding="utf-8")
            return
        target.parent.mkdir(parents=True, exist_ok=True)
        handle, draft = tempfile.mkstemp(dir=target.parent, prefix=".rules18xx-")
        with open(handle, "w", encoding="utf-8", errors="replace", newline="\n") as stream:
            stream.write(text)
        os.chmod(draft, target.stat().st_mode if target.exists() else 0o644)
        os.replace(draft, target)
    except OSError as error:
        message = f"cannot write this file: {error.strerror}"
        raise UnreadableError(Problem("error", "unwritable", message, str(path))) from None
    finally:
        if draft:
            Path(draft).unlink(missing_ok=True)
