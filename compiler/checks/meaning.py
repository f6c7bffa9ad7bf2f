"""Whether rules that are each well formed make sense together, at one player count."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from rules18xx.compiler.build.capabilities import rules_in_the_way
from rules18xx.compiler.build.game import try_game
from rules18xx.compiler.build.references import is_game, unknown_names
from rules18xx.compiler.checks import board, money, roster
from rules18xx.compiler.checks.design import design_problems
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset

Check = Callable[[Ruleset], Iterable[Problem]]

# Each of these looks only at the rules that are there, so it suits any title.
_CHECKS: tuple[Check, ...] = (
    unknown_names,
    money.player_range,
    money.cash_beyond_bank,
    money.market_zones,
    money.par_ranges,
    money.trade_ins,
    roster.rusting,
    roster.unreached_phases,
    board.drawing,
    board.built_map,
    board.homes,
    board.stray_track,
)


def meaning_problems(ruleset: Ruleset, upgrades: Check = board.upgrades) -> list[Problem]:
    """Matching tiles is slow, so a caller with many rulesets gives an `upgrades` that remembers."""
    problems = partial_problems(ruleset, upgrades)
    if is_game(ruleset):
        problems += _as_a_game(ruleset, sound=all(p.severity != "error" for p in problems))
    else:
        for named in rules_in_the_way(ruleset).values():
            problems += [replace(problem, severity="note") for problem in named.values()]
    return list(dict.fromkeys(problems))


def partial_problems(ruleset: Ruleset, upgrades: Check = board.upgrades) -> list[Problem]:
    """Those that hold whichever other rules are missing."""
    problems: list[Problem] = []
    for check in (*_CHECKS, upgrades):
        try:
            problems.extend(check(ruleset))
        except InputError as error:
            problems += error.problems
    return problems


def _as_a_game(ruleset: Ruleset, sound: bool) -> Iterator[Problem]:
    """A title that cannot be played can still be compared, so an obstacle is only a warning."""
    attempt = try_game(ruleset)
    ledger = attempt.ledger
    for problem in ledger.obstacles:
        yield problem if problem.code == "unknown-step" else replace(problem, severity="warning")
    yield from (*ledger.mistakes, *ledger.warnings)
    if sound and not ledger.obstacles and not ledger.mistakes:
        yield from ledger.failures
        yield from design_problems(ruleset, attempt.rules) if attempt.rules else ()
