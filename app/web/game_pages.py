"""Starting, showing and playing games."""

import random
from collections.abc import Callable, Iterable
from urllib.parse import urlencode

from flask import Blueprint, render_template, request, send_file
from flask.typing import ResponseReturnValue

from rules18xx.compiler.problems import usage_error
from rules18xx.compiler.text.documents import parse_document
from rules18xx.compiler.text.files import checked
from rules18xx.engine.bots.match import KINDS
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import ACTIONS
from rules18xx.replaying.export import read_export
from rules18xx.replaying.titles import played_ruleset, rules_for
from rules18xx.reports.drawing.table_map import LETTERING
from rules18xx.web import offers
from rules18xx.web.bench import bench, go_to, number
from rules18xx.web.decision import Decision
from rules18xx.web.table import Table, decider, start
from rules18xx.web.view import View, further

pages = Blueprint("games", __name__)

_LOG_LINES = 60
_LONGEST_NAME = 30
_STALE = "The game had moved on, so that was not played. This is how it stands."


@pages.post("/games")
def new() -> ResponseReturnValue:
    folder = bench().folder
    players = [checked(name, "a name").strip() for name in request.form.getlist("player")]
    if not all(name.isprintable() and 0 < len(name) <= _LONGEST_NAME for name in players):
        raise usage_error(f"each player needs a name of 1 to {_LONGEST_NAME} characters")
    ruleset = folder.ruleset(request.form.get("spec", ""), len(players) or 1)
    seed = number("seed", 0, 10**12)
    seed = random.randrange(1_000_000) if seed is None else seed
    return go_to(".game", name=start(folder, ruleset, players, _bots(players), seed))


@pages.post("/upload")
def upload() -> ResponseReturnValue:
    folder, file = bench().folder, request.files.get("game")
    if file is None or not file.filename:
        raise usage_error("choose a file to open")
    name = folder.unused_name(file.filename, ".json")
    text = checked(file.read().decode("utf-8-sig", "replace"), file.filename)
    export = read_export(parse_document(text, str(folder.path(name))))
    rules_for(export, played_ruleset(export))
    folder.write(name, text, new=True)
    return go_to(".game", name=name)


@pages.get("/game/<path:name>")
def game(name: str) -> ResponseReturnValue:
    with bench().table(name) as table:
        return _page(table)


@pages.get("/file/<path:name>")
def download(name: str) -> ResponseReturnValue:
    with bench().table(name):
        return send_file(bench().folder.path(name), as_attachment=True, max_age=0)


@pages.post("/game/<path:name>")
def change(name: str) -> ResponseReturnValue:
    deeds: dict[str, Callable[[Table], None]] = {
        "move": lambda table: table.play(offers.read_action(request.form)),
        "bots": Table.play_bots,
        "undo": Table.undo,
        "seats": lambda table: table.reseat(_bots(table.state.players)),
    }
    if (deed := deeds.get(request.form.get("do", "move"))) is None:
        raise usage_error("that is not a move")
    with bench().table(name) as table:
        if not table.is_live or request.form.get("version") != table.version:
            return _page(table, notice=_STALE), 409
        try:
            deed(table)
        except RuleError as refusal:
            return _page(table, refused=refusal), 422
    return go_to(".game", name=name)


@pages.post("/branch/<path:name>")
def branch(name: str) -> ResponseReturnValue:
    with bench().table(name) as table:
        players = table.state.players
        ruleset = table.folder.ruleset(request.form.get("spec", ""), len(players))
        at = number("at", 0, len(table.moments) - 1) or 0
        name, caveat = table.branch(at, ruleset, _bots(players))
    with bench().table(name) as table:
        table.caveat = caveat
    return go_to(".game", name=name)


def _bots(players: Iterable[str]) -> dict[str, str]:
    seats = zip(players, request.form.getlist("seat"), strict=False)
    return {player: kind for player, kind in seats if kind in KINDS}


def _page(table: Table, notice: str | None = None, refused: RuleError | None = None) -> str:
    last = len(table.moments) - 1
    asked = number("at", 0, 10**9)
    at = last if asked is None else min(asked, last)
    state, said, _ = table.moments[at]
    is_playing = table.is_live and asked is None
    hides_hand = table.hides_hand(at, request.args.get("hand") == table.version)
    decision = None
    if is_playing and state.end is None:
        waiting = state.to_act if hides_hand else None
        decision = Decision(
            state, lambda actor: actor != waiting and not table.is_bot(state, actor), request.args
        )
    layout = decision.laying.layout if decision and decision.laying else state.layout
    routes = decision.running.routes if decision and decision.running else ()
    first = 0 if "log" in request.args else max(0, said - _LOG_LINES)
    rounds: dict[str, int] = {}
    for index, moment in enumerate([] if is_playing else table.moments):
        rounds.setdefault(moment.state.cursor.label, index)
    caveat, table.caveat = table.caveat, None
    return render_template(
        "game.html.j2",
        table=table,
        scenery=table.scenery,
        money=table.scenery.money,
        state=state,
        view=View(state, hides_hand),
        further=further,
        decision=decision,
        decider=decider(state, state.to_act),
        is_playing=is_playing,
        at=at,
        last=last,
        rounds=rounds,
        drawing=table.scenery.map.drawing(layout, routes),
        lettering=LETTERING,
        log=table.log[first:said],
        log_is_cut=first > 0,
        notice=notice or caveat,
        refused=refused,
        specs={} if is_playing else bench().specs(playable=True),
        kinds=KINDS,
        actions=ACTIONS,
        by_hand=ACTIONS.get(request.args.get("kind", "")),
        offers=offers,
        query=lambda asked: "?" + urlencode(asked, doseq=True),
    )
