"""Folds the statements about one key, in order, into a typed and validated rule."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import islice
from typing import Any

from rules18xx.compiler.problems import MAX_PROBLEMS, Problem
from rules18xx.compiler.resolve.merge_value import Parts, Patcher
from rules18xx.compiler.resolve.merged_maps import merged_map
from rules18xx.compiler.resolve.statements import Reader, Statement
from rules18xx.compiler.ruleset.origins import Origin
from rules18xx.compiler.ruleset.ruleset import Reading, Rule, State
from rules18xx.compiler.schema.coercion import coerce
from rules18xx.compiler.schema.validation import schema_problems
from rules18xx.compiler.schema.vocabulary import Term, vocabulary
from rules18xx.compiler.text.limits import excesses_in_rule, oversized
from rules18xx.compiler.text.nodes import Map, Node, locate


def fold_rules(
    statements: Sequence[Statement],
    players: int | None,
    problems: list[Problem],
    counts: Sequence[int] = (),
) -> dict[str, Rule]:
    """The rules at one player count; with none, each also gets its values at `counts`."""
    by_key: dict[str, list[Statement]] = {}
    for statement in statements:
        by_key.setdefault(statement.key, []).append(statement)
    rules = {}
    for key, term in vocabulary().items():
        said = by_key.get(key)
        if said is None:
            continue
        rule = _fold(term, said, players, problems)
        if players is None and any(statement.players for statement in said):
            rule = _with_counts(rule, {n: _fold(term, said, n, problems) for n in counts})
        if rule is not None:
            rules[key] = rule
    return rules


def _with_counts(rule: Rule | None, at: dict[int, Rule | None]) -> Rule | None:
    found = [variant for variant in at.values() if variant]
    values = {count: variant.value if variant else None for count, variant in at.items()}
    if not found or (rule and all(value == rule.value for value in values.values())):
        return rule
    return replace(rule or replace(found[0], value=None, written=None), by_players=values)


def _fold(
    term: Term, said: Sequence[Statement], players: int | None, problems: list[Problem]
) -> Rule | None:
    applying = [s for s in said if s.players is None or players in s.players]
    if not applying:
        return None
    node: Node | None = None
    state: State = "known"
    parts: Parts = {}
    readings: list[tuple[Node | None, Origin]] = []
    origin = applying[0].origin
    qualified: Statement | None = None
    for statement in applying:
        reader = Reader(problems, statement.trusted)
        new = statement.value
        patches = new is None or (isinstance(node, Map) and isinstance(new, Map))
        if statement.replace or not patches:
            node, parts, state, qualified = None, {}, statement.state, None
            readings = [(_patched(None, r, reader, {}), r.origin) for r in statement.readings]
        else:
            # A reading may lack a field that is deleted: only the value in play must have it.
            aside = Reader([], reader.trusted)
            readings = [(_patched(value, statement, aside, {}), o) for value, o in readings]
        if node is not None and new is not None and origin.basis == "assumed":
            parts[()] = origin
        old, node = node, _patched(node, statement, reader, parts)
        if term.key == "map" and not statement.trusted:
            problems.extend(merged_map(old, node, statement.mark))
        origin, qualified = statement.origin, statement if statement.condition else qualified

    def typed(written: Node | None) -> Any:
        if written is None:
            return None
        if message := oversized(term.key, written):
            problems.append(written.mark.problem("limit", message))
            return None
        value = coerce(written, term.schema)
        if not all(statement.trusted for statement in applying):
            excesses = [
                locate(written, path[1:]).problem(code, message)
                for path, code, message in islice(excesses_in_rule(value, [term.key]), MAX_PROBLEMS)
            ]
            problems.extend(
                excesses or schema_problems(value, term.schema, lambda: written, term.key)
            )
        return value

    return Rule(
        term.key,
        "unknown" if state == "known" and node is None else state,
        typed(node),
        _cited(origin, term),
        tuple(Reading(typed(value), _cited(cited, term)) for value, cited in readings),
        {path: _cited(cited, term) for path, cited in parts.items()},
        mark=applying[-1].mark,
        written=node,
        condition=qualified.condition if qualified else None,
        condition_mark=qualified.mark if qualified else None,
    )


def _patched(base: Node | None, statement: Statement, reader: Reader, parts: Parts) -> Node | None:
    if statement.value is None:
        return base
    return Patcher(reader, statement.origin, parts).patch(base, statement.value)


def _cited(origin: Origin, term: Term) -> Origin:
    """Adds the list's question number to a bare citation of the list."""
    if origin.work == "list" and term.section and "," not in (origin.source or ""):
        return replace(origin, source=f"{origin.source}, {term.section}")
    return origin
