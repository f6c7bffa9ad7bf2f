"""Everything that the site's pages say, gathered once."""

import re
import zlib
from collections import Counter
from collections.abc import Sequence

from rules18xx.compiler.build.capabilities import abilities
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.likeness import Likeness
from rules18xx.reports.site.entries import Entry, entry
from rules18xx.reports.site.families import NEAREST, family_map, nearest_kin
from rules18xx.reports.site.parts import rule_parts
from rules18xx.reports.site.verdicts import nearest_by_likeness, verdict_table

_TRAITS = 3
_LEAST_LEAD = 0.25
"""How much commoner an answer must be within a family than outside it to mark the family out."""

_DEVICE_NAME = re.compile(r"con|prn|aux|nul|com\d|lpt\d")


@frozen
class SiteTitle:
    """`slug` names the title's page, and stands for it in the picker's address."""

    slug: str
    ruleset: Ruleset
    abilities: tuple[str, ...]
    entries: dict[str, Entry]

    @property
    def name(self) -> str:
        return self.ruleset.name

    @property
    def answered(self) -> int:
        return sum(self.ruleset.state(key) != "unknown" for key in self.entries)


@frozen
class Trait:
    """An answer that marks a family out, and how many of its titles give it."""

    key: str
    entry: Entry
    count: int


class Content:
    def __init__(self, rulesets: Sequence[Ruleset]) -> None:
        self.titles = [
            SiteTitle(slug(r.id), r, abilities(r), {key: entry(key, r) for key in vocabulary()})
            for r in sorted(rulesets, key=lambda ruleset: ruleset.id.casefold())
        ]
        self.rulesets = [title.ruleset for title in self.titles]
        self.verdicts = {key: verdict_table(key, self.rulesets) for key in vocabulary()}
        self.parts = {key: rule_parts(key, self.rulesets) for key in vocabulary()}
        self.kin = nearest_kin(self.verdicts, len(self.titles))
        self.map = family_map(self.kin)

    def nearest(self, place: int) -> list[tuple[SiteTitle, Likeness]]:
        """The titles most like this one, as `titles --like` ranks them."""
        found = nearest_by_likeness(self.verdicts, self.rulesets, place, NEAREST)
        by_id = {title.ruleset.id: title for title in self.titles}
        return [(by_id[ruleset.id], likeness) for likeness, ruleset in found]

    def at(self, places: Sequence[int]) -> list[SiteTitle]:
        return [self.titles[place] for place in places]

    def groups(self, key: str) -> list[list[SiteTitle]]:
        """The titles by answer: the commonest first, and those with no typed answer last."""
        found: dict[str, list[SiteTitle]] = {}
        for title in self.titles:
            found.setdefault(title.entries[key].meaning, []).append(title)

        def place(group: list[SiteTitle]) -> tuple[bool, bool, int]:
            first = group[0]
            unknown = first.ruleset.state(key) == "unknown"
            return unknown, not first.entries[key].has_value, -len(group)

        return sorted(found.values(), key=place)

    def notes(self, key: str, group: Sequence[SiteTitle]) -> dict[str, list[str]]:
        """Each note on the answers of a group, with the names of the titles that it is on."""
        found: dict[str, list[str]] = {}
        for title in group:
            given = title.entries[key]
            doubt = [f"({given.flag})"] if given.flag and given.has_value else []
            if told := " ".join([*doubt, *given.notes]):
                found.setdefault(told, []).append(title.name)
        return found

    def namesake(self, family: Sequence[int]) -> SiteTitle:
        """The most fully known of a family's central title and those nearest to it."""
        centre = family[0]
        typical = [centre, *(near.title for near in self.kin[centre] if near.title in family)]
        return max((self.titles[place] for place in typical), key=lambda title: title.answered)

    def traits(self, family: Sequence[int]) -> list[Trait]:
        """The answers that most of a family give, and that are rarest outside it."""
        scored = []
        for key, term in vocabulary().items():
            entries = [title.entries[key] for title in self.titles]
            inside = [entries[place] for place in family if entries[place].has_value]
            outside = [e for place, e in enumerate(entries) if e.has_value and place not in family]
            if not inside or not outside or term.topic == "components":
                continue
            ((meaning, count),) = Counter(e.meaning for e in inside).most_common(1)
            example = next(e for e in inside if e.meaning == meaning)
            lead = count / len(family) - sum(e.meaning == meaning for e in outside) / len(outside)
            if 2 * count > len(family) and lead >= _LEAST_LEAD and example.text:
                scored.append((lead * term.weight, Trait(key, example, count)))
        return [trait for _, trait in sorted(scored, key=lambda pair: -pair[0])[:_TRAITS]]


def slug(id_: str) -> str:
    """The id, or a stand-in for one that is not safe as a file name everywhere."""
    if re.fullmatch(r"[a-z0-9-]{1,60}", id_) and not _DEVICE_NAME.fullmatch(id_):
        return id_
    plain = re.sub(r"[^a-z0-9]+", "-", id_.lower())[:40]
    return f"{plain}_{zlib.crc32(id_.encode(errors='replace')):08x}"
