"""The packaged maps and tiles against the component data that they were drawn from."""

import json

import pytest
from recorded import SHARED, needs_records

from rules18xx.compiler.build.boards import build_hex_map, build_supply, standard_tile
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load

ENDS = [*(f"e{edge}" for edge in range(6)), "j", *(f"s{index}" for index in range(9))]


def components(name):
    return json.loads((SHARED / "data/components" / f"{name}.json").read_text(encoding="utf-8"))


def assert_same(tile, facts):
    assert (tile.color, tile.label) == (facts["color"], facts.get("label"))
    assert [[ENDS[a], ENDS[b]] for a, b, _ in tile.track] == facts.get("track", [])
    assert [(cost, [*kinds]) for cost, kinds in tile.terrain] == [
        (terrain["cost"], terrain["kinds"]) for terrain in facts.get("terrain", [])
    ]
    for detail in facts.get("track_details", []):
        assert tile.gauge(detail["index"]) == detail["gauge"]
    for stop, written in zip(tile.stops, facts.get("stops", []), strict=True):
        assert (stop.kind, stop.slots) == (written["kind"], written["slots"])
        assert set(stop.groups) >= set(written.get("groups", []))
        values = written["revenue"]
        for color, value in values.items() if isinstance(values, dict) else [("yellow", values)]:
            if not color.startswith("#"):
                assert stop.value([color], "D" if color == "diesel" else "2") == value


@needs_records
def test_standard_tiles():
    for name, facts in components("tiles").items():
        assert_same(standard_tile(name), facts)


@needs_records
@pytest.mark.parametrize("title", ["1889", "1830", "18Chesapeake"])
def test_maps_and_supplies(title):
    facts, ruleset = components(title), load(title)
    hex_map = build_hex_map(ruleset)
    assert hex_map.hexes.keys() == facts["map"]["hexes"].keys()
    for name, printed in facts["map"]["hexes"].items():
        assert_same(hex_map.hexes[name].tile, printed)
        assert hex_map.hexes[name].place == printed.get("name", "")
        walls = {b["edge"] for b in printed.get("borders", []) if b["kind"] == "impassable"}
        across = [None if e in walls else printed["neighbors"].get(f"e{e}") for e in range(6)]
        assert list(hex_map.neighbors[name]) == across
    supply = build_supply(ruleset)
    assert {name: count or "unlimited" for name, (_, count) in supply.items()} == facts["tiles"]
    for name in facts.get("own_tiles", {}).keys() & supply.keys():
        assert_same(supply[name][0], facts["own_tiles"][name])


def test_both_hexes_of_the_gulf_are_one_area():
    hexes = build_hex_map(load("1830")).hexes
    assert hexes["I1"].tile.stops[0].groups == hexes["J2"].tile.stops[0].groups != ()


@pytest.mark.parametrize(
    ("rule", "cause"),
    [
        ('map: {hexes: {B5: "citty=revenue:20"}}', 'no part is named "citty"'),
        ('map: {hexes: {B6: ""}}', "B6 does not lie on the same grid"),
        ("tiles: {Z9: 1}", 'no standard tile "Z9"'),
    ],
)
def test_a_mistake_in_a_map_or_tile_is_located(write, rule, cause):
    ruleset = load(write("mine.yaml", f'id: mine\nextends: "1889"\n{rule}\n'))
    with pytest.raises(InputError, match=f"mine.yaml:3:.*{cause}"):
        build_hex_map(ruleset)
        build_supply(ruleset)
