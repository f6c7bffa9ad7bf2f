"""The picker's data. Its script only looks verdicts up: all comparing is done here, in Python."""

import json
from collections.abc import Hashable, Iterable
from dataclasses import asdict
from typing import TypeVar

from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.reports.exhibits.rounds import round_exhibit, sample_rounds
from rules18xx.reports.site.content import Content, SiteTitle

_Item = TypeVar("_Item", bound=Hashable)


def picker_script(content: Content) -> str:
    """A script rather than JSON, since a page opened from a file may not fetch."""
    data = {
        "titles": [_title(title) for title in content.titles],
        "rules": [_rule(content, key) for key in vocabulary()],
        "rounds": _rounds(content),
    }
    return f"window.CATALOGUE = {json.dumps(data, separators=(',', ':'))};\n"


def _title(title: SiteTitle) -> dict[str, object]:
    ruleset = title.ruleset
    return {
        "slug": title.slug,
        "id": ruleset.id,
        "name": ruleset.name,
        "aliases": ruleset.aliases,
        "notices": [notice.message for notice in ruleset.notices],
    }


def _rule(content: Content, key: str) -> dict[str, object]:
    term, table = vocabulary()[key], content.verdicts[key]
    entries = [title.entries[key] for title in content.titles]
    distinct, given = _numbered((e.text, e.tables, e.flag, e.has_value) for e in entries)
    return {
        "key": key,
        "question": term.question,
        "topic": TOPICS[term.topic],
        "weight": term.weight,
        "classes": table.classes,
        "verdicts": table.triangle,
        "given": given,
        "answers": [
            {"text": text, "tables": list(map(asdict, tables)), "flag": flag, "valued": valued}
            for text, tables, flag, valued in distinct
        ],
        "notes": {place: entry.notes for place, entry in enumerate(entries) if entry.notes},
    }


def _rounds(content: Content) -> list[dict[str, object]]:
    """Each sample round, as every title orders it."""
    rounds: list[dict[str, object]] = []
    for case in sample_rounds():
        exhibit = round_exhibit(case, content.rulesets)
        distinct, given = _numbered((o.result, o.steps, o.notes) for o in exhibit.outcomes)
        outcomes = [
            {"result": result, "steps": [asdict(step) for step in steps], "notes": notes}
            for result, steps, notes in distinct
        ]
        head = {"id": exhibit.id, "name": exhibit.name, "summary": exhibit.summary}
        rounds.append({**head, "given": given, "outcomes": outcomes})
    return rounds


def _numbered(items: Iterable[_Item]) -> tuple[list[_Item], list[int]]:
    """The distinct items, and each item's place among them."""
    places: dict[_Item, int] = {}
    given = [places.setdefault(item, len(places)) for item in items]
    return list(places), given
