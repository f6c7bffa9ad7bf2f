"""The one-page brief: what to unlearn from the first title before playing the others."""

from collections.abc import Iterator, Sequence

from rules18xx.engine.frozen import frozen
from rules18xx.engine.words import joined
from rules18xx.reports.compare.brief_cells import BriefCell, breadth, brief_cells, cut, height
from rules18xx.reports.compare.comparison import Comparison, Difference
from rules18xx.reports.compare.layout import NO_DIFFERENCE, doubtful
from rules18xx.reports.compare.short_labels import shortly_labelled
from rules18xx.reports.prose import first_few, flagged, wrapped
from rules18xx.reports.rendering import render
from rules18xx.reports.rules.citations import cited_works
from rules18xx.reports.sentences import words

MOST_TITLES = 4
"""More columns than this cannot be read on one page."""

# The page's room, in lines and characters of brief.html.j2's type. It is that of the shorter of A4
# and Letter and the narrower of the two, less the footnotes.
_LINES = 57
_CHARACTERS = 113
_QUESTION_CHARACTERS = 23
_ROW_PADDING = 0.55
_HEADING_CHARACTERS = 60
_HEADING_LINE = 1.55
_LONGEST_LABEL = 90
_LONGEST_SOURCE = 48
_LONGEST_FOOTNOTE = 290


@frozen
class BriefRow:
    difference: Difference
    cells: tuple[BriefCell, ...]


@frozen
class Brief:
    """`rows` has the costliest differences that fit on a page, and `omitted` the other rules."""

    comparison: Comparison
    rows: tuple[BriefRow, ...]
    omitted: tuple[str, ...]
    heading: str
    labels: tuple[str, ...]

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
    """Components get only the room left over: nobody misplays a map that lies on the table."""
    title, shown = shortly_labelled(comparison)
    width = (_CHARACTERS - _QUESTION_CHARACTERS) // len(shown.rulesets) - 1
    labels = tuple(cut(ruleset.label, _LONGEST_LABEL) for ruleset in shown.rulesets)
    heading = _heading(title, labels)
    used = height(heading, _HEADING_CHARACTERS) * _HEADING_LINE
    used += max(height(label, width) for label in labels)
    rows: list[BriefRow] = []
    entries = zip(comparison.differences, shown.differences, strict=True)
    for entry, relabelled in sorted(entries, key=lambda pair: pair[0].topic == "components"):
        cells = brief_cells(relabelled, shown.rulesets, width)
        heights = [height(f"{cell.text} {cell.flag or ''}", width) for cell in cells]
        used += max(height(entry.question, _QUESTION_CHARACTERS - 1), *heights) + _ROW_PADDING
        if used > _LINES:
            break
        rows.append(BriefRow(entry, cells))
    told = {row.difference.rule for row in rows}
    omitted = (entry.rule for entry in comparison.differences if entry.rule not in told)
    return Brief(comparison, tuple(rows), tuple(omitted), heading, labels)


def _lines(brief: Brief) -> Iterator[str]:
    yield f"{brief.heading}\n{_lead(brief)}\n"
    for number, row in enumerate(brief.rows, 1):
        yield wrapped(f"{number}. {row.difference.question}", 0)
        for label, cell in zip(brief.labels, row.cells, strict=True):
            yield wrapped(flagged(f"{label}: {cell.text}", cell.flag), 4)
    for name, text in _footnotes(brief).items():
        yield "\n" + wrapped(f"{name}: {text}", 0)


def _page(brief: Brief) -> dict[str, object]:
    return {
        "heading": brief.heading,
        "lead": _lead(brief),
        "labels": brief.labels,
        "rows": brief.rows,
        "footnotes": _footnotes(brief),
    }


def _heading(title: str | None, labels: Sequence[str]) -> str:
    opening = f"{cut(title, _LONGEST_LABEL)}: you" if title else "You"
    return f"{opening} know {labels[0]}; tonight it is {joined(labels[1:])}"


def _lead(brief: Brief) -> str:
    comparison = brief.comparison
    if not comparison.differences:
        return NO_DIFFERENCE
    players = f" With {count} players." if (count := comparison.rulesets[0].players) else ""
    shown = f"{len(brief.rows)} of {len(comparison.differences)}"
    return f"The costliest mistakes come first. Differences shown: {shown}.{players}"


def _footnotes(brief: Brief) -> dict[str, str]:
    comparison = brief.comparison
    unsure = sorted(doubtful(comparison), key=lambda entry: -entry.weight)
    works = [work.get("short", work["credit"]) for work in cited_works(comparison.rulesets)]
    notes = {
        "Also different": _some([words(key) for key in brief.omitted], _LONGEST_FOOTNOTE),
        "Undetermined, so check the rulebook": _some(
            [words(entry.rule) for entry in unsure], _LONGEST_FOOTNOTE
        ),
        "Sources": _some([cut(work.rstrip("."), _LONGEST_SOURCE) for work in works], _CHARACTERS),
    }
    return {name: text for name, text in notes.items() if text}


def _some(names: Sequence[str], room: int) -> str:
    """As many of `names` as fit, and a count of the rest."""
    count = len(names)
    while count > 1 and breadth(", ".join(names[:count])) > room:
        count -= 1
    return f"{first_few(names, count)}." if names else ""
