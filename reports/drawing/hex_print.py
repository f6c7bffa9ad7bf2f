"""What is printed on a hex beside its track and stops: values, names, terrain and borders."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from rules18xx.engine.track.board import Board
from rules18xx.engine.track.hexes import opposite
from rules18xx.engine.track.tiles import Stop
from rules18xx.reports.drawing.hex_layout import TileLayout, centre, side
from rules18xx.reports.drawing.shapes import FAINT, INK, PAPER, box, fill_of, lettering, stroke, xy

_WALL, _WATER, _LAND = "#7a1f1f", "#1667b1", "#7a4a1d"
_WATERS = ("water", "river", "lake", "swamp")
_CHIP = 22 + 14j
_LETTERS_IN_A_LINE = 13
_LETTER_WIDTH = 0.55


class HexPrint:
    """One hex of a board. With `every_phase` it shows all of each stop's values, and its marks."""

    def __init__(self, board: Board, name: str, layout: TileLayout, every_phase: bool) -> None:
        self._board = board
        self._name = name
        self._layout = layout
        self._every_phase = every_phase
        self._tile = board.tile(name)
        self._printed = board.map.hexes[name].tile
        self._middle = centre(board.map.hexes[name].at, board.map.layout)
        self._costs = {edge: cost for edge in range(6) if (cost := self._edge_cost(edge))}
        for edge in self._costs:
            layout.keep_clear(sum(self._side(edge)) / 2)

    def lines(self) -> Iterator[str]:
        """Walls, borders, rivers, stubs and track that is not yet built."""
        for edge in sorted(self._printed.walls):
            yield stroke(self._path(*self._side(edge)), _WALL, 5)
        for edge, kind, _ in self._printed.borders:
            if kind:
                yield stroke(self._path(*self._side(edge)), _ink_of([kind]), 4)
        for a, b, kind, _ in self._printed.partitions:
            ends = self._path(self._side(a)[0], 0j, self._side(b)[0])
            yield stroke(ends.replace("L", "Q", 1).replace("L", " "), _ink_of([kind]), 2.5, "5 5")
        for edge in sorted(self._tile.stubs):
            mouth = sum(self._side(edge)) / 2
            yield stroke(self._path(mouth, mouth * 0.72), INK, 5, cap="butt")
        for a, b, _ in self._tile.planned:
            start, *rest = (xy(self._middle + point) for point in self._layout.curve(a, b))
            yield stroke(f"M{start}C{' '.join(rest)}", FAINT, 3, "3 5", "butt")

    def edge_costs(self) -> Iterator[str]:
        """The cost of each side that has one. Both hexes of a border draw it in the same place."""
        for edge, cost in self._costs.items():
            at, text = self._middle + sum(self._side(edge)) / 2, str(cost)
            yield box(at, complex(6 + 5.5 * len(text), 12), PAPER, FAINT)
            yield lettering(at, text, 9, INK, bold=True)

    def labels(self, paid: Sequence[Sequence[int]]) -> Iterator[str]:
        """`paid` gives, for each stop, what it paid the trains that counted it."""
        tile = self._tile
        shown = [*zip(tile.stops, self._layout.stops, paid, strict=True)]
        if len(shown) > 2 and len(set(tile.stops)) == 1:
            # A hex of many cities, all alike, has room for their value only once.
            shown = [(tile.stops[0], 0j, [*dict.fromkeys(v for values in paid for v in values)])]
        for stop, near, values in shown:
            if self._every_phase and (stop.by_color or stop.by_train):
                yield from self._chips(stop, near)
            elif values or stop.value(self._board.colors):
                text = "/".join(map(str, values or [stop.value(self._board.colors)]))
                width = 7 + 7.6 * len(text)
                at = self._middle + self._layout.spot(near, width)
                yield box(at, complex(width, 17), INK if values else PAPER, INK)
                yield lettering(at, text, 12.5, PAPER if values else INK, bold=True)
        yield from self._words(self._board.map.hexes[self._name].place, 30j, 9.5, INK)
        for cost, kinds in tile.terrain:
            text = f"{'/'.join(kinds) or 'cost'} {cost or ''}"
            yield from self._words(text, -14j if tile.stops else 0j, 9, _ink_of(kinds))
        label = tile.label or ""
        if (later := self._printed.future_label) and later.label and later.label != label:
            label = f"{label} ({later.label})"
        yield from self._words(label, 30, 10, INK, bold=True)
        yield from self._words(self._name, -34j, 9, FAINT, needed=False)
        if self._every_phase:
            marks = (mark.rpartition("/")[2].replace("_", " ") for mark in tile.marks)
            text = ", ".join(f"+{mark}" if mark.isdigit() else mark for mark in marks)
            yield from self._words(text, -30, 7.5, FAINT, needed="+" in text)

    def _chips(self, stop: Stop, near: complex) -> Iterator[str]:
        """A stop's values, each on the colour from which it holds or after the train's name."""
        chips = [(str(value), fill_of(color)) for color, value in stop.by_color]
        chips = chips or [(str(stop.revenue), PAPER)]
        chips += [(f"{train} {value}", PAPER) for train, value in stop.by_train]
        across = len(chips) if len(chips) <= 3 and not stop.by_train else 2
        chip = complex(max(_CHIP.real, 4 + 5.6 * max(len(text) for text, _ in chips)), _CHIP.imag)
        size = complex(across * chip.real, math.ceil(len(chips) / across) * chip.imag)
        spot = self._layout.clear_spot(near, size.real, size.imag)
        spot = self._layout.squeezed_spot(size.real, size.imag) if spot is None else spot
        first = self._middle + spot - (size - chip) / 2
        for index, (text, fill) in enumerate(chips):
            at = first + complex(index % across * chip.real, index // across * chip.imag)
            yield box(at, chip, fill, INK) + lettering(at, text, 9.5, INK, bold=True)

    def _words(
        self,
        text: str,
        near: complex,
        size: float,
        ink: str,
        bold: bool = False,
        needed: bool = True,
    ) -> Iterator[str]:
        """Whole words in lines, smaller if they are many. Unless `needed`, only if they fit."""
        room = max(_LETTERS_IN_A_LINE, len(text) // 2 + 3)
        lines = textwrap.wrap(text.strip(), room, break_long_words=False)
        if not lines:
            return
        longest = max(map(len, lines))
        size *= min(1.0, _LETTERS_IN_A_LINE / longest) ** 0.75
        width, height = 4 + size * _LETTER_WIDTH * longest, size * len(lines) + 3
        spot = self._layout.clear_spot(near, width, height)
        if spot is None and needed:
            spot = self._layout.squeezed_spot(width, height)
        for index, line in enumerate(lines):
            if spot is not None:
                at = self._middle + spot + (index - (len(lines) - 1) / 2) * size * 1j
                yield lettering(at, line, size, ink, bold, fill_of(self._tile.color))

    def _edge_cost(self, edge: int) -> int:
        hex_map = self._board.map
        there = hex_map.neighbors[self._name][edge]
        beyond = hex_map.hexes[there].tile.edge_cost(opposite(edge)) if there else 0
        return max(self._printed.edge_cost(edge), beyond)

    def _side(self, edge: int) -> tuple[complex, complex]:
        return side(edge, self._board.map.layout)

    def _path(self, *points: complex) -> str:
        return "M" + "L".join(xy(self._middle + point) for point in points)


def _ink_of(kinds: Sequence[str]) -> str:
    return _WATER if kinds and all(kind in _WATERS for kind in kinds) else _LAND
