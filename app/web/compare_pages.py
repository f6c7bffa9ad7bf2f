"""Comparisons and playtests."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from rules18xx.compiler.problems import usage_error
from rules18xx.engine.bots.match import QUICK
from rules18xx.operations.compare import compare
from rules18xx.web.bench import bench, go_to, number
from rules18xx.web.trials import Trial

pages = Blueprint("trials", __name__)

_MOST_COMPARED, _MOST_GAMES = 8, 10_000


@pages.get("/compare")
def comparison() -> ResponseReturnValue:
    specs = list(dict.fromkeys(filter(None, map(str.strip, request.args.getlist("spec")))))
    if len(specs) > _MOST_COMPARED:
        raise usage_error(f"at most {_MOST_COMPARED} rulesets can be compared on one page")
    report = compare(*map(bench().folder.ruleset, specs))
    return _framed(report.to_html(), specs[0], number("back", 1, 99))


@pages.post("/playtests")
def start() -> ResponseReturnValue:
    folder, trials, players = bench().folder, bench().trials, number("players", 1, 99)
    if any(trial.is_running for trial in trials):
        raise usage_error("a playtest is already running", "stop it from the first page, or wait")
    ruleset = folder.ruleset(request.form.get("spec", ""), players)
    base = request.form.get("against", "").strip()
    games = number("games", 1, _MOST_GAMES) or 1
    against = folder.ruleset(base, players) if base else None
    settings: dict[str, object] = {"bots": request.form.get("bots", QUICK)}
    if game := request.form.get("game"):
        settings |= {"from_game": folder.path(game), "at": number("action", 0, 10**9)}
        against = None if against == ruleset else against
    trials.append(Trial(ruleset, against, games, **settings))
    return go_to(".progress", index=len(trials) - 1)


@pages.get("/playtest/<int:index>")
def progress(index: int) -> ResponseReturnValue:
    trial = _trial(index)
    return render_template("playtest.html.j2", trial=trial, index=index, running=trial.is_running)


@pages.post("/playtest/<int:index>")
def stop(index: int) -> ResponseReturnValue:
    _trial(index).is_stopping = True
    return go_to(".progress", index=index)


@pages.get("/playtest/<int:index>/report")
def report(index: int) -> ResponseReturnValue:
    trial = _trial(index)
    spec = bench().folder.shown(trial.ruleset.spec)
    return _framed(trial.report or abort(404), spec, trial.ruleset.players)


def _trial(index: int) -> Trial:
    return bench().trials[index] if index < len(bench().trials) else abort(404)


def _framed(page: str, spec: str, players: int | None) -> str:
    """A report as the command writes it, with a way back."""
    way_back = render_template("way_back.html.j2", spec=spec, players=players)
    return bench().folder.shown(page).replace("<body>", f"<body>{way_back}", 1)
