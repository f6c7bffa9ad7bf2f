"""Keeps a user's ruleset whole when the title that it extends has gained rules since release 1.

In release 1 most titles had no map, companies or rounds, so a file that extended one brought its
own. No file says when it was written: one of that time is known by what it brings.
"""

import json
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from rules18xx.compiler.catalogue.catalogue import PACKAGED, is_built_in
from rules18xx.compiler.problems import Problem, quoted
from rules18xx.compiler.resolve.statements import Statement
from rules18xx.compiler.resolve.title_reader import Library
from rules18xx.compiler.ruleset.mentions import STAND_INS, defined_names, mentions
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.text.nodes import Map, Mark, Seq, Text, field_of, fold
from rules18xx.engine.frozen import frozen
from rules18xx.engine.words import joined

NOT_INHERITED = "not-inherited"
_BOARDS = ("map", "map_pieces")
_OF_THE_MAP = ("bonuses", "route_places")
_STAGES = ("before", "steps", "after", "anytime")


@frozen
class Heir:
    """A user's files that bring a board to a title which had none in release 1.

    `gained` holds the keys that the title has been given since. Files that are `of_release_1` take
    none of them; any others take each one that fits.
    """

    title: str
    theirs: tuple[Statement, ...]
    own: tuple[Statement, ...]
    gained: tuple[str, ...]
    of_release_1: bool
    mark: Mark

    @staticmethod
    def of(title: str, theirs: Sequence[Statement], own: Sequence[Statement]) -> "Heir | None":
        """`theirs` is what the built-in title says, and `own` all that comes after it."""
        boards = [s for s in own if s.key in _BOARDS and not is_built_in(s.origin.file)]
        if not boards or (had := _keys_by_title().get(title)) is None:
            return None
        first = next(s for s in own if s.key == boards[0].key)
        unaware = first.key == "map" and not first.replace and _is_whole_map(first)
        if not (unaware or first.replace or first.key != "map"):
            return None
        # A key that release 1 lacked is written by someone who knows what the title says of it.
        patched = {s.key for s in own} - set(_record()["keys"])
        gained = dict.fromkeys(s.key for s in theirs if s.key not in had and s.key not in patched)
        gained.pop("features", None)
        old = (unaware and "map" in gained) or _was_a_game(had, own)
        return Heir(title, tuple(theirs), tuple(own), tuple(gained), old, boards[0].mark)

    def inherited(self, library: Library) -> list[Statement]:
        """What these files start from. `rulesets/release1/` keeps each value that has changed."""
        if not self.of_release_1:
            return list(self.theirs)
        path = PACKAGED / "release1" / f"{self.title}.yaml"
        kept = library.expanded(library.title(path).statements) if path.is_file() else []
        return [*(s for s in self.theirs if s.key not in self.gained), *kept]

    def settled(self, rules: dict[str, Rule]) -> tuple[dict[str, Rule], list[Problem]]:
        """The rules without those that do not fit, and a warning of all that is left out."""
        stated = {statement.key for statement in self.own}
        last = {statement.key: statement for statement in self.theirs}
        untouched = [key for key in self.gained if key not in stated and not _is_nothing(last[key])]
        if self.of_release_1:
            why = f"this ruleset brings its own board, as release 1 needed for {self.title}"
            return rules, [self._left_out(untouched, why)] if untouched else []
        warnings: list[Problem] = []
        while unfit := next(_unfit(rules, untouched), None):
            key, why = unfit
            # The rest of a game is of no use without its companies.
            keys = [each for each in untouched if each in rules] if key == "corporations" else [key]
            warnings.append(self._left_out(keys, why))
            rules = {each: rule for each, rule in rules.items() if each not in keys}
        return rules, warnings

    def _left_out(self, keys: Sequence[str], why: str) -> Problem:
        message = f"{why}, so it does not inherit {joined(list(keys))}"
        advice = f'to take a rule, write "{keys[0]}: {{like: {self.title}}}"'
        advice += f'; to do without it, write "{keys[0]}: {{delete: true}}"'
        if self.of_release_1 and "rounds" in keys:
            advice += '; to take all that fit, add "replace: true" under "map"'
        return self.mark.problem(NOT_INHERITED, message, advice, "warning")


def _is_nothing(statement: Statement) -> bool:
    """Whether it only says that the title has no such thing."""
    return isinstance(statement.value, Text) and statement.value in ("none", "never")


def _is_whole_map(statement: Statement) -> bool:
    return all(field_of(statement.value, field) is not None for field in ("layout", "hexes"))


def _was_a_game(had: frozenset[str], own: Sequence[Statement]) -> bool:
    """Whether they give all that a game then needed, from what there then was."""
    titles, record = _keys_by_title(), _record()
    rounds = [s for s in own if s.key == "rounds" and not is_built_in(s.origin.file)]
    return (
        had.union(s.key for s in own).issuperset(record["needed"])
        and not any(s.origin.via in titles for s in rounds)
        and all(step in record["steps"] for s in rounds for step in _steps(s))
    )


def _steps(rounds: Statement) -> Iterator[str]:
    for round_ in rounds.value.values() if isinstance(rounds.value, Map) else ():
        for listed in (field_of(round_, stage) for stage in _STAGES):
            yield from map(fold, listed) if isinstance(listed, Seq) else ()


def _unfit(rules: Mapping[str, Rule], keys: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Those of the keys that name what the ruleset lacks, with the reason. Companies come first."""
    known = {"private": (), **defined_names(rules)}
    for key in sorted(rules.keys() & keys, key=lambda key: (key != "corporations", key)):
        if key in _OF_THE_MAP:
            yield key, "this ruleset has its own map"
        for _, sort, name in (found for v in rules[key].values for found in mentions(key, v)):
            if name not in known.get(sort, (name,)) and (sort, name) not in STAND_INS:
                yield key, f"this ruleset has no {sort.replace('_', ' ')} {quoted(name)}"


@cache
def _record() -> Any:
    return json.loads((files("rules18xx.compiler.resolve") / "release1.json").read_text("utf-8"))


@cache
def _keys_by_title() -> dict[str, frozenset[str]]:
    """What each title that could not be played then answered."""
    usual = frozenset(_record()["usual"])
    return {
        id_: usual.union(group["with"]).difference(group["without"])
        for group in _record()["titles"]
        for id_ in group["ids"]
    }
