"""Rules files out of a search by name from their raw text, which is far quicker than parsing.

A glance may let through a file that turns out not to match, but never drops one that does.
"""

import codecs
import os
import re
from collections.abc import Iterable, Iterator, Mapping

from rules18xx.compiler.text.nodes import name_key

_LONGEST = 1 << 16
_READ = os.O_RDONLY | getattr(os, "O_BINARY", 0)
# A top-level key that names a ruleset or makes it an option, with the lines that continue it.
# Most lines fail on their first letter, so testing that alone halves the time.
_NAMING_LINES = re.compile(
    rb"""\n(?=["'iInNaApPtTe])"""
    rb"""(?:["']?(?i:id|name|aliases|portable|titles)["']? *:.*(?:\n(?!\w+:\s).*)*|extends:)"""
)
# An alias, anchor, tag or escape may spell a name other than as the text shows it.
_INDIRECT = re.compile(rb"[*\\!]|&\w")


class _NameKeys(dict[int, str | None]):
    """For `str.translate`: each character as its name key, or a bar if it may end a name."""

    def __missing__(self, code: int) -> str | None:
        self[code] = "|" if chr(code) in "\n,:#[]|" else name_key(chr(code)) or None
        return self[code]


_NAME_KEYS = _NameKeys()


def glance(path: str, head: int | None = None) -> str | None:
    """The file's name and its naming lines, as name keys between bars; None if unsure.

    `head` is a number of bytes within which those lines are known to lie.
    """
    try:
        data = _first_bytes(path, head or _LONGEST)
        lines = b"".join(_NAMING_LINES.findall(b"\n" + data.removeprefix(codecs.BOM_UTF8)))
        if len(data) == _LONGEST or not lines or data.lstrip()[:1] == b"{":
            return None
        stem = path.rpartition(os.sep)[2].rpartition(".")[0]
        text = f"\n{stem}{lines.decode()}\n"
    except (OSError, UnicodeDecodeError):
        return None
    return None if _INDIRECT.search(lines) else text.translate(_NAME_KEYS)


def _first_bytes(path: str, count: int) -> bytes:
    descriptor = os.open(path, _READ)
    try:
        return os.read(descriptor, count)
    finally:
        os.close(descriptor)


def mentioning(glances: Mapping[str, str | None], keys: Iterable[str]) -> Iterator[str]:
    """The paths whose glance is unsure, or shows one of the name keys as a whole."""
    spelt = "|".join(r"\|*".join(map(re.escape, key)) for key in keys)
    pattern = re.compile(rf"\|(?:{spelt})\|")
    return (path for path, seen in glances.items() if seen is None or pattern.search(seen))
