"""What an operating order leaves open: ties on the title's own market, and a misspelt kind."""

from collections.abc import Iterator

from rules18xx.compiler.build.order import KEY as ORDER
from rules18xx.compiler.build.order import build_order
from rules18xx.compiler.problems import InputError, Problem, quoted, suggest
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.order.holes import open_spaces, stack_is_open

_USUAL_KINDS = ("major", "minor", "private", "national", "regional")


def misspelt_kinds(ruleset: Ruleset) -> Iterator[Problem]:
    """A title may name its kinds freely, so only an order that leaves out the majors is doubted."""
    groups = [group["kinds"] for group in ruleset.get(ORDER, {}).get("groups", ())]
    if not all(groups) or any(kind.lower() == "major" for kinds in groups for kind in kinds):
        return
    defined = {*_USUAL_KINDS, *map(str.lower, ruleset.get("certificates", ()))}
    for index, kinds in enumerate(groups):
        for place, kind in enumerate(kinds):
            if kind.lower() not in defined and (advice := suggest(kind, _USUAL_KINDS)):
                message = f'the order has a place for the kind {quoted(kind)}, but none for "major"'
                at = (ORDER, "groups", index, "kinds", place)
                yield ruleset.problem(
                    *at, message=message, code="unknown-kind", help=advice, severity="warning"
                )


def _closes(ruleset: Ruleset, row: int, column: int) -> bool:
    spans = ruleset.get("market", {}).get("zones", {}).get("closes", ())
    return any(at == row and first <= column <= last for at, first, last in spans)


def open_ties(ruleset: Ruleset) -> Iterator[Problem]:
    if ruleset.get(ORDER) is None:
        return
    try:
        policy = build_order(ruleset)
    except InputError as error:
        yield from error.problems
        return

    def warning(message: str, tie_break: str) -> Problem:
        advice = f"add a tie-break, such as {tie_break}, to operating_order.ties"
        return ruleset.problem(
            ORDER, message=message, code="open-tie", help=advice, severity="warning"
        )

    for hole in open_spaces(policy, ruleset.get("market", {}).get("rows", ())):
        if all(_closes(ruleset, *space) for space in hole.spaces):
            continue
        one_column = len({column for _, column in hole.spaces}) == 1
        spaces = "; ".join(f"row {row}, column {column}" for row, column in hole.spaces)
        count = len(hole.spaces)
        message = f"no rule orders companies on the {count} spaces priced {hole.price} ({spaces})"
        yield warning(message, "highest_row" if one_column else "rightmost")
    if stack_is_open(policy):
        yield warning("no rule orders two companies on the same space", "top_of_stack")
