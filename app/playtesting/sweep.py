"""Reads KEY=V1,V2,... and makes a ruleset for each value."""

import json
import re
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, Problem, quoted, usage_error
from rules18xx.compiler.ruleset.filters import parse_condition
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.playtesting.jobs import MOST_VALUES
from rules18xx.playtesting.saves import Saves

_EXAMPLE = "for example: bank_size=5000,7000,9000"


class Sweep(NamedTuple):
    """`path` is a rule's key, and then any parts of its value."""

    path: tuple[str, ...]
    values: tuple[object, ...]

    @property
    def key(self) -> str:
        return ".".join(self.path)

    @property
    def is_of_players(self) -> bool:
        return self.path == ("players",)

    def file_stem(self, value: object) -> str:
        return re.sub(r"[^\w.]+", "-", f"{self.key}-{value}")[-100:]

    def rulesets(self, ruleset: Ruleset, saves: Saves | None) -> Iterator[Ruleset]:
        """Each value is an option of one line, which is kept with any saved games."""
        for value in self.values:
            try:
                changed = self._changed(ruleset, value, saves)
            except InputError as error:
                raise InputError(self._blamed(each, value) for each in error.problems) from None
            label = f"{ruleset.label}, {self.key}={value}"
            yield replace(changed, label=label, notices=ruleset.notices)

    def _changed(self, ruleset: Ruleset, value: object, saves: Saves | None) -> Ruleset:
        if self.is_of_players and isinstance(value, int):
            return load(ruleset.spec, value)
        patch, stem = value, self.file_stem(value)
        for step in reversed(self.path):
            patch = {step: patch}
        text = json.dumps(patch) + "\n"
        with tempfile.TemporaryDirectory() as folder:
            (path := Path(folder, f"{stem}.json")).write_text(text, encoding="utf-8")
            changed = load(f"{ruleset.spec}+{path}", ruleset.players)
            build_game(changed)
        kept = saves and saves.folder / saves.keep(stem, ".json", text).name
        return replace(changed, spec=f"{ruleset.spec}+{kept}" if kept else ruleset.spec)

    def _blamed(self, problem: Problem, value: object) -> Problem:
        message = f"with {self.key}={value}: {problem.message}"
        return Problem(problem.severity, problem.code, message, help=problem.help)


def read_sweep(text: str) -> Sweep:
    """Raises UnreadableError, with a suggestion, for a key or value that the vocabulary lacks."""
    key, _, listed = text.partition("=")
    written = [each for each in listed.split(",") if each.strip()]
    if not (key.strip() and written):
        raise usage_error(f"{quoted(text)} is not KEY=V1,V2,...", _EXAMPLE)
    if len(written) > MOST_VALUES:
        raise usage_error(f"a sweep takes at most {MOST_VALUES} values")
    values: list[object] = []
    for each in written:
        if each.strip() == "000":
            raise usage_error("commas part the values, so write 7000 and not 7,000", _EXAMPLE)
        condition = parse_condition(f"{key}={each}")
        if not condition.values:
            raise usage_error(f"{quoted(each)} is no value to play by", _EXAMPLE)
        if condition.values[0] in values:
            raise usage_error(f"{quoted(each)} is given twice")
        values.append(condition.values[0])
    return Sweep((condition.key, *condition.path), tuple(values))
