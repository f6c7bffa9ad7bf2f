"""The one-page brief: what to unlearn from the first title before playing the others."""

import textwrap
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from rules18xx.compiler.ruleset import Ruleset
from rules18xx.engine.words import joined
from rules18xx.reports.comparison import Comparison, Difference, cited_works
from rules18xx.reports.comparison_layout import NO_DIFFERENCE, partly_known
from rules18xx.reports.prose import first_few, flagged, wrapped
from rules18xx.reports.rendering import render
from rules18xx.reports.sentences import words

MOST_TITLES = 4
"""More columns than this cannot be read on one page."""

# The page's room, in lines and characters of brief.html.j2's type. It is that of the shorter of A4
# and Letter and the narrower of the two, less the heading and the footnotes.
_LINES = 54
_CHARACTERS = 104
_QUESTION_CHARACTERS = 23
_ROW_PADDING = 0.55
_LONGEST_ANSWER_LINES = 7
_LONGEST_LABEL = 48
_LONGEST_FOOTNOTE = 290


@dataclass(frozen=True, slots=True)
class BriefRow:
    """`cells` has each title's answer, with its flag if it is less than a stated rule."""

    difference: Difference
    cells: tuple[tuple[str, str | None], ...]


@dataclass(frozen=True, slots=True)
class Brief:
    """`rows` has the costliest differences that fit on a page, and `omitted` the other rules."""

    comparison: Comparison
    rows: tuple[BriefRow, ...]
    omitted: tuple[str, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "titles": [ruleset.spec for ruleset in self.comparison.rulesets],
            "differences": [row.difference.to_json() for row in self.rows],
            "omitted": list(self.omitted),
            "undetermined": self.comparison.undetermined,
        }

    def to_html(self) -> str:
        return render("brief.html.j2", **_page(self))

    def to_markdown(self) -> str:
        return render("brief.md.j2", **_page(self))

    def to_text(self) -> str:
        return "\n".join(_lines(self)) + "\n"


def make_brief(comparison: Comparison) -> Brief:
    """Components are left to the footnote: nobody misplays a map that lies on the table."""
    width = (_CHARACTERS - _QUESTION_CHARACTERS) // len(comparison.rulesets) - 1
    rules = [entry for entry in comparison.differences if entry.topic != "components"]
    rows: list[BriefRow] = []
    used = 0.0
    for entry in rules or comparison.differences:
        row = BriefRow(entry, tuple(_cell(entry, r, width) for r in comparison.rulesets))
        heights = [_height(f"{text} {flag or ''}", width) for text, flag in row.cells]
        used += max(_height(entry.question, _QUESTION_CHARACTERS - 1), *heights) + _ROW_PADDING
        if used > _LINES:
            break
        rows.append(row)
    shown = {row.difference.rule for row in rows}
    omitted = (entry.rule for entry in comparison.differences if entry.rule not in shown)
    return Brief(comparison, tuple(rows), tuple(omitted))


def _lines(brief: Brief) -> Iterator[str]:
    labels = _labels(brief)
    yield f"{_heading(labels)}\n{_lead(brief)}\n"
    for number, row in enumerate(brief.rows, 1):
        yield wrapped(f"{number}. {row.difference.question}", 0)
        for label, (text, flag) in zip(labels, row.cells, strict=True):
            yield wrapped(flagged(f"{label}: {text}", flag), 4)
    for name, text in _footnotes(brief).items():
        yield "\n" + wrapped(f"{name}: {text}", 0)


def _page(brief: Brief) -> dict[str, object]:
    labels = _labels(brief)
    return {
        "heading": _heading(labels),
        "lead": _lead(brief),
        "labels": labels,
        "rows": brief.rows,
        "footnotes": _footnotes(brief),
    }


def _labels(brief: Brief) -> list[str]:
    room = 2 * _LONGEST_LABEL // len(brief.comparison.rulesets)
    return [_cut(ruleset.label, room) for ruleset in brief.comparison.rulesets]


def _heading(labels: Sequence[str]) -> str:
    return f"You know {labels[0]}; tonight it is {joined(labels[1:])}"


def _lead(brief: Brief) -> str:
    comparison = brief.comparison
    if not comparison.differences:
        return NO_DIFFERENCE
    players = f" With {count} players." if (count := comparison.rulesets[0].players) else ""
    shown = f"{len(brief.rows)} of {len(comparison.differences)}"
    return f"The costliest mistakes come first. Differences shown: {shown}.{players}"


def _footnotes(brief: Brief) -> dict[str, str]:
    comparison = brief.comparison
    doubtful = sorted(partly_known(comparison), key=lambda entry: -entry.weight)
    works = [work.get("short", work["credit"]) for work in cited_works(comparison.rulesets)]
    notes = {
        "Also different": _some([words(key) for key in brief.omitted], _LONGEST_FOOTNOTE),
        "Undetermined, so check the rulebook": _some(
            [words(entry.rule) for entry in doubtful], _LONGEST_FOOTNOTE
        ),
        "Sources": _some([_cut(work, _LONGEST_LABEL) for work in works], _CHARACTERS),
    }
    return {name: text for name, text in notes.items() if text}


def _cell(entry: Difference, ruleset: Ruleset, width: int) -> tuple[str, str | None]:
    answer = next(answer for answer in entry.answers if ruleset.label in answer.titles)
    return _cut(answer.text, width * _LONGEST_ANSWER_LINES), answer.flag


def _some(names: Sequence[str], room: int) -> str:
    """As many of `names` as fit, and a count of the rest."""
    count = len(names)
    while count > 1 and len(_widened(", ".join(names[:count]))) > room:
        count -= 1
    return f"{first_few(names, count)}." if names else ""


def _cut(text: str, room: int) -> str:
    if len(_widened(text)) <= room:
        return text
    text = text[:room]
    while len(_widened(text)) >= room:
        text = text[:-1]
    return (text.rpartition(" ")[0] or text).rstrip(",;:") + "…"


def _height(text: str, width: int) -> int:
    return len(textwrap.wrap(_widened(text), width, break_on_hyphens=False))


def _widened(text: str) -> str:
    """`text` with each broad character doubled, so that its length stands for its width."""
    return "".join(
        letter * (1 + (letter in "MW@%" or unicodedata.east_asian_width(letter) in "WF"))
        for letter in text
    )
