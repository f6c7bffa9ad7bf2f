"""Puts a title together with one mode, some options and a player count, or says why it cannot."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cache

from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.resolve.merge_rule import fold_rules
from rules18xx.compiler.resolve.option_conflicts import (
    changes_nothing,
    clashes,
    empty_patches,
    player_counts,
    unmet_needs,
)
from rules18xx.compiler.resolve.release1 import Heir
from rules18xx.compiler.resolve.statements import Statement
from rules18xx.compiler.resolve.title_reader import Library, Option, Title
from rules18xx.compiler.ruleset.id_case import RuleSpeller
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen


@frozen
class Mix:
    """The rules that result, the player counts that they allow, and warnings about the choice."""

    mode: Option | None
    options: tuple[Option, ...]
    rules: dict[str, Rule]
    counts: tuple[int, ...]
    notices: tuple[Problem, ...]


class Assembler:
    """Remembers each rule that it has folded, so that trying many mixes of one title is cheap."""

    def __init__(self, library: Library, title: Title, name: str) -> None:
        self.library, self.title, self.name = library, title, name
        self._speller = RuleSpeller()
        self._base: dict[str | None, list[Statement]] = {}
        self._options: dict[tuple[str, str, bool], Option] = {}
        self._folded = cache(_folded)

    def mix(self, mode: Option | None, options: Sequence[Option], players: int | None) -> Mix:
        """Raises InputError with every mistake in the title and in the choice."""
        base = self._under(mode)
        as_typed = not all(
            s.trusted for part in (base, *(o.statements for o in options)) for s in part
        )
        touched = [key for option in options for key in {s.key for s in option.statements}]
        doubted = as_typed or len(touched) > len(set(touched))
        options = [self._expanded(option, doubted) for option in options]
        added = [statement for option in options for statement in option.statements]
        heir = self._heir(base + added) if as_typed else None
        if heir:
            base = [*heir.inherited(self.library), *base[len(heir.theirs) :]]
        said = base + added
        chosen = [*filter(None, [mode]), *options]
        problems = list(self.library.problems)

        invalid: list[Problem] = []
        limits = self._fold(said, ["players"], None, (), invalid).get("players")
        counts = player_counts(self.name, None if invalid else limits, chosen, players, problems)
        rules = self._fold(said, vocabulary(), players, counts, invalid)
        notices: list[Problem] = []
        for option in chosen:
            own = set(option.statements if option is not mode else ())
            keys = {*option.requires("rules"), *(statement.key for statement in option.statements)}
            without = self._fold([s for s in said if s not in own], keys, players, counts, [])
            problems += unmet_needs(option, self.name, mode, options, without)
            if option is mode:
                continue
            notices += (emptied := list(empty_patches(option.statements, without)))
            if changes_nothing(option, without, rules):
                why = "" if emptied else f": {self.name} already plays that way"
                notices.append(Problem("warning", "no-effect", f"{option.id} has no effect{why}"))
        problems += clashes(base, mode, options, [players] if players else counts, self._folded)
        if not any(problem.code in ("inapplicable", "undetermined") for problem in problems):
            problems += invalid
        if problems:
            raise InputError(sorted(problems, key=lambda p: (p.file or "", p.line or 0)))
        rules = self._speller.respelt(rules) if as_typed else rules
        if heir:
            rules, left_out = heir.settled(rules)
            notices += left_out
        return Mix(mode, tuple(options), rules, counts if limits else (), tuple(notices))

    def _heir(self, said: list[Statement]) -> Heir | None:
        if (parent := self.title.base) is None:
            return None
        theirs = len(self.library.expanded(parent.statements))
        return Heir.of(parent.id, said[:theirs], said[theirs:])

    def _under(self, mode: Option | None) -> list[Statement]:
        """What the title and then its mode say."""
        key = mode.id if mode else None
        if key not in self._base:
            said = mode.statements if mode else self.title.statements
            self._base[key] = (self._under(None) if mode else []) + self.library.expanded([*said])
        return self._base[key]

    def _expanded(self, option: Option, doubted: bool) -> Option:
        """A mix of valid files may be invalid as a whole, so what a `doubted` one says is checked.

        The tests lay each of our options on each of our titles, which leaves in doubt only a user's
        files, and options that set the same rule.
        """
        key = option.id, option.mark.source.file, doubted
        if key not in self._options:
            said = self.library.expanded([*option.statements])
            said = [replace(statement, trusted=False) for statement in said] if doubted else said
            self._options[key] = replace(option, statements=tuple(said))
        return self._options[key]

    def _fold(
        self,
        said: Sequence[Statement],
        keys: Collection[str],
        players: int | None,
        counts: tuple[int, ...],
        problems: list[Problem],
    ) -> dict[str, Rule]:
        by_key: dict[str, list[Statement]] = {}
        for statement in said:
            if statement.key in keys:
                by_key.setdefault(statement.key, []).append(statement)
        rules: dict[str, Rule] = {}
        for statements in filter(None, map(by_key.get, keys)):
            varies = any(statement.players for statement in statements)
            found, invalid = self._folded(tuple(statements), *((players, counts) if varies else ()))
            rules |= found
            problems += invalid
        return rules


def _folded(
    statements: Sequence[Statement], players: int | None = None, counts: Sequence[int] = ()
) -> tuple[dict[str, Rule], list[Problem]]:
    invalid: list[Problem] = []
    return fold_rules(statements, players, invalid, counts), invalid
