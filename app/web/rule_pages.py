"""The first page, a ruleset's page, and the form that changes one of its rules."""

from functools import lru_cache
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from rules18xx.compiler.build.capabilities import why_unplayable
from rules18xx.compiler.checks.option_survey import Fit, Survey
from rules18xx.compiler.load import open_title
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset, mean_the_same
from rules18xx.compiler.schema.vocabulary import TOPICS, vocabulary
from rules18xx.engine.bots.match import KINDS
from rules18xx.operations.check import check
from rules18xx.reports.rules.answers import answer_flag
from rules18xx.reports.sentences import describe_rule
from rules18xx.web import house_rules
from rules18xx.web.bench import bench, catalogue, go_to, number
from rules18xx.web.rule_forms import form_for, value_of

pages = Blueprint("rules", __name__)

_USUAL_PLAYERS = 4


@pages.get("/")
def home() -> ResponseReturnValue:
    folder = bench().folder
    return render_template(
        "home.html.j2",
        root=folder.root,
        titles=catalogue(),
        rulesets=folder.files("ruleset"),
        games=folder.files("game"),
        trials=bench().trials,
    )


@pages.get("/stamp")
def stamp() -> ResponseReturnValue:
    """Lets a page notice that a ruleset has been edited."""
    return str(bench().folder.rules_stamp(request.args.get("spec", "")))


@pages.get("/rules")
def ruleset() -> ResponseReturnValue:
    folder, players = bench().folder, number("players", 1, 99)
    spec = "+".join([request.args.get("spec", ""), *filter(None, request.args.getlist("with"))])
    stamp = folder.rules_stamp(spec)
    try:
        title, extras = house_rules.split(folder, spec)
        base = folder.ruleset(title)
    except InputError as error:
        page = render_template("mistaken.html.j2", spec=spec, stamp=stamp, problems=error.problems)
        return page, 400
    fits = _fits(folder.spec(title), stamp)
    counts = {*base.player_counts, *(n for f in fits for ns in f.players.values() for n in ns)}
    is_own = title.lower().endswith((".yaml", ".yml", ".json"))
    found: Ruleset | None = None
    try:
        allowed = folder.ruleset(spec).player_counts
        nearest = min(allowed, key=lambda n: (abs(n - _USUAL_PLAYERS), n), default=None)
        found = folder.ruleset(spec, players := players or nearest)
        problems = _checked(folder.spec(spec), players, stamp) if is_own else found.notices
    except InputError as error:
        problems = error.problems
    parent = house_rules.parent_of(folder, title)
    return render_template(
        "ruleset.html.j2",
        spec=spec,
        stamp=stamp,
        title=title,
        extras=extras,
        players=players,
        counts=sorted(counts),
        base=base,
        ruleset=found,
        fits=fits,
        option_files=[each.name for each in folder.files("option")],
        problems=problems,
        unplayable=why_unplayable(found) if found else (),
        parent="+".join([parent, *extras]) if parent and is_own else title if extras else parent,
        changed=_changed(base, folder.ruleset(parent)) if parent and is_own else [],
        specs=bench().specs(),
        playable=bench().specs(playable=True),
        kinds=KINDS,
        **_wording(),
    )


@pages.route("/rule/<key>", methods=["GET", "POST"])
def rule(key: str) -> ResponseReturnValue:
    term = vocabulary().get(key) or abort(404)
    folder, spec, players = bench().folder, request.args.get("spec", ""), number("players", 1, 99)
    found = folder.ruleset(spec, players)
    title, _ = house_rules.split(folder, spec)
    is_ours = house_rules.is_ours(folder, title)
    name = title if is_ours else folder.unused_name(f"{found.id}-house", ".yaml")
    name = request.form.get("name", name.removesuffix(".yaml"))
    value, problems = house_rules.current(found, key), tuple[Problem, ...]()
    if request.method == "POST":
        value = value_of(term.schema, request.form)
        if "save" in request.form:
            try:
                saved = house_rules.save(folder, spec, players, key, value, name)
                return go_to(".ruleset", spec=saved, players=players)
            except InputError as error:
                problems = error.problems
    return render_template(
        "rule.html.j2",
        term=term,
        spec=spec,
        players=players,
        ruleset=found,
        part=form_for(term.schema, value),
        name=name,
        is_ours=is_ours,
        problems=problems,
        **_wording(),
    ), 422 if problems else 200


def _wording() -> dict[str, Any]:
    return {"topics": TOPICS, "terms": vocabulary(), "told": describe_rule, "flag": answer_flag}


def _changed(ruleset: Ruleset, parent: Ruleset) -> list[str]:
    ours, theirs = ruleset.rules, parent.rules
    return [key for key in vocabulary() if not mean_the_same(ours.get(key), theirs.get(key))]


@lru_cache(maxsize=32)
def _fits(title: str, stamp: int) -> tuple[Fit, ...]:
    return Survey(open_title(title)).fits


@lru_cache(maxsize=32)
def _checked(spec: str, players: int | None, stamp: int) -> tuple[Problem, ...]:
    return check(spec, players=players).problems
