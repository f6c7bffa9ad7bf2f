"""One small scenario, played under one ruleset and told in words."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from rules18xx.compiler.cases.scenarios.running import begin
from rules18xx.engine.frozen import frozen
from rules18xx.engine.game.facts import NONE
from rules18xx.engine.game.rules import GameRules
from rules18xx.engine.game.state import State
from rules18xx.engine.order import Company, Move, Round
from rules18xx.engine.scenario.facts import game_facts
from rules18xx.engine.scenario.faults import ScenarioError
from rules18xx.engine.scenario.script import Played, play
from rules18xx.engine.words import joined
from rules18xx.reports.drawing.market import around, draw_market
from rules18xx.reports.exhibits.exhibit import Outcome, Step

_MOST_STEPS = 5
_LEGEND = "The solid marker is where the price stood, and the dashed one is where it moves to."
_NO_SUCH_MOVE = "the rules offer no such move at this point"

# How a fact reads, by its last word. `who` is the player, corporation or train that it is about.
_PHRASES = {
    "cash": "{who} has {value}",
    "worth": "{who} is worth {value}",
    "price": "{who} stands at {value}",
    "ipo_percent": "{value}% of {who} is unsold",
    "pool_percent": "{value}% of {who} is in the pool",
    "certificates": "{who}'s certificates count as {value}",
    "president": "{who}'s president is {value}",
    "loans": "{who}'s loans: {value}",
    "size": "{who} has {value} shares",
    "stations_left": "{who}'s stations in hand: {value}",
    "privates": "{who}'s privates: {value}",
    "pool_trains": "trains in the pool: {value}",
    "bank": "the bank has {value}",
    "priority": "{value} has the priority deal",
    "seats": "the players sit in the order {value}",
    "to_act": "{value} is to act",
    "trains": "{who}'s trains: {value}",
    "stations": "{who}'s stations: {value}",
    "bank_trains": "{who}-trains left: {value}",
    "revenue": "it earns {value}",
    "order": "the order is {value}",
    "kind": "the next round: {value}",
    "cycle": "in cycle {value}",
    "number": "after operating round {value}",
}
_VERDICTS = {
    "refused": ("allowed", "refused"),
    "end": ("the game goes on", "the game ends"),
    "floated": ("{who} does not float", "{who} floats"),
    "closed": ("{who} stays", "{who} closes"),
    "out": ("{who} plays on", "{who} is out of the game"),
    "arrived": ("{who} has not arrived", "{who} has arrived"),
    "passed": ("they do not merge", "they merge"),
}


@frozen
class Trial:
    """`facts` holds what was watched, by its dotted place in a scenario's `then`."""

    start: State
    played: Played
    facts: dict[str, Any]


def fact_path(fact: str) -> list[str]:
    """The steps to a fact. The name in the middle of one may itself hold a dot."""
    group, _, rest = fact.partition(".")
    if group in ("players", "corporations"):
        return [group, *rest.rsplit(".", 1)]
    return [group, rest] if rest else [group]


def run_trial(
    rules: GameRules,
    given: Mapping[str, Any],
    when: Sequence[Mapping[str, Any]],
    watch: Sequence[str],
) -> Trial | None:
    """None unless these rules allow the state and every move, but for a watched last one."""
    try:
        start = begin(rules, given)
        played = play(start, when)
    except ScenarioError:
        return None
    if played.refusal and not ("refused" in watch and played.refused_at == len(when) - 1):
        return None
    if not played.refusal and _spills_over(start, when):
        return None
    paths = {fact: fact_path(fact) for fact in watch}
    known, facts = game_facts(played, {path[0] for path in paths.values()}), {}
    for fact, path in paths.items():
        value: Any = known
        for step in path:
            value = value.get(step) if isinstance(value, dict) else None
        facts[fact] = None if value == NONE else value
    return Trial(start, played, facts)


def _spills_over(start: State, when: Sequence[Mapping[str, Any]]) -> bool:
    """Whether a company's last move, meant for the same turn, fell to its turn in a later round."""
    if len(when) < 2 or not start.cursor.round.operating or any("skip_to" in m for m in when):
        return False
    return play(start, when[:-1]).state.cursor.label != start.cursor.label


def trial_outcome(title: str, trial: Trial | None, rule: str, neutral: bool = False) -> Outcome:
    """The result, the engine's last reasons with those of `rule` kept, and any move in price."""
    if trial is None or None in trial.facts.values():
        return Outcome(title, None, notes=("This case cannot arise, or cannot be played.",))
    state, refusal = trial.played.state, trial.played.refusal
    idle = [" passes ("] if "order" in trial.facts else [" passes (", " takes its turn"]
    priced = [path[1] for path in map(fact_path, trial.facts) if path[-1] == "price"]
    idle += () if priced else (": it earned nothing",)
    log = [entry for entry in state.log or () if not any(part in entry.text for part in idle)]
    if len(log) > _MOST_STEPS:
        log = [e for e in log[:-1] if e is log[0] or e.rule == rule][: _MOST_STEPS - 1] + log[-1:]
    steps = [Step(entry.round, entry.text) for entry in log]
    if refusal:
        steps.append(Step("Refused", _NO_SUCH_MOVE if refusal.rule == "turn" else refusal.reason))
    ends = trial.facts.get("end") is not False
    told = (fact for fact in trial.facts if ends or not fact.startswith("round."))
    result = ", ".join(_phrase(fact_path(fact), trial.facts[fact]) for fact in told)
    caption = f"Part of the market of {'the neutral game' if neutral else title}"
    draw = next((partial(_market, trial.start, state, name, caption) for name in priced), None)
    return Outcome(title, result, tuple(steps), draw=draw, legend=_LEGEND)


def _phrase(path: list[str], value: Any) -> str:
    word = "bank_trains" if path[0] == "bank_trains" else path[-1]
    who = path[1] if len(path) > 1 else ""
    if word in _VERDICTS:
        return _VERDICTS[word][bool(value)].format(who=who)
    if word == "stations" and isinstance(value, list):
        value = list(map(_city, value))
    shown = (joined(value) if value else "none") if isinstance(value, list) else value
    return _PHRASES[word].format(who=who, value=shown)


def _city(stop: str) -> str:
    hex_, _, index = stop.partition(".")
    return f"city {int(index) + 1} of {hex_}" if index.isdigit() and int(index) else hex_


def _market(before: State, after: State, name: str, caption: str) -> str | None:
    """The part of the market around a marker's move; nothing if it stays or leaves."""
    old, new = (getattr(state.corporations.get(name), "space", None) for state in (before, after))
    if old is None or new is None or old == new:
        return None
    spaces = after.rules.market.spaces
    height, width = (max(at[axis] for at in spaces) + 1 for axis in (0, 1))
    prices = {at: space.price for at, space in spaces.items()}
    grid = [[prices.get((row, column)) for column in range(width)] for row in range(height)]
    marker = Company(name, price=old.price, row=old.row, column=old.column)
    move = Move(name, name, new.price, new.row, new.column)
    window = around(grid, [(old.row, old.column), (new.row, new.column)])
    return draw_market(Round((marker,), (move,)), window, (), caption)
