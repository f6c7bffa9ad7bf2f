"""From a SPEC to a Ruleset: the title and its parents, one mode, options, the player count."""

import os
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from rules18xx.compiler.catalogue import Catalogue, name_key
from rules18xx.compiler.folding import fold_rules
from rules18xx.compiler.mixing import changes_nothing, clashes, unmet_needs
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.ruleset import Rule, Ruleset
from rules18xx.compiler.spec import parse_spec
from rules18xx.compiler.statements import Statement
from rules18xx.compiler.titles import Library, Option, Title

_MOST_PLAYERS = 12


def load(spec: str | os.PathLike[str], players: int | None = None) -> Ruleset:
    """The ruleset that `spec` names. Raises InputError with every mistake in it."""
    return Resolver(spec).resolve(players)


class Resolver:
    """A title as read, with the modes and options on offer for it and those asked for."""

    def __init__(self, spec: str | os.PathLike[str], strict: bool = False) -> None:
        self.library = Library(Catalogue(), strict)
        self.spec = parse_spec(os.fspath(spec), self.library.catalogue)
        self.title: Title = self.library.title(self.spec.title)
        self.name: str = self.title.head.get("name", self.title.id)

    def offered(self) -> dict[str, Option]:
        """The title's own options, then those in option files that are portable or name it."""
        options = dict(self.title.options)
        for entry in self.library.catalogue.options():
            if entry.id not in options:
                option = self.library.title(entry.path).as_option()
                owners = map(name_key, option.head.get("titles", ()))
                if option.head.get("portable") or name_key(self.title.id) in owners:
                    options[option.id] = option
        return options

    def resolve(
        self, players: int | None = None, extras: Sequence[str | Path] | None = None
    ) -> Ruleset:
        """Applies `extras`, or else the SPEC's. With no mode named, the first that fits is used."""
        extras = self.spec.extras if extras is None else extras
        modes, options = self._choose(extras)
        if len(modes) > 1:
            message = f"{' conflicts with '.join(m.id for m in modes)}: a game has one mode"
            raise InputError(modes[1].mark.problem("conflict", message))
        if modes or not self.title.modes:
            return self._build(next(iter(modes), None), options, players, extras)

        usual, *others = sorted(self.title.modes.values(), key=lambda m: not m.head.get("default"))
        failures = []
        for mode in (usual, *others):
            try:
                ruleset = self._build(mode, options, players, extras)
            except InputError as error:
                failures.append(error)
                continue
            if mode is usual:
                return ruleset
            why = f"using the mode {mode.id}, since {failures[0].problems[0].message}"
            return replace(ruleset, notices=(*ruleset.notices, Problem("note", "mode", why)))
        raise min(failures, key=lambda e: sum("the mode" in p.message for p in e.problems))

    def _choose(self, extras: Sequence[str | Path]) -> tuple[list[Option], list[Option]]:
        """The modes and options named, with those that they include, in a fixed order."""
        chosen: dict[tuple[str, str], Option] = {}
        waiting = list(extras)
        while waiting:
            extra = waiting.pop()
            is_file = isinstance(extra, Path)
            option = (
                self.library.title(Path(extra)).as_option() if is_file else self._find(str(extra))
            )
            if "extends" in option.head:
                message = f"{option.id} extends a title, so it cannot be used as an option"
                raise InputError(option.mark.problem("usage", message, 'remove "extends"'))
            if (key := (option.id, option.mark.source.file)) not in chosen:
                chosen[key] = option
                waiting += option.head.get("includes", ())
        ordered = [chosen[key] for key in sorted(chosen)]
        modes = [option for option in ordered if self.title.modes.get(option.id) is option]
        return modes, [option for option in ordered if option not in modes]

    def _find(self, name: str) -> Option:
        choices = self.title.modes | self.title.options
        if name_key(name) not in map(name_key, choices):
            choices = self.offered() | choices
        for id_, option in choices.items():
            if name_key(id_) == name_key(name):
                return option
        message = f"{self.name} has no mode or option named {quoted(name)}"
        advice = suggest(name, choices, f"it takes: {', '.join(choices) or 'none'}")
        raise InputError(Problem("error", "unknown-option", message, help=advice))

    def _build(
        self,
        mode: Option | None,
        options: list[Option],
        players: int | None,
        extras: Sequence[str | Path],
    ) -> Ruleset:
        expand = self.library.expanded
        base = expand([*self.title.statements, *(mode.statements if mode else ())])
        # A mix of valid files may be invalid as a whole, so what options touch is always validated.
        options = [
            replace(o, statements=tuple(replace(s, trusted=False) for s in expand([*o.statements])))
            for o in options
        ]
        said = base + [statement for option in options for statement in option.statements]
        chosen = [*filter(None, [mode]), *options]
        problems = list(self.library.problems)
        counts = self._player_counts(said, chosen, players, problems)

        invalid: list[Problem] = []
        rules = fold_rules(said, players, invalid, counts)
        notices = self._notices()
        for option in chosen:
            own = set(map(id, option.statements if option is not mode else ()))
            keys = {*option.requires("rules"), *(statement.key for statement in option.statements)}
            others = [s for s in said if s.key in keys and id(s) not in own]
            without = fold_rules(others, players, [], counts)
            problems += unmet_needs(option, self.name, mode, options, without)
            if option is not mode and changes_nothing(option, without, rules):
                message = f"{option.id} has no effect: {self.name} already plays that way"
                notices.append(Problem("warning", "no-effect", message))
        problems += clashes(base, mode, options, [players] if players else counts)
        if not any(problem.code in ("inapplicable", "undetermined") for problem in problems):
            problems += invalid
        if problems:
            raise InputError(sorted(problems, key=lambda p: (p.file or "", p.line or 0)))
        return self._ruleset(rules, mode, options, extras, players, counts, notices)

    def _player_counts(
        self,
        said: list[Statement],
        chosen: list[Option],
        players: int | None,
        problems: list[Problem],
    ) -> list[int]:
        """The counts that the title and every choice allow."""
        invalid: list[Problem] = []
        rule = fold_rules([s for s in said if s.key == "players"], None, invalid).get("players")
        bounds = rule.value if rule and rule.value and not invalid else {}
        most = bounds.get("max", max(players or 0, _MOST_PLAYERS))
        counts = list(range(bounds.get("min", 1), min(most, 99) + 1))
        if rule and rule.mark and players and players not in counts:
            game = " ".join(filter(None, [self.name, rule.origin.via if chosen else None]))
            message = f"{game} takes {_counts(counts)} players, not {players}"
            problems.append(rule.mark.problem("players", message))
        for option in chosen:
            if allowed := option.requires("players"):
                left = [count for count in counts if count in allowed]
                if (players and players not in allowed) or not left:
                    rest = players or f"{_counts(counts)}, as the rest of this mix needs"
                    message = f"{option.id} takes {_counts(allowed)} players, not {rest}"
                    problems.append(option.mark.problem("players", message))
                counts = left or counts
        return counts

    def _notices(self) -> list[Problem]:
        notice = self.title.head.get("notice")
        return [Problem("note", "title", notice)] if notice else []

    def _ruleset(
        self,
        rules: dict[str, Rule],
        mode: Option | None,
        options: list[Option],
        extras: Sequence[str | Path],
        players: int | None,
        counts: list[int],
        notices: list[Problem],
    ) -> Ruleset:
        head = self.title.head
        named = sorted({e.stem if isinstance(e, Path) else self._find(e).id for e in extras})
        title = self.spec.head if self.spec.by_path else self.title.id
        return Ruleset(
            id=self.title.id,
            name=self.name,
            spec="+".join([title, *sorted(set(map(str, extras)))]),
            file=self.title.mark.source.file,
            rules=rules,
            aliases=tuple(head.get("aliases", ())),
            designer=head.get("designer"),
            summary=head.get("summary"),
            mode=mode.id if mode else None,
            options=tuple(option.id for option in options),
            players=players,
            player_counts=tuple(counts) if "players" in rules else (),
            label=" + ".join([self.name, *named]),
            notices=tuple(notices),
        )


def _counts(counts: Sequence[int]) -> str:
    if len(counts) > 2 and list(counts) == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]} to {counts[-1]}"
    return " or ".join(map(str, counts)) or "no number of"
