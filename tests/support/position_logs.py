"""Short logs in the form of 18xx.games, followed from a set position."""

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.scenario.moment import open_at
from rules18xx.engine.scenario.table import arrange
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset


def followed(title, given, *actions):
    """An action is its type, a seat number or a corporation, and its other fields."""
    names = given["players"] if given else ("Al", "Bea")
    log = {
        "title": title,
        "players": [{"id": seat, "name": name} for seat, name in enumerate(names, 1)],
        "settings": {"seed": 7},
        "actions": [
            {"id": n, "type": kind, "entity": by, "entity_type": sort, **fields}
            for n, (kind, by, fields) in enumerate(actions, 1)
            for sort in ["player" if isinstance(by, int) else "corporation"]
        ],
    }
    export = read_export(data_document(log, "log"))
    follower = Follower(export, build_game(played_ruleset(export)))
    if given:
        follower.state = arrange(follower.site.rules, given)
        open_at(follower.state, given["round"])
    for logged in export.actions:
        follower.play(logged)
    return follower
