"""How a comparison is divided and headed, the same in HTML, in Markdown and in the terminal."""

from collections.abc import Iterable
from typing import Any

from rules18xx.compiler.vocabulary import TOPICS
from rules18xx.engine.words import joined
from rules18xx.reports.comparison import Comparison, Difference, cited_works

NO_DIFFERENCE = "No difference was found in the rules that are known for all of these."
_HEADLINES = 6


def page_values(comparison: Comparison) -> dict[str, Any]:
    """The comparison, divided as every form of the report lays it out."""
    in_part = partly_known(comparison)
    counts = {ruleset.players for ruleset in comparison.rulesets}
    players = f", for {min(filter(None, counts))} players" if None not in counts else ""
    return {
        "comparison": comparison,
        "heading": joined([r.label for r in comparison.rulesets]) + " compared" + players,
        "tally": (
            f"Rules that differ: {len(comparison.differences)}. The same: {len(comparison.same)}. "
            f"Undetermined: {len(comparison.undetermined)}."
        ),
        "no_difference": NO_DIFFERENCE,
        "headlines": comparison.differences[:_HEADLINES],
        "further": _by_topic(comparison.differences[_HEADLINES:]),
        "partly_known": in_part,
        "blank": [entry for entry in comparison.open_questions if entry not in in_part],
        "works": cited_works(comparison.rulesets),
    }


def partly_known(comparison: Comparison) -> list[Difference]:
    """The undetermined rules about which some ruleset says something."""
    return [e for e in comparison.open_questions if set(e.states.values()) != {"unknown"}]


def _by_topic(entries: Iterable[Difference]) -> dict[str, list[Difference]]:
    topics: dict[str, list[Difference]] = {name: [] for name in TOPICS.values()}
    for entry in entries:
        topics[TOPICS[entry.topic]].append(entry)
    return {name: found for name, found in topics.items() if found}
