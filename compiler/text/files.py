"""Text from files as people save them: any common encoding, gzipped or not, within limits."""

import codecs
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
from typing import TextIO, cast

from rules18xx.compiler.problems import InputError, Problem, UnreadableError, suggest

MAX_CHARACTERS = 20_000_000
"""The most in one document: a file, or a line of a batch."""

_WIDE_SPACE = re.compile("[\u00a0\u2000-\u200a\u202f\u3000]")
_INVISIBLE = re.compile("[\u200b\u2060\ufeff]")
_BOMS = (
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


def _as_windows_1252(error: UnicodeError) -> tuple[str, int]:
    failed = cast(UnicodeDecodeError, error)
    return failed.object[failed.start : failed.end].decode("cp1252", "replace"), failed.end


codecs.register_error("rules18xx-cp1252", _as_windows_1252)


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
        others = os.listdir(folder or ".")
    except (OSError, ValueError):
        return None
    stem = name.casefold().partition(".")[0]
    alike = (other for other in others if other.casefold().partition(".")[0] == stem)
    return suggest(name, (other for other in alike if other != name))


@contextmanager
def open_text(path: str | Path) -> Iterator[TextIO]:
    """Opens `path` (`-` is standard input); bytes that are not UTF-8 are read as Windows-1252."""
    try:
        with ExitStack() as stack:
            if re.search("[\0\ud800-\udc7f\udd00-\udfff]", str(path)):
                raise OSError("no file can have this name")
            if str(path) == "-":
                raw = cast(io.BufferedReader, sys.stdin.buffer)
            else:
                raw = stack.enter_context(open(path, "rb"))
            if raw.peek(2)[:2] == b"\x1f\x8b":
                raw = cast(io.BufferedReader, stack.enter_context(gzip.GzipFile(fileobj=raw)))
            encoding = _encoding(raw.peek(4)[:4])
            errors = "rules18xx-cp1252" if encoding == "utf-8-sig" else "replace"
            yield io.TextIOWrapper(raw, encoding=encoding, errors=errors)
    except (OSError, EOFError, zlib.error) as error:
        cause = getattr(error, "strerror", None) or str(error)
        advice = similar_file(path) if isinstance(error, FileNotFoundError) else None
        message = f"cannot read this file: {cause}"
        raise UnreadableError(
            Problem("error", "unreadable", message, str(path), help=advice)
        ) from None


def _encoding(start: bytes) -> str:
    for mark, encoding in _BOMS:
        if start.startswith(mark):
            return encoding
    if len(start) == 4 and all(start[0::2]) and not any(start[1::2]):
        return "utf-16-le"
    if len(start) == 4 and all(start[1::2]) and not any(start[0::2]):
        return "utf-16-be"
    return "utf-8-sig"
