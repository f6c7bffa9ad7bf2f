"""Draws a board and its routes as SVG.

The drawing has no ids, styles or scripts, so any number can stand in one page. Each route has a
letter and a pattern as well as a colour.
"""

import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import chain

from rules18xx.engine.routes.model import Route
from rules18xx.engine.track.board import Board, StopId
from rules18xx.engine.track.tiles import BROAD, CITY, NARROW, TOWN
from rules18xx.reports.drawing.hex_layout import (
    RADIUS,
    TileLayout,
    along,
    bounds,
    centre,
    corners,
    slot_offsets,
    slot_radius,
)
from rules18xx.reports.drawing.hex_print import HexPrint
from rules18xx.reports.drawing.shapes import INK, PAPER, box, circle, fill_of, lettering, stroke, xy
from rules18xx.reports.svg import escaped

_COLORS = ("#0b5cad", "#c2300f", "#6b2fa0", "#00695c", "#8a5a00")
_PATTERNS = ("", "9 8", "0.1 8", "14 7 0.1 7")
_LINE_HEIGHT = 21


def board_svg(
    board: Board,
    company: str,
    routes: Sequence[Route] = (),
    *,
    title: str = "",
    legend: bool = True,
    every_phase: bool = False,
) -> str:
    """An `<svg>` element that scales to its container. `title` is read out, and heads the legend.

    The routes are lettered in order, as `route_letter` gives. With `every_phase`, a stop shows all
    its values and not just the present one, and a hex shows its marks.
    """
    drawing = BoardDrawing(board, company, routes, every_phase)
    outline = corners(board.map.layout)
    corner, size = bounds((at + c for at in drawing.centres.values() for c in outline), 6)
    body = [*drawing.parts()]
    if legend and (routes or title):
        extra = max(0.0, 340 - size.real)
        corner, size = corner - extra / 2, size + extra
        key, height = _legend(routes, title, corner + size.imag * 1j, size.real)
        body.append(key)
        size += height * 1j
    summary = escaped(". ".join([title or f"The track of {company}", *map(_sum, routes)]))
    view = f"{corner.real:.0f} {corner.imag:.0f} {size.real:.0f} {size.imag:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{view}" role="img" '
        f'aria-label="{summary}" font-family="system-ui, Helvetica, Arial, sans-serif" '
        f'text-anchor="middle" stroke-linejoin="round"><title>{summary}</title>'
        f"{box(corner + size / 2, size, PAPER, 'none')}{''.join(body)}</svg>"
    )


def route_letter(index: int) -> str:
    """The letter that marks a route in the drawing."""
    return chr(ord("A") + index)


class BoardDrawing:
    """The layers of a board, or of some of its `hexes`. `liveries` colours companies' stations."""

    def __init__(
        self,
        board: Board,
        company: str,
        routes: Sequence[Route],
        every_phase: bool,
        hexes: Iterable[str] | None = None,
        liveries: Mapping[str, str] | None = None,
    ) -> None:
        layout, spaces = board.map.layout, board.map.hexes
        self.centres = {name: centre(spaces[name].at, layout) for name in hexes or spaces}
        self._liveries = liveries or {}
        self._board = board
        self._company = company
        self._routes = routes
        self._layouts = {name: TileLayout(board.tile(name), layout) for name in self.centres}
        self._prints = {
            name: HexPrint(board, name, self._layouts[name], every_phase) for name in self.centres
        }
        self._paid: dict[StopId, dict[int, None]] = {}
        for route in routes:
            for stop, value in route.paid:
                self._paid.setdefault(stop, {})[value] = None

    def parts(self) -> Iterator[str]:
        """The drawing, from the bottom layer up."""
        return chain(self.ground(), self.track(), self.routes(), self.stops(), self.badges())

    def ground(self) -> Iterator[str]:
        return self._layers(self._ground)

    def track(self) -> Iterator[str]:
        return self._layers(self._lines, self._track)

    def routes(self) -> Iterator[str]:
        return (self._route(index, route) for index, route in enumerate(self._routes))

    def stops(self) -> Iterator[str]:
        return self._layers(self._stops, self._labels, self._edge_costs)

    def badges(self) -> Iterator[str]:
        for index, route in enumerate(self._routes):
            yield from (_badge(index, at) for at in self._badge_points(route))

    def _layers(self, *layers: Callable[[str], Iterator[str]]) -> Iterator[str]:
        return (part for layer in layers for name in self.centres for part in layer(name))

    def _ground(self, name: str) -> Iterator[str]:
        outline = corners(self._board.map.layout)
        points = " ".join(xy(self.centres[name] + corner) for corner in outline)
        fill = fill_of(self._board.tile(name).color)
        yield f'<polygon points="{points}" fill="{fill}" stroke="{PAPER}" stroke-width="2"/>'

    def _lines(self, name: str) -> Iterator[str]:
        return self._prints[name].lines()

    def _edge_costs(self, name: str) -> Iterator[str]:
        return self._prints[name].edge_costs()

    def _track(self, name: str) -> Iterator[str]:
        tile = self._board.tile(name)
        for index, piece in enumerate(tile.track):
            path = self._path(name, index)
            yield stroke(path, INK, 2.5 if piece.terminal else 4 if tile.lanes else 5, cap="butt")
            if tile.gauge(index) != BROAD:
                yield stroke(path, PAPER, 2, "4 4" if tile.gauge(index) == NARROW else "", "butt")

    def _path(self, name: str, index: int) -> str:
        start, *rest = (self.centres[name] + point for point in self._layouts[name].curves[index])
        return f"M{xy(start)}C{' '.join(map(xy, rest))}"

    def _route(self, index: int, route: Route) -> str:
        if route.line.pieces:
            return _route_line(index, "".join(self._path(*piece) for piece in route.line.pieces))
        stop = route.line.stops[0]
        city, at = self._board.stop(stop), self.stop_point(stop)
        ring = slot_radius(city) + 5
        return "".join(circle(at + offset, ring, _color(index)) for offset in slot_offsets(city))

    def _badge_points(self, route: Route) -> list[complex]:
        """A route is lettered near each end; a local route, beside its city."""
        pieces = route.line.pieces
        if not pieces:
            name, stop = route.line.stops[0]
            layout = self._layouts[name]
            return [self.centres[name] + layout.spot(layout.stops[stop])]
        points = []
        for name, piece in (pieces[0], pieces[-1]):
            curve = self._layouts[name].curves[piece]
            outer = max(curve[0], curve[-1], key=abs)
            at = self.centres[name] + (outer if abs(outer) > RADIUS * 0.8 else along(curve, 0.5))
            points.append(at)
        return points if abs(points[0] - points[1]) > 1 else points[:1]

    def stop_point(self, stop: StopId) -> complex:
        return self.centres[stop[0]] + self._layouts[stop[0]].stops[stop[1]]

    def _stops(self, name: str) -> Iterator[str]:
        for index, stop in enumerate(self._board.tile(name).stops):
            at = self.stop_point((name, index))
            if stop.kind == CITY:
                yield from self._city((name, index), at)
            elif stop.kind == TOWN:
                yield circle(at, 7.5, INK, PAPER)
            else:
                yield box(at, 17 + 17j, INK, PAPER)

    def _city(self, stop: StopId, at: complex) -> Iterator[str]:
        city = self._board.stop(stop)
        radius = slot_radius(city)
        owners = sorted(self._board.tokens.get(stop, ()), key=lambda name: name != self._company)
        if city.slots > 1:
            outline = "M" + "L".join(xy(at + offset) for offset in slot_offsets(city)) + "Z"
            yield stroke(outline, INK, round(2 * radius + 1.6, 1))
            yield stroke(outline, PAPER, round(2 * radius - 1.6, 1))
        for place, offset in enumerate(slot_offsets(city)):
            owner = owners[place] if place < len(owners) else "" if city.slots else "×"
            dark = self._liveries.get(owner) or (INK if owner == self._company else None)
            yield circle(at + offset, radius, dark or ("#b9bec4" if owner else PAPER), INK)
            if owner:
                size = radius * min(1.0, 2.45 / len(owner[:5]))
                yield lettering(at + offset, owner[:5], size, PAPER if dark else INK, bold=True)

    def _labels(self, name: str) -> Iterator[str]:
        stops = range(len(self._board.tile(name).stops))
        return self._prints[name].labels([[*self._paid.get((name, i), ())] for i in stops])


def _legend(routes: Sequence[Route], title: str, at: complex, width: float) -> tuple[str, float]:
    """The key to the routes, scaled to stay readable under a wide board, and its height."""
    scale = max(1.0, width / 560)
    columns = int((width / scale - 80) / 7.6)
    parts, y = [], 16
    for line in textwrap.wrap(title, columns):
        parts.append(lettering(complex(8, y), line, 15, INK, bold=True))
        y += _LINE_HEIGHT + 3
    for index, route in enumerate(routes):
        parts.append(_route_line(index, f"M20,{y}H62"))
        parts.append(f'<g text-anchor="middle">{_badge(index, complex(18, y))}</g>')
        for line in textwrap.wrap(_sum(route), columns):
            parts.append(lettering(complex(76, y), line, 14, INK))
            y += _LINE_HEIGHT
        y += 3
    placing = f'transform="translate({xy(at)}) scale({scale:.2f})" text-anchor="start"'
    return f"<g {placing}>{''.join(parts)}</g>", y * scale


def _sum(route: Route) -> str:
    return f"{route.train.name} train: {route.working}"


def _color(index: int) -> str:
    return _COLORS[index % len(_COLORS)]


def _route_line(index: int, path: str) -> str:
    pattern = _PATTERNS[index % len(_PATTERNS)]
    line = stroke(path, PAPER, 14, cap="butt") + stroke(path, _color(index), 10.5)
    return line + (stroke(path, PAPER, 3.5, pattern) if pattern else "")


def _badge(index: int, at: complex) -> str:
    letter = lettering(at, route_letter(index), 12, PAPER, bold=True)
    return circle(at, 9.5, _color(index), PAPER) + letter
