"""Where the parts of a tile go in a drawing. Points are complex numbers: x + y·j, y downwards."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules18xx.engine.track.hexes import OFFSETS, Point
from rules18xx.engine.track.tiles import CITY, FIRST_STOP, JUNCTION, Stop, Tile, lane_of

RADIUS = 50.0
SLOT = 13.5

# A cubic Bézier curve.
Curve = tuple[complex, complex, complex, complex]

_AMPLE_ROOM = 11
_HALF_LANE = 5
_LINE = 17
_APOTHEM = RADIUS * math.sqrt(3) / 2
_DIRECTIONS = [cmath.rect(1, math.radians(degrees - 60)) for degrees in range(0, 360, 15)]
_SPOTS = [way * distance for way in _DIRECTIONS for distance in (24, 33)]
# Where a label goes on a hex with nothing in the middle.
_OPEN_SPOTS = [*_SPOTS, 0j, 12j, -12j]
_RIM = [way * 42 for way in _DIRECTIONS]


def centre(at: Point, layout: str) -> complex:
    """The middle of the hex at a map position."""
    x, y = at
    across, down = (1.5 * RADIUS, _APOTHEM) if layout == "flat" else (_APOTHEM, 1.5 * RADIUS)
    return complex(x * across, y * down)


def side(edge: int, layout: str) -> tuple[complex, complex]:
    """The two corners of an edge, from the middle of the hex."""
    middle = centre(OFFSETS[layout][edge], layout) / 2
    half = middle / abs(middle) * RADIUS / 2 * 1j
    return middle - half, middle + half


def corners(layout: str) -> list[complex]:
    """The six corners, from the middle of the hex."""
    return [side(edge, layout)[0] for edge in range(6)]


def slot_offsets(stop: Stop) -> list[complex]:
    """The middle of each of a city's circles, from the middle of the city."""
    if stop.slots <= 1:
        return [0j]
    ring = slot_radius(stop) / math.sin(math.pi / stop.slots)
    start = math.pi if stop.slots == 2 else -math.pi / 2 - math.pi / stop.slots * (stop.slots != 3)
    return [cmath.rect(ring, start + 2 * math.pi * i / stop.slots) for i in range(stop.slots)]


def slot_radius(stop: Stop) -> float:
    """Circles shrink so that a large city still fits its hex."""
    return SLOT if stop.slots <= 2 else SLOT * 2.7 / max(stop.slots, 3.1) ** 0.9


class TileLayout:
    """One tile's stops and curves, from the middle of its hex, and the room left for labels."""

    def __init__(self, tile: Tile, layout: str) -> None:
        self._tile = tile
        self._points = {edge: sum(side(edge, layout)) / 2 for edge in range(6)} | {JUNCTION: 0j}
        for end in tile.links:
            if lane := lane_of(end):
                middle = self._points[end % 6]
                self._points[end] = middle - middle / _APOTHEM * lane * _HALF_LANE * 1j
        # Discs, as a middle and a radius, that cover the track and everything else drawn so far.
        self._rails: list[tuple[complex, float]] = []
        self._solid: list[tuple[complex, float]] = []
        ends = [tile.ends(index) for index in range(len(tile.track))]
        for a, b in ends:
            if max(a, b) < JUNCTION:
                self._take_curve(self.curve(a, b))
        self.stops: list[complex] = []
        for index in range(len(tile.stops)):
            self._place_stop(index)
        self.curves = [self.curve(a, b) for a, b in ends]
        for curve in self.curves:
            self._take_curve(curve)

    def spot(self, near: complex, width: float = 20) -> complex:
        """Takes the clearest place for a label, preferring one close to `near`."""
        size = complex(width, _LINE)
        return self._take_label(self._best(_OPEN_SPOTS, near, size), size)

    def squeezed_spot(self, width: float, height: float) -> complex:
        """On a crowded hex, takes the place that covers least, even if it juts out."""
        size = complex(width, height)

        def cover(at: complex) -> float:
            depths = (r + 6 - abs(x - other) for x in _span(at, size) for other, r in self._solid)
            return sum(max(0.0, depth) for depth in depths) + _cost(at, 0j, size) / 2

        return self._take_label(min([*_OPEN_SPOTS, *_RIM], key=cover), size)

    def clear_spot(self, near: complex, width: float, height: float = _LINE) -> complex | None:
        """Like `spot`, for a label that is better left out than drawn over a stop or a value."""
        size = complex(width, height)
        clear = [
            at
            for at in _OPEN_SPOTS
            if all(abs(x - other) > r + 4 for x in _span(at, size) for other, r in self._solid)
        ]
        return self._take_label(self._best(clear, near, size), size) if clear else None

    def keep_clear(self, at: complex) -> None:
        """Keeps labels off something small that is drawn here."""
        self._solid.append((at, 9))

    def _best(self, spots: Sequence[complex], near: complex, size: complex) -> complex:
        """The first of the spots with most merit. Room is measured only where it could win."""
        best = (-math.inf, 0)
        for cost, index in sorted((_cost(at, near, size), i) for i, at in enumerate(spots)):
            if round(_AMPLE_ROOM - cost, 3) < best[0]:
                break
            room = min(_AMPLE_ROOM, *map(self._room, _span(spots[index], size)))
            best = max(best, (round(room - cost, 3), -index))
        return spots[-best[1]]

    def _take_label(self, at: complex, size: complex) -> complex:
        self._solid += [(point, min(9, size.imag / 2 + 1)) for point in _span(at, size)]
        return at

    def _place_stop(self, index: int) -> None:
        stop = self._tile.stops[index]
        edges = [far for far, _ in self._tile.links.get(FIRST_STOP + index, ()) if far < JUNCTION]
        pull = sum(self._points[edge] for edge in edges) / max(1, len(edges))
        point = 0j
        if len(self._tile.stops) > 2 and len(edges) == 1:
            point = pull / _APOTHEM * 28
        elif len(self._tile.stops) > 1 or self._room(0j) < SLOT:
            point = max(
                (way * 25 for way in _DIRECTIONS),
                key=lambda at: round(min(self._room(at), SLOT + 16) - abs(at - pull) / 2, 3),
            )
        self.stops.append(point)
        self._points[FIRST_STOP + index] = point
        size = slot_radius(stop) if stop.kind == CITY else 9
        self._solid += [(point + offset, size) for offset in slot_offsets(stop)]

    def curve(self, a: int, b: int) -> Curve:
        """The track between two ends. Lanes stay side by side into a stop."""
        start, end = self._points[a], self._points[b]
        if max(a, b) >= JUNCTION and (gate := min(a, b)) < 0:
            aside = self._points[gate] - self._points[gate % 6]
            start, end = start + aside * (a != gate), end + aside * (b != gate)
        pull = abs(end - start) * 0.4

        def handle(at: int, point: complex, other: complex) -> complex:
            if at >= JUNCTION:
                return (2 * point + other) / 3
            return point - self._points[at % 6] / _APOTHEM * pull

        return start, handle(a, start, end), handle(b, end, start), end

    def _take_curve(self, curve: Curve) -> None:
        self._rails += [(along(curve, step / 8), 4) for step in range(9)]

    def _room(self, point: complex) -> float:
        discs = self._rails + self._solid
        return min([abs(point - at) - size for at, size in discs], default=RADIUS)


def _cost(at: complex, near: complex, size: complex) -> float:
    """For a label that juts out of its hex, or lies far from where it belongs."""
    return max(0.0, max(map(abs, _span(at, size))) - 37) + abs(at - near) / 12


@lru_cache(maxsize=4096)
def _span(at: complex, size: complex) -> tuple[complex, ...]:
    """Points along a label: its middle line, or the top and bottom ones if it is tall."""
    steps, rise = math.ceil(size.real / 20), (size.imag - _LINE) / 2
    return tuple(
        at + (step / steps - 0.5) * max(0, size.real - 16) + row * 1j
        for step in range(steps + 1)
        for row in ((-rise, rise) if rise > 0 else (0,))
    )


def along(curve: Curve, t: float) -> complex:
    """The point a fraction of the way along a curve."""
    a, b, c, d = curve
    return a * (1 - t) ** 3 + 3 * b * t * (1 - t) ** 2 + 3 * c * t**2 * (1 - t) + d * t**3


def bounds(points: Iterable[complex], margin: float) -> tuple[complex, complex]:
    """The top left corner and the size of a box round the points."""
    points = list(points) or [0j]
    xs, ys = [point.real for point in points], [point.imag for point in points]
    corner = complex(min(xs) - margin, min(ys) - margin)
    return corner, complex(max(xs) + margin, max(ys) + margin) - corner
