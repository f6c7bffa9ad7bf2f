"""Parsed text that remembers where it was written, even after files are merged."""

import re
import unicodedata
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, NamedTuple

from rules18xx.compiler.problems import Problem, Severity

KeyPath = Sequence[str | int]


@dataclass(frozen=True, slots=True, eq=False)
class SourceText:
    """A file, or the part of one that begins at `first_line`."""

    file: str
    text: str
    first_line: int = 1


@lru_cache(maxsize=4)
def rows_of(source: SourceText) -> list[str]:
    return source.text.split("\n")


class Mark(NamedTuple):
    """A place in a source text; `row` and `column` count from 0."""

    source: SourceText
    row: int
    column: int
    width: int = 1

    @property
    def line(self) -> int:
        return self.source.first_line + self.row

    def problem(
        self, code: str, message: str, help: str | None = None, severity: Severity = "error"
    ) -> Problem:
        rows = rows_of(self.source)
        excerpt = rows[self.row] if self.row < len(rows) else None
        file, column = self.source.file, self.column + 1
        return Problem(severity, code, message, file, self.line, column, help, excerpt, self.width)


class Text(str):
    """A scalar exactly as typed. Only a schema can say whether `010` or `no` is more than text."""

    __slots__ = ("mark", "plain")
    mark: Mark
    plain: bool


class Map(dict[str, Any]):
    __slots__ = ("mark",)
    mark: Mark


class Seq(list[Any]):
    __slots__ = ("mark",)
    mark: Mark


Node = Text | Map | Seq


def text_at(value: str, mark: Mark, plain: bool) -> Text:
    text = Text(value)
    text.mark, text.plain = mark, plain
    return text


def is_blank(node: object) -> bool:
    return node is None or (isinstance(node, Text) and node.plain and node in ("", "~", "null"))


def one_line(name: object) -> str:
    """A name with a space for each line break, so that it cannot pass for a row of a table."""
    text = str(name)
    return text if text.isprintable() else " ".join(map(str.strip, text.splitlines()))


def fold(key: object) -> str:
    """A key or choice with its letter case and width, spaces and hyphens evened out."""
    text = str(key)
    text = text if text.isascii() else unicodedata.normalize("NFKC", text)
    return text.strip().casefold().replace(" ", "_").replace("-", "_")


def name_key(name: str) -> str:
    """A name without its case, accents, spaces and punctuation; `+` and `?` are kept."""
    return re.sub(r"[^\w+?]|_", "", unicodedata.normalize("NFKD", name).casefold())


def find_key(mapping: Collection[str], key: object) -> str | None:
    """The mapping's own spelling of `key`."""
    if key in mapping:
        return next(own for own in mapping if own == key)
    wanted = fold(key)
    return next((own for own in mapping if fold(own) == wanted), None)


def field_of(node: Node | None, key: str) -> Node | None:
    """What a mapping holds under any spelling of `key`; None if it has none, or is no mapping."""
    return node.get(find_key(node, key) or key) if isinstance(node, Map) else None


def locate(node: Any, path: KeyPath, at_key: bool = False) -> Mark:
    """Where `path` was written, or the nearest place on the way to it."""
    mark: Mark = node.mark
    for depth, step in enumerate(path, 1):
        if isinstance(node, dict) and (key := find_key(node, step)) is not None:
            node = node[key]
            # A block begins on the line after its key, and the key is what the author knows.
            use_key = not isinstance(node, Text) or not node or (at_key and depth == len(path))
            mark = getattr(key if use_key else node, "mark", mark)
        elif isinstance(node, list) and isinstance(step, int) and step < len(node):
            node = node[step]
            mark = getattr(node, "mark", mark)
        else:
            break
    return mark
