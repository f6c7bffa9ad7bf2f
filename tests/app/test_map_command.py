"""Saving, editing and drawing maps, as a user does."""

import json
import re
from xml.etree import ElementTree

import pytest
from command_line import run

from rules18xx.compiler.problems import InputError
from rules18xx.operations.maps import make_map

# Four homes in a block: A3 B4 A5, C3 D4 C5, A7 B8 A9, C7 D8 C9, with B6 and D6 open between them.
OWN = """
includes: [custom-map]
map_layout:
  tiles:
    A3: {tile: 3}
    C3: {tile: 4}
    A7: {tile: 1}
    C7: {tile: 6}
  hexes: {B6: blank, D6: city, E5: water, E7: mountain}
  capitals: [D6]
"""
BINDING = "custom_map: {placing_rules: bind}\nmap_layout:\n  tiles:"


def own_map(write, old="", new=""):
    return make_map("lost-atlas+micro+" + write("own.yaml", OWN.replace(old, new)), players=2)


def test_a_saved_map_is_played_again_whatever_the_seed(tmp_path):
    saved, drawn = tmp_path / "mine.yaml", tmp_path / "mine.svg"
    spec = "lost-atlas+short+different-destinations"
    assert run("map", spec, "--seed", "7", "-o", str(saved), "-o", str(drawn)).exit_code == 0
    again = make_map(f"lost-atlas+short+{saved}", seed=99)
    assert again.hexes == make_map(spec, seed=7).hexes != make_map(spec, seed=99).hexes
    assert again.warnings == ()
    polygons = ElementTree.parse(drawn).findall("{http://www.w3.org/2000/svg}polygon")
    assert len(polygons) == len(again.hexes.hexes) >= 75


def test_a_map_by_hand_has_its_homes_single_hexes_and_capital(write):
    result = own_map(write)
    homes = {"Agricultural": "B4", "Resourceful": "D4", "Expansive": "A7", "Suburban": "C9"}
    assert result.homes == homes
    tiles = {name: space.tile for name, space in result.hexes.hexes.items()}
    assert (tiles["D6"].label, tiles["E5"].color, tiles["E7"].terrain[0].cost) == ("C", "blue", 40)
    assert tiles["A3"].label is None


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        ("C3:", "B4:", 5, "the pieces at A3 and B4 overlap on B4"),
        ("C7:", "K7:", 7, "the map is in pieces: K7 is not joined"),
        ("C7:", "C8:", 7, "C8 lies between two hexes"),
        ("tile: 6", "tile: 12", 3, "the map has 3 home tiles, and micro needs 4"),
        ("tile: 6", "tile: 99", 7, 'no map tile is named "99"'),
        ("tile: 6", "tile: 1", 7, "the box holds only 1 of map tile 1"),
        ("tile: 3", "tile: 3, rotation: 2", 4, "reaches past column A"),
        ("tile: 3", "tile: 3, card: low", 4, "has no destination"),
        ("water", "lake", 8, 'no single hex is named "lake"'),
        ("[D6]", "[B4]", 9, "B4 cannot be a capital"),
        ("[D6]", "[D6, A3]", 9, "2 capitals, and this game at most 1"),
    ],
)
def test_a_bad_map_is_refused_at_its_line(write, old, new, line, message):
    with pytest.raises(InputError, match=re.escape(message)) as refusal:
        own_map(write, old, new)
    first = refusal.value.problems[0]
    assert (first.file.endswith("own.yaml"), first.line) == (True, line)


def test_there_are_twelve_single_hexes(write):
    def with_more(count):
        more = "".join(f"E{9 + 2 * n}: blank, " for n in range(count))
        return own_map(write, "B6: blank, ", "B6: blank, " + more)

    assert len(with_more(8).hexes.hexes) == 12 + 12
    with pytest.raises(InputError, match="only 12 single hexes"):
        with_more(9)


def test_the_placing_rules_only_warn(write):
    assert own_map(write).warnings == ()
    warnings = own_map(write, "  hexes:", "    F8: {tile: 23}\n  hexes:").warnings
    assert {problem.severity for problem in warnings} == {"warning"}
    assert [problem.message for problem in warnings] == [
        "the tile at F8 touches the map on 1 of the usual 3 sides",
        "the piece at E7 touches the border hex F8",
    ]


@pytest.mark.parametrize(("players", "homes"), [(["--players", "2"], 4), ([], 6)])
def test_a_saved_micro_map_knows_its_player_count(tmp_path, players, homes):
    saved = tmp_path / "mine.yaml"
    run("map", "lost-atlas+micro", *players, "-o", str(saved))
    assert len(make_map(f"lost-atlas+{saved}").homes) == homes
    with pytest.raises(InputError, match=f"mine takes {homes // 2} players, not"):
        make_map(f"lost-atlas+{saved}", players=5 - homes // 2)


def test_a_saved_short_map_suits_any_player_count(tmp_path):
    saved = tmp_path / "mine.yaml"
    run("map", "lost-atlas+short", "--players", "2", "-o", str(saved))
    assert len(make_map(f"lost-atlas+{saved}", players=4).homes) == 8


def test_other_readings_of_a_custom_map(write):
    def under(reading, old, new):
        return own_map(write, old, f"{new}\ncustom_map: {{{reading}}}")

    last = "  capitals: [D6]"
    assert [len(under(f"capitals: {r}", last, "").capitals) for r in ("named", "drawn")] == [0, 1]
    with pytest.raises(InputError, match="on 1 of the usual 3 sides"):
        own_map(write, "map_layout:\n  tiles:", BINDING + "\n    F8: {tile: 23}")
    fewer = OWN.replace("tile: 6", "tile: 12") + "custom_map: {homes: any}"
    assert len(make_map("lost-atlas+micro+" + write("few.yaml", fewer), players=2).homes) == 3


def test_a_custom_map_may_name_a_destinations_card(tmp_path):
    saved = tmp_path / "mine.yaml"
    named = make_map("lost-atlas+different-destinations", seed=1)
    saved.write_text(named.yaml)
    spec = f"lost-atlas+different-destinations+{saved}"
    assert all(make_map(spec, seed=seed).destinations == named.destinations for seed in range(4))


def test_a_destination_of_two_hexes_is_listed_once_and_a_home_shows_its_terrain_cost():
    result = make_map("lost-atlas")
    assert len(result.destinations) == 3
    assert all(text in result.to_svg() for text in (">Tunneling<", " 40<"))


def test_a_printed_map_is_drawn_with_its_homes_and_costs_but_not_saved(tmp_path):
    result = make_map("1889")
    assert result.homes["IR"] == "E2"
    assert all(text in result.to_svg() for text in (">IR<", "mountain 80", ">water/mountain<"))
    refused = run("map", "1889", "-o", tmp_path / "a.svg", "-o", tmp_path / "a.yaml")
    assert (refused.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_a_title_with_no_map_says_so():
    result = run("map", "1829")
    assert result.exit_code == 1
    assert '"map" is not known' in result.stderr


def test_a_drawing_shows_every_value_whole_names_edge_costs_and_lanes(write):
    hexes = {
        "A1": {
            "name": "Llanfair and Porthaethwy",
            "color": "red",
            "code": "offboard=revenue:yellow_30|brown_60|diesel_100;path=a:0,b:_0,lanes:2",
        },
        "A3": "upgrade=cost:120,terrain:hill;border=edge:3,type:water,cost:45",
    }
    title = write("t.json", json.dumps({"id": "t", "map": {"layout": "flat", "hexes": hexes}}))
    drawing = ElementTree.fromstring(make_map(title).to_svg())
    texts = [text.text for text in drawing.iter("{http://www.w3.org/2000/svg}text")]
    assert {"30", "60", "D 100", "hill 120", "45"} <= set(texts)
    assert "Llanfair and Porthaethwy" in " ".join(texts)
    paths = {path.get("d") for path in drawing.iter("{http://www.w3.org/2000/svg}path")}
    assert len([path for path in paths if "C" in path]) == 2
