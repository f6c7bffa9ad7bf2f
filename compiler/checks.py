"""Everything that `check` looks for in a SPEC, beyond what loading it refuses."""

import os
from collections.abc import Callable, Iterator

from rules18xx.compiler.catalogue import is_packaged
from rules18xx.compiler.folding import fold_rules
from rules18xx.compiler.order import KEY as ORDER
from rules18xx.compiler.order import build_order
from rules18xx.compiler.problems import InputError, Problem, UnreadableError
from rules18xx.compiler.resolve import Resolver
from rules18xx.compiler.ruleset import Ruleset
from rules18xx.engine.order.holes import open_spaces, stack_is_open


def find_problems(spec: str | os.PathLike[str], players: int | None = None) -> list[Problem]:
    """Every error, warning and note. Raises UnreadableError if `spec` names nothing readable."""
    try:
        resolver = Resolver(spec, strict=True)
    except UnreadableError:
        raise
    except InputError as error:
        return list(error.problems)
    if resolver.title.head.get("portable") or resolver.title.head.get("titles"):
        return _option_file(resolver)
    problems: list[Problem] = []
    try:
        ruleset = resolver.resolve(players)
    except InputError as error:
        return list(error.problems)
    problems += ruleset.notices
    for check in _CHECKS:
        try:
            problems += check(ruleset)
        except InputError as error:
            problems += error.problems
    if not is_packaged(resolver.spec.title):
        problems += _restated(resolver)
    problems += _unused_choices(resolver)
    return list(dict.fromkeys(problems))


def _option_file(resolver: Resolver) -> list[Problem]:
    """An option patches a title, so alone it may lack keys that a whole rule needs."""
    problems = list(resolver.library.problems)
    try:
        fold_rules(
            resolver.library.expanded(resolver.title.statements), None, problems, range(1, 13)
        )
    except InputError as error:
        problems += error.problems
    return [
        p for p in dict.fromkeys(problems) if p.code != "missing-key" and "delete" not in p.message
    ]


def _unused_choices(resolver: Resolver) -> Iterator[Problem]:
    """Mistakes in the title's own modes and options, each tried alone, when none was asked for."""
    if resolver.spec.extras:
        return
    for option in (resolver.title.modes | resolver.title.options).values():
        try:
            resolver.resolve(extras=[option.id, *option.requires("options")])
        except InputError as error:
            # An inherited option that does not fit this title is no mistake until it is used.
            if option.mark.source.file == resolver.title.mark.source.file:
                yield from error.problems


def _restated(resolver: Resolver) -> Iterator[Problem]:
    title, expand = resolver.title, resolver.library.expanded
    inherited = fold_rules(expand(title.statements[: title.inherited]), None, [])
    own = fold_rules(expand(title.statements), None, [])
    for statement in title.statements[title.inherited :]:
        old, new = inherited.get(statement.key), own.get(statement.key)
        says_value = statement.value is not None and not statement.players
        if says_value and old and new and (old.state, old.value) == (new.state, new.value):
            message = f"{statement.key} is the same as in {title.head['extends']}"
            yield statement.mark.problem("restated", message, "leave it out", "warning")


def _open_ties(ruleset: Ruleset) -> Iterator[Problem]:
    if ruleset.get(ORDER) is None:
        return
    policy = build_order(ruleset)

    def warning(message: str, tie_break: str) -> Problem:
        advice = f"add a tie-break, such as {tie_break}, to operating_order.ties"
        return ruleset.problem(
            ORDER, message=message, code="open-tie", help=advice, severity="warning"
        )

    for hole in open_spaces(policy, ruleset.get("market", {}).get("rows", ())):
        one_column = len({column for _, column in hole.spaces}) == 1
        spaces = "; ".join(f"row {row}, column {column}" for row, column in hole.spaces)
        count = len(hole.spaces)
        message = f"no rule orders companies on the {count} spaces priced {hole.price} ({spaces})"
        yield warning(message, "highest_row" if one_column else "rightmost")
    if stack_is_open(policy):
        yield warning("no rule orders two companies on the same space", "top_of_stack")


_CHECKS: tuple[Callable[[Ruleset], Iterator[Problem]], ...] = (_open_ties,)
