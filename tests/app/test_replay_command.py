"""`replay` on a short two-player game of 1889, written out here."""

import json

import pytest
from command_line import run, run_json


def player(id_, kind, **fields):
    return {"type": kind, "entity": id_, "entity_type": "player", **fields}


def uwajima(kind, /, **fields):
    return {"type": kind, "entity": "UR", "entity_type": "corporation", **fields}


PRIVATES = {"TR": 20, "MF": 30, "ER": 40, "SMR": 50, "DR": 60}
# Ann (id 0) takes TR, ER and DR, and Bob (id 7) MF and SMR. Bob starts UR at 65 and it floats.
AUCTION = [
    player((0, 7)[turn % 2], "bid", company=name, price=price)
    for turn, (name, price) in enumerate(PRIVATES.items())
]
GAME = [
    *AUCTION,
    player(7, "par", corporation="UR", share_price="65,5,3"),
    player(0, "buy_shares", shares=["UR_1"]),
    player(7, "buy_shares", shares=["UR_2"], auto_actions=[player(0, "pass")]),
    player(7, "buy_shares", shares=["UR_3"]),
    player(0, "pass"),
    player(7, "pass"),
    uwajima("lay_tile", hex="B5", tile="9-0", rotation=0),
    uwajima("pass"),
    uwajima("buy_train", train="2-0", price=80),
    uwajima("buy_train", train="2-1", price=80),
    uwajima("pass"),
    player(0, "pass"),
    player(7, "pass"),
    uwajima("pass"),
    uwajima("place_token", city="C4-0-0"),
    uwajima("run_routes", routes=[{"train": "2-0", "connections": [["B3", "B5", "B7"]]}]),
    uwajima("dividend", kind="payout"),
]
# Cash after two rounds of private income and 6 a share, UR back at 65, and the privates.
WORTH = {"0": 420 - 120 - 65 + 60 + 6 + 65 + 120, "7": 420 - 80 - 260 + 40 + 24 + 260 + 80}


@pytest.fixture
def export(write):
    def written(actions=GAME, **fields):
        players = [{"id": 0, "name": "Ann"}, {"id": 7, "name": "Bob"}]
        numbered = [{"id": n, **action} for n, action in enumerate(actions, 1)]
        data = {"id": 5, "title": "1889", "players": players, "actions": numbered, **fields}
        return write("game.json", json.dumps(data, indent=1))

    return written


def test_the_result_is_by_player_id(export):
    found = run_json("replay", export())
    assert (found["result"], found["end"], found["actions"]) == (WORTH, "unfinished", 22)
    assert found["seconds"] >= 0


def test_undo_redo_chat_and_standing_orders(export):
    noise = [
        player(0, "undo", action_id=0),
        player(0, "message", message="oops"),
        player(0, "redo"),
        player(7, "program_share_pass"),
        uwajima("pass"),
        player(0, "undo"),
    ]
    found = run_json("replay", export([*GAME, *noise]))
    assert (found["result"], found["actions"]) == (WORTH, 23)


def test_the_sites_own_remark_is_an_action_with_no_effect(export):
    remark = player(7, "log", message="confirmed receiving consent")
    found = run_json("replay", export([*GAME, remark, remark, player(7, "undo")]))
    assert (found["result"], found["actions"]) == (WORTH, 23)


def test_automatic_actions_carried_by_chat_are_played_and_never_undone(export):
    chat = player(7, "message", message="hurry", auto_actions=[GAME[9]])
    actions = [*GAME[:9], player(0, "program_share_pass"), chat, player(0, "undo"), *GAME[10:]]
    found = run_json("replay", export(actions))
    assert (found["result"], found["actions"]) == (WORTH, 21)


@pytest.mark.parametrize("name", ["Dr", "ur", "UR", "MF", "bank", "007"])
@pytest.mark.parametrize("no_id", [{}, {"id": None}])
def test_a_name_serves_as_an_id_whatever_else_it_spells(export, name, no_id):
    actions = [player(name, "bid", company="TR", price=20), player("Bob", "pass")]
    players = [{"name": name, **no_id}, {"name": "Bob", **no_id}]
    assert run_json("replay", export(actions, players=players))["result"] == {name: 420, "Bob": 420}


@pytest.mark.parametrize("at", [14, 20])
def test_a_pass_for_a_step_that_the_engine_skips_is_a_warning(export, at):
    game = export([*GAME[:at], uwajima("pass"), *GAME[at:]])
    found = run_json("replay", game)
    assert (found["result"], [each["action"] for each in found["warnings"]]) == (WORTH, [at + 1])
    assert run("replay", game, "--strict").exit_code == 1


def test_a_station_that_the_site_never_offered_needs_no_pass(export):
    found = run_json("replay", export([*GAME[:19], *GAME[20:]]))
    assert (found["result"], found["warnings"]) == (WORTH, [])


def test_a_game_that_is_over_may_be_ended_again(export):
    found = run_json("replay", export([*GAME, uwajima("end_game"), player(0, "end_game")]))
    assert (found["result"], found["end"]) == (WORTH, "manually_ended")


def test_the_log_gives_reasons(export):
    text = run("replay", export(), "--log").stdout
    assert "UR floats: 50% is sold, and it needs 50%  [float_percent]" in text
    assert "UR's 2-train runs B3-B7: 20 + 40 = 60" in text


def test_a_run_below_the_best_is_listed(export):
    (short,) = run_json("replay", export(), "--below-best")["below_best"]
    assert (short["action"], short["revenue"], short["best"]) == (21, 60, 60 + 40)


def test_a_moment_feeds_routes_and_order(export, tmp_path):
    position, round_ = tmp_path / "p.yaml", tmp_path / "r.json"
    run("replay", export(), "--at", 20, "--save-position", position, "--save-round", round_)
    assert run_json("routes", position)["revenue"] == 100
    assert run_json("order", round_)["order"] == ["UR"]


def test_nothing_is_saved_where_there_is_no_position(export, tmp_path):
    found = run("replay", export(), "--at", 7, "--save-position", tmp_path / "p.yaml")
    assert (found.exit_code, (tmp_path / "p.yaml").exists()) == (1, False)
    assert "no corporation is operating" in found.stderr
    assert run("replay", export(), "--at", 99).exit_code == 2


def test_a_lay_that_only_the_site_allows_warns_or_fails(export):
    game = export([*GAME[:11], uwajima("lay_tile", hex="D3", tile="9-0", rotation=1)])
    lenient, strict = run("replay", game), run("replay", game, "--strict")
    assert (lenient.exit_code, strict.exit_code) == (0, 1)
    assert "warning: action 12" in lenient.stderr and "tile_lay_reach" in strict.stderr


def test_an_illegal_action_is_an_error_with_its_line(export):
    found = run("replay", export([*AUCTION, player(7, "par", corporation="UR", share_price="66")]))
    assert found.exit_code == 1
    assert "game.json:" in found.stderr and "action 6: the par prices are" in found.stderr


def test_another_ruleset_names_the_one_rule_that_parts_it(export, write):
    rules = 'id: mine\nextends: "1889"\nfloat_percent: 60\npool_limit: 40\n'
    found = run("replay", export(), "--title", write("mine.yaml", rules), "--format", "json")
    answer = json.loads(found.stdout)
    assert (answer["parting"]["action"], answer["parting"]["rules"]) == (9, ["float_percent"])
    assert (found.exit_code, answer["end"], answer["refused"]["action"]) == (1, "refused", 12)


def test_a_ruleset_that_makes_no_difference_says_so(export):
    found = run("replay", export(), "--title", "1889+trains-in-order")
    assert found.exit_code == 0 and "never parts" in found.stdout


@pytest.mark.parametrize(
    ("stored", "flags", "matches"),
    [
        (WORTH, [], True),
        ({"Ann": WORTH["0"], "Bob": str(WORTH["7"])}, [], True),
        (WORTH | {"7": 1}, [], False),
        ({}, [], None),
        ("soon", [], None),
        (WORTH, ["--at", 5], None),
    ],
)
def test_the_result_is_held_against_the_stored_one(export, stored, flags, matches):
    assert run_json("replay", export(result=stored), *flags)["stored_result_matches"] is matches


def test_a_stand_in_has_nothing_to_be_compared_with_but_the_stored_result(export):
    game = export(title="18Nowhere", result=WORTH | {"7": WORTH["7"] + 40})
    text = run("replay", game, "--title", "1889").stdout
    assert "There is nothing to compare 1889 with" in text and "never parts" not in text
    assert f"(the log has {WORTH['7'] + 40})" in text and "not the result stored" in text


def test_a_refusal_by_a_stand_in_gives_the_state_reached(export, write):
    rules = write("mine.yaml", 'id: mine\nextends: "1889"\nfloat_percent: 60\n')
    words = ["replay", export(title="18Nowhere", result=WORTH), "--title", rules]
    found, answer = run(*words), json.loads(run(*words, "--format", "json").stdout)
    assert found.exit_code == 1 and "UR, run by Bob, has price 65, 0 in cash" in found.stdout
    assert (answer["refused"]["action"], answer["stored_result_matches"]) == (12, False)
    assert answer["state"]["players"]["Bob"]["shares"]["UR"] == 40


def test_a_parting_is_told_in_the_facts_of_a_scenario(export, write):
    rules = write("mine.yaml", 'id: mine\nextends: "1889"\nfloat_percent: 40\n')
    parting = json.loads(run("replay", export(), "--title", rules, "--format", "json").stdout)
    assert (parting["parting"]["action"], set(parting["parting"]["differences"])) == (
        8,
        {"floated of UR: yes instead of no", "cash of UR: 650 instead of 0"},
    )


def test_the_beginner_game_is_dealt_as_the_site_deals_it(export):
    # From seed 1 the site draws 1103527590 for DR and 377401575 for SIR, which is dealt first.
    game = export([], settings={"seed": 1, "optional_rules": ["beginner_game"]})
    assert "Ann takes SIR for ¥90" in run("replay", game, "--log").stdout


def test_a_saved_game_replays(write):
    bid = {"action": "bid", "by": "Ann", "private": "TR", "price": 20}
    saved = {"ruleset": "1889", "players": ["Ann", "Bob"], "actions": [bid]}
    found = run_json("replay", write("saved.json", json.dumps(saved)))
    assert (found["result"], found["actions"]) == ({"Ann": 420, "Bob": 420}, 1)


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"title": "1829"}, 'a game of "1829", which cannot be played'),
        ({"title": "18Nowhere"}, "not in the catalogue"),
        ({"settings": {"optional_rules": ["rockets"]}}, 'optional rule "rockets"'),
        ({"players": "many"}, 'no list of "players"'),
        ({"actions": [player(0, "fly")]}, 'no action of type "fly"'),
        ({"actions": [player(0, "bid", company="TR")]}, '"price" is missing'),
    ],
)
def test_what_cannot_be_replayed_says_why(export, fields, words):
    found = run("replay", export(**fields))
    assert found.exit_code == 1 and words in found.stderr
