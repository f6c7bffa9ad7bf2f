"""Runs a scenario under a ruleset."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from rules18xx.compiler.build.game import build_game, obstacles
from rules18xx.compiler.cases.positions.reading import prepare, read_position
from rules18xx.compiler.cases.rounds import read_round
from rules18xx.compiler.cases.scenarios.neutral import neutral_rules
from rules18xx.compiler.cases.scenarios.reading import Scenario
from rules18xx.compiler.catalogue.spec import spec_beside
from rules18xx.compiler.load import load
from rules18xx.compiler.problems import InputError, suggest
from rules18xx.compiler.ruleset.id_case import Names, names_in_game
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import Document
from rules18xx.compiler.text.nodes import Map, find_key, text_at
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.scenario.expectations import Mismatch, mismatches
from rules18xx.engine.scenario.facts import game_facts
from rules18xx.engine.scenario.faults import ScenarioError
from rules18xx.engine.scenario.moment import open_at
from rules18xx.engine.scenario.script import Played, play
from rules18xx.engine.scenario.table import arrange

_MOST_NAMES_LISTED = 20
_MOST_OBSTACLES_NAMED = 3
# The scenarios of a file mostly share one ruleset.
_built = lru_cache(maxsize=16)(build_game)


@frozen
class Verdict:
    """`reasons` is the engine's account of what happened, a line for each decision."""

    mismatches: tuple[Mismatch, ...]
    reasons: tuple[str, ...] = ()


def run_scenario(scenario: Scenario, ruleset: Ruleset, start: State | None = None) -> Verdict:
    """`start` is the game from a scenario's file. Raises InputError if it cannot be run."""
    try:
        if scenario.kind == "round":
            verdict = _order(scenario, ruleset)
        elif scenario.kind == "position":
            verdict = _revenue(scenario, ruleset)
        elif scenario.kind == "rules":
            verdict = Verdict(())
        else:
            verdict = _game(scenario, start or _arranged(scenario, ruleset))
    except ScenarioError as error:
        listed = f"there are: {', '.join(error.known)}"
        few = 0 < len(error.known) <= _MOST_NAMES_LISTED
        advice = suggest(error.name, error.known, listed if few else None)
        problem = scenario.document.problem(error.path, "scenario", error.message, advice)
        raise InputError(problem) from None
    return replace(verdict, mismatches=(*verdict.mismatches, *_rules(scenario, ruleset)))


def _playable(scenario: Scenario, ruleset: Ruleset) -> GameRules:
    """The game's rules; at the lowest player count, if the ruleset has none chosen."""
    ruleset = ruleset.at_some_count()
    try:
        return _built(ruleset)
    except InputError:
        if not (found := obstacles(ruleset)):
            raise
        why = "; ".join(problem.message for problem in found[:_MOST_OBSTACLES_NAMED])
        more = len(found) - _MOST_OBSTACLES_NAMED
        message = f"{ruleset.label} cannot be played: {why}" + f"; and {more} more" * (more > 0)
        advice = "a scenario about only a round, a position or the rules needs no whole game"
        problem = scenario.document.problem(["given"], "unplayable", message, advice)
        raise InputError(problem) from None


def begin(rules: GameRules, given: Mapping[str, Any]) -> State:
    """The game that `given` describes, at its next decision."""
    state = arrange(rules, given)
    open_at(state, given.get("round"))
    return state


def _arranged(scenario: Scenario, ruleset: Ruleset) -> State:
    if neutral := scenario.neutral_game:
        with scenario.document.blaming("neutral_game"):
            rules = neutral_rules(ruleset, neutral["rule"], neutral.get("options", ()))
    else:
        rules = _playable(scenario, ruleset)
    names = names_in_game(rules, scenario.given.get("players", ()))
    return begin(rules, names.respelt(dict(scenario.given)))


def _game(scenario: Scenario, state: State) -> Verdict:
    names = names_in_game(state.rules, state.players)
    played = play(state, names.respelt(list(scenario.when)))
    expected = names.respelt({key: each for key, each in scenario.then.items() if key != "rules"})
    found = tuple(mismatches(expected, game_facts(played, expected)))
    # Whatever else is expected, the moves must be accepted up to the one said to be refused.
    is_last = played.refused_at == len(scenario.when) - 1
    if played.refusal and not (is_last and "refused" in expected):
        found = (Mismatch(("when", played.refused_at or 0), "accepted", "refused"),)
    return Verdict(found, tuple(_account(played)))


def _account(played: Played) -> Iterable[str]:
    for entry in played.state.log or ():
        yield f"{entry.round}: {entry.text} ({entry.rule})"
    if played.refusal:
        yield f"Refused: {played.refusal.reason} ({played.refusal.rule})"


def _order(scenario: Scenario, ruleset: Ruleset) -> Verdict:
    places = read_round(scenario.case()).places(ruleset)
    # An order that rests on an open tie is not the rules' answer, whichever way it fell.
    order = [place.company + " (open tie)" * bool(place.open_tie) for place in places]
    reasons = [f"{place.company}: {place.reason}" for place in places]
    names = Names(corporation=(place.company for place in places))
    expected = {key: names.respelt(each, key) for key, each in scenario.then.items()}
    return _verdict(expected, {"order": order}, reasons)


def _revenue(scenario: Scenario, ruleset: Ruleset) -> Verdict:
    document = scenario.case()

    def map_of(spec: str) -> Ruleset:
        return ruleset if spec == ruleset.spec else load(spec_beside(document.file, spec))

    position = read_position(_on_a_map(document, ruleset), map_of)
    best = best_routes(prepare(position, ruleset).run)
    reasons = [f"{route.train.name}-train: {route.working}" for route in best.routes]
    reasons += [f"The rule {rule} was left out." for rule in best.left_out]
    return _verdict(scenario.then, {"revenue": best.revenue}, reasons or ["No train has a route."])


def _on_a_map(document: Document, ruleset: Ruleset) -> Document:
    """A position that names no map and draws none lies on the ruleset's."""
    root = document.root
    if not isinstance(root, Map) or any(find_key(root, key) for key in ("title", "map", "layout")):
        return document
    placed = Map(root)
    placed["map"], placed.mark = text_at(ruleset.spec, root.mark, plain=False), root.mark
    return Document(document.source, placed)


def _verdict(then: Mapping[str, Any], facts: Mapping[str, Any], reasons: Sequence[str]) -> Verdict:
    expected = {key: value for key, value in then.items() if key in facts}
    return Verdict(tuple(mismatches(expected, facts)), tuple(reasons))


def _rules(scenario: Scenario, ruleset: Ruleset) -> Iterable[Mismatch]:
    expected = scenario.then.get("rules", {})
    facts = {key: ruleset.get(key, ruleset.state(key)) for key in expected}
    return mismatches(expected, facts, ("rules",))
