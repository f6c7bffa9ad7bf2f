"""One title's teaching sheet: what a table needs before its first game."""

from collections.abc import Iterator

from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.frozen import frozen
from rules18xx.reports.prose import WIDTH, wrapped
from rules18xx.reports.rendering import render
from rules18xx.reports.rules.answers import DOUBT, DOUBT_MEANS
from rules18xx.reports.rules.citations import cited_works
from rules18xx.reports.rules.stated import thin_warning
from rules18xx.reports.rules.tables import table_lines
from rules18xx.reports.sheet.contents import MARKET, Section, sections
from rules18xx.reports.wordings import zone_spaces

_Space = tuple[int | None, list[str]]


@frozen
class Sheet:
    """The rules of `ruleset` that a teacher goes through, at its player count if it has one."""

    ruleset: Ruleset
    sections: tuple[Section, ...]

    def to_json(self) -> dict[str, object]:
        return {
            "title": self.ruleset.spec,
            "players": self.ruleset.players,
            "caution": thin_warning(self.ruleset),
            "sections": [
                {
                    "heading": section.heading,
                    "points": list(section.points),
                    "tables": [
                        [list(t.headings), *([cell.text for cell in row] for row in t.rows)]
                        for t in section.tables
                    ],
                    "unknown": list(section.unknown),
                }
                for section in self.sections
            ],
        }

    def to_html(self) -> str:
        return render(
            "sheet.html.j2",
            heading=_heading(self.ruleset),
            sheet=self,
            caution=thin_warning(self.ruleset),
            grids={MARKET: _market(self.ruleset)},
            footnotes=_footnotes(self),
        )

    def to_text(self) -> str:
        return "\n".join(_lines(self)) + "\n"


def make_sheet(ruleset: Ruleset) -> Sheet:
    return Sheet(ruleset, tuple(sections(ruleset)))


def _heading(ruleset: Ruleset) -> str:
    return ruleset.label + (f", for {ruleset.players} players" if ruleset.players else "")


def _market(ruleset: Ruleset) -> list[list[_Space]]:
    """Each space of the market, with its price and its zones."""
    market = ruleset.get("market", {})
    zones = {name: zone_spaces(spans) for name, spans in market.get("zones", {}).items()}
    return [
        [(price, [z for z, at in zones.items() if (r, c) in at]) for c, price in enumerate(row)]
        for r, row in enumerate(market.get("rows", ()))
    ]


def _footnotes(sheet: Sheet) -> Iterator[str]:
    ruleset = sheet.ruleset
    if any(DOUBT in point for section in sheet.sections for point in section.points):
        yield f"{DOUBT}: {DOUBT_MEANS}"
    if ruleset.designer:
        yield f"{ruleset.name} is by {ruleset.designer}."
    if works := [work.get("short", work["credit"]) for work in cited_works([ruleset])]:
        yield f"Sources: {'; '.join(work.rstrip('.') for work in works)}."
    yield "These are the main rules, not all of them. Where the rulebook disagrees, trust it."


def _lines(sheet: Sheet) -> Iterator[str]:
    ruleset = sheet.ruleset
    yield _heading(ruleset)
    yield from (wrapped(text, 0) for text in (ruleset.summary, thin_warning(ruleset)) if text)
    for section in sheet.sections:
        yield f"\n{section.heading}\n{'=' * len(section.heading)}"
        for table in section.tables:
            yield from (*table_lines(table), *[""] * bool(section.points))
        if section.heading == MARKET:
            yield from _market_lines(ruleset)
        yield from (wrapped(f"- {point}", 0) for point in section.points)
        yield from (wrapped(f"- Not known: {question}", 0) for question in section.unknown)
    yield ""
    yield from (wrapped(note, 0) for note in _footnotes(sheet))


def _market_lines(ruleset: Ruleset) -> Iterator[str]:
    rows = [["" if p is None else str(p) for p, _ in row] for row in _market(ruleset)]
    width = max((len(price) for row in rows for price in row), default=0) + 1
    across = WIDTH // width
    for row in rows:
        for start in range(0, len(row), across):
            yield "".join(price.rjust(width) for price in row[start : start + across])
    yield from [""] * bool(rows)
