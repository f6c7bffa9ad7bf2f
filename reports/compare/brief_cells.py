"""What a brief says of one rule under each title: above all, what the first title does not say."""

import re
import textwrap
import unicodedata
from collections.abc import Sequence

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.forms import alternatives
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.compare.comparison import Difference
from rules18xx.reports.rules.differences import contrast
from rules18xx.reports.sentences import describe

_ROOMY_LINES = 4
"""A cell longer than this gives up the sentences that tell nothing new."""
_LONGEST_RULE = 400
_LONGEST_COMPONENT_LINES = 7
_LONGEST_NAME = 30
_SENTENCE_END = re.compile(r"(?<=\.) (?=[A-Z0-9])")


@frozen
class BriefCell:
    """`flag` warns of less than a stated rule. A `familiar` answer is the known title's."""

    text: str
    flag: str | None
    familiar: bool


def brief_cells(
    entry: Difference, rulesets: Sequence[Ruleset], width: int
) -> tuple[BriefCell, ...]:
    """A cell for each ruleset, for columns of `width` characters. The first is the known title."""
    given = [next(a for a in entry.answers if r.label in a.titles) for r in rulesets]
    told = [_SENTENCE_END.split(answer.text) for answer in given]
    defaults = {
        describe(field, field["default"])
        for form in alternatives(vocabulary()[entry.rule].schema)
        for field in form.get("properties", {}).values()
        if "default" in field
    }
    shared = set(told[0]).intersection(*told)
    room = width * _LONGEST_COMPONENT_LINES if entry.topic == "components" else _LONGEST_RULE
    cells = []
    for place, (ruleset, answer, sentences) in enumerate(zip(rulesets, given, told, strict=True)):
        worded_alike = place > 0 and sentences == told[0]
        if worded_alike and contrast(entry.rule, rulesets[0], ruleset).verdict == "same":
            text = f"Same as {cut(rulesets[0].label, _LONGEST_NAME)}."
            cells.append(BriefCell(text, answer.flag, familiar=True))
            continue
        # A default that takes the place of something in the known title is news, and stays.
        kept = _without(sentences, defaults.intersection(told[0]))
        for stale in (shared, set(told[0]) if place else shared):
            if height(" ".join(kept), width) > _ROOMY_LINES:
                kept = _without(kept, stale)
        cells.append(BriefCell(cut(" ".join(kept), room), answer.flag, familiar=place == 0))
    return tuple(cells)


def cut(text: str, room: int) -> str:
    if breadth(text) <= room:
        return text
    text = text[:room]
    while breadth(text) >= room:
        text = text[:-1]
    return (text.rpartition(" ")[0] or text).rstrip(",;:.+ ") + "…"


def height(text: str, width: int) -> int:
    return len(textwrap.wrap(_widened(text), width, break_on_hyphens=False))


def breadth(text: str) -> int:
    return len(_widened(text))


def _without(sentences: list[str], unwanted: set[str]) -> list[str]:
    """The other sentences, or all of them if there is no other."""
    return [sentence for sentence in sentences if sentence not in unwanted] or sentences


def _widened(text: str) -> str:
    """`text` with each broad character doubled, so that its length stands for its width."""
    return "".join(
        letter * (1 + (letter in "MW@%" or unicodedata.east_asian_width(letter) in "WF"))
        for letter in text
    )
