import pytest
from hypothesis import given
from hypothesis import strategies as st

from rules18xx.engine.track.code import TileCodeError, parse_tile
from rules18xx.engine.track.hexes import locate, opposite
from rules18xx.engine.track.tiles import FIRST_STOP, JUNCTION, Piece, Stop, gate, lane_of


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
        ("path=a:0,b:3,lane:2", '"lane" is not supported'),
        ("path=a:0,b:3,a_lane:2.2", "as 2.1"),
        ("offboard=revenue:yelow_20", "such as yellow"),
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
    assert (locate("C4", "flat", "rows"), locate("C4", "pointy", "columns")) == ((3, 2), (2, 3))


def test_rules_printed_on_a_hex_become_fields_and_turn_with_the_tile():
    tile = parse_tile(
        "border=edge:1,type:water,cost:40;stub=edge:5;future_label=label:Kh,color:green;"
        "partition=a:1+,b:4-,type:water,restrict:inner,length:0.5;path=a:0,b:3,track:future;"
        "stripes=color:gray;icon=image:port,blocks_lay:1"
    ).rotated(3)
    assert (tile.edge_cost(4), tile.edge_cost(1), tile.stubs) == (40, 0, {2})
    assert tile.future_label == ("Kh", "green")
    assert tile.partitions[0].sides == ({4, 5, 0},)
    assert (tile.track, tile.planned) == ((), (Piece(3, 0),))


def test_what_a_stop_may_say_of_itself():
    halt, town = parse_tile(
        "halt=symbol:£;town=revenue:black_20,visit_cost:0,route:optional,to_city:1"
    ).stops
    assert (halt.kind, halt.role) == ("town", "halt")
    assert (town.visit_cost, town.route, town.to_city) == (0, "optional", True)
    assert (town.value(["yellow"]), town.value(["yellow", "black"])) == (0, 20)


def test_doubled_track_is_short_for_two_lanes_that_do_not_cross():
    spelt_out = "path=a:0,b:3,a_lane:2.0,b_lane:2.1;path=a:0,b:3,a_lane:2.1,b_lane:2.0"
    assert parse_tile("path=a:0,b:3,lanes:2") == parse_tile(spelt_out)
    assert parse_tile(spelt_out).exits == {0, 3}


@given(st.integers(0, 5), st.integers(-5, 5))
def test_a_lane_meets_its_mirror_image(edge, lane):
    assert (gate(edge, lane) % 6, lane_of(gate(edge, lane))) == (edge, lane)
    assert opposite(gate(edge, lane)) == gate((edge + 3) % 6, -lane)
