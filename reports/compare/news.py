"""What a report opens with: what is new tonight, what is gone, and what fits no key."""

from collections.abc import Iterator, Sequence
from typing import Literal

from rules18xx.compiler.ruleset.as_played import is_game
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import Term, vocabulary
from rules18xx.engine.frozen import frozen
from rules18xx.reports.rules.gist import gist
from rules18xx.reports.rules.stated import stated
from rules18xx.reports.rules.surprise import has_mechanic

Kind = Literal["new", "particular", "gone", "left_behind"]

FEATURES = "features"
_ROOM, _LEAST_ROOM, _MOST_ROOM = 1000, 200, 400
"""The characters that the new mechanics share, and the least and most that one of them gets."""
_BIG = 9
_FIRST_FEATURE, _FEATURE_STEP, _LEFT_BEHIND = 8.5, 0.5, 3.0
"""The weight of a title's first feature, how much less each later one has, and of the known's."""


@frozen
class Item:
    """One piece of news about `title`. `name` is the mechanic's; a feature has none."""

    kind: Kind
    title: str
    rule: str
    name: str
    text: str
    size: float

    @property
    def sentence(self) -> str:
        return f"{self.name}. {self.text}" if self.name else self.text

    def to_json(self) -> dict[str, object]:
        return {"kind": self.kind, "title": self.title, "rule": self.rule, "text": self.text}


def news(rulesets: Sequence[Ruleset]) -> tuple[Item, ...]:
    """The news of each later ruleset, for a player who knows the first."""
    known, *others = map(stated, rulesets)
    items = (
        item for other in others for item in (*_mechanics(known, other), *_features(known, other))
    )
    return tuple(sorted(items, key=lambda item: -item.size))


def sections(items: Sequence[Item], labels: Sequence[str]) -> dict[str, list[Item]]:
    """The items under their headings, title by title. `labels` has the known title first."""
    known, *others = labels
    found: dict[str, list[Item]] = {}
    for title in others:
        where = "tonight" if len(others) == 1 else f"in {title}"
        headings: dict[Kind, str] = {
            "new": f"New {where}",
            "particular": f"Particular to {title}",
            "gone": f"Gone {where}",
            "left_behind": f"Noted for {known}, but not for {title}",
        }
        for kind, heading in headings.items():
            found[heading] = [item for item in items if (item.kind, item.title) == (kind, title)]
    return {heading: under for heading, under in found.items() if under}


def unknown_mechanics(ruleset: Ruleset) -> list[str]:
    """The names of the big mechanics of which it is not known whether the title has them."""
    said = stated(ruleset)
    terms = (
        term for term in _mechanic_terms() if term.weight >= _BIG and "x-follows" not in term.schema
    )
    return [t.schema["x-mechanic"].lower() for t in terms if has_mechanic(t.key, said) is None]


def is_variant(known: Ruleset, tonight: Ruleset) -> bool:
    """Whether the two are versions of one title, whose few differences are told whole."""
    return tonight.file == known.file or known.file in tonight.parents


def _mechanic_terms() -> list[Term]:
    return [term for term in vocabulary().values() if "x-mechanic" in term.schema]


def _mechanics(known: Ruleset, tonight: Ruleset) -> Iterator[Item]:
    """A mechanic is gone only if tonight's title is known to lack it."""
    had, has = (
        {t.key: has_mechanic(t.key, r) for t in _mechanic_terms()} for r in (known, tonight)
    )
    terms = [
        term
        for term in _mechanic_terms()
        if not (had.get(leader := term.schema.get("x-follows", "")) or has.get(leader))
    ]
    new = [term for term in terms if has[term.key] and not had[term.key]]
    for term in new:
        room = min(max(_ROOM // len(new), _LEAST_ROOM), _MOST_ROOM)
        text = gist(term.key, tonight, {}, None if is_variant(known, tonight) else room)
        # A game that can be played lists its steps, which settle the lesser mechanics.
        if had[term.key] is None and (term.weight >= _BIG or not is_game(known)):
            text += f" Whether {known.label} has this is not known."
        size = term.weight + (had[term.key] is False)
        yield Item("new", tonight.label, term.key, term.schema["x-mechanic"], text, size)
    for term in (term for term in terms if had[term.key] and has[term.key] is False):
        typed = tonight.rules[term.key].has_value
        text = gist(term.key, tonight, {}, _LEAST_ROOM) if typed else "The game has none."
        yield Item("gone", tonight.label, term.key, term.schema["x-mechanic"], text, term.weight)


def _features(known: Ruleset, tonight: Ruleset) -> Iterator[Item]:
    old, new = (ruleset.at_some_count().get(FEATURES) for ruleset in (known, tonight))
    if new is None:
        return
    fresh = [text for text in new.values() if text not in (old or {}).values()]
    for place, text in enumerate(fresh):
        size = _FIRST_FEATURE - _FEATURE_STEP * place
        yield Item("particular", tonight.label, FEATURES, "", text, size)
    for name, text in (old or {}).items():
        if name not in new and text not in new.values():
            yield Item("left_behind", tonight.label, FEATURES, "", text, _LEFT_BEHIND)
