"""From a SPEC to a Ruleset: the title and its parents, one mode, options, the player count."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import chain
from pathlib import Path

from rules18xx.compiler.catalogue.catalogue import Catalogue
from rules18xx.compiler.catalogue.spec import file_meant, parse_spec
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.resolve.apply_options import Assembler, Mix
from rules18xx.compiler.resolve.blame import sets_at_fault
from rules18xx.compiler.resolve.implications import as_meant
from rules18xx.compiler.resolve.option_conflicts import in_layers, players_text, rival_modes
from rules18xx.compiler.resolve.title_reader import Library, Option, Title
from rules18xx.compiler.ruleset.as_played import as_played
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.nodes import name_key
from rules18xx.engine.words import joined

Extra = str | Path
"""A mode or option: its id, or the path of its file."""

LACKS = frozenset({"needs-option", "inapplicable", "undetermined"})
"""The codes of refusals for want of something, which another option might supply."""

_MOST_IN_A_PATCH = 10


def load(spec: str | os.PathLike[str], players: int | None = None) -> Ruleset:
    """The ruleset that `spec` names, with no look for misfits. See `compiler.load`."""
    return Resolver(spec).resolve(players)


class Resolver:
    """A title as read, with the modes and options on offer for it and those asked for.

    `misfits` finds the parts of a game that do not fit together, in a mix of a user's options.
    """

    def __init__(
        self,
        spec: str | os.PathLike[str],
        strict: bool = False,
        library: Library | None = None,
        misfits: Callable[[Ruleset], list[Problem]] = lambda _: [],
    ) -> None:
        self._misfits = misfits
        self.library = library or Library(Catalogue(), strict)
        self.spec = parse_spec(os.fspath(spec), self.library.catalogue)
        self.title: Title = self.library.title(self.spec.title)
        self.name: str = self.title.head.get("name", self.title.id)
        self._assembler = Assembler(self.library, self.title, self.name)
        self._found: dict[Extra, Option] = {}
        self._fitting: set[object] = set()

    def offered(self, named: str | None = None) -> dict[str, Option]:
        """The title's own options, then those in option files that are portable or name it."""
        options = dict(self.title.options)
        for entry in self.library.catalogue.options():
            if entry.id not in options and name_key(named or entry.id) == name_key(entry.id):
                option = self.library.title(entry.path).as_option()
                owners = map(name_key, option.head.get("titles", ()))
                if option.head.get("portable") or name_key(self.title.id) in owners:
                    options[option.id] = option
        return options

    def resolve(self, players: int | None = None, extras: Sequence[Extra] | None = None) -> Ruleset:
        """Applies `extras`, or else the SPEC's. A refusal names the smallest set at fault."""
        extras = self.spec.extras if extras is None else extras
        self.choose(extras)
        try:
            return self.attempt(players, extras)
        except InputError as error:
            blamed = self._blame(error.problems, players, extras)
            raise InputError([*error.problems, *blamed]) from None

    def attempt(self, players: int | None, extras: Sequence[Extra]) -> Ruleset:
        """`resolve`, without the search for what is at fault."""
        modes, options = self.choose(extras)
        if len(modes) > 1:
            message = f"{' conflicts with '.join(m.id for m in modes)}: a game has one mode"
            raise InputError(modes[1].mark.problem("conflict", message))
        if modes or not self.title.modes:
            mix = self._assembler.mix(next(iter(modes), None), options, players)
        else:
            mix = self._in_first_mode_that_fits(options, players)
        ruleset = as_played(self._ruleset(mix, extras, players))
        said = chain(self.title.statements, *(option.statements for option in options))
        if len(options) > 1 and not all(statement.trusted for statement in said):
            varies = any(s.players for option in options for s in option.statements)
            if (tried := (ruleset.spec, ruleset.mode, varies and players)) not in self._fitting:
                self._refuse_misfits(ruleset, mix.mode, options)
                self._fitting.add(tried)
        return ruleset

    def choose(self, extras: Sequence[Extra]) -> tuple[list[Option], list[Option]]:
        """The modes and options named, with those that they include, in a fixed order."""
        chosen: dict[tuple[str, str], Option] = {}
        waiting = list(extras)
        while waiting:
            option = self.find(waiting.pop())
            if (key := (option.id, option.mark.source.file)) not in chosen:
                chosen[key] = option
                waiting += option.head.get("includes", ())
        ordered = [chosen[key] for key in sorted(chosen)]
        modes = [option for option in ordered if self.is_mode(option)]
        return modes, in_layers([option for option in ordered if not self.is_mode(option)])

    def is_mode(self, option: Option) -> bool:
        return self.title.modes.get(option.id) is option

    def find(self, extra: Extra) -> Option:
        if extra not in self._found:
            if isinstance(extra, Path):
                option = self.library.title(extra).as_option()
            else:
                option = self._named(extra)
            if "extends" in option.head:
                message = f"{option.id} extends a title, so it cannot be used as an option"
                raise InputError(option.mark.problem("usage", message, 'remove "extends"'))
            self._found[extra] = option
        return self._found[extra]

    def _named(self, name: str) -> Option:
        choices = self.title.modes | self.title.options
        if name_key(name) not in map(name_key, choices):
            choices = self.offered(name)
        for id_, option in choices.items():
            if name_key(id_) == name_key(name):
                return option
        ids = [*self.title.modes, *self.offered()]
        message = f"{self.name} has no mode or option named {quoted(name)}"
        advice = file_meant(name) or suggest(name, ids, f"it takes: {', '.join(ids) or 'none'}")
        raise InputError(Problem("error", "unknown-option", message, help=advice))

    def _in_first_mode_that_fits(self, options: list[Option], players: int | None) -> Mix:
        """A mode is passed over only for not suiting the table, and never to escape a mistake."""
        failures: list[InputError] = []
        misfits: list[Problem] = []
        for mode in self.title.modes_in_order():
            try:
                mix = self._assembler.mix(mode, options, players)
            except InputError as error:
                if not (found := [p for p in error.problems if _is_misfit(p, mode)]):
                    raise
                misfits += found
                failures.append(error)
                continue
            if not failures:
                return mix
            why = f"using the mode {mode.id}, since {misfits[0].message}"
            return replace(mix, notices=(*mix.notices, Problem("note", "mode", why)))
        if rivals := list(rival_modes(options)):
            raise InputError([*self.library.problems, *rivals])
        raise min(failures, key=lambda e: sum("the mode" in p.message for p in e.problems))

    def _refuse_misfits(self, ruleset: Ruleset, mode: Option | None, options: list[Option]) -> None:
        """Refuses a mix in which one option takes away a train, phase or hex that another names."""
        misfits = self._misfits
        found = misfits(ruleset)
        for fewer in ([], *([option] for option in options)) if found else ():
            with suppress(InputError):
                rules = self._assembler.mix(mode, fewer, ruleset.players).rules
                known = {problem.message for problem in misfits(replace(ruleset, rules=rules))}
                found = [problem for problem in found if problem.message not in known]
        if found:
            raise InputError(found)

    def _blame(
        self, problems: Sequence[Problem], players: int | None, extras: Sequence[Extra]
    ) -> Iterator[Problem]:
        """A problem for each smallest set at fault that no other problem names in full."""
        # Leaving an option out may take away what another needs, which is no fault of theirs.
        lacking = {p.message for p in problems if p.code in LACKS}

        def refused(some: Sequence[Extra]) -> bool:
            try:
                self.attempt(players, some)
            except InputError as error:
                return all(p.code not in LACKS or p.message in lacking for p in error.problems)
            return False

        named = {self.find(extra).id: extra for extra in extras}
        for found in sets_at_fault(sorted(named), lambda ids: refused([named[i] for i in ids])):
            mark = self.find(named[found[-1]]).mark
            file = mark.source.file
            # A file that holds other choices too does not tell which of them is meant.
            telling = len(found) == 1 and (len(named) == 1 or isinstance(named[found[0]], Path))
            if not any(
                _names_all(p.message, found) or (telling and p.file == file) for p in problems
            ):
                yield mark.problem("conflict", _fault(found, players))

    def _ruleset(self, mix: Mix, extras: Sequence[Extra], players: int | None) -> Ruleset:
        head = self.title.head
        named = sorted({e.stem if isinstance(e, Path) else self.find(e).id for e in extras})
        title = self.spec.head if self.spec.by_path else self.title.id
        notice = [Problem("note", "title", head["notice"])] if head.get("notice") else []
        return Ruleset(
            id=self.title.id,
            name=self.name,
            spec="+".join([title, *sorted(set(map(str, extras)))]),
            file=self.title.mark.source.file,
            rules=as_meant(mix.rules),
            aliases=tuple(head.get("aliases", ())),
            designer=head.get("designer"),
            summary=head.get("summary"),
            mode=mix.mode.id if mix.mode else None,
            options=tuple(sorted(option.id for option in mix.options)),
            players=players,
            player_counts=mix.counts,
            label=" + ".join([self.name, *named]),
            notices=(*notice, *self._patch_as_title(), *mix.notices),
            parents=self.title.parents(),
        )

    def _patch_as_title(self) -> Iterator[Problem]:
        """A few rules with no name and no parent are more likely a change to some title."""
        title = self.title
        unnamed = not title.head.keys() & {"extends", "id", "name", "include", "modes", "options"}
        if self.spec.by_path and unnamed and len(title.statements) <= _MOST_IN_A_PATCH:
            file = self.spec.head
            message = f"{file} is read as a whole title, with no rules but those it gives"
            advice = f"to change a title with it, write TITLE+{file}, as in 1889+{file}"
            yield Problem("note", "no-parent", message, help=advice)


def _is_misfit(problem: Problem, mode: Option) -> bool:
    """Whether the player count, or what an option needs or excludes, rules the mode out."""
    if problem.code == "conflict":
        return _names_all(problem.message, [mode.id])
    return problem.code in ("players", "inapplicable", "undetermined")


def _names_all(message: str, ids: Sequence[str]) -> bool:
    return all(re.search(rf"(?<![\w-]){re.escape(id_)}(?![\w-])", message) for id_ in ids)


def _fault(ids: Sequence[str], players: int | None) -> str:
    at = f" with {players_text([players])}" if players else ""
    if len(ids) == 1:
        return f"{ids[0]} is at fault: it is refused{at} even with no other option"
    advice = "this is the smallest set at fault, so leave one of them out"
    return f"{joined(ids)} conflict{at}: {advice}"
