"""What can be done with a ruleset, found by building it rather than by asking it."""

from collections.abc import Callable

from rules18xx.compiler.build.game import build_game
from rules18xx.compiler.build.order import build_order
from rules18xx.compiler.build.references import is_game
from rules18xx.compiler.build.routes import build_route_rules, build_train, train_of_size
from rules18xx.compiler.problems import InputError, Problem
from rules18xx.compiler.ruleset.ruleset import Ruleset


def can_order(ruleset: Ruleset) -> bool:
    return _builds(build_order, ruleset)


def can_score_routes(ruleset: Ruleset) -> bool:
    """Whether every route rule can be run, with a plain train or one of the title's own."""
    return _builds(build_route_rules, ruleset) and (
        _builds(train_of_size, ruleset, "2")
        or any(_builds(build_train, ruleset, name) for name in ruleset.get("trains", ()))
    )


def can_play(ruleset: Ruleset) -> bool:
    return is_game(ruleset) and not why_unplayable(ruleset)


def why_unplayable(ruleset: Ruleset) -> tuple[Problem, ...]:
    """What stops a whole game being built, at the chosen player count or else the smallest."""
    try:
        build_game(ruleset.at_some_count())
    except InputError as error:
        return error.problems
    return ()


def abilities(ruleset: Ruleset) -> tuple[str, ...]:
    """Each thing that the engine can do under this ruleset, in words."""
    tests = {"order companies": can_order, "score routes": can_score_routes, "play": can_play}
    return tuple(name for name, test in tests.items() if test(ruleset))


def _builds(build: Callable[..., object], *arguments: object) -> bool:
    try:
        build(*arguments)
    except InputError:
        return False
    return True
