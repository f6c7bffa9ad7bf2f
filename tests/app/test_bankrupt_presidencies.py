"""What 18xx.games makes of a bankrupt's presidencies in 18EU, which no recorded game reaches."""

from position_logs import followed

BANKRUPT = ("bankrupt", "BNR", {})


def trainless(al, bea, **others):
    return {
        "round": {"kind": "operating", "to_act": "BNR", "step": "trains"},
        "phase": "6",
        "players": {
            "Al": {"cash": 0, "shares": al},
            "Bea": {"cash": 0, "shares": bea},
            "Cy": {"cash": 0},
        },
        "corporations": {
            "15": {"closed": True},
            "BNR": {"par": 70, "president": "Al", "stations": ["B17"]},
            **others,
        },
        "hexes": {
            "B17": {"tile": "202", "rotation": 1},
            "B15": {"tile": "9", "rotation": 0},
            "B13": {"tile": "4", "rotation": 0},
        },
    }


def outcome(follower, name):
    company = follower.state.corporations[name]
    rules = [breach.rule for breach in follower.breaches]
    return company.president, company.held.get("Al", 0), company.pool, rules


def test_a_bankrupt_with_four_shares_keeps_the_two_that_the_heir_hands_over():
    follower = followed("18EU", trainless({"BNR": 60}, {"BNR": 40}), BANKRUPT)
    assert outcome(follower, "BNR") == ("Bea", 2, 4, ["bankrupt_assets"])
    assert follower.state.corporations["BNR"].cash == 140


def test_one_with_three_keeps_none():
    follower = followed("18EU", trainless({"BNR": 30}, {"BNR": 30}), BANKRUPT)
    assert outcome(follower, "BNR") == ("Bea", 0, 3, [])


def test_a_holder_who_is_not_ahead_once_the_presidency_goes_is_no_heir():
    new = {"par": 70, "operated": False, "stations": ["F9"]}
    given = trainless({"BNR": 30, "DR": 40}, {"BNR": 30, "DR": 20}, DR=new)
    assert outcome(followed("18EU", given, BANKRUPT), "DR") == (None, 0, 0, ["bankrupt_assets"])


def test_a_bankrupt_who_kept_shares_is_not_the_next_heir():
    follower = followed("18EU", trainless({"BNR": 60}, {"BNR": 40}), BANKRUPT, BANKRUPT)
    assert (follower.state.end, follower.state.corporations["BNR"].president) == ("bankrupt", None)
