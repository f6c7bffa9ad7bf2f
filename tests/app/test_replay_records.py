"""What `replay` makes of recorded games. `test_traces.py` checks them action by action."""

import copy
import json
import random

import pytest
from recorded import SHARED, needs_records, records

from rules18xx.compiler.problems import InputError
from rules18xx.operations.order import order
from rules18xx.operations.replay import replay
from rules18xx.operations.routes import routes

pytestmark = needs_records
FOLDER = SHARED / "data" / "games"
INDEX = FOLDER / "index.json"
GAMES = json.loads(INDEX.read_text(encoding="utf-8")) if INDEX.exists() else []
each_game = pytest.mark.parametrize("game", GAMES, ids=[game["file"] for game in GAMES])


@each_game
def test_the_result_and_the_lays_that_the_site_would_refuse_today(game):
    found = replay(FOLDER / game["file"])
    assert {found.players[id_]: worth for id_, worth in found.result.items()} == game["result"]
    assert (found.end, found.actions) == (game["end_reason"], game["effective_actions"])
    assert [breach.action for breach in found.warnings] == game.get("tile_lays_refused_today", [])


def test_strict_fails_at_the_first_lenient_lay():
    with pytest.raises(InputError, match=r"action 318: .*upgrade_rule"):
        replay(FOLDER / "1889/233.json", strict=True)


def test_revenue_is_recomputed_and_a_wrong_stored_one_is_flagged():
    data = json.loads((FOLDER / "1830/210011.json").read_text(encoding="utf-8"))
    next(a for a in data["actions"] if a["id"] == 44)["routes"][0]["revenue"] += 10
    (warning,) = replay(data, at=44).warnings
    assert (warning.action, warning.reason) == (44, "the routes shown earn $90, not $100")


def test_another_ruleset_parts_at_the_first_sale_of_several_shares():
    parting = replay(FOLDER / "1830/210011.json", "1830+drop-per-block").parting
    assert (parting.action, parting.rules) == (196, ("sale_price_drop",))


def test_a_short_run_is_saved_as_a_position_with_the_same_best():
    game = FOLDER / "1830/26855.json"
    run = replay(game, below_best=True).below_best[0]
    assert run.revenue < run.best == routes(replay(game, at=run.action).position()).revenue


def test_a_saved_round_orders_as_the_game_went_on():
    trace = records("games/1830/210011.trace.jsonl.gz")
    lines = [line for line in trace if line.get("round") == "OR 7.1"]
    turns = [line["next"] for line in lines if line["next_type"] == "corporation"]
    saved = replay(FOLDER / "1830/210011.json", at=lines[0]["action"]).round()
    assert order(saved).order == list(dict.fromkeys(turns))


def test_a_damaged_log_is_refused_in_words_or_played():
    original = json.loads((FOLDER / "18Chesapeake/22383.json").read_text(encoding="utf-8"))
    rng, refused = random.Random(1), 0
    for _ in range(30):
        data = copy.deepcopy(original)
        action = rng.choice(data["actions"])
        action[rng.choice(sorted(action))] = rng.choice([None, -1, 10**9, "x", "9-9", [], [1], {}])
        try:
            replay(data)
        except InputError as error:
            assert "action" in str(error)
            refused += 1
    assert refused
