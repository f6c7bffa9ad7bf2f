"""What the commands print: results on stdout, and messages on stderr."""

import codecs
import errno
import io
import json
import os
import sys
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import TextIO, cast

import typer

from rules18xx.compiler.problems import Problem, printable
from rules18xx.writing import unwritable, write_file

_PIPE_CLOSED = 141
"""The status that a shell gives any program whose reader has gone."""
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


def save_file(path: str | Path, text: str) -> None:
    """Writes a file that the user asked for, and says so."""
    folder = os.path.dirname(path)
    is_new = folder and not os.path.isdir(folder)
    write_file(path, text)
    tell(f"wrote {path}" + (f", in the new folder {folder}" if is_new else ""))
