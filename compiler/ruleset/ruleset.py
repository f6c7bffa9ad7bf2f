"""A resolved ruleset: every rule's value, its state and its origin."""

from collections.abc import Mapping
from dataclasses import field, replace
from typing import Any, Literal

from rules18xx.compiler.catalogue.catalogue import is_built_in
from rules18xx.compiler.problems import InputError, Problem, Severity
from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.text.nodes import Mark, Node, locate
from rules18xx.engine.frozen import frozen

State = Literal["known", "unknown", "unspecified", "disputed", "not_applicable", "described"]

STATE_WORDS: dict[State, str] = {
    "known": "known",
    "unknown": "not known",
    "unspecified": "left unspecified by its rules",
    "disputed": "disputed between sources",
    "not_applicable": "not applicable",
    "described": "only described in words",
}


@frozen
class Reading:
    """What one source says of a disputed rule."""

    value: Any
    origin: Origin


@frozen
class Rule:
    """`value` is what the engine runs: the known value, the assumed one, or None.

    `parts` holds the origins of pieces of the value that cite their own, by path. With no player
    count chosen, `by_players` holds the value at each count, if the count changes it.
    `condition` is a part of the answer that is only in words, written as `except`.
    """

    key: str
    state: State
    value: Any
    origin: Origin
    readings: tuple[Reading, ...] = ()
    parts: Mapping[tuple[str | int, ...], Origin] = field(default_factory=dict)
    by_players: Mapping[int, Any] = field(default_factory=dict)
    mark: Mark | None = field(default=None, compare=False, repr=False)
    written: Node | None = field(default=None, compare=False, repr=False)
    condition: str | None = None
    condition_mark: Mark | None = field(default=None, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((self.key, self.origin))

    @property
    def has_value(self) -> bool:
        """Whether it has a value to run, at some player count."""
        return self.value is not None or bool(self.by_players)

    @property
    def meaning(self) -> tuple[State, Any, Mapping[int, Any], str | None]:
        """What it says, whoever says it."""
        return self.state, self.value, self.by_players, self.condition

    @property
    def values(self) -> list[Any]:
        """Its value, and its value at each player count."""
        return [value for value in (self.value, *self.by_players.values()) if value is not None]

    @property
    def assumptions(self) -> list[Origin]:
        """The origin of each part of `value` that is a reading rather than a stated rule."""
        whole = self.value is not None and (self.state != "known" or self.origin.basis == "assumed")
        parts = [origin for origin in self.parts.values() if origin.basis == "assumed"]
        return [self.origin, *parts] if whole else parts

    def to_json(self) -> dict[str, object]:
        return {
            "value": self.value,
            "state": self.state,
            "origin": self.origin.to_json(),
            "readings": [{"value": r.value, "origin": r.origin.to_json()} for r in self.readings],
            "parts": {".".join(map(str, path)): o.to_json() for path, o in self.parts.items()},
            "by_players": {str(count): value for count, value in self.by_players.items()},
            "except": self.condition,
        }


@frozen
class Ruleset:
    """A title with its mode, options and player count applied. `spec` loads it again.

    A key that `rules` lacks is unknown. `notices` holds warnings and notes from resolving it.
    `parents` names the title that a user's own inherits each built-in file from. `overruled`
    holds, as written, each rule that was changed to agree with another.
    """

    id: str
    name: str
    spec: str
    file: str
    rules: Mapping[str, Rule]
    aliases: tuple[str, ...] = ()
    designer: str | None = None
    summary: str | None = None
    mode: str | None = None
    options: tuple[str, ...] = ()
    players: int | None = None
    player_counts: tuple[int, ...] = ()
    label: str = ""
    notices: tuple[Problem, ...] = ()
    parents: Mapping[str, str] = field(default_factory=dict, compare=False, repr=False)
    overruled: Mapping[str, Rule] = field(default_factory=dict, compare=False, repr=False)

    def __hash__(self) -> int:
        return hash((self.spec, self.players))

    @property
    def file_to_edit(self) -> str:
        """Where a user changes one of its rules, in words."""
        return f"a file that extends {self.id}" if is_built_in(self.file) else self.file

    def state(self, key: str) -> State:
        return self.rules[key].state if key in self.rules else "unknown"

    def get(self, key: str, default: Any = None) -> Any:
        """The value to run for `key`, or `default` if there is none."""
        rule = self.rules.get(key)
        return default if rule is None or rule.value is None else rule.value

    def need(self, key: str, choices: str = "") -> Any:
        """The value to run for `key`. Raises InputError, saying why and offering `choices`."""
        value = self.get(key)
        if value is not None:
            return value
        rule = self.rules.get(key)
        message = f'"{key}" is {STATE_WORDS[self.state(key)]} in {self.label}'
        advice = f'give "{key}" a value in {self.file_to_edit}{choices and ": "}{choices}'
        if rule and rule.by_players:
            message, advice = f'"{key}" depends on the player count', "give --players"
        elif rule and rule.origin.note:
            message += f": {rule.origin.note}"
        raise InputError(self.problem(key, message=message, code="missing-rule", help=advice))

    def problem(
        self,
        key: str,
        *path: str | int,
        message: str,
        code: str = "rule",
        help: str | None = None,
        severity: Severity = "error",
    ) -> Problem:
        """A problem at `path` inside rule `key`, in whichever file wrote that part."""
        rule = self.rules.get(key)
        if rule is None or rule.mark is None:
            return Problem(severity, code, message, self.file, 1, help=help)
        mark = locate(rule.written, path) if path and rule.written is not None else rule.mark
        if parent := self.parents.get(mark.source.file):
            ways = f"change it in {self.file}"
            if isinstance(rule.value, dict):
                ways += f", drop an entry with {{delete: true}}, or start afresh with {key}: "
                ways += "{replace: true}"
            help = "; ".join(filter(None, (help, f"this is inherited from {parent}: {ways}")))
        return mark.problem(code, message, help, severity)

    def at_count(self, players: int) -> "Ruleset":
        """This ruleset at one of its player counts, in the same mode, without reading it again."""
        rules = {
            key: replace(rule, value=rule.by_players.get(players), by_players={})
            for key, rule in self.rules.items()
            if rule.by_players
        }
        return replace(self, players=players, rules={**self.rules, **rules})

    def at_some_count(self) -> "Ruleset":
        """This ruleset at its smallest player count, if none was chosen."""
        unchosen = self.players is None and self.player_counts
        return self.at_count(self.player_counts[0]) if unchosen else self

    def borrowing(self, key: str, other: "Ruleset") -> "Ruleset":
        """This ruleset with one rule swapped for `other`'s."""
        rules = {k: rule for k, rule in self.rules.items() if k != key}
        if key in other.rules:
            rules[key] = other.rules[key]
        return replace(self, rules=rules)

    def to_json(self) -> dict[str, object]:
        head = ("id", "name", "aliases", "designer", "summary", "mode", "options", "players")
        rules = {key: rule.to_json() for key, rule in self.rules.items()}
        return {**{key: getattr(self, key) for key in head}, "rules": rules}


def mean_the_same(one: Rule | None, other: Rule | None) -> bool:
    return (one and one.meaning) == (other and other.meaning)
