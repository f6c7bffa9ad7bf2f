"""Logs of 18MEX on paths that no recorded game reaches."""

from position_logs import followed

from rules18xx.replaying.site import waiting_step


def test_a_station_may_name_the_half_of_mexico_city_that_was_not_logged():
    given = {
        "round": {"kind": "operating", "to_act": "MEX", "step": "track"},
        "phase": "3",
        "players": {"Al": {"shares": {"MEX": 50}}, "Bea": {}, "Cy": {}},
        "corporations": {"MEX": {"par": 70, "cash": 200}},
        "hexes": {"Q12": {"tile": "8", "rotation": 2}, "P13": {"tile": "478", "rotation": 3}},
    }
    lay = ("lay_tile", "MEX", {"hex": "P11", "tile": "479P-0", "rotation": 0})
    follower = followed("18MEX", given, lay, ("place_token", "MEX", {"city": "479MC-0-0"}))
    assert ("O10", 0) in follower.state.layout.stations("MEX")


def buyer_merges(*actions):
    given = {
        "round": {"kind": "operating", "to_act": "CHI", "step": "trains"},
        "phase": "4",
        "bank_trains": {"4": 0},
        "players": {
            "Al": {"shares": {"NdM": 50, "TM": 50}},
            "Bea": {"shares": {"CHI": 50}},
            "Cy": {},
        },
        "corporations": {
            "CHI": {"par": 90, "cash": 450, "trains": ["3"], "stations": ["E6", "D11", "I10"]},
            "TM": {"par": 80, "trains": ["4"]},
            "NdM": {"par": 75, "reserved_percent": 10, "trains": ["4", "4"]},
        },
    }
    purchase = ("buy_train", "CHI", {"train": "5-0", "price": 450})
    return followed("18MEX", given, purchase, ("merge", "CHI", {"corporation": "CHI"}), *actions)


def test_once_the_buyer_merges_the_next_company_has_its_mail_before_the_choice_of_station():
    follower = buyer_merges()
    assert (waiting_step(follower.state), follower.state.corporations["TM"].cash) == (
        "pick_station",
        40,
    )
    assert [breach.rule for breach in follower.breaches] == ["nationalisation"]


def test_and_the_discard_comes_after_its_dividend():
    pick = ("assign", "NdM", {"target": "I10", "target_type": "hex"})
    assert buyer_merges(pick).state.to_act == "TM"
    discard = ("discard_train", "NdM", {"train": "3-0"})
    state = buyer_merges(pick, ("pass", "TM", {}), discard).state
    assert (state.to_act, waiting_step(state), state.pool_trains) == ("TM", "trains", ("3",))
