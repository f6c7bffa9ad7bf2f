"""Whether options fit a title, its mode, the player count and each other."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from rules18xx.compiler.catalogue import name_key
from rules18xx.compiler.folding import fold_rules
from rules18xx.compiler.problems import Problem
from rules18xx.compiler.ruleset import STATE_WORDS, Rule
from rules18xx.compiler.statements import Statement
from rules18xx.compiler.titles import Option
from rules18xx.compiler.vocabulary import vocabulary


def unmet_needs(
    option: Option,
    title: str,
    mode: Option | None,
    chosen: Sequence[Option],
    rules: Mapping[str, Rule],
) -> Iterator[Problem]:
    """Why `option` cannot be used. `rules` are the title's, with every other choice applied."""
    missing = [key for key in option.requires("rules") if not _has_value(rules.get(key))]
    for key in missing:
        state = rules[key].state if key in rules else "unknown"
        question = f" ({vocabulary()[key].question})" if key in vocabulary() else ""
        words = key.replace("_", " ")
        if state == "not_applicable":
            message = f'{option.id} needs the {words}, and {title} has none: "{key}"{question}'
            yield option.mark.problem("inapplicable", message)
        else:
            message = f"{option.id} needs the {words}, which is {STATE_WORDS[state]} in {title}"
            yield option.mark.problem("undetermined", f'{message}: "{key}"{question}')
    if missing:
        return
    modes = option.requires("mode")
    if modes and (mode is None or not _among(mode.id, modes)):
        has = f"it conflicts with {mode.id}" if mode else f"{title} has no modes"
        message = f"{option.id} needs the mode {' or '.join(modes)}; {has}"
        yield option.mark.problem("conflict" if mode else "inapplicable", message)
    for needed in option.requires("options"):
        if not _among(needed, [other.id for other in chosen]):
            message = f"{option.id} needs the option {needed}"
            yield option.mark.problem("needs-option", message, f"add +{needed}")


def clashes(
    base: Sequence[Statement], mode: Option | None, options: Sequence[Option], counts: Sequence[int]
) -> Iterator[Problem]:
    """Each pair that is declared to clash, or whose result would depend on which came first."""
    for first, second in combinations([*filter(None, [mode]), *options], 2):
        pair = f"{first.id} conflicts with {second.id}"
        if _among(second.id, first.head.get("excludes", ())) or _among(
            first.id, second.head.get("excludes", ())
        ):
            yield second.mark.problem("conflict", f"{pair}: they cannot be played together")
        elif first is not mode and (found := _contested(base, first, second, counts)):
            statement, leaf = found
            yield statement.mark.problem("conflict", f"{pair}: they set {leaf} differently")


def changes_nothing(
    option: Option, without: Mapping[str, Rule], with_it: Mapping[str, Rule]
) -> bool:
    def outcome(rule: Rule | None) -> object:
        return rule and (rule.state, rule.value, rule.by_players)

    keys = {statement.key for statement in option.statements}
    if not keys and option.head.get("includes"):
        return False
    return all(outcome(without.get(key)) == outcome(with_it.get(key)) for key in keys)


def _contested(
    base: Sequence[Statement], first: Option, second: Option, counts: Sequence[int]
) -> tuple[Statement, str] | None:
    shared = {s.key for s in first.statements} & {s.key for s in second.statements}
    for key in sorted(shared):
        under, a, b = (
            [s for s in said if s.key == key]
            for said in (base, first.statements, second.statements)
        )
        varies = any(statement.players for statement in (*a, *b))
        for players in counts if varies and counts else [None]:
            one, other = (
                fold_rules(order, players, []).get(key) for order in (under + a + b, under + b + a)
            )
            if one and other and (one.state, one.value) != (other.state, other.value):
                return b[-1], ".".join([key, *_first_difference(one.value, other.value)])
    return None


def _first_difference(one: Any, other: Any) -> list[str]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            if one.get(key) != other.get(key):
                return [key, *_first_difference(one.get(key), other.get(key))]
    return []


def _has_value(rule: Rule | None) -> bool:
    return rule is not None and (rule.value is not None or bool(rule.by_players))


def _among(id_: str, ids: Sequence[str]) -> bool:
    return name_key(id_) in map(name_key, ids)
