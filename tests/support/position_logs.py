"""Short logs in the form of 18xx.games, followed from a set position."""

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.text.documents import data_document
from rules18xx.engine.scenario.moment import open_at
from rules18xx.engine.scenario.table import arrange
from rules18xx.replaying.export import read_export
from rules18xx.replaying.follow import Follower
from rules18xx.replaying.titles import played_ruleset


def player_or_corporation(entity):
    return "player" if isinstance(entity, int) else "corporation"


def seated(names, given, **usual):
    """The position with each of these players in it, in this order."""
    return given | {"players": {name: dict(usual) for name in names} | given["players"]}


def ready(title, given, actions, sort_of=player_or_corporation, options=(), variant=False):
    """A follower at the given moment, and the logged actions that it has yet to play.

    An action is its type, who acts, and its other fields. A player is a seat number or a name.
    """
    names = given["players"] if given else ("Al", "Bea")
    seats = {name: seat for seat, name in enumerate(names, 1)}
    log = {
        "title": title,
        "players": [{"id": seat, "name": name} for name, seat in seats.items()],
        "settings": {"seed": 7, "optional_rules": list(options)},
        "actions": [
            {"id": n, "type": kind, "entity": entity, "entity_type": sort_of(entity), **fields}
            for n, (kind, by, fields) in enumerate(actions, 1)
            for entity in [seats.get(by, by)]
        ],
    }
    export = read_export(data_document(log, "log"))
    follower = Follower(export, build_game(played_ruleset(export)), variant=variant)
    if given:
        follower.state = arrange(follower.site.rules, given)
        open_at(follower.state, given["round"])
    return follower, export.actions


def followed(title, given, *actions, played=None, **settings):
    """The follower after all the actions, or after so many are `played`."""
    follower, logged = ready(title, given, actions, **settings)
    for each in logged[:played]:
        follower.play(each)
    return follower
