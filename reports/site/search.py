"""What the site's search looks through: every answer and table, and players' everyday words."""

import json

from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.site.content import Content
from rules18xx.reports.site.entries import Entry

# What players say, and the words that our sentences have for it.
EVERYDAY = {
    "ipo": ("initial offering", "unsold shares"),
    "diesel": ("d train",),
    "half pay": ("partial payout", "half of its revenue", "half dividend"),
    "half dividend": ("partial payout", "half of its revenue"),
    "split": ("partial payout",),
    "token": ("station",),
    "cert limit": ("certificate limit",),
    "cert": ("certificate",),
    "stock price": ("share price", "price"),
    "par": ("starting price",),
    "corporation": ("company",),
    "director": ("president",),
    "open market": ("pool",),
    "bank pool": ("pool",),
    "priority deal": ("priority",),
    "reverse": ("lowest price goes first",),
    "or": ("operating round",),
    "sr": ("stock round",),
    "dit": ("town",),
    "village": ("town",),
    "emr": ("emergency", "forced"),
    "dump": ("presidency",),
    "full cap": ("capitalisation",),
    "incremental cap": ("capitalisation",),
    "partial cap": ("capitalisation",),
    "incremental capitalisation": ("capitalisation",),
    "partial capitalisation": ("capitalisation",),
    "short selling": ("shorts",),
    "shorting": ("shorts",),
    "dumping": ("presidency",),
    "double jump": ("two spaces",),
    "triple jump": ("three spaces",),
    "rusting": ("rust",),
    "offboard": ("off board",),
    "emergency money raising": ("emergency", "forced"),
    "cross buy": ("trains from each other",),
    "cross buying": ("trains from each other",),
    "teleport": ("with no route",),
    "waterfall": ("advance bids", "bid in advance"),
}
_LONGEST_TEXT = 600


def everyday_script() -> str:
    return f"window.EVERYDAY = {json.dumps(EVERYDAY)};\n"


def search_script(content: Content) -> str:
    """For each rule, its distinct answers with the titles that give them."""
    data = {
        "titles": [(title.slug, title.name) for title in content.titles],
        "answers": {key: _answers(content, key) for key in vocabulary()},
    }
    return f"window.ANSWERS = {json.dumps(data, separators=(',', ':'))};\n"


def _answers(content: Content, key: str) -> list[tuple[str, list[int]]]:
    """Each sentence or row of a table stands alone, so that a match shows just what matched."""
    found: dict[str, list[int]] = {}
    for part in content.parts[key]:
        found |= {text: list(places) for text, places in part.answers.items()}
    in_parts = set(found)
    for place, title in enumerate(content.titles):
        for text in _lines(title.entries[key], bool(in_parts)):
            if text not in in_parts:
                found.setdefault(text, []).append(place)
    return sorted(found.items(), key=lambda each: -len(each[1]))


def _lines(entry: Entry, has_parts: bool) -> list[str]:
    if not entry.has_value:
        return []
    rows = [
        "; ".join(f"{head}: {cell}" for head, cell in zip(table.head, row, strict=True) if cell)
        for table in entry.tables
        if table.head
        for row in table.rows
    ]
    sentences = entry.text.replace(". ", ".\n").splitlines()
    lines = sentences if has_parts or len(entry.text) > _LONGEST_TEXT else [entry.text]
    return [line for line in dict.fromkeys([*rows, *lines]) if 0 < len(line) <= _LONGEST_TEXT]
