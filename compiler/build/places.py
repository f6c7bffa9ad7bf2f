"""Reads the rules that name places: bonuses, rules of places, and those of special trains.

Rulesets and positions write them alike.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rules18xx.compiler.text.nodes import fold
from rules18xx.engine.routes.model import ANY, STATION, Area, Bonus, Place, RoutePlaces
from rules18xx.engine.track.hexes import SIDES
from rules18xx.engine.track.tiles import KINDS, Tile

OWN_PLACES = ("home", "destination")
_COLORS = ("white", "yellow", "green", "brown", "purple", "gray", "red", "blue")
# The places that any board has.
WORDS = (ANY, STATION, *KINDS, "halt", "pass", *_COLORS, *SIDES, *OWN_PLACES)

TRAIN_AREAS = ("multiplies", "paid_at", "always_counts", "avoids", "exclusive")
TRAIN_WORDS = ("multiplier", "local", "gauge", "track_class", "car")
PLACE_AREAS = ("closed", "open", "ends_only", "minor")
# A bonus's plain fields, each with its name in the engine.
BONUS_FIELDS = {
    **{name: name for name in ("once", "stops", "instead", "most", "multiplied", "subsidy")},
    "looks_at": "on",
    "divided_by": "divisor",
}

# A route is scored with every choice among those that it earns.
_MOST_ONCE = 8

Reader = Callable[[str], Place]


def place(text: str) -> Place:
    """A stop such as H12.0, a hex such as H12, or a word or name."""
    match = re.fullmatch(r"([a-z]{1,2}[0-9]{1,3})(?:\.([0-9]))?", fold(text))
    if match is None:
        return text.casefold()
    return (match[1].upper(), int(match[2])) if match[2] else match[1].upper()


def is_hex(place: Place) -> bool:
    """Whether a place that `place` gave means anything only on its own map."""
    return not isinstance(place, str) or place != place.casefold()


def names_on(tile: Tile, place_name: str = "") -> Iterator[str]:
    """The names, other than its own, that a hex gives to its stops."""
    yield from (group.casefold() for stop in tile.stops for group in stop.groups)
    if place_name:
        yield place_name.casefold()


def area(texts: Iterable[str], read: Reader = place) -> Area:
    """The area made of these places."""
    return frozenset(map(read, texts))


def bonus(name: str, written: Mapping[str, Any], read: Reader = place) -> Bonus:
    """Raises ValueError if its fields do not go together."""
    if {"at", "between"} <= written.keys():
        raise ValueError('a bonus takes "at" or "between", not both')
    if not written.keys() & {"at", "between", "per", "again", "amounts"}:
        raise ValueError('a bonus takes "at" or "between", or else "per", "again" or "amounts"')
    if not written.keys() & {"amount", "amounts", "again"}:
        raise ValueError('a bonus needs an "amount", "amounts", or stops that count "again"')
    areas = written.get("between") or ([written["at"]] if "at" in written else [])
    made = Bonus(
        written.get("name", name),
        written.get("amount", 0),
        tuple(area(texts, read) for texts in areas),
        amounts=tuple((read(text), amount) for text, amount in written.get("amounts", {}).items()),
        again=area(written.get("again", ()), read),
        per=area(written.get("per", ()), read),
        trains=frozenset(written.get("trains", ())),
        **{field: written[key] for key, field in BONUS_FIELDS.items() if key in written},
    )
    if made.on == "ends" and (len(areas) > 2 or made.stops > 1):
        raise ValueError("a route has only two ends, and each area has one of them")
    if made.on == "passed" and any(not isinstance(p, str) or p in WORDS for p in made.places):
        raise ValueError("a bonus for hexes passed through names only hexes")
    if made.subsidy and made.can_cost:
        raise ValueError("a subsidy cannot be negative")
    return made


def check_count(bonuses: Mapping[str, Mapping[str, Any]]) -> None:
    """Raises ValueError if one company could hold too many of a title's once-only bonuses."""
    once = [written.get("companies", ()) for written in bonuses.values() if written.get("once")]
    own = Counter(company for companies in once for company in companies)
    if sum(not companies for companies in once) + max(own.values(), default=0) > _MOST_ONCE:
        raise ValueError(f"this is over the limit of {_MOST_ONCE} once-only bonuses for a company")


def route_places(written: Mapping[str, Any], read: Reader = place) -> RoutePlaces:
    """The rules of particular places."""

    def hexes(texts: Iterable[str]) -> list[str]:
        return [at if isinstance(at, str) else at[0] for at in map(read, texts)]

    areas: dict[str, Any] = {key: area(written.get(key, ()), read) for key in PLACE_AREAS}
    return RoutePlaces(
        **areas,
        once=tuple(area(texts, read) for texts in written.get("once", ())),
        same_hex_exceptions=frozenset(hexes(written.get("same_hex_exceptions", ()))),
        paired=tuple((a, b) for a, b in map(hexes, written.get("paired", ()))),
        exclusive_track=tuple(
            tuple(frozenset(hexes(link)) for link in links)
            for links in written.get("exclusive_track", ())
        ),
    )


def train_fields(written: Mapping[str, Any], read: Reader = place) -> dict[str, Any]:
    """The fields of a `Train`, beside its name and reach, that are written."""
    fields = {key: written[key] for key in TRAIN_WORDS if key in written}
    fields |= {key: area(written[key], read) for key in TRAIN_AREAS if key in written}
    if "ends" in written:
        fields["ends"] = tuple(area(texts, read) for texts in written["ends"])
    return fields
