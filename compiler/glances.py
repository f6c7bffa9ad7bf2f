"""Rules files out of a search by name from their raw text, which is far quicker than parsing.

A glance may let through a file that turns out not to match, but never drops one that does.
"""

import codecs
import os
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping

_LONGEST = 1 << 16
# A top-level key that names a ruleset or makes it an option, with the lines that continue it.
_NAMING_LINES = re.compile(
    rb"""\n["']?(?i:id|name|aliases|portable|titles)["']? *:.*(?:\n(?!\w+:\s).*)*"""
    rb"|\nextends:"
)
# An alias, anchor, tag or escape may spell a name other than as the text shows it.
_INDIRECT = re.compile(rb"[*\\!]|&\w")
_BOUNDARY = re.compile(r"[\n,:#\[\]]")
_IGNORED = re.compile(r"[^\w+?|]|_")


def glance(path: str, head: int | None = None) -> str | None:
    """The file's name and its naming lines, as name keys between bars; None if unsure.

    `head` is a number of bytes within which those lines are known to lie.
    """
    try:
        with open(path, "rb", buffering=0) as stream:
            data = stream.read(head or _LONGEST)
        lines = b"".join(_NAMING_LINES.findall(b"\n" + data.removeprefix(codecs.BOM_UTF8)))
        if len(data) == _LONGEST or not lines or data.lstrip()[:1] == b"{":
            return None
        text = f"\n{os.path.splitext(os.path.basename(path))[0]}{lines.decode()}\n"
    except (OSError, UnicodeDecodeError):
        return None
    if _INDIRECT.search(lines):
        return None
    return _IGNORED.sub("", _BOUNDARY.sub("|", unicodedata.normalize("NFKD", text).casefold()))


def mentioning(glances: Mapping[str, str | None], keys: Iterable[str]) -> Iterator[str]:
    """The paths whose glance is unsure, or shows one of the name keys as a whole."""
    spelt = "|".join(r"\|*".join(map(re.escape, key)) for key in keys)
    pattern = re.compile(rf"\|(?:{spelt})\|")
    return (path for path, seen in glances.items() if seen is None or pattern.search(seen))
