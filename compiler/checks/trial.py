"""Lets bots play the start of a game, to find what reading its rules does not show."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.checks.files import at_own_rule, own_rules
from rules18xx.compiler.problems import Problem, Severity
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.bots.match import moves
from rules18xx.engine.bots.record import why_stuck
from rules18xx.engine.errors import RuleError
from rules18xx.engine.game.actions import Par, RunRoutes
from rules18xx.engine.game.flow import open_moves
from rules18xx.engine.game.market import par_spaces
from rules18xx.engine.game.play import new_game
from rules18xx.engine.game.state import State
from rules18xx.engine.words import joined

SEED = 1
MOST_ACTIONS, MOST_OPERATING_ROUNDS = 400, 6


@dataclass
class _Seen:
    """`refusal` is the last reason given for not starting a company.

    Those `barred` are refused for a reason that waiting does not cure.
    """

    floated: bool = False
    ran: bool = False
    refusal: RuleError | None = None
    barred: dict[str, RuleError] = field(default_factory=dict)


def trial_problems(ruleset: Ruleset) -> Iterator[Problem]:
    """Plays until a train has run. What it finds is placed at a rule of the user's own."""
    changed = own_rules(ruleset)

    def problem(text: str, rule: str, code: str, severity: Severity = "warning") -> list[Problem]:
        message = f"in a trial game of {ruleset.players} players, {text}"
        command = f"rules18xx playtest {ruleset.spec} --players {ruleset.players} --games 1"
        advice = f"`{command} --save games` keeps this game for `replay`"
        places = [(key,) for key in (rule, *changed)]
        return at_own_rule(ruleset, places, message, code, advice, severity)

    seen = _Seen()
    try:
        state = new_game(build_game(ruleset), seed=SEED)
        cut_short = _play(state, seen)
    except RuleError as error:
        yield from problem(f"play gets stuck: {error.reason}", error.rule, "stuck", "error")
        return
    yield from _unstartable(ruleset, seen.barred)
    if seen.ran or cut_short or state.end == "cycles":
        return
    span = f"in {MOST_OPERATING_ROUNDS} operating rounds"
    if state.end:
        span = f"before the game ends ({state.end.replace('_', ' ')})"
    if seen.floated:
        yield from problem(f"no company runs a train {span}", "trains", "no-revenue")
    elif not seen.barred:
        last = seen.refusal
        why = f": {last.reason}" if last else ""
        yield from problem(f"no company floats {span}{why}", last.rule if last else "", "no-float")


def _unstartable(ruleset: Ruleset, barred: dict[str, RuleError]) -> Iterator[Problem]:
    by_kind: dict[str, list[str]] = {}
    for name in barred:
        by_kind.setdefault(ruleset.need("corporations")[name]["kind"], []).append(name)
    for kind, names in by_kind.items():
        refusal = barred[names[0]]
        message = f"the president's certificate of {joined(names)} is more than anybody may buy"
        places = [("certificates", kind), (refusal.rule,), ("corporations", names[0])]
        yield from at_own_rule(ruleset, places, f"{message}: {refusal.reason}", "unstartable")


def _play(state: State, seen: _Seen) -> bool:
    """Whether the limit on actions cut it short. Raises RuleError if it gets stuck."""
    _try_starting(state, seen)
    played = 0
    for action in islice(moves(state, SEED), MOST_ACTIONS):
        played += 1
        seen.floated |= any(company.floated for company in state.corporations.values())
        seen.ran |= isinstance(action, RunRoutes)
        if seen.ran or state.operating_rounds > MOST_OPERATING_ROUNDS:
            return False
        _try_starting(state, seen)
    if played < MOST_ACTIONS and state.end is None:
        raise why_stuck(state)
    return played == MOST_ACTIONS


def _try_starting(state: State, seen: _Seen) -> None:
    """While nobody holds a share, asks what stands in the way of starting each company."""
    player, companies = state.to_act, state.corporations
    if player not in state.players or any(each.president for each in companies.values()):
        return
    for move in (move for move in open_moves(state) if Par in move.handles):
        for name in companies:
            start = Par(player, name, min(par_spaces(state), default=0))
            refusals = {error.rule: error for error in move.objections(state, start)}
            if refusals.keys() - {"cash"} == {"holding_limit"}:
                seen.barred[name] = refusals["holding_limit"]
            seen.refusal = next(iter(refusals.values()), None)
