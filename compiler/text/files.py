"""Text from files as people save them: any common encoding, gzipped or not, within limits."""

import gzip
import io
import os
import re
import sys
import unicodedata
import zlib
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from typing import Any, TextIO, cast

import charset_normalizer

from rules18xx.compiler.problems import InputError, Problem, UnreadableError, suggest
from rules18xx.compiler.text.paths import is_fenced_off

MAX_CHARACTERS = 20_000_000
"""The most in one document: a file, or a line of a batch."""

_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_MARKED = ["utf_16", "utf_32"]
# Left to judge a short file by its look, the library can take "¥8,000" for Chinese or "→" for
# Windows-1252. So it is shown one character of 8-bit text, and UTF-8 wins wherever it is valid.
_EIGHT_BIT: dict[str, Any] = {"cp_isolation": ["utf_8", "cp1252", *_MARKED], "chunk_size": 1}
_WIDE: dict[str, Any] = {"cp_isolation": ["utf_16_le", "utf_16_be", *_MARKED]}


def read_text(path: str | Path) -> str:
    with open_text(path) as stream:
        return checked(stream.read(MAX_CHARACTERS + 1), str(path))


def checked(text: str, file: str, line: int = 1) -> str:
    """`text` with accents and spaces in one form, unless it is too large or is not text at all."""
    if len(text) > MAX_CHARACTERS:
        message = f"this is over the limit of {MAX_CHARACTERS:,} characters"
        raise InputError(Problem("error", "limit", message, file, line))
    if "\0" in text:
        message = "this is not a text file"
        advice = "save it as plain text, in YAML or JSON"
        raise UnreadableError(Problem("error", "unreadable", message, file, line, help=advice))
    # Old DOS editors end a file with Ctrl-Z.
    text = text.removesuffix("\x1a")
    if text.isascii():
        return text
    return unicodedata.normalize("NFC", _WIDE_SPACE.sub(" ", _INVISIBLE.sub("", text)))


def similar_file(path: str | Path) -> str | None:
    """A "did you mean" for a file that is missing: Notepad adds `.txt`, and `.yml` is common."""
    folder, name = os.path.split(path)
    try:
        others = [] if is_fenced_off(folder) else os.listdir(folder or ".")
    except (OSError, ValueError):
        return None
    stem = name.casefold().partition(".")[0]
    alike = (other for other in others if other.casefold().partition(".")[0] == stem)
    return suggest(name, (other for other in alike if other != name))


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """Opens `path` (`-` is standard input) as text."""
    try:
        with ExitStack() as stack:
            if re.search("[\0\ud800-\udc7f\udd00-\udfff]", str(path)):
                raise OSError("no file can have this name")
            if is_fenced_off(path):
                raise OSError("it is outside the folder that is being served")
            if str(path) == "-":
                raw = cast(io.BufferedReader, sys.stdin.buffer)
            else:
                raw = stack.enter_context(open(path, "rb"))
            if raw.peek(2)[:2] == b"\x1f\x8b":
                raw = cast(io.BufferedReader, stack.enter_context(gzip.GzipFile(fileobj=raw)))
            buffered = io.BufferedReader(cast(io.RawIOBase, raw), MAX_CHARACTERS)
            yield io.TextIOWrapper(buffered, _encoding(buffered.peek()), errors="replace")
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        advice = similar_file(path) if isinstance(error, FileNotFoundError) else None
        message = f"cannot read this file: {cause}"
        raise UnreadableError(
            Problem("error", "unreadable", message, str(path), help=advice)
        ) from None


def _encoding(start: bytes) -> str:
    if len(start) == MAX_CHARACTERS:
        # A longer file is judged by its start, which must not end in the middle of a character.
        start = start[: next((n for n in range(len(start) - 4, 0, -4) if start[n] < 0x80), 0)]
    among = _WIDE if b"\0" in start[:2] else _EIGHT_BIT
    found = charset_normalizer.from_bytes(
        start, steps=1, threshold=100, preemptive_behaviour=False, **among
    ).best()
    return found.encoding if found and found.encoding != "utf_8" else "utf_8_sig"
