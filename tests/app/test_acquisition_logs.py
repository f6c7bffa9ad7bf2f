"""Habits of 18xx.games in 1817 that no recorded game reaches, in short logs from a set position."""

import position_logs
import pytest

from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.play import result
from rules18xx.replaying.site import waiting_step

PLAYERS = ("Al", "Bea", "Cy")


def sort_of(entity):
    return "company" if entity in ("MINC", "OBC") else position_logs.player_or_corporation(entity)


def followed(given, *actions, title="1817"):
    given = position_logs.seated(PLAYERS, given, cash=0)
    return position_logs.followed(title, given, *actions, sort_of=sort_of)


def deciding(follower):
    return follower.state.to_act, waiting_step(follower.state)


def turn_of_j(step, j, r, **more):
    return {
        "round": {"kind": "operating", "to_act": "J", "step": step},
        "players": {"Al": {"cash": 0, "shares": {"J": 100}}, "Bea": {"shares": {"R": 100}}},
        "corporations": {
            "J": {"price": 100, "stations": ["C22"]} | j,
            "R": {"stations": ["B5"]} | r,
        },
        **more,
    }


@pytest.mark.parametrize(("trains", "step"), [(["3"], "trains"), ([], "loans")])
def test_the_trains_of_a_liquidated_company_hold_the_step_open(trains, step):
    j = {"trains": ["3"], "loans": 1}
    given = turn_of_j("trains", j, {"column": 0, "trains": trains}, phase="3")
    given["corporations"]["J"]["cash"] = 20
    assert deciding(followed(given)) == ("J", step)


def test_so_do_those_of_a_company_that_the_bank_has_taken():
    j = {"trains": ["3"], "loans": 2, "cash": 5}
    given = turn_of_j("", j, {"column": 0, "trains": ["3"]}, phase="3")
    given["round"] = {"kind": "acquisition", "number": 1}
    follower = followed(given, ("pass", "J", {}))
    assert not follower.state.corporations["R"].started
    assert deciding(follower) == ("J", "trains")


def test_a_debt_for_interest_comes_before_the_discards():
    j, r = {"cash": 400, "loans": 2}, {"price": 50, "trains": ["3"] * 4}
    given = turn_of_j("trains", j, r, phase="3", bank_trains={"3": 0})
    purchase = ("buy_train", "J", {"train": "4-0", "price": 400})
    assert deciding(followed(given, purchase)) == ("Al", "cash_crisis")
    assert deciding(followed(given, purchase, ("bankrupt", "Al", {}))) == ("R", "discard")


def test_the_last_bankruptcy_is_followed_by_the_interest_of_the_rounds_last_company():
    given = {
        "round": {"kind": "operating", "to_act": "J", "revenue": 50},
        "phase": "6",
        "players": {
            "Al": {"cash": 0, "shares": {"J": 60}},
            "Bea": {"cash": 0, "shares": {"J": -20}},
            "Cy": {"cash": 0, "shares": {"J": -20}},
        },
        "corporations": {
            "J": {"size": 5, "price": 100, "ipo_percent": 0, "pool_percent": 80, "loans": 4}
            | {"stations": ["C22"], "trains": ["5", "6"]}
        },
    }
    ruin = (("bankrupt", player, {}) for player in ("Bea", "Cy"))
    state = followed(given, ("dividend", "J", {"kind": "payout"}), *ruin).state
    assert (state.end, state.cursor.label) == ("bankrupt", "OR 2.1")
    assert result(state)["Al"] == 30 + 3 * 90


def test_a_player_who_could_bid_is_asked_though_no_city_is_free():
    first = ["A6", "C2", "C4.0", "D7", "F1", "G4", "G8"]
    second = ["C4.1", "F1", "I2", "I6", "K4", "K8"]
    given = {
        "round": {"kind": "stock"},
        "players": {"Al": {"cash": 100}, "Bea": {"cash": 0, "shares": {"H": 20, "R": 20}}},
        "corporations": {
            "H": {"size": 10, "price": 200, "extra_stations": 6, "stations": first},
            "R": {"size": 10, "price": 200, "extra_stations": 5, "stations": second},
        },
    }
    follower = followed(given, ("pass", "Al", {}), title="1817WO")
    assert (deciding(follower), follower.breaches) == (("Bea", "trade_shares"), [])


def test_a_narrower_city_tile_is_laid_with_a_warning():
    given = turn_of_j("track", {"stations": ["F13"]}, {"price": 50}, phase="5")
    given["hexes"] = {"F13": {"tile": "15", "rotation": 0}}
    follower = followed(given, ("lay_tile", "J", {"hex": "F13", "tile": "448-0", "rotation": 0}))
    assert [breach.rule for breach in follower.breaches] == ["upgrade_exits"]


def test_a_mine_that_points_at_nothing_is_laid_with_a_warning_but_only_on_its_hexes():
    j = {"stations": ["F13"], "privates": ["MINC"], "cash": 50}
    given = turn_of_j("track", j, {"price": 50})
    given["hexes"] = {"F13": {"tile": "57", "rotation": 2}, "G14": {"tile": "9", "rotation": 2}}
    mine = {"hex": "H15", "tile": "7-0", "rotation": 1}
    follower = followed(given, ("lay_tile", "MINC", mine))
    assert [breach.rule for breach in follower.breaches] == ["privates"]
    with pytest.raises(RuleError, match="MINC lays"):
        followed(given, ("lay_tile", "MINC", {"hex": "E12", "tile": "9-1", "rotation": 2}))


def test_a_bridge_on_another_hex_is_placed_with_a_warning():
    given = turn_of_j("track", {"privates": ["OBC"]}, {"price": 50})
    follower = followed(given, ("assign", "OBC", {"target": "C22", "target_type": "hex"}))
    assert [breach.rule for breach in follower.breaches] == ["privates"]
