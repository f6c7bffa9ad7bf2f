"""Paths of 1846 on 18xx.games that no recorded game takes, in short logs."""

import position_logs

from rules18xx.engine.scenario.moment import open_at

NAMES = ("Al", "Bea", "Cy")


def ready(given, *actions):
    def sort_of(entity):
        return "corporation" if entity in given["corporations"] else "company"

    return position_logs.ready("1846", position_logs.seated(NAMES, given), actions, sort_of)


def followed(given, *actions):
    follower, logged = ready(given, *actions)
    for each in logged:
        follower.play(each)
    return follower


def at(company, step):
    return {"kind": "operating", "to_act": company, "step": step}


def warned(follower):
    return [breach.rule for breach in follower.breaches]


RUINED = {
    "round": at("GT", "trains"),
    "phase": "I",
    "bank_trains": {"2": 0},
    "players": {"Al": {"cash": 0, "shares": {"GT": 20}}, "Bea": {"shares": {"NYC": 20}}},
    "corporations": {
        "GT": {"price": 60, "cash": 100, "pool_percent": 20},
        "NYC": {"price": 40, "cash": 100, "trains": ["2"]},
    },
    "hexes": {"B16": {"tile": "57", "rotation": 1}},
}


def test_a_receiver_runs_the_face_that_it_bought_unlogged():
    route = {"train": "4-0", "connections": [["B16", "B18"]], "revenue": 50}
    actions = ("bankrupt", "GT", {}), ("run_routes", "GT", {"routes": [route]})
    follower, (bankrupt, run) = ready(RUINED, *actions)
    follower.play(bankrupt)
    open_at(follower.state, at("GT", "routes"))
    follower.play(run)
    receiver = follower.state.corporations["GT"]
    assert (receiver.trains, receiver.cash, warned(follower)) == (("3/5",), 110, [])


def test_a_train_that_a_receiver_bought_is_sold_on_by_its_new_president():
    actions = ("bankrupt", "GT", {}), ("buy_train", "NYC", {"train": "4-0", "price": 30})
    follower, (bankrupt, buy) = ready(RUINED, *actions)
    follower.play(bankrupt)
    state = follower.state
    state.corporations["GT"].president = "Cy"
    open_at(state, at("NYC", "trains"))
    follower.play(buy)
    assert (state.corporations["NYC"].trains, state.corporations["GT"].trains) == (("2", "3/5"), ())


def building(*privates):
    return {
        "round": at("GT", "track_and_station"),
        "players": {"Al": {"shares": {"GT": 20}}},
        "corporations": {"GT": {"par": 70, "cash": 100, "trains": ["2"], "privates": privates}},
    }


def test_another_privates_station_gives_up_the_second_tile():
    follower = followed(
        building("MC", "C&WI"),
        ("lay_tile", "MC", {"hex": "B10", "tile": "9-0", "rotation": 1}),
        ("place_token", "C&WI", {"city": "D6-0-3"}),
    )
    state = follower.state
    assert ("D6", 3) in state.layout.stations("GT")
    assert (state.corporations["GT"].cash, warned(follower)) == (100, [])


def test_a_link_that_is_left_half_built_is_followed_with_a_warning():
    follower = followed(
        building("LM"),
        ("lay_tile", "LM", {"hex": "G13", "tile": "57-0", "rotation": 0}),
        ("lay_tile", "GT", {"hex": "B16", "tile": "6-0", "rotation": 4}),
    )
    assert (follower.state.corporations["GT"].cash, warned(follower)) == (40, ["privates"])
