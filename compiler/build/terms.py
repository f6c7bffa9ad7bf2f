"""How a builder reads rules. Reading a value is what declares that the engine runs it."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from typing import Any, TypeVar, cast

from rules18xx.compiler.build.ledger import A_LIST, A_NAME, A_NUMBER, FIELDS, Ledger, dotted
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ordinary import Path
from rules18xx.compiler.ruleset.ruleset import STATE_WORDS, Ruleset
from rules18xx.compiler.schema.forms import Schema, alternatives, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.game.rules import Moment

T = TypeVar("T")
_ABSENCES = ("none", "never")


class Terms:
    """A view of a ruleset, or of one part of a rule, that records what is read.

    A path is a key with any fields, as in `tile_lays.upgrades`; without one, a method reads the
    part that the view is of. Where the title is silent the schema's `x-ordinary` is read. A value
    that is missing or cannot run is noted and a stand-in returned, so that one run names them all.
    """

    __slots__ = ("_form", "_idle", "_parent", "_schema", "_value", "ledger", "path")

    def __init__(self, ruleset: Ruleset, only: str | None = None) -> None:
        self.ledger = Ledger(ruleset, only)
        self.path: Path = ()
        self._value: Any = None
        self._schema: Schema = {}
        self._form: Schema = {}
        self._parent: Terms | None = None
        self._idle: str | None = None

    @property
    def ruleset(self) -> Ruleset:
        """The rules themselves. What is looked up here is not counted as read."""
        return self.ledger.ruleset

    @property
    def players(self) -> int:
        return self.ruleset.players or 0

    @property
    def title(self) -> Terms:
        """The view of all the rules, from a view of a part."""
        return (
            self
            if self._parent is None
            else self._parent.title.only_if(not self._idle, self._idle or "")
        )

    @property
    def above(self) -> Terms:
        """The view of the value that this is a part of."""
        return self._parent or self

    # Plain values

    def choice(self, path: str, runs: Mapping[Any, T]) -> T:
        """What `runs` gives for the value. The engine cannot run any other."""
        at = self.at(path)
        found = [meant for value, meant in runs.items() if _same(value, at._value)]
        return found[0] if at._accept(bool(found), runs) else next(iter(runs.values()))

    def word(self, path: str, *runs: T) -> T:
        """The value, which must be one of these."""
        return self.choice(path, {value: value for value in runs})

    def words(self, path: str, *runs: T) -> tuple[T, ...]:
        """A list, each of whose items must be one of these."""
        return tuple(item.word("", *runs) for item in self.items(path))

    def flag(self, path: str = "") -> bool:
        return self.word(path, False, True)

    def number(self, path: str = "", **words: T) -> int | T:
        """A number, or a table of them by player count, or what a word means: `none=100`."""
        at = self.at(path)
        value = at._value
        if isinstance(value, dict) and all(map(str.isdigit, value)):
            at._accept(True)
            if self.players and str(self.players) not in value:
                at.mistake(f'"{dotted(at.path)}" has no figure for {self.players} players')
            return cast(int, value.get(str(self.players), 1))
        is_word = isinstance(value, str) and value in words
        if not at._accept(is_word or type(value) is int, [A_NUMBER, *words]):
            return 1
        return words[value] if is_word else cast(int, value)

    def name(self, path: str = "") -> str:
        """Free text or an id, but none of the schema's own words."""
        at = self.at(path)
        fits = isinstance(at._value, str) and not at._is_word()
        return cast(str, at._value) if at._accept(fits, [A_NAME]) else ""

    def names(self, path: str = "") -> tuple[str, ...]:
        """One id or a list of them; none where it is absent."""
        at = self.at(path)
        if at._value is None or not at._accept(not at._is_word() and not at.is_a(dict), [A_LIST]):
            return ()
        return several(at._value)

    def moment(self, path: str = "") -> Moment | None:
        """A train's first purchase or a phase; None for `start`, `end` and `never`."""
        at = self.at(path)
        if at.is_a(dict):
            return Moment(phase=at.name("phase"))
        return None if at.says("", "start", "end", "never") else Moment(train=at.name())

    def value(self, path: str = "") -> Any:
        """Plain data, all of which the caller runs; None where it is absent."""
        at = self.at(path)
        self.ledger.note(at.path, self._idle)
        return at._value

    def says(self, path: str, *values: Any) -> bool:
        """Whether it is one of these. Any other value is left for something else to read."""
        at = self.at(path)
        self.ledger.offered.setdefault(at.path, {}).update(dict.fromkeys(values))
        return any(_same(value, at._value) for value in values) and at._accept(True)

    # Looking without reading

    def has(self, path: str = "") -> bool:
        """Whether there is a value, for a rule or a field that may be left out."""
        return self.at(path)._value is not None

    def is_a(self, form: type, path: str = "") -> bool:
        """Whether the value is an `int`, a `list` or a `dict`."""
        return type(self.at(path)._value) is form

    # Compound values

    def at(self, path: str) -> Terms:
        """The view of a part."""
        view = self
        for step in path.split(".") if path else ():
            view = view._child(step)
        return view

    def part(self, path: str) -> Terms | None:
        """The view of a value that has fields; None for `none`, `never` or any other form."""
        at = self.at(path)
        words = [form.get("const") for form in alternatives(at._schema)]
        absent = at.says("", *(word for word in _ABSENCES if word in words))
        self.ledger.offered[at.path][FIELDS] = None
        if at.is_a(dict):
            self.ledger.note(at.path, self._idle, whole=False)
            return at
        if not absent and not at.has():
            at._missing()
        return None

    def entries(self, path: str = "") -> dict[str, Terms]:
        """A view of each entry of a collection, by id."""
        at = self.part(path)
        return {name: at._child(name) for name in at._value} if at else {}

    def items(self, path: str = "") -> list[Terms]:
        """A view of each item of a list."""
        at = self.at(path)
        if not at.is_a(list):
            at._accept(False, [A_LIST])
            return []
        self.ledger.note(at.path, self._idle, whole=False)
        return [at._child(index) for index in range(len(at._value))]

    def pick(self, path: str, **case: str) -> Terms:
        """The view of the figure that holds in one case, such as `company="PRR", kind="major"`.

        The value may be one figure for all, a table by the last thing named, or have the fields
        `by_company`, `by_kind` and so on, tried in the order named, then `by_player_count` and
        `otherwise`.
        """
        at = self.at(path)
        if not at.is_a(dict):
            return at
        known = (form_of(at._schema, at._value) or {}).get("properties", {})
        tables = {f"by_{sort}": id_ for sort, id_ in case.items()}
        tables["by_player_count"] = str(self.players)
        if not known.keys() & {*tables, "otherwise"}:
            at.value()
            return at._child([*case.values()][-1]) if case else at
        at.value("otherwise")
        rows = [
            at._child(by)._child(id_) for by, id_ in tables.items() if id_ in (at.value(by) or ())
        ]
        return rows[0] if rows else at._child("otherwise")

    def by_kind(self, path: str, read: Callable[[Terms], T]) -> dict[str, T]:
        """What `read` makes of the figure for each kind of company. See `pick`."""
        kinds = self.ruleset.get("certificates", ())
        return {kind: read(self.pick(path, kind=kind)) for kind in kinds}

    def into(self, strategy: type[T], **given: Any) -> T:
        """A strategy whose fields, but for those `given`, are this part's fields of those names.

        A word is never passed on unseen: give such a field, read with `word` or `choice`.
        """
        for field in fields(cast(Any, strategy)):
            at = self._child(field.name)
            if field.name in given or not field.init:
                continue
            if at.has() and at._is_word():
                given[field.name] = at.word("", at._schema.get("default"))
            elif at.has():
                value = at.value()
                given[field.name] = tuple(value) if isinstance(value, list) else value
        return strategy(**given)

    # Problems

    def only_if(self, matters: bool, why_not: str) -> Terms:
        """This view; but unless it `matters`, what is read through it is said to have no effect."""
        if matters:
            return self
        return self._view(self.path, self._value, self._schema, self._parent, why_not)

    def mistake(self, message: str, path: str = "", code: str = "rule") -> None:
        """Notes a fault in the design, which keeps the game from being played."""
        if self._idle is None:
            self.ledger.mistakes.append(self.ledger.problem(self.at(path).path, message, code))

    def warn(self, message: str, path: str = "", help: str | None = None) -> None:
        """Notes that a value will not act as it reads. The game can still be played."""
        if self._idle is None:
            problem = self.ledger.problem(self.at(path).path, message, "no-effect", help, True)
            self.ledger.warnings.append(problem)

    def attempt(self, build: Callable[..., T], *arguments: Any) -> T:
        """`build(self, *arguments)`. If that fails, the game is refused and the result unused."""
        if self.ledger.reuse is None or self.path or self._idle:
            return self._attempt(build, arguments)
        # Arguments that are builders tell one use of `build` from another.
        builder = (build, self.players, *filter(callable, arguments))
        return self.ledger.reuse.part(
            builder, arguments, lambda: (self._attempt(build, arguments), not self.ledger.faulty)
        )

    def _attempt(self, build: Callable[..., T], arguments: tuple[Any, ...]) -> T:
        try:
            return build(self, *arguments)
        except InputError as error:
            if self._idle is None:
                for problem in error.problems:
                    lacks = problem.code in ("missing-rule", "cannot-run")
                    (self.ledger.obstacles if lacks else self.ledger.failures).append(problem)
        except (ArithmeticError, AttributeError, LookupError, TypeError, ValueError):
            # A builder may trip over a stand-in, or over a name that has been reported.
            if self._idle is None and not self.ledger.faulty:
                raise
        self.ledger.cut_short |= self._idle is None
        return cast(T, None)

    def _child(self, step: str | int) -> Terms:
        if not self.path:
            key = str(step)
            value, schema = self.ledger.value_of(key), vocabulary()[key].schema
            return self._view((key,), value, schema, self, self._idle)
        value, schema = None, {}
        if isinstance(whole := self._value, dict if type(step) is str else (dict, list)):
            value = whole.get(step) if type(whole) is dict else whole[step]  # type: ignore
            self._form = self._form or form_of(self._schema, whole) or {}
            schema = child_schema(self._form, step)
        return self._view((*self.path, step), value, schema, self, self._idle)

    def _view(
        self, path: Path, value: Any, schema: Schema, parent: Terms | None, idle: str | None
    ) -> Terms:
        view = object.__new__(Terms)
        view.ledger, view.path, view._value = self.ledger, path, value
        view._schema, view._form, view._parent, view._idle = schema, {}, parent, idle
        return view

    def _is_word(self) -> bool:
        return isinstance(self._value, str) and "const" in (
            form_of(self._schema, self._value) or {}
        )

    def _accept(self, runs: bool, offered: Iterable[Any] = ()) -> bool:
        self.ledger.offered.setdefault(self.path, {}).update(dict.fromkeys(offered))
        if self._value is None:
            self._missing()
            return False
        self.ledger.note(self.path, self._idle)
        # An idle builder may meet a value that one in play runs.
        if not runs and not (self._idle and self.ledger.is_played(self.path)):
            self.ledger.refused[self.path] = self._value
        return runs

    def _missing(self) -> None:
        parent, label = self._parent, self.ruleset.label
        if self._idle is not None:
            return
        if parent is not None and parent.path and not parent.has():
            parent._missing()
            return
        state = STATE_WORDS[
            self.ruleset.state(str(self.path[0])) if not self.path[1:] else "unknown"
        ]
        message = f'"{dotted(self.path)}" is {state} in {label}, and a game needs it'
        self.ledger.obstacles.append(self.ledger.problem(self.path, message, "missing-rule"))


def several(value: str | list[str] | None) -> tuple[str, ...]:
    """None, one name or a list of them, as a tuple."""
    return (value,) if isinstance(value, str) else tuple(value or ())


def _same(one: Any, other: Any) -> bool:
    return type(one) is type(other) and bool(one == other)
