"""A designer's questions: the parts of a game, sweeps, playing on, and whether a rule was tried."""

import csv
import json
import re
from dataclasses import MISSING, fields, replace

import pytest
from browser import opened
from command_line import run, run_json
from playtests import QUICK
from recorded import SHARED, needs_records

import rules18xx
from rules18xx.compiler.build.game import build_game
from rules18xx.engine.bots.difference import first_difference
from rules18xx.engine.bots.phrases import PHRASES, phrase
from rules18xx.engine.game.actions import ACTIONS, BuyShare, Par
from rules18xx.engine.game.play import new_game
from rules18xx.operations.playtest import playtest

pytestmark = pytest.mark.usefixtures("journals")

# The bank breaks after some five operating rounds.
SHORT = 'extends: "1889"\nbank_size: 2200\n'
RICH_PRIVATE = "privates: {SIR: {income: 60}}\n"
RICH_HOME = """map:
  hexes:
    K8: {color: gray, code: "city=revenue:120;path=a:1,b:_0;path=a:2,b:_0;path=a:3,b:_0"}
"""


@pytest.fixture
def short(write):
    return lambda name="short", more="": write(f"{name}.yaml", f"id: {name}\n{SHORT}{more}")


def means(part):
    return {id_: each["value"] and each["value"]["mean"] for id_, each in part.items()}


def test_the_figures_of_parts_agree_with_the_log_of_the_same_game(short, tmp_path):
    data = playtest(short(), games=1, save=tmp_path).to_json()
    entries = [entry for _, entry in rules18xx.replay(tmp_path / "game-1.json", log=True).log]
    log = "\n".join(entry.text for entry in entries)

    def amounts(pattern):
        return [int(each) for each in re.findall(rf"(?m)^{pattern}", log)]

    assert list(data["privates"]) == ["TR", "MF", "ER", "SMR", "DR", "SIR", "UTF"]
    for name, part in data["privates"].items():
        assert [means(part)["price"]] == amounts(rf".* takes {name} for \D(\d+)")
        assert means(part)["income"] == sum(amounts(rf"{name} pays (?:Player .|[A-Z]+) \D(\d+)$"))
    twos = amounts(r".* buys a 2-train from the bank for \D(\d+)")
    assert [80] * int(means(data["trains"]["2"])["copies"]) == twos
    assert means(data["trains"]["D"]) | {"bought": None} == dict.fromkeys(data["trains"]["D"])
    revenue = sum(means(part)["revenue"] or 0 for part in data["companies"].values())
    assert revenue == data["measures"]["revenue"]["value"]["mean"] > 0


def test_a_share_that_comes_with_a_private_counts_in_what_it_returned(write, short):
    gift = "{when: [first_bought], do: {kind: give_share, corporation: UR}}"
    mine = short(more=f"privates: {{UTF: {{income: 0, powers: {{gift: {gift}}}}}}}\n")
    data = playtest(mine, games=1).to_json()
    # It is either sold to a company, for 75 to 300, or held at its face value.
    rest = means(data["privates"]["UTF"])["returned"] - means(data["companies"]["UR"])["price"]
    assert 75 <= rest <= 300


def test_a_private_worth_three_times_its_price_stands_out(short):
    result = playtest(short(more=RICH_PRIVATE), games=5)
    assert [each.id for each in result.standouts if each.sort == "privates"] == ["SIR"]
    assert "The private SIR stands out as strong" in result.to_text()


@pytest.mark.parametrize(
    ("fault", "found"),
    [(RICH_PRIVATE, ["SIR"]), (RICH_HOME, ["AR"]), ("", [])],
    ids=["private", "home", "copy"],
)
def test_planted_faults_are_found_in_whole_games(request, write, fault, found):
    if not request.config.getoption("--whole"):
        pytest.skip("it plays many whole games, and so needs --whole")
    mine = write("mine.yaml", f'id: mine\nextends: "1889"\n{fault}')
    for result in (playtest(mine, games=40), playtest(mine, "1889", games=40)):
        assert [each.id for each in result.standouts][:1] == found


def test_a_rule_that_no_game_reaches_is_said_never_to_have_been_tried(short):
    result = playtest(short("dear", "trains: {D: {price: 1200}}\n"), short(), games=1)
    assert (result.in_play.keys, result.in_play.games) == (("trains",), 0)
    assert "never tried" in result.verdict
    assert "never came into play" in result.to_text()


def test_a_rule_that_forbids_a_move_is_named_by_its_refusal(short):
    in_play = playtest(short("few", "holding_limit: 50\n"), short(), games=2).in_play
    assert (in_play.keys, list(in_play.rules)) == (("holding_limit",), ["holding_limit"])
    assert "may hold at most 50%" in in_play.example


def test_a_rule_that_the_bots_never_needed_still_came_into_play():
    base = rules18xx.load("1889", 4)
    rules = build_game(base)
    dear = {**rules.privates, "UTF": replace(rules.privates["UTF"], price=200)}
    pair = (new_game(each, log=True) for each in (replace(rules, privates=dear), rules))
    found = first_difference(*pair, [], [])
    assert not found.moves_differ
    assert "with the change, Player 1 cannot bid ¥155 for the private UTF" in found.what


@pytest.mark.parametrize(
    ("option", "example"),
    [
        ("loans", "OR 1.1: only with the change may .+ take a loan"),
        ("one-train-a-turn", r"only without the change may \w+ go on to buy a 2-train for ¥80"),
        ("priority-by-cash", '"By their cash, .+" happens only with the change'),
    ],
)
def test_the_example_of_a_change_is_in_a_players_words(short, option, example):
    result = playtest(f"{short()}+{option}", short(), games=1)
    assert re.search(f"{example}$", result.in_play.example)
    assert "It takes at least 5 games to tell" in result.to_text()


def test_every_action_has_a_phrase():
    rules = build_game(rules18xx.load("1889", 4))
    assert phrase(Par("Ann", "IR", 75), rules) == "start IR at ¥75 a share"
    assert phrase(BuyShare("Ann", "UR"), rules) == "buy a share of UR"
    assert phrase(BuyShare("Ann", "UR", "pool"), rules) == "buy a share of UR from the pool"
    for name, kind in ACTIONS.items():
        if kind.__module__.startswith("rules18xx."):
            full = {each.name: 2 if "int" in each.type else "X" for each in fields(kind)}
            needed = {
                each.name: full[each.name] for each in fields(kind) if each.default is MISSING
            }
            assert name in PHRASES
            for given in (full, needed):
                assert not re.search(r"[]{}[_]|None", phrase(kind(**given), rules))


def test_a_sweep_gives_the_plain_run_at_each_value(write, tmp_path):
    swept = playtest(QUICK, games=2, sweep="Holding Limit = 60, 80%", save=tmp_path / "games")
    points = swept.to_json()["sweep"]
    assert [point["value"] for point in points] == [60, 80]
    option = write("eighty.yaml", "holding_limit: 80\n")
    plain = playtest(f"{QUICK}+{option}", games=2).to_json()
    for key in ("games", "endings", "measures", "companies"):
        assert points[1][key] == plain[key]
    assert points[1]["in_play"]["keys"] == ("holding_limit",)
    assert rules18xx.replay(tmp_path / "games/game-holding_limit-80-1.json").warnings == ()
    assert "Operating rounds by holding_limit" in swept.to_text()


def test_a_sweep_of_a_part_of_a_rule_is_drawn(short, tmp_path):
    sweep, page_file = "trains.2.price=60,100", tmp_path / "sweep.html"
    flags = ("--games", 1, "--workers", 1, "-o", page_file)
    data = run_json("playtest", short(), "--sweep", sweep, *flags)
    assert [means(point["trains"]["2"])["price"] for point in data["sweep"]] == [60, 100]
    with opened(page_file.as_uri(), 390) as (page, faults):
        assert (
            page.locator("svg[aria-label='Operating rounds by trains.2.price'] circle").count() == 2
        )
        assert "Trains: 2" in page.inner_text(".measures")
        assert page.evaluate("document.documentElement.scrollWidth") <= 390
        assert not faults


def test_a_sweep_of_players_seats_each_count():
    points = playtest(QUICK, games=1, sweep="players=2,3").to_json()["sweep"]
    assert [(point["players"], len(point["bots"])) for point in points] == [(2, 2), (3, 3)]
    assert points[1]["in_play"]["text"].startswith("The change to players came into play")


def test_each_seat_gets_the_bot_named_for_it(monkeypatch):
    from rules18xx.engine.bots import quick, strong

    asked = set()

    def choose(view, actions):
        asked.add(view.decider())
        return quick.choose(view, actions)

    monkeypatch.setattr(strong, "choose", choose)
    data = run_json("playtest", QUICK, "--bots", "quick, Strong,quick", "--games", 1)
    assert (data["bots"], asked) == (["quick", "strong", "quick"], {"Player 2"})


def test_bots_play_on_from_a_moment_of_a_saved_game(tmp_path):
    playtest(QUICK, games=1, seed=5, players=2, save=tmp_path)
    game, folder = tmp_path / "game-5.json", tmp_path / "on"
    result = playtest(QUICK, games=2, from_game=game, at=20, save=folder)
    assert (result.players, result.start[:24]) == (2, "game-5, after action 20,")
    first, *later = (json.loads(p.read_text("utf-8")) for p in (game, *folder.iterdir()))
    assert [(each["seed"], each["actions"][:20]) for each in later] == [
        (5, first["actions"][:20])
    ] * 2
    assert later[0]["actions"] != later[1]["actions"]
    worth = [sum(rules18xx.replay(path).result.values()) for path in folder.iterdir()]
    assert result.to_json()["measures"]["worth"]["value"]["mean"] == sum(worth) / 2
    for flags, words in ([], "the game is over"), (["--at", 5, "--players", 3], "has 2 players"):
        assert words in run("playtest", QUICK, "--from", game, *flags).stderr
    refused = run("playtest", "1889", "--from", game, "--at", 20)
    assert (refused.exit_code, "cannot be reached under" in refused.stderr) == (1, True)
    assert "this is a game of Railways of the Lost Atlas" in refused.stderr


@needs_records
def test_bots_play_on_from_a_recorded_game(tmp_path):
    log = min((SHARED / "data/games/18Chesapeake").glob("*.json"))
    ids = [id_ for id_, _ in rules18xx.replay(log, log=True).log]
    at = ids[len(ids) * 4 // 5]
    result = playtest("18Chesapeake", games=1, from_game=log, at=at, save=tmp_path)
    replayed = rules18xx.replay(tmp_path / "game-1.json")
    assert result.endings == {replayed.end: 1}
    assert list(replayed.players.values()) == list(rules18xx.replay(log, at=0).players.values())
    assert all(part["bought"].value.mean == 1 for part in result.privates.values())


def test_in_a_csv_a_users_text_is_never_a_formula(write, tmp_path):
    mine = write("mine.yaml", 'id: mine\nname: =SUM(1,"2")\nextends: lost-atlas\n') + "+micro"
    names = ["+1", " @x", "-2,3"]
    game = write("game.json", json.dumps({"ruleset": QUICK, "players": names, "actions": []}))
    file = tmp_path / "games.csv"
    flags = ("--from", game, "--games", 2, "--workers", 1, "-o", file)
    data = run_json("playtest", mine, "--against", QUICK, *flags)
    with file.open(encoding="utf-8", newline="") as stream:
        rows = list(csv.DictReader(stream))
    assert [row["seed"] for row in rows] == ["1", "1", "1000001", "1000001"]
    assert rows[0]["ruleset"] == '\'=SUM(1,"2") + micro'
    assert [rows[0][f"seat.{seat}.name"] for seat in (1, 2, 3)] == ["'+1", "'@x", "'-2,3"]
    worth = sum(int(row["seat.1.worth"]) for row in rows[::2])
    assert worth / 2 == data["measures"]["worth.1"]["value"]["mean"]
