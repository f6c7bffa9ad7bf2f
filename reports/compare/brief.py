"""The one-page brief: what to unlearn from the first title before playing the others."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from rules18xx.compiler.schema.vocabulary import TOPICS
from rules18xx.engine.frozen import frozen
from rules18xx.engine.words import counted, joined
from rules18xx.reports.compare import page_room as room
from rules18xx.reports.compare.brief_rows import BriefRow, brief_row
from rules18xx.reports.compare.comparison import Comparison, Difference
from rules18xx.reports.compare.layout import NO_DIFFERENCE, cautions, doubtful
from rules18xx.reports.compare.news import (
    FEATURES,
    Item,
    is_variant,
    news,
    sections,
    unknown_mechanics,
)
from rules18xx.reports.compare.short_labels import shortly_labelled
from rules18xx.reports.prose import first_few, listed, wrapped
from rules18xx.reports.rendering import render
from rules18xx.reports.rules.answers import DOUBT, DOUBT_MEANS
from rules18xx.reports.rules.citations import cited_works
from rules18xx.reports.rules.stated import says_something, stated
from rules18xx.reports.rules.tables import side_by_side
from rules18xx.reports.sentences import describe_rule

MOST_TITLES = 4
"""More titles than this cannot be told on one page."""

_NOISE = 3.0
"""A smaller surprise is left out, except of a variant, or of titles that differ in a few rules."""
_FEW = 12
_LONGEST_LABEL = 60
_LONGEST_SOURCE = 48
_MOST_NAMED = 5
_MOST_SOURCES = 3


@frozen
class Brief:
    """`news` and `rows` hold what fits on a page, and `omitted` the other rules that differ."""

    comparison: Comparison
    news: tuple[Item, ...]
    rows: tuple[BriefRow, ...]
    heading: str
    labels: tuple[str, ...]
    cautions: tuple[str, ...]

    @property
    def told(self) -> set[str]:
        """The rules of which the brief says something."""
        return {each.rule for each in self.news} | {row.rule for row in self.rows}

    @property
    def omitted(self) -> tuple[str, ...]:
        told = self.told
        return tuple(d.rule for d in self.comparison.differences if d.rule not in told)

    def to_json(self) -> dict[str, object]:
        told, comparison = self.told, self.comparison
        return {
            "titles": [ruleset.spec for ruleset in comparison.rulesets],
            "cautions": list(self.cautions),
            "news": [item.to_json() for item in self.news],
            "differences": [d.to_json() for d in comparison.differences if d.rule in told],
            "uncompared": [d.to_json() for d in comparison.open_questions if d.rule in told],
            "omitted": list(self.omitted),
            "undetermined": comparison.undetermined,
        }

    def to_html(self) -> str:
        return render("brief.html.j2", **_page(self))

    def to_markdown(self) -> str:
        return render("brief.md.j2", **_page(self))

    def to_text(self) -> str:
        return "\n".join(_lines(self)) + "\n"


def make_brief(comparison: Comparison) -> Brief:
    """Takes the biggest surprises first, passing over any for which there is no room left."""
    title, shown = shortly_labelled(comparison)
    rulesets = [replace(r, label=room.cut(r.label, _LONGEST_LABEL)) for r in shown.rulesets]
    labels = tuple(ruleset.label for ruleset in rulesets)
    opening = f"{room.cut(title, _LONGEST_LABEL)}: you" if title else "You"
    heading = f"{opening} know {labels[0]}; tonight it is {joined(labels[1:])}"
    brief = Brief(comparison, (), (), heading, labels, cautions(rulesets))
    said = [stated(ruleset) for ruleset in rulesets]
    # The footnotes shrink as the page fills, but for the one that explains the mark of doubt.
    left = room.LINES - 1 - _frame_height(brief)
    for each in _candidates(comparison, news(rulesets)):
        if isinstance(each, Item):
            fuller = [replace(brief, news=(*brief.news, each))]
        else:
            row = brief_row(each.rule, rulesets, said)
            fuller = [replace(brief, rows=(*brief.rows, form)) for form in _forms(row, labels)]
        brief = next((page for page in fuller if _body_height(page) <= left), brief)
    return brief


def _forms(row: BriefRow | None, labels: Sequence[str]) -> Iterator[BriefRow]:
    """The row, and then the row without the known title's table."""
    if row:
        yield row
        if len(row.tables) == len(labels):
            yield replace(row, tables=row.tables[1:])


def _candidates(comparison: Comparison, items: Sequence[Item]) -> list[Item | Difference]:
    """All that is worth telling, the biggest first. The news stands for its own rules."""
    known, *others = comparison.rulesets
    few = len(comparison.differences) <= _FEW or all(is_variant(known, r) for r in others)
    several = len(others) > 1

    def worth_telling(entry: Difference) -> bool:
        answered = any(says_something(ruleset.rules.get(entry.rule)) for ruleset in others)
        return entry.size >= _NOISE or (few and answered and entry.size > 0)

    covered = {FEATURES} | {item.rule for item in items if not several or item.kind == "new"}
    entries = [
        *filter(worth_telling, comparison.differences),
        *(d for d in comparison.open_questions if d.size >= _NOISE),
    ]
    found: list[Item | Difference] = [*items, *(d for d in entries if d.rule not in covered)]
    return sorted(found, key=lambda each: -each.size)


def _frame_height(brief: Brief) -> float:
    heading = room.height(brief.heading, int(room.LINE / room.HEADING_SCALE)) * room.HEADING_SCALE
    notes = " ".join(f"{name}: {text}" for name, text in _footnotes(brief).items())
    return heading + sum(map(room.height, [_lead(brief), *brief.cautions, notes])) + 2 * room.GAP


def _body_height(brief: Brief) -> float:
    found = sections(brief.news, brief.labels)
    texts = [item.sentence for items in found.values() for item in items]
    texts += [_row_text(row, brief.labels) for row in brief.rows if row.cells]
    lines: float = sum(room.height(text, room.LINE - room.INDENT) for text in texts)
    lines += (len(found) + 1) * (1 + room.GAP)
    for row in (row for row in brief.rows if row.tables):
        heights = [len(table.rows) + 1 + room.GAP for table in row.tables]
        across = sum(room.table_breadth(table) + room.CELL_PADDING for table in row.tables)
        lines += 1 + room.GAP + (max(heights) if across <= room.LINE else sum(heights))
    return lines


def _said(row: BriefRow, labels: Sequence[str]) -> tuple[list[tuple[str, str]], str]:
    """Tonight's answers, each with its title if there are several; and then the known title's."""
    known, *others = row.cells
    names = labels[1:] if len(others) > 1 else [""]
    unknown = known == describe_rule(None)
    aside = f"Not known for {labels[0]}." if unknown else f"{labels[0]}: {known}"
    return list(zip(names, others, strict=True)), aside


def _row_text(row: BriefRow, labels: Sequence[str]) -> str:
    tonight, known = _said(row, labels)
    answers = (f"{name}: {text}" if name else text for name, text in tonight)
    return " ".join([f"{row.name}.", *answers, known])


def _lines(brief: Brief) -> Iterator[str]:
    yield brief.heading
    yield from (wrapped(text, 0) for text in (*brief.cautions, _lead(brief)))
    for heading, items in sections(brief.news, brief.labels).items():
        yield f"\n{heading}"
        yield from (wrapped(f"- {item.sentence}", 2) for item in items)
    for number, row in enumerate((row for row in brief.rows if row.cells), 1):
        yield "\nWhat changes\n" * (number == 1) + f"{number}. {row.name}"
        for label, text in zip(brief.labels, row.cells, strict=True):
            yield wrapped(f"{label}: {text}", 4)
    for row in (row for row in brief.rows if row.tables):
        yield f"\n{row.name}"
        yield from side_by_side([("", table) for table in row.tables])
    yield ""
    yield from (wrapped(f"{name}: {text}", 0) for name, text in _footnotes(brief).items())


def _page(brief: Brief) -> dict[str, Any]:
    return {
        "heading": brief.heading,
        "cautions": brief.cautions,
        "lead": _lead(brief),
        "sections": sections(brief.news, brief.labels),
        "labels": brief.labels,
        "said": lambda row: _said(row, brief.labels),
        "rows": [row for row in brief.rows if row.cells],
        "grids": [row for row in brief.rows if row.tables],
        "footnotes": _footnotes(brief),
    }


def _lead(brief: Brief) -> str:
    comparison = brief.comparison
    players = f" With {count} players." if (count := comparison.rulesets[0].players) else ""
    if not comparison.differences and not brief.told and not doubtful(comparison):
        return NO_DIFFERENCE + players
    return (
        f"The biggest known surprises come first. Where the rulebook disagrees, trust it.{players}"
    )


def _footnotes(brief: Brief) -> dict[str, str]:
    comparison, told = brief.comparison, brief.told
    omitted = [entry for entry in comparison.differences if entry.rule not in told]
    unsure = [entry for entry in doubtful(comparison) if entry.rule not in told]
    works = [work.get("short", work["credit"]) for work in cited_works(comparison.rulesets)]
    notes = {
        "Not shown": _some(omitted, "other difference"),
        "Undetermined, so check the rulebook": _some(unsure, "more rule"),
    }
    known, *others = comparison.rulesets
    for label, ruleset in zip(brief.labels[1:], others, strict=True):
        if (names := unknown_mechanics(ruleset)) and not is_variant(known, ruleset):
            notes[f"Not known whether {label} has"] = f"{first_few(names, _MOST_NAMED)}."
    texts = [text for row in brief.rows for text in row.cells]
    texts += [table.headings[0] for row in brief.rows for table in row.tables]
    notes[DOUBT] = DOUBT_MEANS * any(DOUBT in text for text in texts)
    sources = [room.cut(work.rstrip("."), _LONGEST_SOURCE) for work in works]
    notes["Sources"] = f"{first_few(sources, _MOST_SOURCES)}." if sources else ""
    return {name: text for name, text in notes.items() if text}


def _some(entries: Sequence[Difference], noun: str) -> str:
    """How many there are, and the topics of most."""
    topics = Counter(TOPICS[entry.topic].lower() for entry in entries)
    most = [name for name, _ in topics.most_common(2)]
    where = f"{'mostly ' * (len(topics) > len(most))}under {listed(most)}"
    return f"{counted(len(entries), noun)}, {where}." if entries else ""
