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
from rules18xx.reports.drawing.market import draw_market
from rules18xx.reports.exhibits.exhibit import Outcome, Step

_MOST_STEPS = 5
_MARKET_COLUMNS = 4

# How a fact reads, by its last word. `who` is the player, corporation or train that it is about.
_PHRASES = {
    "cash": "{who} has {value}",
    "worth": "{who} is worth {value}",
    "price": "{who} stands at {value}",
    "ipo_percent": "{value}% of {who} is unsold",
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
    paths = {fact: fact_path(fact) for fact in watch}
    known, facts = game_facts(played, {path[0] for path in paths.values()}), {}
    for fact, path in paths.items():
        value: Any = known
        for step in path:
            value = value.get(step) if isinstance(value, dict) else None
        facts[fact] = None if value == NONE else value
    return Trial(start, played, facts)


def trial_outcome(title: str, trial: Trial | None, rule: str) -> Outcome:
    """The result, the engine's last reasons with those of `rule` kept, and any move in price."""
    if trial is None or None in trial.facts.values():
        return Outcome(title, None, notes=("This case cannot arise, or cannot be played.",))
    state, refusal = trial.played.state, trial.played.refusal
    idle = (" passes (",) if "order" in trial.facts else (" passes (", " takes its turn")
    log = [entry for entry in state.log or () if not any(part in entry.text for part in idle)]
    if len(log) > _MOST_STEPS:
        log = [e for e in log[:-1] if e is log[0] or e.rule == rule][: _MOST_STEPS - 1] + log[-1:]
    steps = [Step(entry.round, entry.text) for entry in log]
    steps += [Step("Refused", refusal.reason)] if refusal else []
    ends = trial.facts.get("end") is not False
    told = (fact for fact in trial.facts if ends or not fact.startswith("round."))
    result = ", ".join(_phrase(fact_path(fact), trial.facts[fact]) for fact in told)
    priced = (path[1] for path in map(fact_path, trial.facts) if path[-1] == "price")
    draw = next((partial(_market, trial.start, state, name) for name in priced), None)
    return Outcome(title, result, tuple(steps), draw=draw)


def _phrase(path: list[str], value: Any) -> str:
    word = "bank_trains" if path[0] == "bank_trains" else path[-1]
    who = path[1] if len(path) > 1 else ""
    if word in _VERDICTS:
        return _VERDICTS[word][bool(value)].format(who=who)
    shown = (joined(value) if value else "none") if isinstance(value, list) else value
    return _PHRASES[word].format(who=who, value=shown)


def _market(before: State, after: State, name: str) -> str | None:
    """The part of the market around a marker's move."""
    old, new = before.corporations[name].space, after.corporations[name].space
    if old is None or new is None:
        return None
    rows = range(min(old.row, new.row), max(old.row, new.row) + 1)
    left, right = sorted((old.column, new.column))
    left = max(0, left - max(0, _MARKET_COLUMNS - (right - left)) // 2)
    columns = range(left, max(right + 1, left + _MARKET_COLUMNS))
    spaces = after.rules.market.spaces
    window = {at: space.price for at, space in spaces.items() if at[0] in rows and at[1] in columns}
    grid = [[window.get((r, c)) for c in range(columns.stop)] for r in range(rows.stop)]
    marker = Company(name, price=old.price, row=old.row, column=old.column)
    move = Move(name, name, new.price, new.row, new.column)
    return draw_market(Round((marker,), (move,)), grid, [name])
