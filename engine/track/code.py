"""The 18xx.games tile code, such as `city=revenue:30,slots:2;path=a:0,b:_0`."""

import re
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import lru_cache

from rules18xx.engine.track.tiles import (
    BLANK,
    BROAD,
    CITY,
    FIRST_STOP,
    GAUGES,
    JUNCTION,
    KINDS,
    MANDATORY,
    ROUTE_USES,
    TOWN,
    Border,
    FutureLabel,
    Partition,
    Piece,
    Stop,
    Terrain,
    Tile,
)

# The parts that are stops, each with the kind of stop that it is.
_STOPS = {**{kind: kind for kind in KINDS}, "halt": TOWN, "pass": CITY}
_FIELDS = {
    **{part: {"revenue", "slots", "groups", "visit_cost", "route", "to_city"} for part in _STOPS},
    "path": {"a", "b", "terminal", "track", "lanes", "a_lane", "b_lane", "ignore"},
    "upgrade": {"cost", "terrain"},
    "border": {"edge", "type", "cost"},
    "icon": {"image", "name"},
    "stub": {"edge"},
    "future_label": {"label", "color"},
    "partition": {"a", "b", "type", "restrict"},
}
_DRAWN_PARTS = ("blank", "frame", "stripes")
_ONLY_DRAWN = {
    *("loc", "hide", "style", "format", "size", "sticky", "large", "color", "color2", "symbol"),
    *("blocks_lay", "length", "outline", "boom", "double", "rows"),
}
_AS_TYPED = {"groups", "name", "image", "label"}
_DIESEL = "D"
_USUAL_COLORS = ("yellow", "green", "brown", "purple", "gray", "diesel")
_BORDERS = (
    "impassable",
    "water",
    "mountain",
    "hill",
    "province",
    "divider",
    "gauge_change",
    "spike",
)
_FUTURE = "future"
# Ways to draw ordinary track.
_STYLES = ("thin", "line", "dashed")
_MOST_LANES = 6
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
        lanes=tuple(draft.lanes) if any(map(any, draft.lanes)) else (),
        inbound=frozenset(draft.inbound),
        planned=tuple(draft.planned),
        borders=tuple(draft.borders),
        stubs=frozenset(draft.stubs),
        future_label=draft.future_label,
        partitions=tuple(draft.partitions),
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
    lanes: list[tuple[int, int]] = field(default_factory=list)
    inbound: list[int] = field(default_factory=list)
    planned: list[Piece] = field(default_factory=list)
    borders: list[Border] = field(default_factory=list)
    stubs: list[int] = field(default_factory=list)
    future_label: FutureLabel | None = None
    partitions: list[Partition] = field(default_factory=list)

    def add(self, part: str) -> None:
        kind, _, rest = part.partition("=")
        kind = kind.strip().lower()
        if len(self.nodes) >= _MOST_STOPS and kind in _STOPS:
            raise TileCodeError(f"a tile has at most {_MOST_STOPS} stops")
        if kind == "label":
            self.label = rest.strip()
        elif kind == "junction":
            if JUNCTION in self.nodes:
                raise TileCodeError("a tile has at most one junction")
            self.nodes.append(JUNCTION)
        elif kind in _FIELDS:
            self._add_fields(kind, _fields(kind, rest))
        elif kind not in _DRAWN_PARTS:
            known = ", ".join([*_FIELDS, "junction", "label"])
            raise TileCodeError(f'no part is named "{kind}"; the parts are {known}')

    def _add_fields(self, kind: str, fields: dict[str, str]) -> None:
        if kind in _STOPS:
            self.nodes.append(FIRST_STOP + len(self.stops))
            self.stops.append(_stop(kind, fields))
        elif kind == "path":
            self._add_path(fields)
        elif kind == "upgrade":
            cost = _number(fields.get("cost", "0" if "terrain" in fields else ""), "cost")
            self.terrain.append(Terrain(cost, _names(fields.get("terrain", ""))))
        elif kind == "icon":
            self.marks.append(fields.get("name") or fields.get("image", ""))
        elif kind == "stub":
            self.stubs.append(_edge(fields.get("edge", "")))
        elif kind == "future_label":
            color = _color(fields.get("color", ""))
            self.future_label = FutureLabel(fields.get("label") or None, color)
        elif kind == "partition":
            self.partitions.append(_partition(fields))
        else:
            self._add_border(fields)

    def _add_border(self, fields: dict[str, str]) -> None:
        kind = _choice(fields["type"], "type", _BORDERS) if "type" in fields else ""
        edge = _edge(fields.get("edge", ""))
        if kind == "impassable":
            self.walls.append(edge)
        else:
            self.borders.append(Border(edge, kind, _number(fields.get("cost", "0"), "cost")))

    def _add_path(self, fields: dict[str, str]) -> None:
        piece = self._piece(fields)
        track = _choice(fields.get("track", BROAD), "track", (*GAUGES, _FUTURE, *_STYLES))
        if track == _FUTURE:
            self.planned.append(piece)
            return
        for a, b in _lanes(fields, max(piece.a, piece.b) < JUNCTION):
            if _number(fields.get("ignore", "0"), "ignore"):
                self.inbound.append(len(self.track))
            self.track.append(piece)
            self.gauges.append(track if track in GAUGES else BROAD)
            self.lanes.append((a * (piece.a < JUNCTION), b * (piece.b < JUNCTION)))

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


def _stop(part: str, fields: dict[str, str]) -> Stop:
    kind = _STOPS[part]
    slots = _number(fields.get("slots", "1"), "slots") if kind == CITY else 0
    if slots > _MOST_SLOTS:
        raise TileCodeError(f"a city has at most {_MOST_SLOTS} slots")
    revenue = fields.get("revenue", "0")
    values = _values(revenue) if "_" in revenue else {}
    return Stop(
        kind,
        0 if values else _number(revenue, "revenue"),
        slots,
        _names(fields.get("groups", "")),
        by_color=tuple(item for item in values.items() if item[0] != "diesel"),
        by_train=((_DIESEL, values["diesel"]),) if "diesel" in values else (),
        visit_cost=_number(fields.get("visit_cost", "1"), "visit_cost"),
        route=_choice(fields.get("route", MANDATORY), "route", ROUTE_USES),
        to_city=fields.get("to_city", "0") not in ("0", "false"),
        role="" if part == kind else part,
    )


def _values(revenue: str) -> dict[str, int]:
    values = {}
    for typed, _, value in (item.rpartition("_") for item in _names(revenue)):
        if (color := _color(typed)) in values:
            raise TileCodeError(f'"{color}" is given twice')
        values[color] = _number(value, "revenue")
    return values


def _color(typed: str) -> str:
    """Any colour will do, but one that is nearly a usual one is a slip that would never pay."""
    color = typed.replace("grey", "gray")
    near = get_close_matches(color, _USUAL_COLORS, 1, 0.75) if color else _USUAL_COLORS
    if near and color not in near:
        raise TileCodeError(f'the colour of a value is a name such as {near[0]}, not "{typed}"')
    return color


def _lanes(fields: dict[str, str], edge_to_edge: bool) -> list[tuple[int, int]]:
    """The lane at each end of each piece that a path stands for."""
    if "lanes" not in fields:
        return [(_lane(fields.get("a_lane", "1.0")), _lane(fields.get("b_lane", "1.0")))]
    count = _number(fields["lanes"], "lanes")
    if not 1 <= count <= _MOST_LANES:
        raise TileCodeError(f"lanes is a number from 1 to {_MOST_LANES}")
    return [(lane, -lane if edge_to_edge else lane) for lane in range(1 - count, count, 2)]


def _lane(text: str) -> int:
    match = re.fullmatch(rf"([1-{_MOST_LANES}])(?:\.([0-9]))?", text)
    if not match or int(match[2] or 0) >= int(match[1]):
        raise TileCodeError(
            f'a lane is how many there are, then which from 0, as 2.1; not "{text}"'
        )
    return 2 * int(match[2] or 0) + 1 - int(match[1])


def _partition(fields: dict[str, str]) -> Partition:
    a, b = sorted(_edge(fields.get(end, "").rstrip("+-")) for end in "ab")
    only = fields.get("restrict")
    only = _choice(only, "restrict", ("inner", "outer")) if only else ""
    return Partition(a, b, fields.get("type", ""), only)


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
