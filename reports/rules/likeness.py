"""How near one ruleset is to another. A rule that is undetermined never counts as the same."""

from collections.abc import Iterable, Sequence
from dataclasses import field
from typing import Any

from rules18xx.compiler.problems import quoted, suggest, usage_error
from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.suggestions import suggest_rule
from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.compiler.text.nodes import fold
from rules18xx.engine.frozen import frozen
from rules18xx.reports.prose import flagged
from rules18xx.reports.rules.answers import answers
from rules18xx.reports.rules.differences import Contrast, ValuePath, contrast

_PLACES = 9


@frozen
class Miss:
    """A rule on which a title differs, with its `answer` and that of the title it is `unlike`.

    `flag` warns that the answer is less than a stated rule. Misses are equal whatever their flags.
    """

    rule: str
    answer: str
    unlike: str
    flag: str | None = field(compare=False)


@frozen
class Likeness:
    """`score` is the share of the rules compared, by weight, that are known to be the same.

    `nearness` also gives a little for a rule that differs only in part, and so ranks near misses.
    """

    score: float
    nearness: float
    same: tuple[str, ...]
    differing: dict[str, tuple[ValuePath, ...]]
    undetermined: tuple[str, ...]


def keys_on(subject: str) -> list[str]:
    """The rules of a topic, or one rule. Raises UnreadableError if `subject` is neither."""
    topics = {fold(name): topic for topic, name in TOPICS.items()} | {t: t for t in TOPICS}
    if topic := topics.get(fold(subject)):
        return [key for key, term in vocabulary().items() if term.topic == topic]
    if fold(subject) in vocabulary():
        return [fold(subject)]
    listed = f"the topics are {', '.join(TOPICS)}"
    advice = suggest(subject, TOPICS) or suggest_rule(subject, listed)
    message = f"no topic or rule is named {quoted(subject)}"
    raise usage_error(message, advice)


def answered(ruleset: Ruleset, keys: Sequence[str]) -> list[str]:
    """Those of `keys` on which another ruleset could be shown to agree with this one, or not."""
    return [
        key
        for key in keys
        if ruleset.get(key) is not None or contrast(key, ruleset, ruleset).verdict == "same"
    ]


def credit(result: Contrast) -> float:
    """How much of a rule's weight counts towards nearness."""
    if result.verdict == "same":
        return 1
    return 1 / (1 + len(result.paths)) if result.paths and () not in result.paths else 0


def ranked(
    model: Ruleset, others: Iterable[Ruleset], keys: Sequence[str]
) -> list[tuple[Likeness, Ruleset]]:
    """The others, nearest first."""
    found = ((likeness(model, other, keys), other) for other in others if other.spec != model.spec)
    return sorted(found, key=lambda p: (-p[0].nearness, len(p[0].differing), p[1].id.casefold()))


def likeness(model: Ruleset, other: Ruleset, keys: Sequence[str]) -> Likeness:
    weights = {key: vocabulary()[key].weight for key in keys}
    found = {key: contrast(key, model, other) for key in sorted(keys, key=lambda k: -weights[k])}
    same = tuple(key for key, result in found.items() if result.verdict == "same")
    differing = {key: result.paths for key, result in found.items() if result.paths}
    undetermined = tuple(key for key in found if key not in same and key not in differing)
    agreed = sum(weights[key] for key in same)
    near = sum(weights[key] * credit(result) for key, result in found.items())
    total = sum(weights.values())
    return Likeness(agreed / total, round(near / total, _PLACES), same, differing, undetermined)


def only_in_assumptions(model: Ruleset, other: Ruleset, found: Likeness) -> bool:
    """Whether the two differ, but only in what `model` assumes rather than states."""
    return bool(found.differing) and all(
        _is_assumed(model.rules[key], other.get(key), path)
        for key, paths in found.differing.items()
        for path in paths
    )


def _is_assumed(rule: Rule, theirs: Any, path: ValuePath) -> bool:
    if rule.state == "disputed" or not rule.assumptions or rule.by_players:
        return False
    ours = rule.value
    for step in path:
        ours, theirs = (v.get(step) if isinstance(v, dict) else None for v in (ours, theirs))
    places: list[tuple[str | int, ...]] = [path]
    if isinstance(ours, list):
        # A whole list may be marked for the sake of one item, so no more than one may be missing.
        places = [(*path, n) for n in range(len(ours)) if ours[:n] + ours[n + 1 :] == theirs]
    for place in places:
        around = [part for part in rule.parts if place[: len(part)] == part]
        origin = rule.parts[max(around, key=len)] if around else rule.origin
        if origin in rule.assumptions:
            return True
    return False


def misses(model: Ruleset, other: Ruleset, found: Likeness) -> tuple[Miss, ...]:
    """Each difference in words, the costliest first."""

    def miss(key: str) -> Miss:
        (theirs,), (ours,) = (answers(key, [r], found.differing[key]) for r in (other, model))
        return Miss(key, theirs.text, flagged(ours.text, ours.flag), theirs.flag)

    return tuple(map(miss, found.differing))
