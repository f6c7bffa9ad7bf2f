"""Who may pass through a city, whatever mixture of stations it holds."""

from hypothesis import given, settings
from hypothesis import strategies as st

from rules18xx.engine.game.board import NEUTRAL, OBSTACLE, Layout
from rules18xx.engine.game.reach import walk
from rules18xx.engine.track.code import parse_tile
from rules18xx.engine.track.hexes import Hex, build_map

WEST, MIDDLE, EAST = ("A1", 0), ("A3", 0), ("A5", 0)
OWNERS = st.lists(st.sampled_from(["X", "Y", NEUTRAL, OBSTACLE]), unique=True)


def three_cities(slots):
    codes = {
        "A1": "city=revenue:20;path=a:4,b:_0",
        "A3": f"city=revenue:20,slots:{slots};path=a:1,b:_0;path=a:4,b:_0",
        "A5": "city=revenue:20;path=a:1,b:_0",
    }
    hexes = {n: Hex((int(n[1]) - 1, 0), parse_tile(code, "gray", n)) for n, code in codes.items()}
    return Layout(build_map("pointy", hexes), {}, {}).with_station("X", WEST)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(st.integers(1, 3), OWNERS, st.sampled_from([(), ("X",), ("Z",)]), st.integers(0, 1))
def test_a_city_blocks_only_if_full_of_rivals(slots, inside, outside, added):
    layout = three_cities(slots).but(added=(MIDDLE,) * added)
    for owner in inside:
        layout = layout.with_station(owner, MIDDLE)
    for owner in outside:
        layout = layout.with_station(owner, MIDDLE, outside=True)
    is_open = len(inside) < slots + added or NEUTRAL in inside or "X" in (*inside, *outside)
    assert layout.vacancies(MIDDLE) == slots + added - len(inside)
    assert layout.board().blocks(MIDDLE, "X") != is_open
    assert (EAST in walk(layout, "X", [WEST]).stops) == is_open
