"""What the operations accept in place of a ruleset or a file."""

import os
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from rules18xx.compiler.catalogue.spec import spec_beside
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import Document, data_document, read_document

RulesetLike = Ruleset | str | os.PathLike[str]
DocumentLike = Mapping[str, Any] | str | os.PathLike[str]


def as_ruleset(ruleset: RulesetLike, players: int | None = None) -> Ruleset:
    return ruleset if isinstance(ruleset, Ruleset) else load(ruleset, players)


def as_document(case: DocumentLike, name: str) -> Document:
    """A file by its path, or plain data in that file's format; errors call the data `name`."""
    if isinstance(case, Mapping):
        return data_document(dict(case), f"<{name}>")
    return read_document(os.fspath(case))


class Titles:
    """Loads each ruleset once, and then gives its notices to `notify`."""

    def __init__(
        self, players: int | None = None, notify: Callable[[Iterable[Problem]], None] | None = None
    ) -> None:
        self._players, self._notify = players, notify
        self._loaded: dict[str, Ruleset] = {}

    def named(self, spec: str) -> Ruleset:
        if spec not in self._loaded:
            self._loaded[spec] = load(spec, self._players)
            if self._notify:
                self._notify(self._loaded[spec].notices)
        return self._loaded[spec]

    def named_in(self, document: Document, spec: str) -> Ruleset:
        """The ruleset under a document's `title` key, where a path starts from the document."""
        with document.blaming("title"):
            return self.named(spec_beside(document.file, spec))
