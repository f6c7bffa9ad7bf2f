"""The same operating round under each ruleset."""

from collections.abc import Sequence
from functools import cache, partial

from rules18xx.compiler.build.order import build_order, order_assumptions
from rules18xx.compiler.cases.rounds import RoundCase, read_round
from rules18xx.compiler.problems import InputError
from rules18xx.compiler.ruleset.ruleset import Ruleset
from rules18xx.compiler.text.documents import read_document
from rules18xx.engine.errors import RuleError
from rules18xx.engine.order.holes import settles_every_tie
from rules18xx.reports.drawing.market import draw_market
from rules18xx.reports.exhibits.exhibit import Exhibit, Outcome, Step, sample_files


@cache
def sample_rounds() -> list[RoundCase]:
    return [read_round(read_document(path), trusted=True) for path in sample_files("rounds")]


def round_exhibit(case: RoundCase, rulesets: Sequence[Ruleset]) -> Exhibit:
    outcomes = tuple(_outcome(case, ruleset) for ruleset in rulesets)
    return Exhibit(case.id, case.name or case.id, case.summary, outcomes)


def _outcome(case: RoundCase, ruleset: Ruleset) -> Outcome:
    try:
        policy = build_order(ruleset)
        places = policy.order(case.round)
    except InputError as error:
        return Outcome(ruleset.label, None, notes=(error.problems[0].message,))
    except RuleError as error:
        return Outcome(ruleset.label, None, notes=(error.reason,))
    order = [place.company for place in places]
    notes = ["Rests partly on an assumed reading."] if order_assumptions(ruleset) else []
    rows = ruleset.get("market", {}).get("rows")
    if rows and any(place.open_tie for place in places) and settles_every_tie(policy, rows):
        notes.append("This tie cannot arise on the title's own market.")
    return Outcome(
        ruleset.label,
        ", ".join(order),
        tuple(Step(place.company, place.reason, bool(place.open_tie)) for place in places),
        tuple(notes),
        partial(draw_market, case.round, case.market, order),
    )
