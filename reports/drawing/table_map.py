"""Draws the map of a game in play, where each hex is drawn again only when it changes."""

import cmath
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules18xx.engine.game.board import Layout
from rules18xx.engine.routes.model import Route
from rules18xx.engine.track.board import Board
from rules18xx.engine.track.hexes import Hex, build_map
from rules18xx.engine.track.tiles import CITY, Tile
from rules18xx.reports.drawing.board import BoardDrawing
from rules18xx.reports.drawing.hex_layout import bounds, centre, corners, slot_offsets
from rules18xx.reports.drawing.shapes import FAINT, lettering, xy

LETTERING = (
    'font-family="system-ui, Helvetica, Arial, sans-serif" text-anchor="middle" '
    'stroke-linejoin="round"'
)
_BEARINGS = (
    *("east", "south-east", "south", "south-west"),
    *("west", "north-west", "north", "north-east"),
)


class _Layers(NamedTuple):
    ground: str
    track: str
    stops: str


class TableMap:
    """`view` is the SVG view box of the whole map, and `outlines` the corners of each hex."""

    def __init__(self, layout: Layout, liveries: Mapping[str, str]) -> None:
        self.map, self._liveries = layout.map, liveries
        shape = corners(self.map.layout)
        rims = {
            name: [centre(space.at, self.map.layout) + corner for corner in shape]
            for name, space in self.map.hexes.items()
        }
        self.outlines = {name: " ".join(map(xy, rim)) for name, rim in rims.items()}
        self.view = _view(*bounds((point for rim in rims.values() for point in rim), 6))
        self._drawn: dict[object, _Layers] = {}

    def drawing(self, layout: Layout, routes: Sequence[Route] = ()) -> str:
        """The parts of an `<svg>` that shows this layout."""
        board = layout.board()
        marks: dict[str, list[object]] = {}
        for (name, stop), owners in board.tokens.items():
            marks.setdefault(name, []).append((stop, tuple(owners)))
        homes: dict[str, list[tuple[str, int]]] = {}
        for owner, (name, index) in layout.reserved.items():
            homes.setdefault(name, []).append((owner, index or 0))
        hexes = []
        for name in self.map.hexes:
            key = (name, board.tile(name), *marks.get(name, ()), *homes.get(name, ()))
            if (layers := self._drawn.get(key)) is None:
                layers = self._drawn[key] = self._hex(board, name, homes.get(name, []))
            hexes.append(layers)
        ground, track, stops = map("".join, zip(*hexes, strict=True))
        if not routes:
            return ground + track + stops
        crossed = {name for route in routes for name in route.line.hexes}
        lines = BoardDrawing(board, "", routes, False, crossed)
        return "".join([ground, track, *lines.routes(), stops, *lines.badges()])

    def _hex(self, board: Board, name: str, homes: list[tuple[str, int]]) -> _Layers:
        drawing = BoardDrawing(board, "-", (), True, [name], self._liveries)
        stops, tile = [*drawing.stops()], board.tile(name)
        filled = {index: len(board.tokens.get((name, index), ())) for _, index in homes}
        for owner, index in homes:
            if index < len(tile.stops) and tile.stops[index].kind == CITY:
                for offset in slot_offsets(tile.stops[index])[filled[index] :][:1]:
                    at = drawing.stop_point((name, index)) + offset
                    stops.append(lettering(at, owner[:5], min(11, 31 / len(owner[:5])), FAINT))
                filled[index] += 1
        return _Layers("".join(drawing.ground()), "".join(drawing.track()), "".join(stops))


def bearing(board: Board, name: str, stop: int) -> str:
    """Where in its hex a stop is drawn, as a point of the compass."""
    drawing = BoardDrawing(board, "-", (), True, [name])
    offset = drawing.stop_point((name, stop)) - drawing.centres[name]
    if abs(offset) < 1:
        return "middle"
    return _BEARINGS[round(cmath.phase(offset) / cmath.tau * len(_BEARINGS))]


def tile_svg(tile: Tile, layout: str) -> str:
    """One tile by itself, as an ornament to words that name it."""
    lone = build_map(layout, {"": Hex((0, 0), replace(tile, walls=frozenset()))})
    parts = "".join(BoardDrawing(Board(lone), "-", (), True).parts())
    view = _view(*bounds(corners(layout), 2))
    return f'<svg viewBox="{view}" aria-hidden="true" {LETTERING}>{parts}</svg>'


def _view(corner: complex, size: complex) -> str:
    return f"{corner.real:.0f} {corner.imag:.0f} {size.real:.0f} {size.imag:.0f}"
