"""Reads the board of a position."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from rules18xx.compiler.build.boards import (
    OFF_GRID,
    OFF_GRID_HELP,
    build_hex_map,
    build_supply,
    off_grid,
    standard_tile,
)
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.ruleset.id_case import spelt
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import Document
from rules18xx.compiler.text.nodes import fold
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.code import TileCodeError, parse_tile
from rules18xx.engine.track.hexes import Hex, Point, build_map, locate
from rules18xx.engine.track.tiles import BLANK, BROAD, CITY, FIRST_STOP, JUNCTION, Piece, Stop, Tile

MAX_STOPS = 400

_COLORS = ("yellow", "green", "brown", "purple", "gray")
END_NAMES = (*(f"e{edge}" for edge in range(6)), "j", *(f"s{index}" for index in range(10)))
_ENDS = {name: end for end, name in enumerate(END_NAMES)}


class BoardReader:
    """Builds the hexes of a position, on top of a title's map if it names one."""

    def __init__(
        self, document: Document, fields: Mapping[str, Any], loader: Callable[[str], Ruleset]
    ) -> None:
        self._document = document
        self._fields = fields
        self._loader = loader
        self._printed: Mapping[str, Hex] = {}
        self._supply: Mapping[str, tuple[Tile, int | None]] = {}
        self._tokens: dict[StopId, tuple[str, ...]] = {}
        self._placed: set[str] = set()
        self._layout: str = fields.get("layout", "")
        self._letters: str | None = fields.get("letters")
        self._source = "map" if "map" in fields else "title"

    def read(self) -> Board:
        """The board. Raises InputError with the mistakes in every hex."""
        if "map" in self._fields or not self._layout:
            self._take_map()
        hexes = dict(self._printed)
        problems: list[Problem] = []
        for typed, written in self._fields["hexes"].items():
            name = self._hex_name(typed, written)
            try:
                hexes[name] = self._hex(name, written)
            except InputError as error:
                problems += error.problems
        if problems:
            raise InputError(problems)
        self._check_grid(hexes)
        board = Board(build_map(self._layout, hexes), tokens=self._tokens)
        if any(stop.by_color for space in hexes.values() for stop in space.tile.stops):
            return replace(board, colors=self._colors(board))
        return board

    def _error(self, *path: str | int, message: str, help: str | None = None) -> InputError:
        return InputError(self._document.problem(path, "position", message, help))

    def _ruleset(self) -> Ruleset:
        return self._loader(self._fields[self._source])

    def _take_map(self) -> None:
        if self._source not in self._fields:
            advice = 'add "layout: flat" or "layout: pointy", or name a title under "map"'
            raise self._error(message="this position has no layout and no map", help=advice)
        ruleset = self._ruleset()
        if ruleset.get("map") is None:
            advice = 'give "layout" and write out the hexes'
            raise self._error(self._source, message=f"{ruleset.label} has no map", help=advice)
        hex_map = build_hex_map(ruleset)
        if self._layout not in ("", hex_map.layout):
            raise self._error("layout", message=f"the map of {ruleset.label} is {hex_map.layout}")
        self._layout, self._printed = hex_map.layout, hex_map.hexes
        self._supply = build_supply(ruleset) if ruleset.get("tiles") else {}

    def _hex_name(self, typed: str, written: Mapping[str, Any]) -> str:
        """A hex that is placed by its name has that name in capitals."""
        if "at" in written:
            return spelt(typed, self._printed) if self._printed else typed
        capitals = fold(typed).upper()
        return capitals if locate(capitals, self._layout) else typed

    def _owners(self, tokens: list[str]) -> tuple[str, ...]:
        return tuple(spelt(owner, [self._fields["company"]]) for owner in tokens)

    def _hex(self, name: str, written: Mapping[str, Any]) -> Hex:
        printed = self._printed.get(name)
        if self._printed and printed is None and "at" not in written:
            advice = 'to add a hex to the map, give its "at"'
            raise self._error("hexes", name, message=f"the map has no hex {name}", help=advice)
        at: Point | None = printed.at if printed else locate(name, self._layout, self._letters)
        if "at" in written:
            at = tuple(written["at"])
            self._placed.add(name)
        if at is None:
            message = f'hex {quoted(name)} needs "at", or a name such as H12'
            raise self._error("hexes", name, message=message)
        tile = self._tile(name, written, printed)
        if "walls" in written or printed:
            walls = {
                *tile.walls,
                *written.get("walls", ()),
                *(printed.tile.walls if printed else ()),
            }
            tile = replace(tile, walls=frozenset(walls))
        if "tokens" in written:
            self._place_tokens(name, tile, written["tokens"])
        return Hex(at, tile, written.get("name", printed.place if printed else ""))

    def _tile(self, name: str, written: Mapping[str, Any], printed: Hex | None) -> Tile:
        if "stops" in written or "track" in written:
            if "code" in written:
                raise self._error("hexes", name, message='give "code", or "stops" and "track"')
            return self._written_out(name, written)
        if "code" in written:
            try:
                tile = parse_tile(written["code"], "yellow", written.get("tile", ""))
            except TileCodeError as error:
                raise self._error("hexes", name, "code", message=str(error)) from None
        elif "tile" in written:
            tile = self._numbered(name, written["tile"])
        elif printed:
            return printed.tile
        else:
            return Tile(color=written.get("color", BLANK).lower(), label=written.get("label"))
        tile = tile.rotated(written.get("rotation", 0))
        color, label = written.get("color", tile.color).lower(), written.get("label", tile.label)
        return replace(tile, color=color, label=label)

    def _numbered(self, name: str, number: str) -> Tile:
        number = spelt(number, self._supply)
        tile = self._supply[number][0] if number in self._supply else standard_tile(number)
        if tile is None:
            advice = suggest(number, self._supply, 'describe it with "code"')
            message = f"there is no tile {quoted(number)}"
            raise self._error("hexes", name, "tile", message=message, help=advice)
        return tile

    def _written_out(self, name: str, written: Mapping[str, Any]) -> Tile:
        stops = tuple(map(_stop, written.get("stops", ())))
        for index, stop in enumerate(written.get("stops", ())):
            if stop.get("tokens"):
                if stop["kind"] != CITY:
                    raise self._error(
                        "hexes", name, "stops", index, message="only cities hold tokens"
                    )
                self._tokens[name, index] = self._owners(stop["tokens"])
        track, gauges, lanes = [], [], []
        for index, (a, b, *rest) in enumerate(written.get("track", ())):
            if a == b or max(_ENDS[a], _ENDS[b]) >= FIRST_STOP + len(stops):
                message = f"track from {a} to {b} needs two different ends that {name} has"
                raise self._error("hexes", name, "track", index, message=message)
            details = rest[0] if rest else {}
            track.append(Piece(_ENDS[a], _ENDS[b], details.get("terminal", False)))
            gauges.append(details.get("gauge", BROAD))
            lane_a, lane_b = details.get("lanes", (0, 0))
            lanes.append((lane_a * (_ENDS[a] < JUNCTION), lane_b * (_ENDS[b] < JUNCTION)))
        return Tile(
            name=written.get("tile", ""),
            color=written.get("color", "yellow").lower(),
            label=written.get("label"),
            stops=stops,
            track=tuple(track),
            gauges=tuple(gauges) if set(gauges) - {BROAD} else (),
            lanes=tuple(lanes) if any(map(any, lanes)) else (),
        )

    def _place_tokens(
        self, name: str, tile: Tile, tokens: list[str] | dict[str, list[str]]
    ) -> None:
        cities = [str(index) for index, stop in enumerate(tile.stops) if stop.kind == CITY]
        if isinstance(tokens, list):
            if len(cities) > 1 and tokens:
                advice = f"say which, as in {{{cities[0]}: [{tokens[0]}]}}"
                message = f"{name} has {len(cities)} cities"
                raise self._error("hexes", name, "tokens", message=message, help=advice)
            tokens = {cities[0] if cities else "0": tokens} if tokens else {}
        for index, owners in tokens.items():
            if index not in cities:
                raise self._error("hexes", name, "tokens", message=f"{name}.{index} is not a city")
            if len(owners) > (slots := tile.stops[int(index)].slots):
                message = f"{name}.{index} has {len(owners)} tokens but room for {slots}"
                raise self._error("hexes", name, "tokens", message=message)
            self._tokens[name, int(index)] = self._owners(owners)

    def _check_grid(self, hexes: Mapping[str, Hex]) -> None:
        seen: dict[Point, str] = {}
        for name, space in hexes.items():
            if (other := seen.setdefault(space.at, name)) != name:
                raise self._error("hexes", name, message=f"{name} lies on top of {other}")
        if stray := off_grid({name: at for at, name in seen.items() if name not in self._placed}):
            raise self._error("hexes", stray, message=f"{stray} {OFF_GRID}", help=OFF_GRID_HELP)
        if sum(len(space.tile.stops) for space in hexes.values()) > MAX_STOPS:
            raise self._error("hexes", message=f"the board is over the limit of {MAX_STOPS} stops")

    def _colors(self, board: Board) -> tuple[str, ...]:
        phase = self._fields.get("phase")
        if (color := fold(phase)) in _COLORS:
            return _COLORS[: _COLORS.index(color) + 1]
        phases = self._ruleset().get("phases", {}) if self._source in self._fields else {}
        phase = phase and spelt(phase, phases)
        if phases.get(phase, {}).get("tile_colors"):
            return tuple(phases[phase]["tile_colors"])
        reached = board.connected_stops(self._fields["company"])
        if phase is None and not any(board.stop(stop).by_color for stop in reached):
            return _COLORS[:1]
        advice = f'set "phase" to one of: {", ".join([*phases, *_COLORS])}'
        message = "some values go by the phase, and this position names no known phase"
        raise self._error("phase", message=message, help=advice)


def _stop(written: Mapping[str, Any]) -> Stop:
    group = written.get("group", ())
    return Stop(
        written["kind"],
        written["revenue"],
        written.get("slots", 1) if written["kind"] == CITY else 0,
        (group,) if isinstance(group, str) else tuple(group),
        by_train=tuple(written.get("revenue_by_train", {}).items()),
        **{key: written[key] for key in ("visit_cost", "route", "role") if key in written},
    )
