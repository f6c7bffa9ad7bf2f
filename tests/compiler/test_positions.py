"""Reading positions, and scoring one board under several titles."""

import pytest
from boards import best_total, city, plain, position, row, town
from recorded import needs_records, records

from rules18xx.compiler.build.routes import NotComparableError
from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.cases.positions.writer import position_data
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.text.documents import data_document, read_document

LINE = row(city(30, "X"), town(10), town(10), city(40), town(10))


def prepared(data, title):
    return prepare(read_position(data_document(data, "test.json")), load(title))


@pytest.mark.parametrize(
    ("title", "train", "expected"),
    [
        ("1830", "3", 30 + 10 + 10),
        ("18eu", "3", 30 + 10 + 10 + 40 + 10),
        ("1867", "3", 30 + 10 + 40),
        ("1835", "2+2", 30 + 10 + 10 + 40),
        ("1846", "3/5", 30 + 10 + 40),
        ("1849", "4H", 30 + 10 + 10 + 40 + 10),
        ("1829", {"size": 3}, 0),
        ("1867", "2+2", (30 + 40) * 2),
        ("1830", "D", 100),
    ],
)
def test_the_title_says_how_a_train_counts_towns(title, train, expected):
    """Rules Difference List 7.3 and 7.6."""
    assert best_total(position(LINE, [train]), title) == expected


@pytest.mark.parametrize(
    ("title", "expected"), [("1830", 50), ("1829", 0), ("18ss", 120), ("1860", 90)]
)
def test_the_title_says_what_a_full_city_does(title, expected):
    """Rules Difference List 7.1 and 7.2."""
    hexes = row(city(30, "X"), city(20, "Y"), city(40, "Y"), city(30))
    assert best_total(position(hexes, [{"size": 4}]), title) == expected


def test_a_variant_changes_how_its_parents_trains_count_towns(write):
    variant = write("v.yaml", 'id: v\nextends: "1867"\ntown_counting: free\n')
    assert best_total(position(LINE, ["2"]), variant) == 100


def test_a_train_that_the_title_lacks_is_not_comparable():
    with pytest.raises(NotComparableError, match='1846 has no "3" train'):
        prepared(position(LINE, ["3"]), "1846")


def test_an_inline_reach_wins_and_is_flagged():
    data = position(LINE, [plain(3)])
    assert best_total(data, "18eu") == 50
    assert prepared(data, "18eu").not_compared == ("3",)


def test_an_unknown_rule_is_an_error_only_where_it_could_matter(write):
    bare = write("bare.yaml", "id: bare\nroute_min_stops: 2\n")
    assert best_total(position(row(city(30, "X"), city(20)), ["2"]), bare) == 50
    with pytest.raises(InputError, match='"end_in_blocked_city" is not known'):
        prepared(position(row(city(30, "X"), city(20, "Y")), ["2"]), bare)


def test_an_assumption_is_run_and_reported(write):
    rule = "end_at_town: {state: unspecified, assume: false}"
    variant = write("v.yaml", f'id: v\nextends: "1830"\n{rule}\n')
    assert best_total(position(LINE, ["3"]), variant) == 0
    assumed = prepared(position(LINE, ["3"]), variant).assumptions
    assert "A route may not begin or end at a town." in assumed


def test_a_rule_that_the_engine_would_have_to_ignore_is_refused():
    with pytest.raises(InputError, match='cannot run the "double_heading" rule of 1829'):
        prepared(position(LINE, [{"size": 2}] * 2), "1829")


@pytest.mark.parametrize("name", ["bonuses", "shikoku", "towns-and-twins"])
def test_a_position_written_back_gives_the_same_answer(request, name):
    path = request.config.rootpath / "examples/positions" / f"{name}.yaml"
    original = read_position(read_document(path))
    data = position_data(original)
    assert position_data(read_position(data_document(data, "copy.json"))) == data
    expected = {"bonuses": 190 + 190 + 90, "shikoku": 160 + 130, "towns-and-twins": 160 + 40}
    assert best_total(data, original.title) == expected[name]


@needs_records
def test_recorded_positions_can_be_written_as_a_map_with_tiles_and_tokens():
    titles = ("1889", "1830", "18Chesapeake")
    for record in [r for r in records("routes/positions.jsonl.gz") if r["title"] in titles]:
        hexes = {}
        for name, space in record["hexes"].items():
            stops = enumerate(space.get("stops", ()))
            hexes[name] = {key: space[key] for key in ("tile", "rotation") if key in space}
            hexes[name]["tokens"] = {
                str(i): stop["tokens"] for i, stop in stops if "tokens" in stop
            }
        data = {key: record[key] for key in ("title", "phase", "company")}
        data |= {"hexes": hexes, "trains": [train["name"] for train in record["trains"]]}
        assert best_total(data, record["title"]) == record["expect"]["best"], record["id"]


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("A3: {tile: 9999}", 'no tile "9999"'),
        ("A3: {tile: 9, rotaton: 1}", 'did you mean "rotation"'),
        ("A3: {tile: 9, tokens: [X]}", "is not a city"),
        ("A3: {tile: 57, tokens: [X, Y]}", "room for 1"),
        ("A3: {tile: 59, tokens: [X]}", "has 2 cities"),
        ("A3: {track: [[e1, s0]]}", "two different ends"),
        ("A3: {code: 'path=a:1'}", "an edge is a number"),
        ("A3: {code: 'city=revenue:yellow_20', tokens: [X]}", "go by the phase"),
        ("A2: {tile: 9}", "same grid"),
        ("Z: {at: [0, 0]}", "on top of A1"),
        ("Z: {tile: 9}", 'needs "at"'),
    ],
)
def test_a_mistake_in_a_hex_is_explained(write, line, cause):
    text = f"company: X\ntrains: []\nlayout: pointy\nhexes:\n  A1: {{tile: 57}}\n  {line}\n"
    with pytest.raises(InputError, match=cause) as caught:
        read_position(read_document(write("p.yaml", text)))
    assert caught.value.problems[0].line == (1 if "phase" in cause else 6)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"trains": [plain(2)] * 13}, "limit of 12"),
        ({"hexes": {f"H{n}": {"at": [2 * n, 0]} for n in range(2001)}}, "limit of 2,000"),
        ({"trains": [plain(2), {"name": "2", "reach": 3}]}, "two different trains"),
        (
            {"trains": [plain(2, reach=[{"kinds": ["city", "town"]}, {"kinds": ["town"]}])]},
            "within",
        ),
        ({"bonuses": {"b": {"amount": 10, "at": ["Q9"]}}}, '"Q9" is not a stop'),
        ({"trains": ["2"]}, "needs a title"),
    ],
)
def test_other_mistakes_and_limits(changes, cause):
    with pytest.raises(InputError, match=cause):
        best_total(position(LINE, [plain(2)]) | changes)
