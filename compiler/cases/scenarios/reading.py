"""Reads a scenario, and checks that it asks something that its kind of case can answer."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, Literal

from rules18xx.compiler.catalogue.spec import spec_beside
from rules18xx.compiler.problems import InputError, Problem, quoted
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.suggestions import suggest_rule
from rules18xx.compiler.schema.validation import schema_problems, validated
from rules18xx.compiler.schema.vocabulary import Term, vocabulary
from rules18xx.compiler.text.documents import Document, read_document
from rules18xx.compiler.text.nodes import KeyPath, Map, Node, field_of, find_key, fold
from rules18xx.compiler.text.paths import beside
from rules18xx.engine.frozen import frozen

Kind = Literal["rules", "round", "position", "recorded", "arranged"]

# For each kind of case that is not arranged: its name, the keys it may be given, and may expect.
_LIMITS: dict[Kind, tuple[str, tuple[str, ...], tuple[str, ...] | None]] = {
    "round": ("a round", ("round",), ("order", "rules")),
    "position": ("a position", ("position",), ("revenue", "rules")),
    "recorded": ("a game's file", ("game", "action"), None),
}


@frozen
class Scenario:
    document: Document
    name: str
    kind: Kind
    ruleset: str | None
    given: Mapping[str, Any]
    when: Sequence[Mapping[str, Any]]
    then: Mapping[str, Any]
    neutral_game: Mapping[str, Any] | None = None

    @property
    def players(self) -> int | None:
        return len(self.given.get("players", ())) or None

    def case(self) -> Document:
        """The round or position, written in place or in the file named."""
        if isinstance(written := self.given[self.kind], str):
            return read_document(beside(self.document.file, written))
        return Document(self.document.source, _node(self.document, "given", self.kind))


def scenario_name(document: Document | InputError) -> str:
    """Its name, which even a scenario with mistakes has."""
    if isinstance(document, InputError):
        return "(unreadable)"
    root = document.root
    name = field_of(root, "name")
    return str(name) if name and isinstance(name, str) else f"line {root.mark.line}"


def read_scenario(document: Document) -> Scenario:
    """Raises InputError with every mistake that shows without the ruleset."""
    data = validated(document, "scenario.schema.json")
    given, when, then = data.get("given", {}), data.get("when", []), data["then"]
    kind = _kind(given, bool(when), then)
    problems = [document.problem(*fault) for fault in _faults(kind, given, bool(when), then)]
    if "rules" in then:
        then["rules"] = _expected_rules(document, problems)
    neutral = data.get("neutral_game")
    if neutral and (key := neutral["rule"]) not in vocabulary():
        at, message = ("neutral_game", "rule"), f"no rule is named {quoted(key)}"
        problems.append(document.problem(at, "unknown-key", message, suggest_rule(key)))
    if neutral and kind != "arranged":
        message = 'the neutral game needs a game described under "given"'
        problems.append(document.problem(("neutral_game",), "scenario", message))
    if problems:
        raise InputError(problems)
    spec = data.get("ruleset") and spec_beside(document.file, data["ruleset"])
    return Scenario(document, scenario_name(document), kind, spec, given, when, then, neutral)


def _node(document: Document, *keys: str) -> Node:
    node: Any = document.root
    for key in keys:
        node = node[find_key(node, key)]
    assert isinstance(node, Node)
    return node


def _kind(given: Mapping[str, Any], has_moves: bool, then: Mapping[str, Any]) -> Kind:
    if "game" in given:
        return "recorded"
    if "position" in given:
        return "position"
    if isinstance(given.get("round"), str) or "companies" in given.get("round", ()):
        return "round"
    return "arranged" if given or has_moves or then.keys() != {"rules"} else "rules"


def _faults(
    kind: Kind, given: Mapping[str, Any], has_moves: bool, then: Mapping[str, Any]
) -> Iterator[tuple[KeyPath, str, str]]:
    if "refused" in then and not has_moves:
        yield ("then", "refused"), "scenario", 'there is no move under "when" to refuse'
    if "action" in given and kind != "recorded":
        yield ("given", "action"), "scenario", '"action" needs "game"'
    if kind not in _LIMITS:
        return
    what, givens, expectations = _LIMITS[kind]
    for key in given.keys() - givens:
        yield ("given", key), "scenario", f"{what} cannot be given {quoted(key)} as well"
    if expectations is not None:
        if has_moves:
            yield ("when",), "scenario", f"no moves are made in {what}"
        for key in then.keys() - expectations:
            message = f'{what} can be expected to have "{expectations[0]}", but not {quoted(key)}'
            yield ("then", key), "scenario", message


def _expected_rules(document: Document, problems: list[Problem]) -> dict[str, Any]:
    """Each expected value in its rule's own types, with no field that was not written."""
    written, expected = _node(document, "then", "rules"), {}
    assert isinstance(written, Map)
    for name, node in written.items():
        if (term := vocabulary().get(fold(name))) is None:
            message, advice = f"no rule is named {quoted(name)}", suggest_rule(name)
            problems.append(
                document.problem(("then", "rules", name), "unknown-key", message, advice)
            )
        else:
            expected[term.key] = _only_written(coerce(node, term.schema), node)
            problems += _misspelt(expected[term.key], term, node)
    return expected


def _misspelt(value: Any, term: Term, node: Node) -> list[Problem]:
    """A field that no rule has would read as "none", and so could meet an expectation."""
    found = schema_problems(value, term.schema, lambda: node, term.key)
    return [problem for problem in found if problem.code == "unknown-key"]


def _only_written(value: Any, node: Any) -> Any:
    if not isinstance(value, dict):
        return value
    keys = {key: find_key(node, key) for key in value}
    return {key: _only_written(value[key], node[own]) for key, own in keys.items() if own}
