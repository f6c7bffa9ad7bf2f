"""Notices a whole new map that was written over another without `replace: true`."""

from collections.abc import Iterator

from rules18xx.compiler.problems import Problem
from rules18xx.compiler.text.nodes import Map, Mark, Node, field_of, fold

MERGED_MAP = "merged-map"
_FEWEST_STRAYS = 3
"""Fewer hexes than this off the grid are more likely misnamed than a map of their own."""


def merged_map(old: Node | None, merged: Node | None, mark: Mark) -> Iterator[Problem]:
    """An error if the hexes written at `mark` cannot share a map with those kept from `old`."""
    before, after = field_of(old, "hexes"), field_of(merged, "hexes")
    if not (isinstance(before, Map) and isinstance(after, Map)):
        return
    kept = [name for name in after if after[name] is before.get(name)]
    written = [name for name in after if after[name] is not before.get(name)]
    if not (kept and written):
        return
    layouts = [fold(field_of(each, "layout")) for each in (old, merged)]
    if set(layouts) == {"flat", "pointy"}:
        fault = f"this map is {layouts[1]} and that one is {layouts[0]}"
    elif _on_another_grid(written, kept):
        fault = "the two lie on different grids"
    else:
        return
    file = after[kept[0]].mark.source.file
    message = f"these hexes are merged with the {len(kept)} from {file}, but {fault}"
    advice = 'for a map of your own, add "replace: true" under "map"; to add to that one, match it'
    yield mark.problem(MERGED_MAP, message, advice)


def _on_another_grid(written: list[str], kept: list[str]) -> bool:
    from rules18xx.engine.track.hexes import locate

    def grids(names: list[str]) -> list[int]:
        # Which hexes lie on one grid does not depend on the layout.
        return [sum(at) % 2 for name in names if (at := locate(name.upper(), "flat"))]

    usual = max((0, 1), key=grids(kept).count)
    strays = grids(written).count(1 - usual)
    return strays >= _FEWEST_STRAYS and 2 * strays > len(written)
