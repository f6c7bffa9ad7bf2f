"""How a comparison is divided and headed, the same in HTML, in Markdown and in the terminal."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import TYPE_CHECKING, Any

from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.vocabulary import TOPICS
from rules18xx.engine.words import counted, joined
from rules18xx.reports.compare.news import FEATURES, news, sections
from rules18xx.reports.compare.short_labels import shortly_labelled
from rules18xx.reports.rules.citations import cited_works
from rules18xx.reports.rules.stated import stated, thin_warning

if TYPE_CHECKING:
    from rules18xx.reports.compare.comparison import Comparison, Difference

NO_DIFFERENCE = "No difference was found in the rules that are known for all of these."
_NOT_COMPARED = "known for none of these, or taken unchanged from one place by all"
_HEADLINES = 6
_NOTABLE = 2.0
"""An undetermined rule that would surprise this much is told, as far as it is known."""


def page_values(comparison: Comparison) -> dict[str, Any]:
    """The comparison, divided as every form of the report lays it out."""
    title, comparison = shortly_labelled(comparison)
    unsure = doubtful(comparison)
    keys = {entry.rule for entry in unsure}
    folded = [entry for entry in comparison.open_questions if entry.rule not in keys]
    labels = [ruleset.label for ruleset in comparison.rulesets]
    heading = f"{title}: {' vs '.join(labels)}" if title else f"{joined(labels)} compared"
    gaps = {"Undetermined": len(unsure), "Not compared": len(folded)}
    counts = {ruleset.players for ruleset in comparison.rulesets}
    players = f", for {min(filter(None, counts))} players" if None not in counts else ""
    # A title's features are all in the news, and its mechanics need not be headlines as well.
    items = news(comparison.rulesets)
    differences = [entry for entry in comparison.differences if entry.rule != FEATURES]
    if len(differences) > _HEADLINES:
        announced = {item.rule for item in items}
        differences.sort(key=lambda entry: entry.rule in announced)
    notable = [entry for entry in unsure if entry.size >= _NOTABLE and entry.rule != FEATURES]
    return {
        "cautions": cautions(comparison.rulesets),
        "news": sections(items, labels),
        "uncompared": sorted(notable, key=lambda entry: -entry.size),
        "comparison": comparison,
        "heading": heading + players,
        "tally": (
            f"Differences found: {len(comparison.differences)}. "
            f"Known to be the same: {len(comparison.same)}."
            + "".join(f" {name}: {count}." for name, count in gaps.items() if count)
        ),
        "no_difference": NO_DIFFERENCE,
        "headlines": differences[:_HEADLINES],
        "further": _by_topic(differences[_HEADLINES:]),
        "doubtful": [entry for entry in unsure if entry not in notable],
        "folded": folded,
        "not_compared": f"Not compared: {counted(len(folded), 'rule')} {_NOT_COMPARED}.",
        "works": cited_works(comparison.rulesets),
    }


def cautions(rulesets: Sequence[Ruleset]) -> tuple[str, ...]:
    """A warning for each title of which little is known."""
    return tuple(dict.fromkeys(filter(None, map(thin_warning, rulesets))))


def doubtful(comparison: Comparison) -> list[Difference]:
    """The undetermined rules worth checking: some ruleset has an answer that is not everyone's."""
    said = [stated(ruleset) for ruleset in comparison.rulesets]

    def is_common(key: str) -> bool:
        first, *others = (_provenance(ruleset.rules.get(key)) for ruleset in said)
        return all(other == first for other in others)

    return [entry for entry in comparison.open_questions if not is_common(entry.rule)]


def _provenance(rule: Rule | None) -> object:
    """What a rule says and the lines that say it; None if it says nothing."""
    if rule is None or rule.state == "unknown":
        return None
    return rule.meaning, [(o.file, o.line) for o in (rule.origin, *rule.parts.values())]


def _by_topic(entries: Iterable[Difference]) -> dict[str, list[Difference]]:
    topics: dict[str, list[Difference]] = {name: [] for name in TOPICS.values()}
    for entry in entries:
        topics[TOPICS[entry.topic]].append(entry)
    return {name: found for name, found in topics.items() if found}
