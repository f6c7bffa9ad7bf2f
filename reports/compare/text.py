"""A comparison as plain text for the terminal."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rules18xx.engine.words import joined
from rules18xx.reports.compare.layout import NO_DIFFERENCE, page_values
from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.prose import WIDTH, flagged, wrapped
from rules18xx.reports.rules.tables import side_by_side, without_agreement

if TYPE_CHECKING:
    from rules18xx.reports.compare.comparison import Comparison, Difference


def comparison_text(comparison: Comparison) -> str:
    return "\n".join(_lines(comparison)) + "\n"


def _lines(comparison: Comparison) -> Iterator[str]:
    page = page_values(comparison)
    comparison = page["comparison"]
    yield page["heading"]
    yield page["tally"]
    yield from ("\n" + wrapped(text, 0) for text in page["cautions"])
    for heading, items in page["news"].items():
        yield _heading(heading)
        yield from (wrapped(f"- {item.sentence}", 0) for item in items)
    yield _heading("What matters most")
    for entry in page["headlines"]:
        yield from _rule_lines(entry)
    if not comparison.differences:
        yield NO_DIFFERENCE
    if page["uncompared"]:
        yield _heading("Known, but not comparable")
        for entry in page["uncompared"]:
            yield from _rule_lines(entry)
    for noun, exhibits in (("round", comparison.rounds), ("board", comparison.positions)):
        if exhibits and all(map(_is_uneventful, exhibits)):
            yield f"\nThe sample {noun} comes out the same under each."
        elif exhibits:
            yield _heading(f"The same {noun} under each title")
            for exhibit in exhibits:
                yield from _exhibit(exhibit)
    for topic, entries in page["further"].items():
        yield _heading(f"Other differences: {topic.lower()}")
        for entry in entries:
            yield from _rule_lines(entry)
    if page["doubtful"]:
        yield _heading("Undetermined (unknown, incomplete, disputed or unspecified for a title)")
        yield from (wrapped(entry.question, 2) for entry in page["doubtful"])
    if page["folded"]:
        yield "\n" + wrapped(page["not_compared"], 0)
    yield _heading("Sources")
    for work in page["works"]:
        yield wrapped(work["credit"], 2)


def _rule_lines(entry: Difference) -> Iterator[str]:
    yield "\n" + wrapped(entry.question, 0)
    captions = [flagged(joined(a.titles), a.flag) for a in entry.answers if a.table]
    trimmed = without_agreement([answer.table for answer in entry.answers if answer.table])
    tables = list(zip(captions, trimmed, strict=True))
    yield from (f"  {line}".rstrip() for line in side_by_side(tables, WIDTH - 2))
    for answer in (answer for answer in entry.answers if not answer.table):
        yield wrapped(flagged(f"{joined(answer.titles)}: {answer.text}", answer.flag), 2)
    if entry.witness:
        exhibit = entry.witness.exhibit
        results = "; ".join(f"{o.title}: {o.result}" for o in exhibit.outcomes if o.result)
        yield wrapped(" ".join(filter(None, ["For example.", exhibit.summary, results])), 2)


def _heading(text: str) -> str:
    return f"\n{text}\n{'=' * len(text)}"


def _is_uneventful(exhibit: Exhibit) -> bool:
    return exhibit.stand_in and all(outcome.result for outcome in exhibit.outcomes)


def _exhibit(exhibit: Exhibit) -> Iterator[str]:
    yield "\n" + wrapped(". ".join(filter(None, [exhibit.name, exhibit.summary])), 0)
    for outcome in exhibit.outcomes:
        yield wrapped(f"{outcome.title}: {outcome.result or 'not comparable'}", 2)
        for step in outcome.steps:
            yield wrapped(f"{step.name}: {'OPEN TIE: ' * step.open}{step.text}", 6)
        for note in outcome.notes:
            yield wrapped(f"({note})", 6)
