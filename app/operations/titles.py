"""Lists titles: all of them, those that meet conditions, or those nearest to one."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace

from rules18xx.compiler.build.capabilities import can_play
from rules18xx.compiler.catalogue.catalogue import Entry, is_packaged
from rules18xx.compiler.problems import InputError, Problem, usage_error
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.compiler.ruleset.filters import parse_condition
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.operations.inputs import RulesetLike, as_ruleset
from rules18xx.reports.rules.likeness import (
    Miss,
    answered,
    keys_on,
    misses,
    only_in_assumptions,
    ranked,
)

NEAR_MISSES = 6
"""How many ways of differing are listed. Titles that differ in just the same way count once."""

_MAY_HAVE_MAP = re.compile(rb"(?m)^(map\w*|extends|modes):|\.\./(?!presets/)")


@frozen
class Resemblance:
    """`score` is the share of the rules compared, by weight, that are known to be the same.

    `only_assumed` is whether every difference is from an assumed reading of the title asked about.
    """

    score: float
    same: tuple[str, ...]
    differences: tuple[Miss, ...]
    undetermined: tuple[str, ...]
    only_assumed: bool


@frozen
class ListedTitle:
    """`resemblance` is given when titles like another were asked for."""

    id: str
    name: str
    playable: bool
    resemblance: Resemblance | None = None

    def to_json(self) -> dict[str, object]:
        likeness = asdict(self.resemblance) if self.resemblance else {}
        likeness.pop("only_assumed", None)
        return {"id": self.id, "name": self.name, "playable": self.playable, **likeness}


@frozen
class TitleList:
    """The titles found. `problems` tells of any file that had to be left out."""

    titles: tuple[ListedTitle, ...]
    problems: tuple[Problem, ...] = ()

    def __len__(self) -> int:
        return len(self.titles)

    def __iter__(self) -> Iterator[ListedTitle]:
        return iter(self.titles)

    def to_json(self) -> list[dict[str, object]]:
        return [title.to_json() for title in self.titles]


def titles(
    like: RulesetLike | None = None,
    on: str | None = None,
    where: str | Sequence[str] = (),
) -> TitleList:
    """The titles that meet every `KEY=VALUE` of `where`.

    With `like`, only those that agree with it and the near misses, nearest first; `on` narrows
    that comparison to one topic or rule.
    """
    return titles_on(Shelf(), like, on, where)


def titles_on(
    shelf: Shelf,
    like: RulesetLike | None,
    on: str | None,
    where: str | Sequence[str],
) -> TitleList:
    """`titles`, for a caller that goes on to use the rulesets that the shelf has loaded."""
    if on is not None and like is None:
        raise usage_error("--on needs --like SPEC")
    texts = [where] if isinstance(where, str) else list(where)
    conditions = [parse_condition(text) for text in texts]
    keys = list(vocabulary()) if on is None else keys_on(on)
    model = None if like is None else as_ruleset(like)
    if model is None and not conditions:
        found = [title for entry in shelf.entries if (title := _glanced_at(shelf, entry))]
    else:
        chosen = [r for r in shelf.load_all() if all(c.holds(r) for c in conditions)]
        found = list(_nearest(model, chosen, keys) if model else map(_listed, chosen))
    return TitleList(tuple(found), (*(model.notices if model else ()), *shelf.problems))


def _listed(ruleset: Ruleset) -> ListedTitle:
    return ListedTitle(ruleset.id, ruleset.name, can_play(ruleset))


def _glanced_at(shelf: Shelf, entry: Entry) -> ListedTitle | None:
    """One of ours with no map, parent or components cannot be played, so it is not loaded."""
    if is_packaged(entry.path) and not _MAY_HAVE_MAP.search(entry.path.read_bytes()):
        return ListedTitle(entry.id, entry.name, playable=False)
    ruleset = shelf.load(entry)
    return _listed(ruleset) if ruleset else None


def _nearest(model: Ruleset, others: list[Ruleset], keys: list[str]) -> Iterator[ListedTitle]:
    known = answered(model, keys)
    if not known:
        message = f"{model.label} has no answer to compare, for {', '.join(keys[:5])}"
        raise InputError(Problem("error", "missing-rule", message + "..." * (len(keys) > 5)))
    ways: dict[tuple[Miss, ...], float] = {}
    for found, other in ranked(model, others, known):
        if len(ways) == NEAR_MISSES and found.nearness < min(ways.values()):
            return
        told = misses(model, other, found)
        if told and len(ways) < NEAR_MISSES:
            ways.setdefault(told, found.nearness)
        if told in ways or (found.same and not told):
            score, assumed = round(found.score, 3), only_in_assumptions(model, other, found)
            resemblance = Resemblance(score, found.same, told, found.undetermined, assumed)
            yield replace(_listed(other), resemblance=resemblance)
