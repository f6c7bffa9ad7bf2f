"""The picker's data. Its script only looks verdicts up: all comparing is done here, in Python."""

import json
from collections.abc import Hashable, Iterable, Sequence
from dataclasses import asdict
from typing import TypeVar

from rules18xx.compiler.ruleset.ruleset import Ruleset, mean_the_same
from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.reports.exhibits.boards import board_exhibit, sample_boards
from rules18xx.reports.exhibits.exhibit import Exhibit
from rules18xx.reports.exhibits.rounds import round_exhibit, sample_rounds
from rules18xx.reports.site.content import Content, SiteTitle, slug
from rules18xx.reports.site.entries import entry
from rules18xx.reports.site.verdicts import verdict_table
from rules18xx.reports.site.witnesses import witnessed

_Item = TypeVar("_Item", bound=Hashable)


Variants = Sequence[Sequence[tuple[str, str, Ruleset]]]
"""For each title, the id, name and rules of each of its modes and options."""


def picker_script(content: Content, variants: Variants) -> str:
    """A script rather than JSON, since a page opened from a file may not fetch.

    Each variant is listed after all the titles, as one more title that has a `base`.
    """
    titles = [_title(title) for title in content.titles]
    rulesets, bases = list(content.rulesets), []
    for place, (title, varied) in enumerate(zip(content.titles, variants, strict=True)):
        for id_, name, ruleset in varied:
            names = {"slug": f"{title.slug}+{slug(id_)}", "id": f"{title.ruleset.id}+{id_}"}
            more = {"name": f"{title.name} + {name}", "option": name, "base": place, "aliases": ()}
            titles.append(_title(title) | names | more)
            rulesets.append(ruleset)
            bases.append(title)
    data = {
        "titles": titles,
        "rules": [_rule(content, key, rulesets, bases) for key in vocabulary()],
        "rounds": [_case(round_exhibit(case, rulesets)) for case in sample_rounds()],
        "boards": [_case(board_exhibit(case, rulesets)) for case in sample_boards()],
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


def _rule(
    content: Content, key: str, rulesets: Sequence[Ruleset], bases: Sequence[SiteTitle]
) -> dict[str, object]:
    term, table = vocabulary()[key], verdict_table(key, rulesets, content.verdicts[key])
    entries = [title.entries[key] for title in content.titles]
    for base, ruleset in zip(bases, rulesets[len(entries) :], strict=True):
        unchanged = mean_the_same(base.ruleset.rules.get(key), ruleset.rules.get(key))
        entries.append(base.entries[key] if unchanged else entry(key, ruleset))
    distinct, given = _numbered((e.text, e.tables, e.flag, e.has_value) for e in entries)
    played, cases = witnessed(key, rulesets)
    return {
        "played": played,
        "cases": [_case(case) for case in cases],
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


def _case(exhibit: Exhibit) -> dict[str, object]:
    """A sample round or board as every title plays it, or a witness as every answer does."""
    distinct, given = _numbered((o.result, o.steps, o.notes) for o in exhibit.outcomes)
    outcomes = [
        {"result": result, "steps": [asdict(step) for step in steps], "notes": notes}
        for result, steps, notes in distinct
    ]
    head = {"id": exhibit.id, "name": exhibit.name, "summary": exhibit.summary}
    return {**head, "given": given, "outcomes": outcomes}


def _numbered(items: Iterable[_Item]) -> tuple[list[_Item], list[int]]:
    """The distinct items, and each item's place among them."""
    places: dict[_Item, int] = {}
    given = [places.setdefault(item, len(places)) for item in items]
    return list(places), given
