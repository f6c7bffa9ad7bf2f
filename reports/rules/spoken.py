"""A rule as it is said at one title's table: with its names, and at its player count."""

from dataclasses import replace
from functools import cache
from typing import Any

from rules18xx.compiler.ruleset.ruleset import Rule, Ruleset
from rules18xx.compiler.schema.forms import Schema, child_schema, form_of
from rules18xx.compiler.schema.vocabulary import vocabulary
from rules18xx.reports.sentences import Named, is_player_table, words

_MARKS = ("x-names", "x-key-names", "x-places", "propertyNames")
_PLACES = {
    "any": "any stop",
    "city": "a city",
    "town": "a town",
    "halt": "a halt",
    "pass": "a pass",
    "offboard": "an off-board area",
    "station": "a city with the company's station",
    "home": "the company's home",
    "destination": "the company's destination",
    **{color: f"a {color} hex" for color in ("yellow", "green", "brown", "gray", "red", "blue")},
    **{
        f"{side}_edge": f"an off-board area in the {side}"
        for side in ("west", "east", "north", "south")
    },
}


def spoken(key: str, ruleset: Ruleset) -> Rule | None:
    """The rule, for wording only: ids carry their names, and figures are the player count's."""
    rule = ruleset.rules.get(key)
    if rule is None or not rule.has_value or not _may_change(key):
        return rule
    schema = vocabulary()[key].schema
    return replace(
        rule,
        value=_spoken(rule.value, schema, None, ruleset),
        by_players={n: _spoken(v, schema, None, ruleset) for n, v in rule.by_players.items()},
    )


def _spoken(value: Any, schema: Schema, sort: str | None, ruleset: Ruleset) -> Any:
    if not isinstance(value, str | list | dict) or not (value and schema):
        return value
    form = form_of(schema, value) or {}
    sort = "place" if "x-places" in form else form.get("x-names", schema.get("x-names", sort))
    if isinstance(value, str):
        return value if "const" in form else _named(value, sort, ruleset)
    if isinstance(value, list):
        return [_spoken(v, child_schema(form, n), sort, ruleset) for n, v in enumerate(value)]
    keys = "place" if "x-places" in form else form.get("x-key-names", schema.get("x-key-names"))
    said = {}
    for name, part in value.items():
        field = child_schema(form, name)
        called = name if name in form.get("properties", ()) else _named(name, keys, ruleset)
        said[called] = _spoken(_at_count(part, field, ruleset.players), field, None, ruleset)
    return said


def _at_count(value: Any, schema: Schema, players: int | None) -> Any:
    """A table by number of players, cut down to the row that is in play."""
    if not isinstance(value, dict) or str(players) not in value:
        return value
    form, figure = form_of(schema, value) or {}, value[str(players)]
    wording = form.get("x-sentence", "") + form.get("x-entry", "")
    if not is_player_table(form) or "players" not in wording:
        return value
    return figure if form_of(schema, figure) not in (None, form) else {str(players): figure}


def _named(id_: str, sort: str | None, ruleset: Ruleset) -> str:
    """Players know a company by its initials, unless they are one letter or a number."""
    name = None
    if sort == "private":
        name = _name(_entries("privates", ruleset), id_)
    elif sort == "corporation" and (len(id_) == 1 or id_.isdigit()):
        name = _with_id(_name(_entries("corporations", ruleset), id_), id_) or f"company {id_}"
    elif sort == "hex":
        name = _with_id(_name(_hexes(ruleset), id_), id_)
    elif sort == "place":
        name = _place(id_, _hexes(ruleset))
    return Named(id_, name) if name else id_


def _place(id_: str, hexes: dict[str, Any]) -> str | None:
    """A kind of stop, a hex, or else a group of stops. A stop's number or a hex's name stays."""
    if id_ in _PLACES:
        return _PLACES[id_]
    if id_ in hexes:
        return _with_id(_name(hexes, id_), id_)
    is_group = not any(map(str.isdigit, id_)) and all(_name(hexes, at) != id_ for at in hexes)
    return f"a place marked “{words(id_)}”" if is_group else None


def _entries(key: str, ruleset: Ruleset) -> dict[str, Any]:
    rule = ruleset.rules.get(key)
    return {id_: entry for value in (rule.values if rule else ()) for id_, entry in value.items()}


def _hexes(ruleset: Ruleset) -> dict[str, Any]:
    hexes: dict[str, Any] = _entries("map", ruleset).get("hexes", {})
    return hexes


def _name(entries: dict[str, Any], id_: str) -> str | None:
    entry = entries.get(id_)
    return entry.get("name") if isinstance(entry, dict) else None


def _with_id(name: str | None, id_: str) -> str | None:
    """A remark that the map prints in brackets after a name is left out."""
    name = name and name.partition(" (")[0]
    return f"{name} ({id_})" if name and id_ not in name.split() else name


@cache
def _may_change(key: str) -> bool:
    def within(node: Any) -> bool:
        if isinstance(node, dict):
            return any(mark in node for mark in _MARKS) or any(map(within, node.values()))
        return isinstance(node, list) and any(map(within, node))

    return key not in ("map", "tiles") and within(vocabulary()[key].schema)
