"""What the operations accept in place of a ruleset or a file."""

import os
from collections.abc import Mapping
from typing import Any

from rules18xx.compiler.documents import Document, data_document, read_document
from rules18xx.compiler.resolve import load
from rules18xx.compiler.ruleset import Ruleset

RulesetLike = Ruleset | str | os.PathLike[str]
DocumentLike = Mapping[str, Any] | str | os.PathLike[str]


def as_ruleset(ruleset: RulesetLike, players: int | None = None) -> Ruleset:
    return ruleset if isinstance(ruleset, Ruleset) else load(ruleset, players)


def as_document(case: DocumentLike, name: str) -> Document:
    """A file by its path, or plain data in that file's format; errors call the data `name`."""
    if isinstance(case, Mapping):
        return data_document(dict(case), f"<{name}>")
    return read_document(os.fspath(case))
