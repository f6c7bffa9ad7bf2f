"""Habits of 18xx.games in the kin of 1830 and 1846 that no recorded game reaches."""

import position_logs
import pytest

from rules18xx.engine.errors import RuleError
from rules18xx.replaying.site import waiting_step

SEATS = ("Al", "Bea", "Cy")


def followed(title, given, *actions):
    return position_logs.followed(title, position_logs.seated(SEATS, given), *actions)


def turn(company, step, **more):
    return {"kind": "operating", "to_act": company, "step": step, **more}


def broken(follower):
    return [breach.rule for breach in follower.breaches]


FIRST_ROUND = {
    "round": turn("SR", "trains", cycle=1),
    "players": {"Al": {"shares": {"SR": 60, "TC": 60}}, "Bea": {"privates": ["TCC", "MCR"]}},
    "corporations": {"SR": {"par": 90, "cash": 300}, "TC": {"par": 80, "cash": 300}},
}
COPPER = ("buy_company", "SR", {"company": "TCC", "price": 20})


def test_a_standing_order_does_not_end_the_first_rounds_sale():
    order = ("program_share_pass", 3, {})
    follower = followed("18TN", FIRST_ROUND, ("pass", "SR", {}), order, COPPER)
    assert (follower.state.privates["TCC"].owner, broken(follower)) == ("SR", [])


def test_a_players_second_sale_in_the_first_round_is_a_warning():
    def second(price):
        sale = ("buy_company", "TC", {"company": "MCR", "price": price})
        return followed("18TN", FIRST_ROUND, COPPER, ("pass", "SR", {}), sale)

    assert broken(second(70)) == ["private_buy_in"]
    with pytest.raises(RuleError):
        second(60)


def test_the_forbidden_city_for_a_company_elsewhere_is_a_warning():
    given = {
        "round": {"kind": "stock", "to_act": "Al"},
        "players": {"Al": {"shares": {"LYR": 60}}, "Bea": {"privates": ["FC"]}},
        "corporations": {"LYR": {"par": 90}},
    }
    exchange = ("buy_shares", "FC", {"entity_type": "company", "shares": ["LYR_5"]})
    follower = followed("1888", given, exchange)
    assert (follower.state.corporations["LYR"].held["Bea"], broken(follower)) == (1, ["privates"])


@pytest.mark.parametrize("neutral_first", [True, False])
def test_a_home_replaces_the_neutral_station_beside_another_home(neutral_first):
    """A home has slot 0, whether it is still to come or was placed after the neutral."""
    started = {} if neutral_first else {"HBR": {"par": 67}}
    given = {
        "round": {"kind": "stock", "to_act": "Al"},
        "phase": "3",
        "players": {"Al": {"privates": ["SC"]}, "Bea": {"shares": dict.fromkeys(started, 60)}},
        "corporations": started,
        "hexes": {"G11": {"tile": "14"}},
        "neutral_stations": ["G11"],
    }
    par = ("par", 1, {"corporation": "SC", "share_price": "67,5,3"})
    state = followed(
        "1882", given, par, ("place_token", "SC", {"city": "G11-0-0", "slot": 1})
    ).state
    assert (state.layout.stations("SC"), state.layout.stations("CN")) == ([("G11", 0)], [])


@pytest.mark.parametrize(("price", "reason"), [(270, "stock_market"), (240, "bank")])
def test_a_payout_that_meets_both_endings_is_put_down_to_the_price(price, reason):
    given = {
        "round": turn("TAG", "dividend", revenue=200),
        "bank": 10,
        "players": {"Al": {"shares": {"TAG": 60}}},
        "corporations": {"TAG": {"par": 90, "price": price, "row": 0, "trains": ["2"]}},
    }
    assert followed("18AL", given, ("dividend", "TAG", {"kind": "payout"})).state.end == reason


@pytest.mark.parametrize(("rival", "waits"), [(["6"], True), ([], False)])
def test_a_second_trade_in_is_waited_for_while_a_rival_has_a_train(rival, waits):
    given = {
        "round": turn("B", "trains"),
        "phase": "6",
        "bank_trains": {"6": 0},
        "players": {"Al": {"shares": {"B": 60}}, "Bea": {"shares": {"GCL": 60}}},
        "corporations": {
            "B": {"par": 100, "cash": 1600, "trains": ["4", "5"]},
            "GCL": {"par": 67, "trains": rival},
        },
    }
    diesel = ("buy_train", "B", {"train": "D-0", "price": 800, "exchange": "4-0"})
    state = followed("1836Jr30", given, diesel).state
    assert ((state.to_act, waiting_step(state)) == ("B", "trains")) == waits


def test_the_sale_of_a_receivers_share_is_a_warning():
    given = {
        "round": turn("GT", "trains", number=2),
        "players": {"Al": {"cash": 0, "shares": {"GT": 20}}, "Bea": {"shares": {"GT": 10}}},
        "corporations": {"GT": {"price": 10}},
    }
    sale = ("sell_shares", 2, {"shares": ["GT_1"], "percent": 10})
    assert broken(followed("1846", given, ("bankrupt", "GT", {}), sale)) == ["receivership"]


def test_a_rivals_train_after_an_emergency_issue_is_a_warning():
    given = {
        "round": turn("IC", "trains"),
        "players": {"Al": {"shares": {"GT": 20}}, "Bea": {"shares": {"IC": 20}}},
        "corporations": {"IC": {"price": 112, "cash": 80}, "GT": {"price": 100}},
    }
    follower = followed(
        "1846",
        given,
        ("buy_train", "IC", {"train": "2-2", "price": 80}),
        ("pass", "GT", {}),
        ("sell_shares", "GT", {"shares": ["GT_1", "GT_2"], "percent": 20}),
        ("buy_train", "GT", {"train": "2-2", "price": 1}),
    )
    assert broken(follower) == ["emergency_issue"]
