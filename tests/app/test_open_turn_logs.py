"""Paths of 1846 on 18xx.games that no recorded game takes, in short logs."""

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.scenario.moment import open_at
from rules18xx.engine.scenario.table import arrange
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset

NAMES = ("Al", "Bea", "Cy")


def ready(given, *actions):
    """A follower at the given moment, and the logged actions that it has yet to play."""
    log = {
        "title": "1846",
        "players": [{"name": name} for name in NAMES],
        "actions": [
            {"id": n, "type": kind, "entity": by, "entity_type": sort, **fields}
            for n, (kind, by, fields) in enumerate(actions, 1)
            for sort in ["corporation" if by in given["corporations"] else "company"]
        ],
    }
    export = read_export(data_document(log, "game"))
    follower = Follower(export, build_game(played_ruleset(export)))
    players = {name: given["players"].get(name, {}) for name in NAMES}
    follower.state = arrange(follower.site.rules, given | {"players": players})
    open_at(follower.state, given["round"])
    return follower, export.actions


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
