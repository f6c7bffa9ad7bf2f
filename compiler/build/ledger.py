"""What the builders of one game have read of its rules, and so what the engine would ignore."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from rules18xx.compiler.build.reuse import Reuse, Watched
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset.ordinary import Path, completed, ordinary, unmet_condition
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.ruleset.worded import in_words
from rules18xx.compiler.schema.forms import Schema, as_written, child_schema, form_of, outline
from rules18xx.compiler.schema.vocabulary import vocabulary

A_NUMBER, A_NAME, A_LIST, FIELDS = "a whole number", "a name", "a list", "keys and values"
_MOST_NAMED = 4
_UNBUILT = frozenset({"x-table-talk", "x-derived"})


class Unrun(NamedTuple):
    """A stated value that will not be played. `why` it is idle; None if nothing can run it."""

    path: Path
    value: Any
    why: str | None = None


class Ledger:
    """Shared by every view of one ruleset.

    An obstacle is a rule that a game lacks or that the engine cannot run, which still leaves a
    title to compare. A mistake is a fault in the design. With `only`, no other rule need be run.
    """

    def __init__(self, ruleset: Ruleset, only: str | None = None) -> None:
        self.ruleset = ruleset
        self.checked = dict.fromkeys(ruleset.rules if only is None else [only])
        self.obstacles: list[Problem] = []
        self.mistakes: list[Problem] = []
        self.failures: list[Problem] = []
        self.warnings: list[Problem] = []
        self.cut_short = False
        self.offered: dict[Path, dict[Any, None]] = {}
        self.refused: dict[Path, Any] = {}
        self.stated: Mapping[str, Any]
        self.stated = {k: rule.value for k, rule in ruleset.rules.items() if rule.value is not None}
        self.reuse = None if only is None else Reuse(ruleset.rules, only)
        if self.reuse:
            self.ruleset = replace(ruleset, rules=Watched(ruleset.rules, self.reuse.looked_at))
            self.stated = Watched(self.stated, self.reuse.looked_at)
        # Each path that was read whole, or in part, with the reason if it was read idly.
        self._whole: dict[Path, str | None] = {}
        self._opened: dict[Path, str | None] = {}

    @property
    def faulty(self) -> bool:
        return bool(self.obstacles or self.mistakes or self.failures or self.refused)

    def value_of(self, key: str) -> Any:
        """What a game plays for this key: the stated value, or else the ordinary one."""
        schema = vocabulary()[key].schema
        if self.ruleset.state(key) == "not_applicable" and "x-if-not-applicable" in schema:
            return schema["x-if-not-applicable"]
        if key not in self.stated:
            return ordinary(schema, self.stated)
        value = self.stated[key]
        # Loading fills in a game's rules, but one may since have been borrowed from the catalogue.
        flat = isinstance(value, dict) and not any(type(v) in (dict, list) for v in value.values())
        return completed(value, schema, []) if flat else value

    def note(self, path: Path, idle: str | None, whole: bool = True) -> None:
        """Records a reading. One that is `idle` shows that the value could run, but does not."""
        book = self._whole if whole else self._opened
        # Whatever was read in play has had all that is above it noted too.
        while path and book.get(path, "") is not None:
            if path not in book or idle is None:
                book[path] = idle
            path, book = path[:-1], self._opened

    def read(self) -> dict[Path, bool]:
        """Each path that was read, and whether it was read whole."""
        return dict.fromkeys(self._opened, False) | dict.fromkeys(self._whole, True)

    def is_played(self, path: Path) -> bool:
        return self._whole.get(path, "") is None

    def unrun(self) -> Iterator[Unrun]:
        """Each smallest part of the rules that is stated, is not ordinary, and is not played."""
        for key in (key for key in self.checked if key in self.stated):
            value, schema = self.stated[key], vocabulary()[key].schema
            usual = ordinary(schema, self.stated)
            if value != usual and (why := unmet_condition(key, self.stated)):
                yield Unrun((key,), value, why)
            else:
                yield from self._unrun((key,), value, schema, usual)

    def _unrun(self, path: Path, value: Any, schema: Schema, usual: Any) -> Iterator[Unrun]:
        if value == usual or self.is_played(path) or needs_no_builder(schema, value):
            return
        in_play = self._opened.get(path, "") is None
        if why := None if in_play else self._whole.get(path) or self._opened.get(path):
            yield Unrun(path, value, why)
        if path in self._whole and not in_play:
            return
        if not isinstance(value, dict | list) or not (path in self._opened or _both(value, usual)):
            yield from () if why else [Unrun(path, value)]
            return
        form, beside = form_of(schema, value) or {}, value if isinstance(value, dict) else {}
        for name, part in value.items() if isinstance(value, dict) else enumerate(value):
            field = child_schema(form, name)
            plain = usual.get(name) if _both(value, usual) else ordinary(field, beside)
            for found in self._unrun((*path, name), part, field, plain):
                if not (why and found.why):
                    yield found._replace(why=found.why or self._whole.get(path))

    def close(self, unrun: list[Unrun]) -> None:
        """Turns what was refused, and what was left `unrun`, into problems."""
        unrun = [] if self.cut_short else unrun
        cannot = self.refused | {each.path: each.value for each in unrun if each.why is None}
        faulted = {path[0] for path in cannot}
        for key in (key for key in self.ruleset.rules if key in self.checked or key in faulted):
            schema = vocabulary()[key].schema
            if parts := {path: value for path, value in cannot.items() if path[0] == key}:
                self.obstacles.append(self._cannot_run(key, parts))
            elif not needs_no_builder(schema, None) and (found := in_words(self.ruleset, key)):
                (self.obstacles if found.severity == "error" else self.warnings).append(found)
        # With a stand-in for some value, a builder may have left idle what would be played.
        for path, _, why in () if self.faulty else unrun:
            message = f'"{dotted(path)}" has no effect, since {why}'
            self.warnings.append(self.problem(path, message, "no-effect", warning=True))

    def problem(
        self, path: Path, message: str, code: str, help: str | None = None, warning: bool = False
    ) -> Problem:
        key, inner = str(path[0]), path[1:]
        return self.ruleset.problem(
            key,
            *inner,
            message=message,
            code=code,
            help=help,
            severity="warning" if warning else "error",
        )

    def _cannot_run(self, key: str, parts: Mapping[Path, Any]) -> Problem:
        named = list(parts)[:_MOST_NAMED]
        faults = ", ".join(f"{dotted(path)} is {written(parts[path])}" for path in named)
        message = f'the engine cannot run "{key}" as {self.ruleset.label} has it: {faults}'
        needs = (self._needs(path, parts[path]) for path in named)
        if lacking := " and ".join(dict.fromkeys(filter(None, needs))):
            message += f", which needs {lacking}"
        return self.problem(named[0], message, "cannot-run", "; ".join(map(self._advice, named)))

    def _needs(self, path: Path, value: Any) -> str | None:
        """What the schema says that this value cannot run without."""
        return (form_of(self._schema_at(path), value) or {}).get("x-needs")

    def _schema_at(self, path: Path) -> Schema:
        schema, value = vocabulary()[str(path[0])].schema, self.stated.get(str(path[0]))
        for step in path[1:]:
            schema = child_schema(form_of(schema, value) or {}, step)
            value = value.get(step) if isinstance(value, dict) else value and value[step]
        return schema

    def _advice(self, path: Path) -> str:
        usual = ordinary(self._schema_at(path), {})
        runs = [*self.offered.get(path, ()), *([] if usual in (None, [], {}) else [usual])]
        if not runs:
            return f"it runs only without {dotted(path)}"
        return f"it runs when {dotted(path)} is {' or '.join(dict.fromkeys(map(written, runs)))}"


def needs_no_builder(schema: Schema, value: Any) -> bool:
    """Whether a value binds only people, or sums up what other rules say in full."""
    form = form_of(schema, value) or {}
    return not (_UNBUILT.isdisjoint(schema) and _UNBUILT.isdisjoint(form))


def dotted(path: Path) -> str:
    return ".".join(map(str, path))


def written(value: Any) -> str:
    """A value as a file would have it, with the fields of a compound one left out."""
    if isinstance(value, Mapping):
        return outline(value) if value else "given without details"
    if isinstance(value, list):
        return f"[{', '.join(map(written, value))}]"
    return as_written(value) or '""'


def _both(value: Any, usual: Any) -> bool:
    return isinstance(value, dict) and isinstance(usual, dict) and bool(usual)
