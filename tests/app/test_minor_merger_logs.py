"""Faults of 18xx.games in 1867 that no recorded game reaches, in short logs from a set position."""

from position_logs import followed

from rules18xx.replaying.site import waiting_step


def two_minors(cash, first, second, **hexes):
    return {
        "round": {"kind": "merger", "to_act": "CS", "number": 1},
        "phase": "3",
        "players": {"Al": {"cash": cash, "shares": {"CS": 100, "KP": 100}}, "Bea": {"cash": cash}},
        "corporations": {
            "CS": {"price": 90, "cash": 100, "stations": [first]},
            "KP": {"price": 55, "stations": [second]},
        },
        "hexes": hexes,
    }


MERGER = (("merge", "CS", {"corporation": "KP"}), ("merge", "CS", {"corporation": "GTR"}))


def test_two_players_lose_the_privates_that_the_site_draws():
    assert list(followed("1867", None).state.privates) == ["C&SL", "QB", "SCT"]


def test_a_founder_who_passes_loses_the_first_turn_of_the_offer():
    given = two_minors(500, "E17", "E17", E17={"tile": "207"})
    state = followed("1867", given, *MERGER, ("pass", 1, {})).state
    assert (waiting_step(state), state.to_act) == ("share_offer", "Bea")


def test_a_station_is_free_only_if_the_first_was_removed():
    for city, costs in (("L12-0-0", (0, 40)), ("L12-0-1", (20, 40))):
        removal = ("remove_token", "GTR", {"city": city})
        follower = followed("1867", two_minors(0, "L12.0", "L12.1"), *MERGER, removal)
        assert follower.state.corporations["GTR"].stations == costs
        assert [breach.rule for breach in follower.breaches] == ["mergers.connected"]


def test_the_first_fall_in_price_is_offered_only_to_those_who_could_open():
    def asked(*passers):
        given = {
            "round": {"kind": "auction"},
            "players": {"Al": {"cash": 420}, "Bea": {"cash": 15}, "Cy": {"cash": 0}},
        }
        return followed("1867", given, *(("pass", seat, {}) for seat in passers)).state.to_act

    # The price goes from 20 to 15, for Al alone, and then to 10.
    assert (asked(1, 1), asked(1, 1, 1)) == ("Al", "Bea")


def test_a_loan_over_the_limit_counts_against_the_second_tile():
    def step(cash):
        given = {
            "round": {"kind": "operating", "to_act": "CPR", "step": "track"},
            "phase": "3",
            "players": {"Al": {"shares": {"CPR": 20}}, "Bea": {}},
            "corporations": {
                "CPR": {
                    "price": 100,
                    "cash": cash,
                    "loans": 6,
                    "trains": ["3"],
                    "stations": ["C17"],
                }
            },
        }
        lay = ("lay_tile", "CPR", {"hex": "C17", "tile": "5-0", "rotation": 3})
        state = followed("1867", given, lay).state
        return state.to_act == "CPR" and waiting_step(state)

    assert step(65) == "track" != step(64)


def test_a_train_stays_with_a_major_that_was_nationalised_and_formed_again():
    given = two_minors(0, "E17", "E17", E17={"tile": "207"})
    given["round"] = {"kind": "operating", "to_act": "KP", "step": "trains", "number": 1}
    given["players"]["Bea"]["shares"] = {"GTR": 20, "CPR": 20}
    given["corporations"]["KP"]["cash"] = 225
    given["corporations"] |= {
        "CPR": {"price": 100, "cash": 50, "trains": ["3"], "stations": ["C17"]},
        "GTR": {"price": 70, "loans": 5, "stations": ["J12"]},
    }
    given["corporations"]["CS"]["trains"] = ["2"]
    follower = followed(
        "1867",
        given,
        ("buy_train", "KP", {"train": "3-1", "price": 225}),
        *[("pass", "CPR", {})] * 2,
        ("pass", "GTR", {}),
        *MERGER,
        ("pass", "GTR", {}),
        ("run_routes", "GTR", {"routes": []}),
        ("pass", "GTR", {}),
        ("pass", "CPR", {}),
        ("buy_train", "CPR", {"train": "3-1", "price": 1}),
    )
    assert follower.state.corporations["GTR"].trains == ("2",)


def test_the_privates_pay_before_the_choices_that_an_exported_train_brings():
    given = {
        "round": {"kind": "operating", "to_act": "CPR", "step": "trains", "number": 1},
        "phase": "7",
        "bank_trains": {"7": 0},
        "players": {"Al": {"shares": {"CPR": 20, "GTR": 20}}, "Bea": {}},
        "corporations": {
            "CN": {"privates": ["QB"]},
            "GTR": {"price": 120, "trains": ["4"], "stations": ["C17"]},
            "CPR": {"price": 100, "cash": 1, "trains": ["5"], "stations": ["E17"]},
        },
    }
    state = followed("1867", given, ("pass", "CPR", {})).state
    assert (state.cursor.label, waiting_step(state)) == ("OR 2.2", "offer_nationalisation")
    assert state.corporations["CN"].cash == 25
