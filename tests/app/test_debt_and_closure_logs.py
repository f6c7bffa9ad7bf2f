"""Paths of 1856 and 1870 on 18xx.games that no recorded game takes, in short logs."""

import position_logs
import pytest

from rules18xx.engine.game import lending
from rules18xx.engine.game.companies import close
from rules18xx.engine.scenario.moment import open_at
from rules18xx.replaying.site import waiting_step

NAMES = ("Al", "Bea", "Cy")


def followed(title, given, *actions, **settings):
    return position_logs.followed(title, position_logs.seated(NAMES, given), *actions, **settings)


def at(company, step):
    return {"kind": "operating", "to_act": company, "step": step}


def warned(follower):
    return [breach.rule for breach in follower.breaches]


def test_the_train_of_a_closed_company_is_bought_from_the_pool():
    given = {
        "round": at("MP", "trains"),
        "players": {"Al": {"cash": 0, "shares": {"MP": 60}}, "Bea": {"shares": {"TP": 60}}},
        "corporations": {
            "MP": {"par": 100, "cash": 80},
            "TP": {"par": 68, "cash": 80},
        },
    }
    buy = {"train": "2-0", "price": 80}
    follower = followed("1870", given, ("buy_train", "MP", buy), ("buy_train", "TP", buy), played=1)
    state = follower.state
    close(state, state.corporations["MP"], "market")
    open_at(state, at("TP", "trains"))
    follower.play(follower.site.export.actions[1])
    assert (state.corporations["TP"].trains, state.pool_trains) == (("2",), ())


FIRST_FIVE = {
    "round": at("GW", "trains"),
    "phase": "4",
    "bank_trains": {"4": 0},
    "players": {"Al": {"shares": {"GW": 60}}, "Bea": {"shares": {"CA": 60}}},
    "corporations": {
        "GW": {"par": 100, "cash": 550, "trains": ["3", "4"]},
        "CA": {"par": 70, "trains": ["4"]},
    },
}
BUY_FIVE = ("buy_train", "GW", {"train": "5-0", "price": 550})
DISCARD = ("discard_train", "GW", {"train": "3-0"})


@pytest.mark.parametrize("loans_first", [True, False])
def test_the_buyers_loans_may_come_before_the_discards(loans_first):
    loan = ("take_loan", "GW", {"loan": 0})
    rest = (loan, DISCARD) if loans_first else (DISCARD, loan)
    follower = followed("1856", FIRST_FIVE, BUY_FIVE, *rest)
    state = follower.state
    assert (state.corporations["GW"].trains, lending.held(state, "GW")) == (("4", "5"), 1)
    assert (state.to_act, waiting_step(state), warned(follower)) == ("CA", "track", [])


def test_a_sale_that_lowers_the_cap_calls_in_another_loan_at_once():
    given = {
        "round": at("GW", "trains"),
        "players": {"Al": {"cash": 0, "shares": {"GW": 40}}, "Bea": {"shares": {"CA": 60}}},
        "corporations": {"GW": {"par": 100, "cash": 150, "loans": 5}, "CA": {"par": 70}},
    }
    sale = ("sell_shares", "Al", {"shares": ["GW_1"], "percent": 10})
    buy = ("buy_train", "GW", {"train": "2-0", "price": 100})
    state = followed("1856", given, buy, sale).state
    assert (lending.held(state, "GW"), state.players["Al"].cash) == (3, -100)


def connected(*listed, variant=False):
    given = {
        "round": at("GW", "track"),
        "players": {"Al": {"shares": {"GW": 60}}, "Bea": {"shares": {"WGB": 60}}},
        "corporations": {"GW": {"par": 100}, "WGB": {"par": 70, "escrow": 70}},
        "hexes": {
            "J11": {"tile": "57", "rotation": 2},
            "I10": {"tile": "9", "rotation": 2},
            "H9": {"tile": "8", "rotation": 5},
            "G10": {"tile": "8", "rotation": 2},
        },
    }
    test = ("destination_connection", "GW", {"corporations": list(listed)})
    follower = followed("1856", given, ("pass", "GW", {}), test, variant=variant)
    return follower.state.corporations["WGB"].cash, warned(follower)


def test_only_those_that_the_log_lists_arrive():
    assert connected("WGB") == (70, [])
    assert connected() == (0, ["destinations"])


def test_other_rules_find_arrivals_for_themselves():
    assert connected(variant=True) == (70, [])


def in_debt(held, *actions):
    """GW has nothing for 60 of interest and two loans over its cap, so Al owes 260."""
    given = {
        "round": at("GW", "loans"),
        "players": {
            "Al": {"cash": 0, "shares": {"GW": 20, **held}},
            "Bea": {"shares": {"GW": 20, "CA": 60, "GT": 60}},
        },
        "corporations": {"GW": {"par": 100, "loans": 6}, "CA": {"par": 70}, "GT": {"par": 90}},
    }
    follower = followed("1856", given, ("pass", "GW", {}), *actions, ("bankrupt", "Al", {}))
    state = follower.state
    assert (state.end, state.players["Al"].cash) == ("bankrupt", 0)
    return state, warned(follower)


def test_a_bankrupt_keeps_the_operating_company_until_one_sale_has_been_made():
    state, warnings = in_debt({"CA": 10})
    assert (state.corporations["GW"].president, warnings) == ("Al", [])
    state, warnings = in_debt({"CA": 10}, ("sell_shares", "Al", {"shares": ["CA_1"]}))
    assert (state.corporations["GW"].president, warnings) == ("Bea", ["emergency_sales"])


def test_a_needless_bankruptcy_sells_no_more_than_the_debt_needs():
    state, warnings = in_debt({"CA": 40, "GT": 40})
    assert [state.corporations[name].held["Al"] for name in ("GT", "CA")] == [1, 4]
    assert warnings == ["bankruptcy"]


def test_a_bankruptcy_is_taken_when_nothing_is_owed():
    given = FIRST_FIVE | {"round": at("GW", "track")}
    follower = followed("1856", given, ("bankrupt", "GW", {}))
    state = follower.state
    assert (state.end, state.players["Al"].cash, warned(follower)) == (
        "bankrupt",
        0,
        ["bankruptcy"],
    )
    assert state.corporations["GW"].held["Al"] == 6
