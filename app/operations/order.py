"""The operating order of a round under a ruleset."""

from dataclasses import asdict

from rules18xx.compiler.build.order import order_assumptions
from rules18xx.compiler.cases.rounds import RoundCase, read_round
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.engine.frozen import frozen
from rules18xx.engine.order import Place
from rules18xx.operations.inputs import DocumentLike, RulesetLike, Titles, as_document, as_ruleset


@frozen
class OrderResult:
    """`assumptions` holds each part of the title's order that is a reading, not a stated rule."""

    id: str
    title: str
    places: tuple[Place, ...]
    assumptions: tuple[str, ...]

    @property
    def order(self) -> list[str]:
        return [place.company for place in self.places]

    def to_json(self) -> dict[str, object]:
        return {"id": self.id, "order": self.order, **asdict(self)}


def order(round: DocumentLike, title: RulesetLike | None = None) -> OrderResult:
    """Orders a round (a file, or its data) under `title`, or under the round's own."""
    case = read_round(as_document(round, "round"))
    return order_case(case, as_ruleset(title) if title else own_ruleset(case, Titles()))


def own_ruleset(case: RoundCase, titles: Titles) -> Ruleset:
    if case.title is None:
        message = "this round names no title"
        advice = 'add "title:" to it, or give --title'
        raise InputError(case.document.problem((), "missing-key", message, advice))
    return titles.named_in(case.document, case.title)


def order_case(case: RoundCase, ruleset: Ruleset) -> OrderResult:
    return OrderResult(case.id, ruleset.spec, case.places(ruleset), order_assumptions(ruleset))
