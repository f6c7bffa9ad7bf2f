"""Ids may be typed in any letter case. Each use takes the spelling of the thing that it names."""

import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import TYPE_CHECKING, Any

from rules18xx.compiler.ruleset.mentions import defined_names, renamed
from rules18xx.compiler.ruleset.ruleset import Rule
from rules18xx.compiler.text.nodes import find_key, fold

if TYPE_CHECKING:
    from rules18xx.engine.game.rules import GameRules

# The fields of scenarios, saved games and logs whose values or keys name each sort of thing. In a
# ruleset the schemas say so, with `x-names`.
_USES = {
    "train": "train trains trade_in from bank_trains pool_trains routes exchange",
    "phase": "phase",
    "corporation": """corporation corporations partner shares by player to_act entity from source
        order invented""",
    "private": "private privates company entity",
    "player": "player players by to_act president priority",
    "kind": "kind company into",
    "round": "round kind",
    "tile": "tile tiles",
    "hex": "hex hexes home stations routes connections",
    "keyword": "from source kind corporation",
    "word": "action step steps choice effect refused end type entity_type",
    "color": "color terrain",
}
_SORTS = {
    field: tuple(sort for sort, fields in _USES.items() if field in fields.split())
    for field in " ".join(_USES.values()).split()
}
# The fields whose keys may be names, and not further fields.
_TABLES = _SORTS.keys() - {"routes"}
_NESTED = (dict, list)
_KEYWORDS = ("bank", "pool", "ipo", "payout", "withhold", "tied")
_HEX = re.compile(r"[A-Za-z]{1,2}[0-9]{1,3}(\.[0-9]{1,2})?")
# A stop of a hex, or the site's number for one share, train or tile.
_NUMBERED = re.compile(r"(.+)([._-][0-9]+)")


def spelt(name: str, known: Collection[str]) -> str:
    """`name` as it is spelt among `known`; unchanged if it is not there."""
    return name if name in known else find_key(known, name) or name


class Names:
    """The things of a game, by sort. A hex that is not among them is spelt in capitals."""

    def __init__(self, **sorts: Iterable[str]) -> None:
        self._exact = {sort: dict.fromkeys(sorts.get(sort, ())) for sort in {*_USES, *sorts}}
        self._exact["keyword"] = dict.fromkeys(_KEYWORDS)
        self._folded = {sort: {fold(n): n for n in names} for sort, names in self._exact.items()}
        self._seen: dict[str, dict[str, str]] = {field: {} for field in _SORTS}

    def name(self, written: str, field: str) -> str:
        """A name in this field, spelt as defined."""
        if (seen := self._seen.get(field)) is None:
            return written
        if written not in seen:
            seen[written] = self._name(written, _SORTS[field])
        return seen[written]

    def respelt(self, data: Any, field: str = "") -> Any:
        """A copy of plain data, which is the value of `field`, with every name spelt as defined."""
        if isinstance(data, str):
            return self.name(data, field)
        if isinstance(data, list):
            seen = self._seen.get(field, {})
            return [
                seen[item] if type(item) is str and item in seen else self.respelt(item, field)
                for item in data
            ]
        if not isinstance(data, dict):
            return data
        if field not in _TABLES:
            return {
                key: self.respelt(value, key) if key in _SORTS or type(value) in _NESTED else value
                for key, value in data.items()
            }
        return {
            self.respelt(key, field): self.respelt(value, _field_of(key, value, field))
            for key, value in data.items()
        }

    def in_rule(self, _: object, sort: str, name: str) -> str:
        """A name that a rule uses, spelt as defined."""
        like = {"step": ("word",), "terrain": ("color",), "corporation": (sort, "keyword")}
        return self._name(name, tuple(s for s in like.get(sort, (sort,)) if s in self._exact))

    def _name(self, name: str, sorts: tuple[str, ...]) -> str:
        if known := self._known(name, sorts):
            return known
        if (parts := _NUMBERED.fullmatch(name)) and (known := self._known(parts[1], sorts)):
            return known + parts[2]
        if "hex" in sorts and _HEX.fullmatch(name):
            return name.upper()
        if "word" in sorts and any(name in names for names in self._exact.values()):
            # A choice may be of a company, or of anything else with a name.
            return name
        return fold(name) if "word" in sorts else name.lower() if "color" in sorts else name

    def _known(self, name: str, sorts: tuple[str, ...]) -> str | None:
        for sort in sorts:
            if name in self._exact[sort]:
                return name
        folded = fold(name)
        for sort in sorts:
            if known := self._folded[sort].get(folded):
                return known
        return None


def _field_of(key: str, value: Any, above: str) -> str:
    """The entries of a table name what its keys do."""
    return key if key in _SORTS or isinstance(value, dict) else above


def names_in_game(rules: "GameRules", players: Iterable[str]) -> Names:
    return Names(
        train=rules.trains,
        phase=rules.phases,
        corporation=rules.corporations,
        private=rules.privates,
        player=players,
        kind=(charter.kind.name for charter in rules.corporations.values()),
        round=(each.id for each in rules.sequence.rounds()),
        tile=rules.track.tiles,
    )


class RuleSpeller:
    """Remembers its work, since the mixes of one title share most of their rules."""

    def __init__(self) -> None:
        self._names: dict[object, Names] = {}
        self._rule = cache(_respelt_rule)

    def respelt(self, rules: Mapping[str, Rule]) -> dict[str, Rule]:
        """The rules, with each name that one uses spelt as another defines it."""
        defined = defined_names(rules)
        if (known := tuple(defined.items())) not in self._names:
            self._names[known] = Names(**defined)
        names = self._names[known]
        return {key: self._rule(rule, names) for key, rule in rules.items()}


def _respelt_rule(rule: Rule, names: Names) -> Rule:
    value = renamed(rule.key, rule.value, names.in_rule)
    by_players = {n: renamed(rule.key, each, names.in_rule) for n, each in rule.by_players.items()}
    same = (value, by_players) == (rule.value, rule.by_players)
    return rule if same else replace(rule, value=value, by_players=by_players)
