"""The 18xx.games tile code, such as `city=revenue:30,slots:2;path=a:0,b:_0`."""

import re
from dataclasses import dataclass, field
from functools import lru_cache

from rules18xx.engine.track.tiles import (
    BLANK,
    BROAD,
    CITY,
    FIRST_STOP,
    GAUGES,
    JUNCTION,
    KINDS,
    Piece,
    Stop,
    Terrain,
    Tile,
)

_FIELDS = {
    **{kind: {"revenue", "slots", "groups"} for kind in KINDS},
    "path": {"a", "b", "terminal", "track"},
    "upgrade": {"cost", "terrain"},
    "border": {"edge", "type"},
    "icon": {"image", "name"},
}
_ONLY_DRAWN = {"loc", "hide", "style", "to_city", "format", "size", "sticky", "large", "color"}
_AS_TYPED = {"groups", "name", "image"}
_DIESEL = "D"
_VALUED_BY = ("yellow", "green", "brown", "purple", "gray", "diesel")
_BORDERS = ("impassable", "water", "mountain", "province", "divider")
_MOST_STOPS = 10
_MOST_PARTS = 60
_MOST_SLOTS = 20
# A comma parts two fields, unless it stands before the thousands of an amount.
_COMMA = re.compile(r"(?<![0-9]),|,(?![0-9]{3}\b)")


class TileCodeError(ValueError):
    """Tile code that is malformed, or that describes track the engine cannot run."""


@lru_cache(maxsize=2048)
def parse_tile(code: str, color: str = BLANK, name: str = "") -> Tile:
    """The tile that `code` describes. `_N` names the Nth stop or junction, counting from 0."""
    draft = _Draft()
    parts = [part.strip() for part in code.split(";") if part.strip()]
    if len(parts) > _MOST_PARTS:
        raise TileCodeError(f"this tile is over the limit of {_MOST_PARTS} parts")
    for part in parts:
        try:
            draft.add(part)
        except TileCodeError as error:
            raise TileCodeError(f'in "{part[:100]}": {error}') from None
    return Tile(
        name=name,
        color=color,
        label=draft.label,
        stops=tuple(draft.stops),
        track=tuple(draft.track),
        terrain=tuple(draft.terrain),
        walls=frozenset(draft.walls),
        marks=tuple(draft.marks),
        gauges=tuple(draft.gauges) if set(draft.gauges) - {BROAD} else (),
    )


@dataclass
class _Draft:
    label: str | None = None
    nodes: list[int] = field(default_factory=list)
    stops: list[Stop] = field(default_factory=list)
    track: list[Piece] = field(default_factory=list)
    gauges: list[str] = field(default_factory=list)
    terrain: list[Terrain] = field(default_factory=list)
    walls: list[int] = field(default_factory=list)
    marks: list[str] = field(default_factory=list)

    def add(self, part: str) -> None:
        kind, _, rest = part.partition("=")
        kind = kind.strip().lower()
        if len(self.nodes) >= _MOST_STOPS and kind in KINDS:
            raise TileCodeError(f"a tile has at most {_MOST_STOPS} stops")
        if kind == "label":
            self.label = rest.strip()
        elif kind == "junction":
            if JUNCTION in self.nodes:
                raise TileCodeError("a tile has at most one junction")
            self.nodes.append(JUNCTION)
        elif kind in _FIELDS:
            self._add_fields(kind, _fields(kind, rest))
        elif kind not in ("blank", "frame"):
            known = ", ".join([*_FIELDS, "junction", "label"])
            raise TileCodeError(f'no part is named "{kind}"; the parts are {known}')

    def _add_fields(self, kind: str, fields: dict[str, str]) -> None:
        if kind in KINDS:
            self.nodes.append(FIRST_STOP + len(self.stops))
            self.stops.append(_stop(kind, fields))
        elif kind == "path":
            self.track.append(self._piece(fields))
            self.gauges.append(_choice(fields.get("track", BROAD), "track", GAUGES))
        elif kind == "upgrade":
            cost = _number(fields.get("cost", ""), "cost")
            self.terrain.append(Terrain(cost, _names(fields.get("terrain", ""))))
        elif kind == "icon":
            self.marks.append(fields.get("name") or fields.get("image", ""))
        elif _choice(fields.get("type", "divider"), "type", _BORDERS) == "impassable":
            self.walls.append(_edge(fields.get("edge", "")))

    def _piece(self, fields: dict[str, str]) -> Piece:
        a, b = self._end(fields.get("a", "")), self._end(fields.get("b", ""))
        if a == b:
            raise TileCodeError("a path needs two different ends")
        return Piece(a, b, _number(fields.get("terminal", "0"), "terminal") > 0)

    def _end(self, text: str) -> int:
        if not text.startswith("_"):
            return _edge(text)
        index = _number(text[1:], "the stop after _")
        if index >= len(self.nodes):
            raise TileCodeError(f"{text} names no stop or junction written before it")
        return self.nodes[index]


def _fields(kind: str, text: str) -> dict[str, str]:
    fields = {}
    for typed, _, value in (item.partition(":") for item in _COMMA.split(text) if item.strip()):
        if (key := typed.strip().lower()) in fields:
            raise TileCodeError(f'"{key}" is given twice')
        if "=" in value:
            raise TileCodeError('a ";" is missing between two parts')
        fields[key] = value.strip() if key in _AS_TYPED else value.strip().lower()
    for key in sorted(fields.keys() - _FIELDS[kind] - _ONLY_DRAWN):
        known = ", ".join(sorted(_FIELDS[kind]))
        raise TileCodeError(f'"{key}" is not supported; {kind} takes {known}')
    return fields


def _stop(kind: str, fields: dict[str, str]) -> Stop:
    slots = _number(fields.get("slots", "1"), "slots") if kind == CITY else 0
    if slots > _MOST_SLOTS:
        raise TileCodeError(f"a city has at most {_MOST_SLOTS} slots")
    groups = _names(fields.get("groups", ""))
    revenue = fields.get("revenue", "0")
    if "_" not in revenue:
        return Stop(kind, _number(revenue, "revenue"), slots, groups)
    values = {}
    for color, _, value in (
        item.rpartition("_") for item in _names(revenue.replace("grey", "gray"))
    ):
        if color in values:
            raise TileCodeError(f'"{color}" is given twice')
        values[_choice(color, "the colour of a value", _VALUED_BY)] = _number(value, "revenue")
    by_train = ((_DIESEL, values.pop("diesel")),) if "diesel" in values else ()
    return Stop(kind, 0, slots, groups, tuple(values.items()), by_train)


def _choice(text: str, what: str, choices: tuple[str, ...]) -> str:
    if text not in choices:
        raise TileCodeError(f'{what} is one of {", ".join(choices)}, not "{text}"')
    return text


def _names(text: str) -> tuple[str, ...]:
    return tuple(filter(None, map(str.strip, text.split("|"))))


def _number(text: str, what: str) -> int:
    if not (match := re.fullmatch(r"[$£€¥]?([0-9]{1,6}|[0-9]{1,3},[0-9]{3})", text)):
        raise TileCodeError(f'{what} must be a whole number of up to six digits, not "{text}"')
    return int(match[1].replace(",", ""))


def _edge(text: str) -> int:
    if not re.fullmatch(r"[0-5]", text):
        raise TileCodeError(f'an edge is a number from 0 to 5, not "{text}"')
    return int(text)
