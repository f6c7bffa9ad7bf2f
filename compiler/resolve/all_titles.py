"""Loads the catalogue's titles together, reading the files that they share only once."""

from dataclasses import replace

from rules18xx.compiler.catalogue.catalogue import Catalogue, Entry
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.resolve.load import Resolver
from rules18xx.compiler.resolve.title_reader import Library
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.nodes import name_key


class Shelf:
    """Every title. One that cannot be loaded is left out, and `problems` says why."""

    def __init__(self) -> None:
        self.problems: list[Problem] = []
        self._library = Library(Catalogue())
        self._loaded: dict[Entry, Ruleset | None] = {}
        self.entries = self._distinct(self._library.catalogue.titles())

    def load(self, entry: Entry) -> Ruleset | None:
        if entry not in self._loaded:
            self._loaded[entry] = self._load(entry)
        return self._loaded[entry]

    def load_all(self) -> list[Ruleset]:
        return [ruleset for ruleset in map(self.load, self.entries) if ruleset]

    def resolver(self, ruleset: Ruleset) -> Resolver:
        """A title that has been loaded, on which to try its modes and options."""
        entry = next(entry for entry, loaded in self._loaded.items() if loaded is ruleset)
        return Resolver(entry.path, library=self._library)

    def _load(self, entry: Entry) -> Ruleset | None:
        try:
            ruleset = Resolver(entry.path, library=self._library).resolve()
        except InputError as error:
            self.problems += error.problems
            # A library remembers its mistakes, and would charge them to the next title.
            self._library = Library(self._library.catalogue)
            return None
        return replace(ruleset, spec=ruleset.id)

    def _distinct(self, entries: list[Entry]) -> list[Entry]:
        found: dict[str, Entry] = {}
        for entry in entries:
            first = found.setdefault(name_key(entry.id), entry)
            if first is not entry:
                message = f"{first.path} also has the id {entry.id}, so this file is left out"
                self.problems.append(Problem("warning", "duplicate-id", message, str(entry.path)))
        return list(found.values())
