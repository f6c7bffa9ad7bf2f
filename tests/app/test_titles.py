"""`titles`: the listing, `--where` and `--like`."""

import pytest
from command_line import run, run_json

from rules18xx.compiler.build.capabilities import abilities, can_play
from rules18xx.compiler.resolve.all_titles import Shelf
from rules18xx.compiler.resolve.load import load
from rules18xx.compiler.ruleset.filters import parse_condition
from rules18xx.operations.titles import titles_on


@pytest.fixture(scope="module")
def shelf():
    return Shelf()


def test_the_listing_says_which_titles_are_playable():
    listed = {title["id"]: title for title in run_json("titles")}
    assert len(listed) >= 175
    assert listed["1889"] == {"id": "1889", "name": "1889", "playable": True}
    assert listed["1822plus"] == {"id": "1822plus", "name": "1822+", "playable": False}


def test_the_quick_listing_agrees_with_building_every_title(shelf):
    quick = {title.id: title.playable for title in titles_on(shelf, None, None, ())}
    assert quick == {ruleset.id: can_play(ruleset) for ruleset in shelf.load_all()}


@pytest.mark.parametrize(
    ("change", "expected"),
    [
        ("float_percent: 60", ("order companies", "score routes", "play")),
        ("float_percent: {state: unknown}", ("order companies", "score routes")),
        ("operating_order: {state: unknown}", ("score routes",)),
        ("pass_blocked_city: {state: unspecified}", ("order companies",)),
    ],
)
def test_depth_follows_from_what_a_title_holds(write, change, expected):
    assert abilities(load(write("mine.yaml", f"extends: 1889\n{change}\n"))) == expected


def test_a_broken_file_is_reported_and_the_rest_are_listed(write, tmp_path):
    write("a-syntax.yaml", "id: [oops\n")
    write("b-value.yaml", "extends: 1889\nflaot_percent: 20\n")
    write("c-good.yaml", "extends: 1889\nfloat_percent: 20\n")
    write("d-twin.yaml", "id: c-good\nextends: 1830\n")
    result = run("titles", "--rulesets", tmp_path, "--format", "json")
    assert result.exit_code == 0
    assert "a-syntax.yaml:" in result.stderr
    assert "b-value.yaml:2" in result.stderr
    assert "also has the id c-good" in result.stderr
    assert '"c-good"' in result.stdout and '"1830"' in result.stdout
    assert "b-value" not in result.stdout


@pytest.mark.parametrize(
    ("condition", "matching", "other"),
    [
        ("float_percent=50", "1889", "1830"),
        ("Float Percent = 60%", "1830", "1889"),
        ("bank_size=$12,000", "1830", "1889"),
        ("sale_price_drop.per=block", "1846", "1830"),
        ("starting_cash.4=420", "1889", "1830"),
        ("starting_cash=1200", "1830", "1889"),
        ("starting_cash.4=400", "1846", "1830"),
        ("trains=d", "1830", "1846"),
        ("trains.3.count=6", "lost-atlas", "1830"),
        ("operating_order.ties=highest_row", "1830", "1889"),
        ("players=6", "1830", "1846"),
        ("town_counting=not_applicable", "1846", "1830"),
    ],
)
def test_a_condition_tells_two_titles_apart(condition, matching, other):
    parsed = parse_condition(condition)
    assert parsed.holds(load(matching))
    assert not parsed.holds(load(other))


def test_conditions_combine(shelf):
    found = {title.id for title in titles_on(shelf, None, None, ["float_percent=50", "trains=D"])}
    assert "1889" in found
    assert not found & {"1830", "1846"}


@pytest.mark.parametrize(
    ("arguments", "advice"),
    [
        (["--where", "flaot_percent=50"], 'did you mean "float_percent"'),
        (["--where", "capitalisation=incremntal"], 'did you mean "incremental"'),
        (["--where", "operating_order.resrt=never"], 'did you mean "resort"'),
        (["--where", "sale_price_drop=share"], "sale_price_drop.per="),
        (["--where", "float_percent"], "KEY=VALUE"),
        (["--like", "1830", "--on", "ordr"], 'did you mean "order"'),
        (["--on", "order"], "--like"),
    ],
)
def test_bad_usage_gets_advice(arguments, advice):
    result = run("titles", *arguments)
    assert result.exit_code == 2
    assert advice in result.stderr


def test_titles_that_order_like_1830_come_before_the_near_misses(shelf):
    found = {title.id: title.resemblance for title in titles_on(shelf, "1830", "order", ())}
    assert "1830" not in found
    assert "operating_order" in found["1899"].same
    (miss,) = found["1889"].differences
    assert "higher row" in miss.unlike and "higher row" not in miss.answer
    assert list(found).index("1899") < list(found).index("1889")


def test_an_unknown_rule_is_never_counted_as_the_same(write, tmp_path, monkeypatch):
    write("twin.yaml", "extends: 1889\n")
    write("vague.yaml", "extends: 1889\nfloat_percent: {state: unknown}\n")
    monkeypatch.setenv("RULES18XX_RULESETS", str(tmp_path))
    shelf = Shelf()
    shelf.entries = shelf.entries[:2]
    twin, vague = (title.resemblance for title in titles_on(shelf, "1889", "companies", ()))
    assert "float_percent" in twin.same
    assert "float_percent" in vague.undetermined and "float_percent" not in vague.same
    assert twin.score > vague.score


def test_the_text_gives_the_reason_for_a_near_miss():
    text = run("titles", "--like", "1889", "--on", "float_percent").stdout
    assert "The same" in text
    assert "In 1889: A company floats once 50%" in text


def test_a_difference_from_an_assumed_reading_is_not_a_near_miss():
    text = run("titles", "--like", "1830", "--on", "order").stdout
    barely, misses = text.partition("No stated rule differs")[2].split("Near misses")
    assert "1889" in barely
    assert "18FL" in misses  # It also lacks the stated tie-break, the marker further right.
