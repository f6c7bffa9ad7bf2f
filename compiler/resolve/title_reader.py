"""Reads a ruleset file with all that it extends, includes and takes rules from."""

import os
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from rules18xx.compiler.catalogue.catalogue import (
    SUFFIXES,
    Catalogue,
    is_built_in,
    is_packaged,
    open_ruleset,
)
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.resolve.statements import Reader, Statement
from rules18xx.compiler.ruleset.origins import Basis, Origin, annotated
from rules18xx.compiler.schema.validation import refuse_excesses
from rules18xx.compiler.text.files import similar_file
from rules18xx.compiler.text.nodes import Map, Mark, Text, find_key, fold, locate, one_line
from rules18xx.compiler.text.paths import tidied
from rules18xx.engine.frozen import frozen

REST_PRESET = "rest"
MAX_CHAIN = 40
"""The most files that one may be built on, one upon another."""


@frozen
class Option:
    """An option or a mode. `head` holds its typed keys other than rules."""

    id: str
    mark: Mark
    head: dict[str, Any]
    statements: tuple[Statement, ...]

    def requires(self, what: str) -> list[Any]:
        needs = self.head.get("requires", {}).get(what, ())
        return list(map(fold, needs) if what == "rules" else needs)


@dataclass(slots=True)
class Title:
    """A file's head, and the statements of it and its parents, in the order that they apply.

    `base` is the built-in title that it is or comes from, whose statements are the first.
    """

    id: str
    mark: Mark
    head: dict[str, Any]
    statements: list[Statement] = field(default_factory=list)
    inherited: int = 0
    base: "Title | None" = field(default=None, repr=False, compare=False)
    modes: dict[str, Option] = field(default_factory=dict)
    options: dict[str, Option] = field(default_factory=dict)

    def modes_in_order(self) -> list[Option]:
        """The default mode first."""
        return sorted(self.modes.values(), key=lambda mode: not mode.head.get("default"))

    def parents(self) -> dict[str, str]:
        """For a user's title, each built-in file that it inherits, with the title it extends."""
        if is_built_in(self.mark.source.file):
            return {}
        files = {statement.mark.source.file for statement in self.statements[: self.inherited]}
        return {file: self.head["extends"] for file in files if is_built_in(file)}

    def as_option(self) -> Option:
        statements = (replace(s, origin=replace(s.origin, via=self.id)) for s in self.statements)
        return Option(self.id, self.mark, self.head, tuple(statements))


class Library:
    """Reads each file once, and gathers mistakes in `problems`. `strict` trusts none of ours."""

    def __init__(self, catalogue: Catalogue, strict: bool = False) -> None:
        self.catalogue = catalogue
        self.strict = strict
        self.problems: list[Problem] = []
        self._read: dict[str, Title] = {}
        self._reading: list[str] = []
        self._folders: dict[str, Path] = {}

    def title(self, path: Path, asked_at: Mark | None = None) -> Title:
        key = os.path.realpath(path)
        if asked_at and (key in self._reading or len(self._reading) > MAX_CHAIN):
            chain = " -> ".join(Path(file).name for file in [*self._reading, key])
            fault = "in a loop" if key in self._reading else f"over {MAX_CHAIN} deep"
            raise InputError(
                asked_at.problem("loop", f"files build on each other {fault}: {chain}")
            )
        if key not in self._read:
            self._reading.append(key)
            try:
                self._read[key] = self._load(path)
            finally:
                self._reading.pop()
        return self._read[key]

    def expanded(self, statements: list[Statement], depth: int = 0) -> list[Statement]:
        """The statements with each `like` replaced by what that title or preset says."""
        result = []
        for statement in statements:
            if statement.like is not None:
                result += self._borrowed(statement, statement.like, depth)
            elif any(reading.like for reading in statement.readings):
                readings = (self.expanded([r], depth + 1)[0] for r in statement.readings)
                result.append(replace(statement, readings=tuple(readings)))
            else:
                result.append(statement)
        return result

    def _borrowed(self, statement: Statement, like: Text, depth: int) -> list[Statement]:
        if depth > MAX_CHAIN:
            raise InputError(
                like.mark.problem("loop", f'"like" goes in a loop for {statement.key}')
            )
        other = self.title(self._find(like, self._folders[like.mark.source.file]), like.mark)
        said = self.expanded([s for s in other.statements if s.key == statement.key], depth + 1)
        if not said:
            message = f"{other.id} says nothing about {statement.key}"
            raise InputError(like.mark.problem("missing-rule", message))
        own, theirs = statement.origin, said[-1].origin
        if own.basis == "stated":
            borrowed: Basis = "rest" if other.id == REST_PRESET else "inherited"
            # "Rest" is the list's word, and says nothing of another work that points to the title.
            other_work = theirs.basis == "rest" and own.work not in (None, theirs.work)
            plain = theirs.basis == "stated" or (other_work and is_built_in(own.file))
            own = replace(own, basis=borrowed if plain else theirs.basis)
        cites = own if own.source else theirs
        note = own.note or theirs.note
        origin = replace(own, source=cites.source, work=cites.work, note=note, via=other.id)
        taken = [replace(said[0], replace=True), *said[1:]]
        if statement.players:
            taken = [
                replace(s, players=statement.players & (s.players or statement.players))
                for s in taken
            ]
        return [*taken, replace(statement, origin=origin, like=None, replace=False)]

    def _find(self, name: Text, folder: Path) -> Path:
        if name.lower().endswith(SUFFIXES):
            path = Path(tidied(str(folder / name.replace("\\", "/"))))
            if os.path.isfile(path):
                return path
            message = f"there is no file {quoted(path)}"
            raise InputError(name.mark.problem("unknown-file", message, similar_file(path)))
        found = self.catalogue.preset(name) or self.catalogue.title(name)
        if found is not None:
            return found
        for suffix in SUFFIXES:
            if os.path.isfile(beside := folder / f"{name}{suffix}"):
                return beside
        advice = suggest(name, (n for entry in self.catalogue.titles() for n in entry.names))
        if "+" in name.rstrip("+"):
            advice = "a file extends a title alone; add options when you name it: mine.yaml+option"
        message = f"no title is named {quoted(name)}"
        raise InputError(name.mark.problem("unknown-title", message, advice))

    def _load(self, path: Path) -> Title:
        document, trusted = open_ruleset(path), is_packaged(path) and not self.strict
        if not trusted:
            refuse_excesses(document)
        root = document.root
        if not isinstance(root, Map):
            advice = 'begin with lines such as "id: mine" and "extends: 1830"'
            raise InputError(root.mark.problem("bad-value", "a ruleset is keys and values", advice))
        self._folders[root.mark.source.file] = path.parent
        reader = Reader(self.problems, trusted)
        head, rules = reader.split(root, "#")
        title = Title(head.get("id") or path.stem.replace("+", "-"), root.mark, head)
        origin = annotated(Origin("", 0), root.mark, head)

        if "extends" in head:
            name = _written(root, "extends")
            _inherit(title, self.title(self._find(name, path.parent), name.mark))
        included = _written(root, "include") if "include" in head else []
        for name in [included] if isinstance(included, Text) else included:
            part = self.title(self._find(name, path.parent), name.mark)
            title.statements += part.statements
            title.modes |= part.modes
            title.options |= part.options
            if len(title.statements) > MAX_CHAIN * 1000:
                raise InputError(name.mark.problem("limit", "files include each other too often"))
        title.statements += _layer(reader, root, head, rules, origin, "#")
        if is_packaged(path):
            title.base = title
        for key, choices in (("modes", title.modes), ("options", title.options)):
            if key in head:
                _add_choices(reader, choices, _written(root, key), origin)
        return title


def _written(node: Map, key: str) -> Any:
    return node[find_key(node, key) or key]


def _inherit(title: Title, parent: Title) -> None:
    for statement in parent.statements:
        origin = statement.origin
        basis = "inherited" if origin.basis == "stated" and statement.like is None else origin.basis
        origin = replace(origin, basis=basis, via=origin.via or parent.id)
        title.statements.append(replace(statement, origin=origin))
    title.inherited, title.base = len(title.statements), parent.base
    title.modes, title.options = dict(parent.modes), dict(parent.options)


def _layer(
    reader: Reader, node: Map, head: dict[str, Any], rules: Map, origin: Origin, pointer: str
) -> list[Statement]:
    """The statements of a title, mode or option, followed by those for some player counts only."""
    statements = reader.statements(rules, origin, pointer)
    for counts, patch in _written(node, "by_players").items() if "by_players" in head else ():
        low, _, high = counts.partition("-")
        fewest, most = sorted([int(low), int(high or low)])
        players = frozenset(range(fewest, most + 1))
        notes, fields = reader.annotation(patch)
        cited = annotated(origin, patch.mark, notes)
        found = reader.statements(fields, cited, "#/$defs/annotation")
        statements += [replace(statement, players=players) for statement in found]
    return statements


def _add_choices(reader: Reader, choices: dict[str, Option], node: Map, origin: Origin) -> None:
    notes, entries = reader.annotation(node)
    if notes.get("replace"):
        choices.clear()
    for written, entry in entries.items():
        mark = locate(entries, [written], at_key=True)
        if not isinstance(entry, Map) or "+" in written:
            message = f"{quoted(written)} must be an id without +, followed by its rules"
            reader.problems.append(mark.problem("bad-value", message))
            continue
        id_ = one_line(find_key(choices, written) or written)
        notes, _ = reader.annotation(entry)
        old = (
            choices.pop(id_, None)
            if notes.get("delete") or notes.get("replace")
            else choices.get(id_)
        )
        if notes.get("delete"):
            continue
        head, rules = reader.split(entry, "#/$defs/option")
        rules = reader.annotation(rules)[1]
        cited = replace(annotated(origin, mark, head), via=id_)
        statements = _layer(reader, entry, head, rules, cited, "#/$defs/option")
        if old:
            head = old.head | {key: value for key, value in head.items() if value != []}
            statements = [*old.statements, *statements]
        choices[id_] = Option(id_, mark, head, tuple(statements))
