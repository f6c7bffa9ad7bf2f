"""A comparison as one self-contained HTML page, or as Markdown."""

from collections.abc import Iterable
from typing import Any, Literal

from rules18xx.compiler.vocabulary import TOPICS
from rules18xx.engine.words import joined
from rules18xx.reports.comparison import Comparison, Difference, cited_works
from rules18xx.reports.rendering import render

HEADLINES = 6


def comparison_page(comparison: Comparison, form: Literal["html", "md"]) -> str:
    return render(f"comparison.{form}.j2", **page_values(comparison))


def page_values(comparison: Comparison) -> dict[str, Any]:
    """The comparison, divided as every form of the report lays it out."""
    blank = [e for e in comparison.open_questions if set(e.states.values()) == {"unknown"}]
    counts = {ruleset.players for ruleset in comparison.rulesets}
    players = f", for {min(filter(None, counts))} players" if None not in counts else ""
    return {
        "comparison": comparison,
        "heading": joined([r.label for r in comparison.rulesets]) + " compared" + players,
        "headlines": comparison.differences[:HEADLINES],
        "further": by_topic(comparison.differences[HEADLINES:]),
        "partly_known": [entry for entry in comparison.open_questions if entry not in blank],
        "blank": blank,
        "works": cited_works(comparison.rulesets),
    }


def by_topic(entries: Iterable[Difference]) -> dict[str, list[Difference]]:
    topics: dict[str, list[Difference]] = {name: [] for name in TOPICS.values()}
    for entry in entries:
        topics[TOPICS[entry.topic]].append(entry)
    return {name: found for name, found in topics.items() if found}
