"""Puts a recorded 1889 position to the routes-18xx package.

That package draws the map turned by a sixth of a circle, under other hex names.
"""

import multiprocessing
import resource
from itertools import permutations
from typing import Any

from routes18xx import trains
from routes18xx.board import Board
from routes18xx.find_best_routes import find_best_routes
from routes18xx.game import Game
from routes18xx.placedtile import PlacedTile
from routes18xx.railroads import Railroad

from rules18xx.engine.track.hexes import OFFSETS

# Takamatsu, in our names and in theirs.
ANCHOR = ("K4", "B15")


def time_rival(position: dict[str, Any]) -> tuple[int, float]:
    """Its best total, and the CPU seconds that it and its worker processes took to find it."""
    game = Game.load("1889")
    roster = trains.load_train_info(game)

    def fleet(names: list[str]) -> list[Any]:
        return trains.convert(roster, ",".join("diesel" if n == "D" else n for n in names))

    company = Railroad(position["company"], fleet([train["name"] for train in position["trains"]]))
    # It tells the phase from the trains in play.
    railroads = {company.name: company, "phase": Railroad("phase", fleet([position["phase"]]))}
    game.capture_phase(railroads)
    board = _board(game, position, railroads)
    started = _cpu_seconds()
    revenue = find_best_routes(game, board, railroads, company).value
    multiprocessing.active_children()  # Collects finished workers, so that their time is counted.
    return revenue, _cpu_seconds() - started


def _cpu_seconds() -> float:
    usages = map(resource.getrusage, (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN))
    return sum(usage.ru_utime + usage.ru_stime for usage in usages)


def _board(game: Any, position: dict[str, Any], railroads: dict[str, Any]) -> Any:
    board = Board.load(game)
    for name, cell in _cells(board, position["hexes"]).items():
        space = position["hexes"][name]
        if "tile" in space:
            tile = game.tiles[space["tile"]]
            # Its own `place_tile` would also judge the lay, which is no part of routing.
            board._placed_tiles[cell] = PlacedTile.place(
                cell, tile, _orientation(tile, space["track"]), board.get_space(cell)
            )
        for stop in space.get("stops", ()):
            for owner in stop.get("tokens", ()):
                board.place_station(game, str(cell), railroads.get(owner) or Railroad(owner, []))
    return board


def _cells(board: Any, hexes: dict[str, Any]) -> dict[str, Any]:
    """Their cell for each of our hexes, found by walking both maps in step."""
    named = {tuple(space["at"]): name for name, space in hexes.items()}
    cells = {ANCHOR[0]: board.cell(ANCHOR[1])}
    pending = [ANCHOR[0]]
    for name in pending:
        x, y = hexes[name]["at"]
        for edge, (dx, dy) in enumerate(OFFSETS["flat"]):
            other = named.get((x + dx, y + dy))
            if other and other not in cells:
                cells[other] = cells[name].neighbors[(edge - 1) % 6]
                pending.append(other)
    return cells


def _orientation(tile: Any, track: list[list[str]]) -> int:
    """The turn of their tile that joins the same edges as our track."""
    edges = [[(int(end[1]) - 1) % 6 for end in piece if end[0] == "e"] for piece in track]
    groups = [piece for piece in edges if len(piece) == 2]
    groups.append([piece[0] for piece in edges if len(piece) == 1])
    joined = {pair for group in groups for pair in permutations(group, 2)}
    return next(
        turn
        for turn in range(6)
        if joined == {((a + turn) % 6, (b + turn) % 6) for a in tile.paths for b in tile.paths[a]}
    )
