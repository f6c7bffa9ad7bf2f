"""Draws a board and its routes as SVG.

The drawing has no ids, styles or scripts, so any number can stand in one page. Each route has a
letter and a pattern as well as a colour.
"""

import textwrap
from collections.abc import Iterator, Sequence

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
    side,
    slot_offsets,
    slot_radius,
)
from rules18xx.reports.svg import escaped

_INK, _PAPER, _FAINT = "#1f2328", "#ffffff", "#57534a"
_FILLS = {
    "white": "#f3efe2",
    "yellow": "#fbe98c",
    "green": "#a5d6a0",
    "brown": "#d9ab7e",
    "purple": "#cdb4e0",
    "gray": "#cfd2d4",
    "red": "#f0a69c",
    "blue": "#a9d3ee",
}
_COLORS = ("#0b5cad", "#c2300f", "#6b2fa0", "#00695c", "#8a5a00")
_PATTERNS = ("", "9 8", "0.1 8", "14 7 0.1 7")
_LINE_HEIGHT = 21
LONGEST_LABEL = 14


def board_svg(
    board: Board,
    company: str,
    routes: Sequence[Route] = (),
    *,
    title: str = "",
    legend: bool = True,
) -> str:
    """An `<svg>` element that scales to its container. `title` is read out, and heads the legend.

    The routes are lettered in order, as `route_letter` gives.
    """
    drawing = _Drawing(board, company, routes)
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
    box = f"{corner.real:.0f} {corner.imag:.0f} {size.real:.0f} {size.imag:.0f}"
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{box}" role="img" '
        f'aria-label="{summary}" font-family="system-ui, Helvetica, Arial, sans-serif" '
        f'text-anchor="middle" stroke-linejoin="round"><title>{summary}</title>'
        f"{_box(corner + size / 2, size, _PAPER, 'none')}{''.join(body)}</svg>"
    )


def route_letter(index: int) -> str:
    """The letter that marks a route in the drawing."""
    return chr(ord("A") + index)


def shortened(label: str, room: int) -> str:
    return label if len(label) <= room else label[: max(1, room - 1)].rstrip() + "…"


class _Drawing:
    def __init__(self, board: Board, company: str, routes: Sequence[Route]) -> None:
        layout = board.map.layout
        self.centres = {name: centre(space.at, layout) for name, space in board.map.hexes.items()}
        self._board = board
        self._company = company
        self._routes = routes
        self._layouts = {name: TileLayout(board.tile(name), layout) for name in self.centres}
        self._paid: dict[StopId, dict[int, None]] = {}
        for route in routes:
            for stop, value in route.paid:
                self._paid.setdefault(stop, {})[value] = None

    def parts(self) -> Iterator[str]:
        """The drawing, from the bottom layer up."""
        for layer in (self._ground, self._walls, self._track):
            for name in self.centres:
                yield from layer(name)
        for index, route in enumerate(self._routes):
            yield self._route(index, route)
        for layer in (self._stops, self._labels):
            for name in self.centres:
                yield from layer(name)
        for index, route in enumerate(self._routes):
            yield from (_badge(index, at) for at in self._badge_points(route))

    def _ground(self, name: str) -> Iterator[str]:
        outline = corners(self._board.map.layout)
        points = " ".join(_xy(self.centres[name] + corner) for corner in outline)
        fill = _fill(self._board.tile(name).color)
        yield f'<polygon points="{points}" fill="{fill}" stroke="{_PAPER}" stroke-width="2"/>'

    def _walls(self, name: str) -> Iterator[str]:
        for edge in sorted(self._board.map.hexes[name].tile.walls):
            ends = (_xy(self.centres[name] + end) for end in side(edge, self._board.map.layout))
            yield _stroke("M" + "L".join(ends), "#7a1f1f", 5)

    def _track(self, name: str) -> Iterator[str]:
        tile = self._board.tile(name)
        for index, piece in enumerate(tile.track):
            path = self._path(name, index)
            yield _stroke(path, _INK, 2.5 if piece.terminal else 5, cap="butt")
            if tile.gauge(index) != BROAD:
                yield _stroke(path, _PAPER, 2, "4 4" if tile.gauge(index) == NARROW else "", "butt")

    def _path(self, name: str, index: int) -> str:
        start, *rest = (self.centres[name] + point for point in self._layouts[name].curves[index])
        return f"M{_xy(start)}C{' '.join(map(_xy, rest))}"

    def _route(self, index: int, route: Route) -> str:
        if route.line.pieces:
            return _route_line(index, "".join(self._path(*piece) for piece in route.line.pieces))
        stop = route.line.stops[0]
        city, at = self._board.stop(stop), self._stop_point(stop)
        ring = slot_radius(city) + 5
        return "".join(_circle(at + offset, ring, _color(index)) for offset in slot_offsets(city))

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

    def _stop_point(self, stop: StopId) -> complex:
        return self.centres[stop[0]] + self._layouts[stop[0]].stops[stop[1]]

    def _stops(self, name: str) -> Iterator[str]:
        for index, stop in enumerate(self._board.tile(name).stops):
            at = self._stop_point((name, index))
            if stop.kind == CITY:
                yield from self._city((name, index), at)
            elif stop.kind == TOWN:
                yield _circle(at, 7.5, _INK, _PAPER)
            else:
                yield _box(at, 17 + 17j, _INK, _PAPER)

    def _city(self, stop: StopId, at: complex) -> Iterator[str]:
        city = self._board.stop(stop)
        radius = slot_radius(city)
        owners = sorted(self._board.tokens.get(stop, ()), key=lambda name: name != self._company)
        if city.slots > 1:
            outline = "M" + "L".join(_xy(at + offset) for offset in slot_offsets(city)) + "Z"
            yield _stroke(outline, _INK, round(2 * radius + 1.6, 1))
            yield _stroke(outline, _PAPER, round(2 * radius - 1.6, 1))
        for place, offset in enumerate(slot_offsets(city)):
            owner = owners[place] if place < len(owners) else "" if city.slots else "×"
            own = owner == self._company
            yield _circle(
                at + offset, radius, _INK if own else "#b9bec4" if owner else _PAPER, _INK
            )
            if owner:
                size = radius * min(1.0, 2.45 / len(owner[:5]))
                yield _text(at + offset, owner[:5], size, _PAPER if own else _INK, bold=True)

    def _labels(self, name: str) -> Iterator[str]:
        board, layout, middle = self._board, self._layouts[name], self.centres[name]
        tile = board.tile(name)
        for index, stop in enumerate(tile.stops):
            paid = self._paid.get((name, index))
            text = "/".join(map(str, paid or [stop.value(board.colors)]))
            if text != "0" or paid:
                width = 7 + 7.6 * len(text)
                at = middle + layout.spot(layout.stops[index], width)
                yield _box(at, complex(width, 17), _INK if paid else _PAPER, _INK)
                yield _text(at, text, 12.5, _PAPER if paid else _INK, bold=True)
        for text, near, size, ink in (
            (board.map.hexes[name].place, 30j, 9.5, _INK),
            (name, -34j, 9, _FAINT),
            (tile.label or "", 30, 10, _INK),
        ):
            text = shortened(text, LONGEST_LABEL)
            spot = layout.clear_spot(near, 4 + size * 0.55 * len(text)) if text else None
            if spot is not None:
                yield _text(middle + spot, text, size, ink, halo=_fill(tile.color))


def _legend(routes: Sequence[Route], title: str, at: complex, width: float) -> tuple[str, float]:
    """The key to the routes, scaled to stay readable under a wide board, and its height."""
    scale = max(1.0, width / 560)
    columns = int((width / scale - 80) / 7.6)
    parts, y = [], 16
    for line in textwrap.wrap(title, columns):
        parts.append(_text(complex(8, y), line, 15, _INK, bold=True))
        y += _LINE_HEIGHT + 3
    for index, route in enumerate(routes):
        parts.append(_route_line(index, f"M20,{y}H62"))
        parts.append(f'<g text-anchor="middle">{_badge(index, complex(18, y))}</g>')
        for line in textwrap.wrap(_sum(route), columns):
            parts.append(_text(complex(76, y), line, 14, _INK))
            y += _LINE_HEIGHT
        y += 3
    placing = f'transform="translate({_xy(at)}) scale({scale:.2f})" text-anchor="start"'
    return f"<g {placing}>{''.join(parts)}</g>", y * scale


def _sum(route: Route) -> str:
    return f"{route.train.name} train: {route.working}"


def _fill(color: str) -> str:
    return _FILLS.get(color, _FILLS["gray"])


def _color(index: int) -> str:
    return _COLORS[index % len(_COLORS)]


def _route_line(index: int, path: str) -> str:
    pattern = _PATTERNS[index % len(_PATTERNS)]
    line = _stroke(path, _PAPER, 14, cap="butt") + _stroke(path, _color(index), 10.5)
    return line + (_stroke(path, _PAPER, 3.5, pattern) if pattern else "")


def _badge(index: int, at: complex) -> str:
    letter = _text(at, route_letter(index), 12, _PAPER, bold=True)
    return _circle(at, 9.5, _color(index), _PAPER) + letter


def _xy(point: complex) -> str:
    return f"{point.real:.1f},{point.imag:.1f}"


def _stroke(path: str, color: str, width: float, dashes: str = "", cap: str = "round") -> str:
    dashed = f' stroke-dasharray="{dashes}"' if dashes else ""
    pen = f'stroke="{color}" stroke-width="{width}" stroke-linecap="{cap}"{dashed}'
    return f'<path d="{path}" fill="none" {pen}/>'


def _circle(at: complex, radius: float, fill: str, outline: str = "none") -> str:
    where = f'cx="{at.real:.1f}" cy="{at.imag:.1f}" r="{radius:.1f}"'
    return f'<circle {where} fill="{fill}" stroke="{outline}" stroke-width="1.6"/>'


def _box(at: complex, size: complex, fill: str, outline: str) -> str:
    corner = at - size / 2
    where = f'x="{corner.real:.1f}" y="{corner.imag:.1f}"'
    shape = f'width="{size.real:.1f}" height="{size.imag:.1f}" rx="4"'
    return f'<rect {where} {shape} fill="{fill}" stroke="{outline}"/>'


def _text(
    at: complex, text: str, size: float, fill: str, bold: bool = False, halo: str = ""
) -> str:
    where = f'x="{at.real:.1f}" y="{at.imag + size * 0.36:.1f}" font-size="{size:.1f}"'
    weight = ' font-weight="700"' if bold else ""
    glow = f' stroke="{halo}" stroke-width="3" paint-order="stroke"' if halo else ""
    return f'<text {where} fill="{fill}"{weight}{glow}>{escaped(text)}</text>'
