"""How much text fits on a printed page of the brief.

brief.html.j2 scales whatever font is used so that its digits are of one width, and fixes the
height of a line. Text is measured here as if every letter were as wide as a digit, as in a
typewriter font; other fonts take less. The page has the width of A4 and the height of Letter.
"""

import re
import textwrap
import unicodedata
from functools import lru_cache

from rules18xx.reports.rules.tables import Table

LINE = 112
LINES = 68.0
INDENT = 3
CELL_PADDING = 2
"""In characters, across."""
GAP = 0.3
"""Above a heading or below a table, in lines."""
HEADING_SCALE = 1.5


def cut(text: str, room: int) -> str:
    if breadth(text) <= room:
        return text
    text = text[:room]
    while breadth(text) >= room:
        text = text[:-1]
    return (text.rpartition(" ")[0] or text).rstrip(",;:.+ ") + "…"


@lru_cache(maxsize=1024)
def height(text: str, width: int = LINE) -> int:
    """The lines that `text` takes in a column of `width` characters."""
    return len(textwrap.wrap(_widened(text), width, break_on_hyphens=False))


def breadth(text: str) -> int:
    return len(_widened(text))


def table_breadth(table: Table) -> int:
    rows = [table.headings, *([cell.text for cell in row] for row in table.rows)]
    return sum(max(map(breadth, column)) + CELL_PADDING for column in zip(*rows, strict=True))


def _widened(text: str) -> str:
    """`text` with each broad character doubled, so that its length stands for its width."""
    return re.sub(r"[MW@]|[^\x00-\u10ff]", _doubled, text)


def _doubled(found: re.Match[str]) -> str:
    letter = found[0]
    return letter * (1 + (letter.isascii() or unicodedata.east_asian_width(letter) in "WF"))
