import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules18xx.engine.track.code import TileCodeError, parse_tile
from rules18xx.engine.track.hexes import locate
from rules18xx.engine.track.tiles import FIRST_STOP, JUNCTION, Piece, Stop


def test_tile_code_numbers_stops_and_junctions_together():
    tile = parse_tile("junction;city=revenue:30,slots:2,loc:1;path=a:0,b:_0;path=a:_0,b:_1;label=Y")
    assert tile.stops == (Stop("city", 30, 2),)
    assert tile.track == (Piece(0, JUNCTION), Piece(JUNCTION, FIRST_STOP))
    assert tile.label == "Y"


def test_a_value_goes_by_the_latest_colour_and_diesel_values_by_the_train():
    (stop,) = parse_tile("offboard=revenue:yellow_30|brown_60|diesel_100").stops
    assert stop.value(["yellow", "green"], "4") == 30
    assert stop.value(["yellow", "green", "brown"], "6") == 60
    assert stop.value(["yellow"], "D") == 100


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("citty=revenue:30", 'no part is named "citty"'),
        ("path=a:0,b:6", "from 0 to 5"),
        ("path=a:0,b:_0", "_0 names no stop"),
        ("path=a:0,b:3,lanes:2", '"lanes" is not supported'),
        ("city=revenue:lots", "whole number"),
    ],
)
def test_bad_tile_code_is_refused_with_its_cause(code, cause):
    with pytest.raises(TileCodeError, match=cause):
        parse_tile(code)


@given(st.integers(0, 11), st.integers(0, 11))
def test_turns_add_up(first, second):
    tile = parse_tile("town=revenue:10;path=a:0,b:_0;path=a:2,b:_0;border=edge:1,type:impassable")
    turned = tile.rotated(first).rotated(second)
    assert turned == tile.rotated(first + second)
    assert turned.exits == {(first + second) % 6, (first + second + 2) % 6}
    assert turned.walls == {(first + second + 1) % 6}


def test_letters_are_columns_on_flat_maps_and_rows_on_pointy_ones():
    assert (locate("C4", "flat"), locate("C4", "pointy")) == ((2, 3), (3, 2))
    assert locate("AA1", "flat") == (26, 0)
