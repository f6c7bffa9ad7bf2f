"""Boards of a few hexes in a row, on which cases are tried."""

from typing import Any

Data = dict[str, Any]

THROUGH = "path=a:1,b:_0;path=a:4,b:_0"
CITY: Data = {"color": "yellow", "code": f"city=revenue:20;{THROUGH}"}


def line(*hexes: Data) -> Data:
    """A board of hexes in a row: A1, A3, A5."""
    return {"layout": "pointy", "hexes": {f"A{2 * n + 1}": each for n, each in enumerate(hexes)}}
