"""Everything that leaves the program: results on stdout, messages on stderr, files whole."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from contextlib import suppress
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO, cast

import typer

from rules18xx.compiler.problems import Problem, UnreadableError, printable

if TYPE_CHECKING:
    from rich.console import Console

_PIPE_CLOSED = 141
"""The status that a shell gives any program whose reader has gone."""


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
    """Makes a console that lacks a character print the nearest that it has, and not fail.

    A file or pipe gets UTF-8 on every system, unless PYTHONIOENCODING says otherwise.
    """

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
            chosen = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if chosen else "utf-8", errors="rules18xx-nearest")


def say(text: object = "") -> None:
    """Prints a result as plain text."""
    _print(printable(text), sys.stdout)


def tell(text: object) -> None:
    """Prints a message that is not part of the result."""
    _print(printable(text), sys.stderr)


def tell_problems(problems: Iterable[Problem]) -> None:
    for problem in dict.fromkeys(problems):
        tell(problem)


def emit_json(data: object, *, one_line: bool = False) -> None:
    _print(json.dumps(data, indent=None if one_line else 2), sys.stdout)


def _print(text: str, stream: TextIO) -> None:
    try:
        print(text, file=stream, flush=True)
    except OSError as error:
        # What is still buffered would fail again as Python exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        if stream is sys.stderr:
            return
        # Windows reports a closed pipe as an invalid argument.
        if error.errno in (errno.EPIPE, errno.EINVAL):
            raise typer.Exit(_PIPE_CLOSED) from None
        raise unwritable(None, f"cannot write the output: {error.strerror}") from None


def console(*, stderr: bool = False) -> "Console":
    """A Rich console that reads no markup. Pass users' text through `printable` first."""
    from rich.console import Console

    stream = sys.stderr if stderr else sys.stdout
    width = None if stream.isatty() or "COLUMNS" in os.environ else 100
    return Console(stderr=stderr, width=width, markup=False, emoji=False, highlight=False)


def save_file(path: str | Path, text: str) -> None:
    """Writes a file that the user asked for, and says so."""
    folder = os.path.dirname(path)
    is_new = folder and not os.path.isdir(folder)
    write_file(path, text)
    tell(f"wrote {path}" + (f", in the new folder {folder}" if is_new else ""))


def write_file(path: str | Path, text: str) -> None:
    """Replaces `path` in one step, so that a failure leaves what was there."""
    data = printable(text).encode()
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            # A device or pipe cannot be replaced, only written to.
            Path(path).write_bytes(data)
        else:
            _replace(Path(os.path.realpath(path)), data)
    except (FileExistsError, NotADirectoryError):
        raise unwritable(path, "cannot write this file: its folder is a file") from None
    except OSError as error:
        locked = isinstance(error, PermissionError) and os.path.isfile(path)
        advice = "it may be read-only, or open in another program" if locked else None
        raise unwritable(path, f"cannot write this file: {error.strerror}", advice) from None


def _replace(target: Path, data: bytes) -> None:
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".rules18xx-{os.urandom(8).hex()}")
    try:
        with open(draft, "xb") as stream:
            stream.write(data)
        if target.exists():
            os.chmod(draft, target.stat().st_mode)
        os.replace(draft, target)
    finally:
        with suppress(OSError):
            draft.unlink()


def unwritable(path: object, message: str, advice: str | None = None) -> UnreadableError:
    file = None if path is None else str(path)
    return UnreadableError(Problem("error", "unwritable", message, file, help=advice))
