"""Where the parts of a tile go in a drawing. Points are complex numbers: x + y·j, y downwards."""

import cmath
import math
from collections.abc import Iterable, Sequence
from functools import lru_cache

from rules18xx.engine.track.hexes import OFFSETS, Point
from rules18xx.engine.track.tiles import CITY, FIRST_STOP, JUNCTION, Stop, Tile

RADIUS = 50.0
SLOT = 13.5

# A cubic Bézier curve.
Curve = tuple[complex, complex, complex, complex]

_AMPLE_ROOM = 11
_APOTHEM = RADIUS * math.sqrt(3) / 2
_DIRECTIONS = [cmath.rect(1, math.radians(degrees - 60)) for degrees in range(0, 360, 15)]
_SPOTS = [way * distance for way in _DIRECTIONS for distance in (24, 33)]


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
        # Discs, as a middle and a radius, that cover the track and everything else drawn so far.
        self._rails: list[tuple[complex, float]] = []
        self._solid: list[tuple[complex, float]] = []
        for piece in tile.track:
            if max(piece.a, piece.b) < JUNCTION:
                self._take_curve(self._curve(piece.a, piece.b))
        self.stops: list[complex] = []
        for index in range(len(tile.stops)):
            self._place_stop(index)
        self.curves = [self._curve(a, b) for a, b, _ in tile.track]
        for curve in self.curves:
            self._take_curve(curve)

    def spot(self, near: complex, width: float = 20) -> complex:
        """Takes the clearest place for a label, preferring one close to `near`."""
        return self._take_label(self._best(_SPOTS, near, width), width)

    def clear_spot(self, near: complex, width: float) -> complex | None:
        """Like `spot`, for a label that is better left out than drawn over a stop or a value."""
        clear = [
            at
            for at in _SPOTS
            if all(
                abs(x - other) > size + 4 for x in _span(at, width) for other, size in self._solid
            )
        ]
        return self._take_label(self._best(clear, near, width), width) if clear else None

    def _best(self, spots: Sequence[complex], near: complex, width: float) -> complex:
        """The first of the spots with most merit. Room is measured only where it could win."""
        best = (-math.inf, 0)
        for cost, index in sorted((_cost(at, near, width), i) for i, at in enumerate(spots)):
            if round(_AMPLE_ROOM - cost, 3) < best[0]:
                break
            room = min(_AMPLE_ROOM, *map(self._room, _span(spots[index], width)))
            best = max(best, (round(room - cost, 3), -index))
        return spots[-best[1]]

    def _take_label(self, at: complex, width: float) -> complex:
        self._solid += [(point, 9) for point in _span(at, width)]
        return at

    def _place_stop(self, index: int) -> None:
        stop = self._tile.stops[index]
        edges = [far for far, _ in self._tile.links.get(FIRST_STOP + index, ()) if far < JUNCTION]
        pull = sum(self._points[edge] for edge in edges) / max(1, len(edges))
        point = 0j
        if len(self._tile.stops) > 1 or self._room(0j) < SLOT:
            point = max(
                (way * 25 for way in _DIRECTIONS),
                key=lambda at: round(min(self._room(at), SLOT + 16) - abs(at - pull) / 2, 3),
            )
        self.stops.append(point)
        self._points[FIRST_STOP + index] = point
        size = slot_radius(stop) if stop.kind == CITY else 9
        self._solid += [(point + offset, size) for offset in slot_offsets(stop)]

    def _curve(self, a: int, b: int) -> Curve:
        start, end = self._points[a], self._points[b]
        pull = abs(end - start) * 0.4

        def handle(at: int, point: complex, other: complex) -> complex:
            return point - point / _APOTHEM * pull if at < JUNCTION else (2 * point + other) / 3

        return start, handle(a, start, end), handle(b, end, start), end

    def _take_curve(self, curve: Curve) -> None:
        self._rails += [(along(curve, step / 8), 4) for step in range(9)]

    def _room(self, point: complex) -> float:
        discs = self._rails + self._solid
        return min([abs(point - at) - size for at, size in discs], default=RADIUS)


def _cost(at: complex, near: complex, width: float) -> float:
    """For a label that juts out of its hex, or lies far from where it belongs."""
    return max(0.0, max(map(abs, _span(at, width))) - 37) + abs(at - near) / 12


@lru_cache(maxsize=4096)
def _span(at: complex, width: float) -> tuple[complex, ...]:
    """Points along a label."""
    steps = math.ceil(width / 20)
    return tuple(at + (step / steps - 0.5) * max(0, width - 16) for step in range(steps + 1))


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
