"""The packaged maps and tiles against the component data that they were drawn from."""

import json
import re
from importlib.resources import files

import pytest
from recorded import SHARED, needs_records

from rules18xx.compiler.build.boards import build_hex_map, build_supply, standard_tile
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.engine.track.tiles import gate

ENDS = [*(f"e{edge}" for edge in range(6)), "j", *(f"s{index}" for index in range(9))]


def components(name):
    return json.loads((SHARED / "data/components" / f"{name}.json").read_text(encoding="utf-8"))


def assert_same(tile, facts):
    assert (tile.color, tile.label) == (facts["color"], facts.get("label"))
    assert [[ENDS[a], ENDS[b]] for a, b, _ in tile.track] == facts.get("track", [])
    assert [(cost, [*kinds]) for cost, kinds in tile.terrain] == [
        (terrain["cost"], terrain["kinds"]) for terrain in facts.get("terrain", [])
    ]
    details = {detail["index"]: detail for detail in facts.get("track_details", [])}
    for index, piece in enumerate(tile.track):
        detail = details.get(index, {})
        assert tile.gauge(index) == detail.get("gauge", "broad")
        assert (piece.terminal, index in tile.inbound) == (
            "dead_end" in detail,
            "ignored" in detail,
        )
        lanes = zip(piece[:2], detail.get("lanes", [(1, 0)] * 2), strict=True)
        assert tile.ends(index) == tuple(
            gate(end, 2 * which + 1 - count) if end < 6 else end for end, (count, which) in lanes
        )
    assert tile.stubs == set(facts.get("stubs", []))
    assert [*(tile.future_label or ())] == [*facts.get("future_label", {}).values()]
    for border in facts.get("borders", []):
        assert tile.edge_cost(border["edge"]) == border.get("cost", 0)
    for river, written in zip(tile.partitions, facts.get("partitions", []), strict=True):
        assert river.sides == tuple(set(written[s]) for s in ("inner", "outer") if s in written)
    for stop, written in zip(tile.stops, facts.get("stops", []), strict=True):
        assert (stop.kind, stop.slots) == (written["kind"], written["slots"])
        assert set(stop.groups) >= set(written.get("groups", []))
        assert stop.visit_cost == written.get("counts_as", 1)
        assert (stop.route == "optional") == written.get("optional", False)
        values = written["revenue"]
        for color, value in values.items() if isinstance(values, dict) else [("yellow", values)]:
            if not color.startswith("#"):
                assert stop.value([color], "D" if color == "diesel" else "2") == value


@needs_records
def test_standard_tiles():
    for name, facts in components("tiles").items():
        assert_same(standard_tile(name), facts)


MAP_FILES = {
    "18462pVariant": "1846",
    "18LosAngeles2": "18losangeles-2",
    "18ChesapeakeOfftheRails": "18chesapeake-otr",
}
TITLES = ["1889", "1830", "18Chesapeake"]
TITLES += sorted(path.name for path in SHARED.glob("data/more-games/*/"))
# Cities that take a labelled tile from some colour on by a rule of the title, and not by print.
LABELLED_LATER = {
    "18GA": {
        "D10": {"label": "Aug", "color": "green"},
        "F6": {"label": "M", "color": "brown"},
        "G13": {"label": "S", "color": "green"},
        "I11": {"label": "B", "color": "brown"},
    }
}


@needs_records
@pytest.mark.parametrize("title", TITLES)
def test_maps_and_supplies(title, write):
    text = files("rules18xx.rulesets") / f"maps/{MAP_FILES.get(title, title.lower())}.yaml"
    ruleset = load(write("mine.yaml", "id: mine\n" + text.read_text(encoding="utf-8")))
    facts = components(title)
    # The row that the site letters `a`, above row A, is lettered Z.
    facts["map"] = json.loads(re.sub(r'"a([0-9])"', r'"Z\1"', json.dumps(facts["map"])))
    for name, label in LABELLED_LATER.get(title, {}).items():
        facts["map"]["hexes"][name]["future_label"] = label
    hex_map = build_hex_map(ruleset)
    assert hex_map.hexes.keys() == facts["map"]["hexes"].keys()
    for name, printed in facts["map"]["hexes"].items():
        assert_same(hex_map.hexes[name].tile, printed)
        assert hex_map.hexes[name].place == printed.get("name", "")
        for edge, there in enumerate(hex_map.neighbors[name]):
            beside = printed["neighbors"].get(f"e{edge}")
            sides = [(printed, edge), (facts["map"]["hexes"].get(beside, {}), (edge + 3) % 6)]
            shut = any({"edge": e, "kind": "impassable"} in h.get("borders", []) for h, e in sides)
            assert there == (None if shut else beside)
    supply = build_supply(ruleset)
    assert {name: count for name, (_, count) in supply.items()} == {
        name: None if count == "unlimited" else count for name, count in facts["tiles"].items()
    }
    if title in ("1822", "1822MRS"):
        # The site lets a single track meet one of two lanes; our tile says which.
        facts["own_tiles"]["X4"]["track_details"] = [{"index": 2, "lanes": [(2, 0), (1, 0)]}]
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
