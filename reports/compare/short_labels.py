"""Versions of one title, labelled by what sets each apart so that the title is named once."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.rules.answers import Answer

if TYPE_CHECKING:
    from rules18xx.reports.compare.comparison import Comparison, Difference

_PLAIN = "Standard"
_PLUS = " + "


def shortly_labelled(comparison: Comparison) -> tuple[str | None, Comparison]:
    """What all the labels share, and the comparison without it. None if the titles differ."""
    rulesets = comparison.rulesets
    name = rulesets[0].name
    if len({r.file for r in rulesets}) > 1 or not all(r.label.startswith(name) for r in rulesets):
        return None, comparison
    added = {r.label: r.label.removeprefix(name).split(_PLUS)[1:] for r in rulesets}
    common = [part for part in added[rulesets[0].label] if all(part in a for a in added.values())]
    short = {
        label: " ".join(f"+ {part}" for part in parts if part not in common) or _PLAIN
        for label, parts in added.items()
    }
    if len(set(short.values())) < len(rulesets):
        return None, comparison
    return _PLUS.join([name, *common]), replace(
        comparison,
        rulesets=tuple(replace(ruleset, label=short[ruleset.label]) for ruleset in rulesets),
        differences=tuple(_entry(entry, short) for entry in comparison.differences),
        agreements=tuple(_entry(entry, short) for entry in comparison.agreements),
        open_questions=tuple(_entry(entry, short) for entry in comparison.open_questions),
        rounds=tuple(_exhibit(exhibit, short) for exhibit in comparison.rounds),
        positions=tuple(_exhibit(exhibit, short) for exhibit in comparison.positions),
    )


def _entry(entry: Difference, short: dict[str, str]) -> Difference:
    found = entry.witness
    return replace(
        entry,
        answers=tuple(_answer(answer, short) for answer in entry.answers),
        witness=found and replace(found, exhibit=_exhibit(found.exhibit, short)),
    )


def _answer(answer: Answer, short: dict[str, str]) -> Answer:
    return replace(answer, titles=tuple(short[title] for title in answer.titles))


def _exhibit(exhibit: Exhibit, short: dict[str, str]) -> Exhibit:
    outcomes = (replace(o, title=short.get(o.title, o.title)) for o in exhibit.outcomes)
    return replace(exhibit, outcomes=tuple(outcomes))
