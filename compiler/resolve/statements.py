"""One file's word on one rule, with its annotations set apart from its value."""

from dataclasses import dataclass, replace
from typing import Any

from rules18xx.compiler.problems import Problem, quoted
from rules18xx.compiler.ruleset.origins import Origin, annotated
from rules18xx.compiler.ruleset.ruleset import State
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.forms import HEAD_SCHEMA, load_schema
from rules18xx.compiler.schema.suggestions import suggest_rule
from rules18xx.compiler.schema.validation import schema_problems
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.nodes import Map, Mark, Node, Text, fold, is_blank


@dataclass(frozen=True, slots=True, eq=False)
class Statement:
    """`value` patches the rule so far, unless `replace` is set. `players` limits it to some counts.

    `trusted` statements come from our own files, which `check` and the tests validate.
    """

    key: str
    mark: Mark
    origin: Origin
    value: Node | None
    state: State = "known"
    like: Text | None = None
    readings: tuple["Statement", ...] = ()
    replace: bool = False
    players: frozenset[int] | None = None
    trusted: bool = False
    condition: str | None = None


class Reader:
    """Splits mappings into head keys and the rest, gathering mistakes in `problems`."""

    def __init__(self, problems: list[Problem], trusted: bool) -> None:
        self.problems = problems
        self.trusted = trusted

    def split(self, node: Map, pointer: str) -> tuple[dict[str, Any], Map]:
        """The typed keys that part of the head schema defines, and what is left of `node`."""
        schema = load_schema(HEAD_SCHEMA + pointer)
        if schema["properties"].keys().isdisjoint(map(fold, node)):
            return {}, node
        own, rest = Map(), Map()
        own.mark = rest.mark = node.mark
        for key, value in node.items():
            (own if fold(key) in schema["properties"] else rest)[key] = value
        head = coerce(own, schema)
        if not self.trusted and (found := schema_problems(head, schema, lambda: own)):
            self.problems += found
            valid = {
                k: v for k, v in head.items() if not schema_problems({k: v}, schema, lambda: own)
            }
            return valid, rest
        return head, rest

    def annotation(self, node: Map) -> tuple[dict[str, Any], Map]:
        return self.split(node, "#/$defs/annotation")

    def statements(self, rules: Map, origin: Origin, also: str = "#") -> list[Statement]:
        """A statement for each rule key. `also` points at the other keys allowed beside them."""
        found: dict[str, Statement] = {}
        for written, node in rules.items():
            assert isinstance(written, Text)
            key = fold(written)
            if key in found:
                message = f"{quoted(written)} is given twice"
                self.problems.append(written.mark.problem("duplicate-key", message))
            elif key in vocabulary():
                found[key] = self._statement(key, written.mark, node, origin)
            else:
                beside = load_schema(HEAD_SCHEMA + also).get("properties", ())
                advice = suggest_rule(key, "`rules18xx show 1830` lists the usual keys", beside)
                message = f"no rule is named {quoted(written)}"
                self.problems.append(written.mark.problem("unknown-key", message, advice))
        return list(found.values())

    def _statement(self, key: str, mark: Mark, node: Node, base: Origin) -> Statement:
        if not isinstance(node, Map):
            if is_blank(node):
                advice = "give it one, or write {state: unknown}"
                self.problems.append(mark.problem("bad-value", f"{key} has no value", advice))
                return Statement(key, mark, base, None, "unknown")
            return Statement(key, mark, annotated(base, mark, {}), node, trusted=self.trusted)

        notes, rest = self.annotation(node)
        head, fields = self.split(rest, "#/$defs/statement")
        written = {fold(name): value for name, value in rest.items()}
        origin = annotated(base, mark, notes)
        state: State = "unknown" if notes.get("delete") else head.get("state", "known")
        value = written.get("value" if state == "known" else "assume")
        if problem := _misuse(key, state, head, fields):
            self.problems.append(mark.problem("bad-value", problem))
        elif state == "known" and value is None and (fields or not node):
            value = fields
        readings = [
            self._statement(key, reading.mark, reading, replace(origin, note=None))
            for reading in (written["readings"] if "readings" in head else ())
        ]
        like = written["like"] if "like" in head else None
        whole = state != "known" or bool(notes.get("replace"))
        return Statement(
            *(key, mark, origin, value, state, like, tuple(readings), whole),
            trusted=self.trusted,
            condition=head.get("except"),
        )


def _misuse(key: str, state: State, head: dict[str, Any], fields: Map) -> str | None:
    if fields and (state != "known" or "value" in head):
        beside = "value" if state == "known" else "state"
        return f'{key} cannot have {quoted(next(iter(fields)))} beside "{beside}"'
    if "assume" in head and state not in ("unspecified", "disputed"):
        return '"assume" needs "state: unspecified" or "state: disputed"'
    if "readings" in head and state != "disputed":
        return '"readings" needs "state: disputed"'
    if state != "known" and ("value" in head or "like" in head):
        return f'a rule that is {state} has no "value" or "like"; to run one, use "assume"'
    return None
