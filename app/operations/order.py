"""The operating order of a round under a ruleset."""

from dataclasses import asdict, dataclass

from rules18xx.compiler.order import build_order, order_assumptions
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.rounds import RoundCase, read_round
from rules18xx.compiler.ruleset import Ruleset
from rules18xx.compiler.spec import spec_beside
from rules18xx.engine.errors import RuleError
from rules18xx.engine.order import Place
from rules18xx.operations.inputs import DocumentLike, RulesetLike, as_document, as_ruleset


@dataclass(frozen=True, slots=True)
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
    return order_case(case, as_ruleset(title or spec_beside(case.document.file, own_title(case))))


def own_title(case: RoundCase) -> str:
    if case.title is None:
        message = "this round names no title"
        advice = 'add "title:" to it, or give --title'
        raise InputError(case.document.problem((), "missing-key", message, advice))
    return case.title


def order_case(case: RoundCase, ruleset: Ruleset) -> OrderResult:
    try:
        places = build_order(ruleset).order(case.round)
    except RuleError as error:
        raise case.refusal(error) from None
    return OrderResult(case.id, ruleset.spec, tuple(places), order_assumptions(ruleset))
