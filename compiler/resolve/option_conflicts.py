"""Whether options fit a title, its mode, the player count and each other."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

from rules18xx.compiler.problems import Problem
from rules18xx.compiler.resolve.statements import Statement
from rules18xx.compiler.resolve.title_reader import Option
from rules18xx.compiler.ruleset.ruleset import STATE_WORDS, Rule, mean_the_same
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.compiler.text.nodes import Map, Node, find_key, name_key

Fold = Callable[[tuple[Statement, ...], int | None], tuple[dict[str, Rule], list[Problem]]]
"""Gives the rule that some statements make at a player count, and its mistakes."""

MOST_PLAYERS = 12
"""The most players considered for a title that sets no limit."""


def player_counts(
    title: str,
    limits: Rule | None,
    chosen: Sequence[Option],
    players: int | None,
    problems: list[Problem],
) -> tuple[int, ...]:
    """The counts that the `players` rule and every choice allow."""
    bounds = limits.value if limits and limits.value else {}
    most = bounds.get("max", max(players or 0, MOST_PLAYERS))
    counts = list(range(bounds.get("min", 1), min(most, 99) + 1))
    if limits and limits.mark and players and players not in counts:
        game = " ".join(filter(None, [title, limits.origin.via if chosen else None]))
        message = f"{game} takes {players_text(counts)}, not {players}"
        problems.append(limits.mark.problem("players", message))
    for option in chosen:
        if allowed := option.requires("players"):
            left = [count for count in counts if count in allowed]
            refused = players is not None and players not in allowed
            if refused or not left:
                rest = players if refused else f"{_counts(counts)}, as the rest of this mix needs"
                message = f"{option.id} takes {players_text(allowed)}, not {rest}"
                problems.append(option.mark.problem("players", message))
            counts = left or counts
    return tuple(counts)


def players_text(counts: Sequence[int]) -> str:
    return f"{_counts(counts)} player{'s' * (list(counts) != [1])}"


def _counts(counts: Sequence[int]) -> str:
    if len(counts) > 2 and list(counts) == list(range(counts[0], counts[-1] + 1)):
        return f"{counts[0]} to {counts[-1]}"
    return " or ".join(map(str, counts)) or "no number of"


def unmet_needs(
    option: Option,
    title: str,
    mode: Option | None,
    chosen: Sequence[Option],
    rules: Mapping[str, Rule],
) -> Iterator[Problem]:
    """Why `option` cannot be used. `rules` are the title's, with every other choice applied."""
    missing = [
        key for key in option.requires("rules") if key not in rules or not rules[key].has_value
    ]
    for key in missing:
        state = rules[key].state if key in rules else "unknown"
        asked = f'"{vocabulary()[key].question}"' if key in vocabulary() else f'"{key}"'
        needs = f"{option.id} needs an answer to {asked}"
        if state == "not_applicable":
            code, message = "inapplicable", f"{needs}, which does not arise in {title}"
        else:
            code, message = "undetermined", f"{needs}, which is {STATE_WORDS[state]} in {title}"
        yield option.mark.problem(code, message, f'the rule is "{key}"')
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
    base: Sequence[Statement],
    mode: Option | None,
    options: Sequence[Option],
    counts: Sequence[int],
    fold: Fold,
) -> Iterator[Problem]:
    """Each pair that is declared to clash, or whose result would depend on which came first."""
    for first, second in combinations([*filter(None, [mode]), *options], 2):
        pair = f"{first.id} conflicts with {second.id}"
        if _among(second.id, first.head.get("excludes", ())) or _among(
            first.id, second.head.get("excludes", ())
        ):
            yield second.mark.problem("conflict", f"{pair}: they cannot be played together")
        elif _overrides(first, second, options) or _overrides(second, first, options):
            continue
        elif first is not mode and (found := _contested(base, first, second, counts, fold)):
            statement, leaf = found
            question = vocabulary()[statement.key].question
            message = f'{pair}: they give different answers to "{question}"'
            yield statement.mark.problem("conflict", message, f"they set {leaf} differently")


def in_layers(options: Sequence[Option]) -> list[Option]:
    """The options, each after those that it includes, whose values it may therefore change."""
    return sorted(options, key=lambda option: len(_included(option, options)))


def _included(option: Option, options: Sequence[Option]) -> list[Option]:
    """The option itself, with all that it includes at any remove."""
    found = [option]
    for each in found:
        named = each.head.get("includes", ())
        for other in options if named else ():
            if _among(other.id, named) and not any(other is known for known in found):
                found.append(other)
    return found


def _overrides(one: Option, other: Option, options: Sequence[Option]) -> bool:
    def includes(outer: Option, inner: Option) -> bool:
        return any(each is inner for each in _included(outer, options))

    return includes(one, other) and not includes(other, one)


def rival_modes(options: Sequence[Option]) -> Iterator[Problem]:
    """Each pair of options that have no mode in common."""
    for first, second in combinations([o for o in options if o.requires("mode")], 2):
        modes = first.requires("mode"), second.requires("mode")
        if not any(_among(mode, modes[1]) for mode in modes[0]):
            one, other = map(" or ".join, modes)
            why = f"{first.id} needs the mode {one}, and {second.id} the mode {other}"
            yield second.mark.problem("conflict", f"{first.id} conflicts with {second.id}: {why}")


def changes_nothing(
    option: Option, without: Mapping[str, Rule], with_it: Mapping[str, Rule]
) -> bool:
    keys = {statement.key for statement in option.statements}
    if not keys and option.head.get("includes"):
        return False
    return all(mean_the_same(without.get(key), with_it.get(key)) for key in keys)


def empty_patches(statements: Sequence[Statement], rules: Mapping[str, Rule]) -> Iterator[Problem]:
    """Each `{}` laid over entries of `rules`: it looks as if it removed them, but it merges."""
    for statement in statements:
        old = rules.get(statement.key)
        if old is None or statement.replace:
            continue
        for path, node in _emptied(statement.value, old.value, (statement.key,)):
            message = f"{'.'.join(path)}: {{}} removes nothing, since it merges with what is there"
            advice = f"to remove them all, write {path[-1]}: {{replace: true}}"
            if len(path) > 1:
                advice += f"; to drop {path[-1]} itself, {{delete: true}}"
            elif path == ("privates",):
                advice += "; to skip their auction too, add sequence: {opening: []}"
            yield node.mark.problem("no-effect", message, advice, "warning")


def _emptied(
    new: Node | None, old: Any, path: tuple[str, ...]
) -> Iterator[tuple[tuple[str, ...], Node]]:
    if not (isinstance(new, Map) and isinstance(old, dict) and old) or find_key(new, "replace"):
        return
    if not new:
        yield path, new
    for key, inner in new.items():
        if isinstance(inner, Map):
            yield from _emptied(inner, old.get(find_key(old, key)), (*path, str(key)))


def _contested(
    base: Sequence[Statement], first: Option, second: Option, counts: Sequence[int], fold: Fold
) -> tuple[Statement, str] | None:
    shared = {s.key for s in first.statements} & {s.key for s in second.statements}
    for key in sorted(shared):
        under, a, b = (
            [s for s in said if s.key == key]
            for said in (base, first.statements, second.statements)
        )
        varies = any(statement.players for statement in (*a, *b))
        for players in counts if varies and counts else [None]:
            one, other = (fold((*under, *order), players)[0].get(key) for order in (a + b, b + a))
            if one and other and (one.state, one.value) != (other.state, other.value):
                return b[-1], ".".join([key, *_first_difference(one.value, other.value)])
    return None


def _first_difference(one: Any, other: Any) -> list[str]:
    if isinstance(one, dict) and isinstance(other, dict):
        for key in one | other:
            if one.get(key) != other.get(key):
                return [key, *_first_difference(one.get(key), other.get(key))]
    return []


def _among(id_: str, ids: Sequence[str]) -> bool:
    return name_key(id_) in map(name_key, ids)
