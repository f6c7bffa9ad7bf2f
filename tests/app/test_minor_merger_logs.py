"""Faults of 18xx.games in 1867 that no recorded game reaches, in short logs from a set position."""

import json

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.scenario.moment import open_at
from rules18xx.engine.scenario.table import arrange
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.site import waiting_step
from rules18xx.replaying.titles import played_ruleset


def followed(folder, given, *actions):
    log = {
        "title": "1867",
        "players": [{"id": 1, "name": "Al"}, {"id": 2, "name": "Bea"}],
        "settings": {"seed": 7},
        "actions": [
            {"id": n, "type": kind, "entity": by, "entity_type": sort, **fields}
            for n, (kind, by, fields) in enumerate(actions, 1)
            for sort in ["player" if isinstance(by, int) else "corporation"]
        ],
    }
    (path := folder / "log.json").write_text(json.dumps(log), "utf-8")
    export = read_export(read_document(path))
    follower = Follower(export, build_game(played_ruleset(export)))
    if given:
        follower.state = arrange(follower.site.rules, given)
        open_at(follower.state, given["round"])
    for logged in export.actions:
        follower.play(logged)
    return follower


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


def test_two_players_lose_the_privates_that_the_site_draws(tmp_path):
    assert list(followed(tmp_path, None).state.privates) == ["C&SL", "QB", "SCT"]


def test_a_founder_who_passes_loses_the_first_turn_of_the_offer(tmp_path):
    given = two_minors(500, "E17", "E17", E17={"tile": "207"})
    state = followed(tmp_path, given, *MERGER, ("pass", 1, {})).state
    assert (waiting_step(state), state.to_act) == ("share_offer", "Bea")


def test_a_station_is_free_only_if_the_first_was_removed(tmp_path):
    for city, costs in (("L12-0-0", (0, 40)), ("L12-0-1", (20, 40))):
        removal = ("remove_token", "GTR", {"city": city})
        follower = followed(tmp_path, two_minors(0, "L12.0", "L12.1"), *MERGER, removal)
        assert follower.state.corporations["GTR"].stations == costs
        assert [breach.rule for breach in follower.breaches] == ["mergers.connected"]
