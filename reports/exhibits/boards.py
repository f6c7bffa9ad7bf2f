"""The same board under each ruleset."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache, partial
from itertools import permutations

from rules18xx.compiler.build.routes import ROUTE_KEYS
from rules18xx.compiler.cases.positions.reading import Position, prepare, read_position
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.routes.best import best_routes
from rules18xx.engine.routes.model import Route
from rules18xx.engine.words import joined
from rules18xx.reports.drawing.board import board_svg, route_letter
from rules18xx.reports.exhibits.exhibit import Exhibit, Outcome, Step, sample_files
from rules18xx.reports.rules.answers import answers

_MOST_EXPLAINED = 6
_OWN_TRAINS = "The train of this name runs as this title prints it."
_LEGEND = (
    "Each lettered line is one train's route. Circles are cities, dots are towns and squares are "
    "off-board areas. A stop's value is on black if it is earned."
)


@cache
def sample_boards() -> list[Position]:
    return [read_position(read_document(path), trusted=True) for path in sample_files("boards")]


def board_exhibit(position: Position, rulesets: Sequence[Ruleset]) -> Exhibit:
    outcomes = tuple(_outcome(position, ruleset) for ruleset in rulesets)
    if len(rulesets) <= _MOST_EXPLAINED:
        outcomes = _explained(position, rulesets, outcomes)
    trains = ", ".join(str(train["name"]) for train in position.trains) or "none"
    summary = f"{position.summary or ''} {position.company} runs; its trains: {trains}.".strip()
    return Exhibit(position.id, position.id, summary, outcomes)


def _outcome(position: Position, ruleset: Ruleset) -> Outcome:
    try:
        prepared = prepare(position, ruleset)
    except InputError as error:
        return Outcome(ruleset.label, None, notes=(error.problems[0].message,))
    best = best_routes(prepared.run)
    notes = [f"Assumed: {assumption}" for assumption in prepared.assumptions]
    notes += [
        f"The {name} train keeps its own reach, and is not compared."
        for name in prepared.not_compared
    ]
    if best.left_out:
        omitted = list(dict.fromkeys(map(_told, best.left_out)))
        notes.append(f"This total leaves out {joined(omitted)}.")
    idle = sum(not train.car for train in prepared.run.trains) - len(best.routes)
    return Outcome(
        ruleset.label,
        f"earns {best.revenue}",
        tuple(_step(index, route) for index, route in enumerate(best.routes)),
        (*([f"Trains with no route: {idle}."] if idle else []), *notes),
        partial(board_svg, position.board, position.company, best.routes, legend=False),
        _LEGEND,
    )


def _explained(
    position: Position, rulesets: Sequence[Ruleset], outcomes: Sequence[Outcome]
) -> tuple[Outcome, ...]:
    """Each outcome with its own answer to every rule that alone would change some total."""
    scored = [(r, o.result) for r, o in zip(rulesets, outcomes, strict=True) if o.result]
    keys = dict.fromkeys(
        key
        for (one, ours), (other, theirs) in permutations(scored, 2)
        for key in (*ROUTE_KEYS, "trains")
        if ours != theirs
        and one.get(key) != other.get(key)
        and _outcome(position, one.borrowing(key, other)).result not in (ours, None)
    )

    def why(ruleset: Ruleset) -> Iterator[str]:
        # Where a title has no answer, the one that is assumed has a note of its own.
        for key in (key for key in keys if ruleset.get(key) is not None):
            said = answers(key, [ruleset], [])[0].text if key != "trains" else _OWN_TRAINS
            yield f"Why: {said}"

    return tuple(
        replace(outcome, notes=(*why(ruleset), *outcome.notes)) if outcome.result else outcome
        for ruleset, outcome in zip(rulesets, outcomes, strict=True)
    )


def _step(index: int, route: Route) -> Step:
    stops = " – ".join(name for name, _ in route.line.stops)
    return Step(f"{route_letter(index)}, the {route.train.name} train", f"{stops}: {route.working}")


def _told(rule: str) -> str:
    """A route rule that could not be applied, as a player would name it."""
    key, _, part = rule.partition(".")
    if key == "bonuses":
        return f"the {part.replace('_', ' ').capitalize()} bonus"
    if key == "trains":
        return f"a rule of the {part.rpartition('.')[0]}-train's own"
    return {
        "route_bonuses": "the title's bonuses",
        "route_treasury_income": "what routes earn for the treasury",
        "special_trains": "the title's special trains",
    }.get(key, "the title's rules for particular places")
