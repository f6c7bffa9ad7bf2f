"""What is wrong with a map that somebody has laid out."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rules18xx.engine.mapmaking.building import borders_beside
from rules18xx.engine.mapmaking.pieces import Box, Plan, around, hex_name
from rules18xx.engine.track.hexes import Point


class Fault(NamedTuple):
    """`at` is the piece to blame. A map whose faults are all `tolerated` can be played."""

    text: str
    at: Point | None = None
    tolerated: bool = False
    of_capitals: bool = False


def faults(plan: Plan, box: Box, capitals: int, contact: int) -> list[Fault]:
    """Faults of the layout itself first, since others follow from them."""
    pieces = [placed.points for placed in plan.placements] + [(at,) for at in plan.singles]
    return [*_misfits(pieces)] or [
        *_islands(pieces),
        *_shortages(plan, box),
        *_capitals(plan, box, capitals),
        *_loose_joins(plan, box, pieces, contact),
    ]


def _misfits(pieces: list[tuple[Point, ...]]) -> Iterator[Fault]:
    parity = Counter(sum(piece[0]) % 2 for piece in pieces).most_common(1)
    covered: dict[Point, Point] = {}
    for piece in pieces:
        name = hex_name(piece[0])
        if sum(piece[0]) % 2 != parity[0][0]:
            yield Fault(f"{name} lies between two hexes: a column's rows go up in twos", piece[0])
        elif min(min(point) for point in piece) < 0:
            yield Fault(f"the tile at {name} reaches past column A or row 1", piece[0])
        elif shared := [point for point in piece if point in covered]:
            other, where = hex_name(covered[shared[0]]), hex_name(shared[0])
            yield Fault(f"the pieces at {other} and {name} overlap on {where}", piece[0])
        covered |= dict.fromkeys(piece, piece[0])


def _islands(pieces: list[tuple[Point, ...]]) -> Iterator[Fault]:
    left = {point for piece in pieces for point in piece}
    islands = []
    for piece in pieces:
        if piece[0] in left:
            left.remove(piece[0])
            island = [piece[0]]
            for point in island:
                joined = left.intersection(around(point))
                island += joined
                left -= joined
            islands.append(island)
    for first, *_ in sorted(islands, key=len)[:-1]:
        yield Fault(f"the map is in pieces: {hex_name(first)} is not joined to the rest", first)


def _shortages(plan: Plan, box: Box) -> Iterator[Fault]:
    used: Counter[str] = Counter()
    for tile, at, _, card in plan.placements:
        used[tile.id] += 1
        if used[tile.id] > tile.count:
            yield Fault(f"the box holds only {tile.count} of map tile {tile.id}", at)
        if card is not None and not tile.is_destination:
            yield Fault(f"map tile {tile.id} has no destination to take a card", at)
    if len(plan.singles) > box.most_singles:
        extra = list(plan.singles)[box.most_singles]
        yield Fault(f"the box holds only {box.most_singles} single hexes", extra)


def _capitals(plan: Plan, box: Box, most: int) -> Iterator[Fault]:
    for number, point in enumerate(plan.capitals):
        so_far = Plan(plan.placements, plan.singles, plan.capitals[:number])
        if point not in so_far.capital_sites(box):
            text = f"{hex_name(point)} cannot be a capital, which needs a basic city and no home"
            yield Fault(text, of_capitals=True)
    if len(plan.capitals) > most:
        text = f"the map has {len(plan.capitals)} capitals, and this game at most {most}"
        yield Fault(text, of_capitals=True)


def _loose_joins(
    plan: Plan, box: Box, pieces: list[tuple[Point, ...]], contact: int
) -> Iterator[Fault]:
    printed = plan.printed(box)
    for piece in pieces:
        name = hex_name(piece[0])
        sides = sum(near in printed and near not in piece for at in piece for near in around(at))
        if len(piece) > 1 and sides < contact:
            text = f"the tile at {name} touches the map on {sides} of the usual {contact} sides"
            yield Fault(text, piece[0], tolerated=True)
        for border in sorted({b for at in piece for b in borders_beside(printed, at)} - {*piece}):
            text = f"the piece at {name} touches the border hex {hex_name(border)}"
            yield Fault(text, piece[0], tolerated=True)
