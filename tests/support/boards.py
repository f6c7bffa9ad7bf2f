"""Small boards for route tests."""

from functools import cache

from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.routes.best import best_routes

WEST, EAST = "e1", "e4"

_load = cache(load)


def city(revenue, *tokens, **more):
    return {"kind": "city", "revenue": revenue, "slots": 1, "tokens": list(tokens), **more}


def town(revenue):
    return {"kind": "town", "revenue": revenue}


def offboard(revenue, **more):
    return {"kind": "offboard", "revenue": revenue, **more}


def row(*stops):
    """Hexes A1, A3, A5 ... joined west to east, each with one stop, or plain track for None."""
    through = {"track": [[WEST, EAST]]}
    return {
        f"A{2 * index + 1}": {"stops": [stop], "track": [[WEST, "s0"], ["s0", EAST]]}
        if stop
        else through
        for index, stop in enumerate(stops)
    }


def plain(size, **more):
    return {"name": str(size), "reach": size, **more}


def position(hexes, trains, **more):
    """The data of a position in which the company X runs."""
    return {"company": "X", "layout": "pointy", "trains": trains, "hexes": hexes, **more}


def run_of(data, title=None):
    read = read_position(data_document(data, "test.json"), _load)
    return prepare(read, title and _load(title)).run


def best_total(data, title=None):
    best = best_routes(run_of(data, title))
    assert best.revenue == best.upper_bound
    return best.revenue


def lattice(size, tile="63"):
    """A square of six-way tiles with a station in the middle: far too many routes to list."""
    hexes = {
        f"{chr(65 + y)}{2 * x + y % 2 + 1}": {"tile": tile}
        for y in range(size)
        for x in range(size)
    }
    hexes[list(hexes)[len(hexes) // 2]] = {"tile": "63", "tokens": ["X"]}
    return hexes
