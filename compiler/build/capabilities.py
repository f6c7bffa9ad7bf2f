"""What can be done with a ruleset, found by building it rather than by asking it."""

from collections.abc import Callable

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.build.order import build_order
from rules18xx.compiler.build.references import is_game
from rules18xx.compiler.build.routes import build_route_rules, build_train, train_of_size
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.schema.vocabulary import vocabulary


def can_order(ruleset: Ruleset) -> bool:
    return not why_no_order(ruleset)


def why_no_order(ruleset: Ruleset) -> tuple[Problem, ...]:
    return _refusals(build_order, ruleset)


def can_score_routes(ruleset: Ruleset) -> bool:
    return not why_no_routes(ruleset)


def why_no_routes(ruleset: Ruleset) -> tuple[Problem, ...]:
    """What stops every route rule being run, with a plain train or one of the title's own."""
    if problems := _refusals(build_route_rules, ruleset):
        return problems
    problems = _refusals(train_of_size, ruleset, "2")
    own = (_refusals(build_train, ruleset, name) for name in ruleset.get("trains", ()))
    return problems if problems and all(own) else ()


def rules_in_the_way(ruleset: Ruleset) -> dict[str, dict[str, Problem]]:
    """For ordering companies and for scoring routes, the title's own rules that prevent it.

    A rule that is merely unknown is not among them.
    """
    found = {"order companies": why_no_order(ruleset), "score routes": why_no_routes(ruleset)}
    own = {}
    for what, problems in found.items():
        named = {key: p for p in problems for key in vocabulary() if f'"{key}"' in p.message}
        refused = {key: p for key, p in named.items() if p.code == "cannot-run"}
        absent = {key: p for key, p in named.items() if ruleset.state(key) == "not_applicable"}
        if refused or absent:
            own[what] = refused or absent
    return own


def can_play(ruleset: Ruleset) -> bool:
    return is_game(ruleset) and not why_unplayable(ruleset)


def why_unplayable(ruleset: Ruleset) -> tuple[Problem, ...]:
    """What stops a whole game being built, at the chosen player count or else the smallest."""
    return _refusals(build_game, ruleset.at_some_count())


def abilities(ruleset: Ruleset) -> tuple[str, ...]:
    """Each thing that the engine can do under this ruleset, in words."""
    tests = {"order companies": can_order, "score routes": can_score_routes, "play": can_play}
    return tuple(name for name, test in tests.items() if test(ruleset))


def _refusals(build: Callable[..., object], *arguments: object) -> tuple[Problem, ...]:
    try:
        build(*arguments)
    except InputError as error:
        return error.problems
    return ()
