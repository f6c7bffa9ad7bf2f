"""What 18xx.games logs in the 1822 family and no recorded game reaches, from set positions."""

import position_logs
import pytest

from rules18xx.engine.game import exchange_stations
from rules18xx.engine.game.destinations import ARRIVED
from rules18xx.replaying.site import waiting_step


def followed(given, *actions, title="1822", options=()):
    follower = position_logs.followed(title, given, *actions, sort_of=sort_of, options=options)
    return follower.state, [breach.rule for breach in follower.breaches]


def sort_of(entity):
    if isinstance(entity, int):
        return "player"
    return "company" if entity.startswith("P") else "corporation"


def turn_of(name, step, hexes=None, phase="5", others=None, **written):
    return {
        "round": {"kind": "operating", "to_act": name, "step": step, "number": 2},
        "phase": phase,
        "players": {"Al": {"cash": 0, "shares": {name: 50}}, "Bea": {"cash": 0}},
        "corporations": {name: {"par": 100, "trains": ["3"]} | written} | (others or {}),
        "hexes": hexes or {},
    }


def tiles(**laid):
    return {name: {"tile": tile, "rotation": turned} for name, (tile, turned) in laid.items()}


def issue(price):
    return "sell_shares", "MR", {"shares": ["MR_4"], "percent": 10, "share_price": price}


def test_an_issue_ends_the_step_for_the_holder_of_p17():
    given = turn_of("MR", "issue_or_redeem", privates=["P17"])
    state, warnings = followed(given, issue(90))
    assert (waiting_step(state), warnings) == ("trade_shares", [])


def test_an_issue_fetches_the_logged_price():
    state, warnings = followed(turn_of("MR", "issue_or_redeem"), issue(100))
    assert (state.corporations["MR"].cash, warnings) == (100, ["issuing"])


@pytest.mark.parametrize(("price", "rules"), [(70, []), (80, ["trains"])])
def test_turning_an_l_costs_the_logged_price(price, rules):
    given = turn_of("MR", "trains", phase="2", trains=["L"], cash=100)
    turn = {"train": "L-0", "exchange": "L-0", "variant": "2", "price": price}
    state, warnings = followed(given, ("buy_train", "MR", turn), title="1822MRS")
    company = state.corporations["MR"]
    assert (company.cash, company.trains, warnings) == (100 - price, ("2",), rules)


def test_a_station_ends_the_step_for_the_holder_of_p18():
    hexes = tiles(J29=("57", 1), K28=("57", 1))
    given = turn_of("MR", "station", hexes, cash=100, privates=["P18"])
    state, _ = followed(given, ("place_token", "MR", {"city": "K28-0-0"}))
    assert waiting_step(state) == "routes"


def test_p18_is_not_waited_for_without_an_exchange_station():
    given = turn_of("MR", "destinations", privates=["P18"], exchange_stations=0)
    state, _ = followed(given, ("pass", "MR", {}))
    assert waiting_step(state) == "issue_or_redeem"


def test_p5_upgrades_a_full_channel_and_takes_the_new_space():
    rival = {"SECR": {"par": 60, "stations": ["P43"], "trains": ["3"]}}
    given = turn_of("MR", "track", tiles(P43=("X4", 0)), others=rival, cash=100, privates=["P5"])
    given["players"]["Bea"]["shares"] = {"SECR": 50}
    lay = ("lay_tile", "P5", {"hex": "P43", "tile": "X9-0", "rotation": 0})
    state, warnings = followed(given, lay, ("place_token", "P5", {"city": "X9-0-0"}))
    company = state.corporations["MR"]
    assert (company.cash, exchange_stations.held(state, company), warnings) == (0, 2, [])
    assert ("P43", 0) in state.layout.stations("MR")
    assert waiting_step(state) == "destinations"


def test_a_destination_station_may_be_logged_with_no_track():
    token = ("hex_token", "MR", {"hex": "L19", "token_type": "destination"})
    state, warnings = followed(turn_of("MR", "destinations"), token)
    assert ("L19", 0) in state.layout.stations("MR")
    assert warnings == ["destinations"]


def test_a_pass_may_put_off_a_destination_station():
    given = turn_of("LBSCR", "destinations", tiles(M40=("9", 0), M42=("57", 0)))
    state, warnings = followed(given, ("pass", "LBSCR", {}))
    assert (ARRIVED.get(state), warnings) == (frozenset(), ["destinations"])
    assert waiting_step(state) == "routes"


def test_a_route_through_london_twice_keeps_its_mail_and_its_own_dividend():
    hexes = tiles(L39=("7", 3), L37=("7", 5), M40=("9", 0), M42=("57", 0))
    given = turn_of(
        "GWR", "routes", hexes, trains=["3", "2P"], privates=["P6"], stations=["M38.1", "M42"]
    )
    routes = [
        {"train": "3-0", "connections": [["M38", "L39", "L37", "M38"]], "revenue": 40},
        {"train": "2P-0", "connections": [["M38", "M40", "M42"]], "revenue": 40},
    ]
    state, warnings = followed(
        given,
        ("run_routes", "GWR", {"routes": routes}),
        ("choose", "GWR", {"choice": "withhold"}),
        ("dividend", "GWR", {"kind": "payout"}),
        title="1822MRS",
    )
    assert warnings == ["same_hex_twice"]
    # It keeps the 2P's 40, its own five shares' half of the other 40, and 20 for the mail.
    assert (state.corporations["GWR"].cash, state.players["Al"].cash) == (80, 20)


def test_neither_shares_paid_for_a_minor_nor_the_tax_haven_change_a_president():
    minor = {"10": {"par": 100, "turns": 2}}
    given = turn_of("MR", "acquire_minor", tiles(J29=("57", 1)), others=minor)
    given["players"] = {
        "Al": {"cash": 500, "shares": {"MR": 30}, "privates": ["P16"]},
        "Bea": {"cash": 0, "shares": {"MR": 20, "10": 100}},
    }
    given["hexes"] |= tiles(I30=("X2", 0))
    state, warnings = followed(
        given,
        ("merge", "MR", {"corporation": "10"}),
        ("choose", "MR", {"choice": "two_shares"}),
        ("choose", "MR", {"choice": "exchange"}),
        ("pass", "MR", {}),
        ("choose_ability", "P16", {"choice": "MR_ipo"}),
    )
    assert (state.corporations["MR"].president, warnings) == ("Al", ["presidency_tie"])


@pytest.mark.parametrize(
    ("options", "count"),
    [
        (["plus_expansion"], 18),
        (["plus_expansion", "plus_expansion_no_removals"], 21),
        (["plus_expansion_no_removals"], 18),
    ],
)
def test_the_variants_of_the_expansion_need_it(options, count):
    state, _ = followed(None, options=options)
    assert sum(name.startswith("P") for name in state.privates) == count
    assert ("30" in state.corporations) == ("plus_expansion" in options)
