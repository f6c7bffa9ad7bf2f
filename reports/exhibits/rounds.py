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
from rules18xx.reports.drawing.market import around, draw_market
from rules18xx.reports.exhibits.exhibit import Exhibit, Outcome, Step, sample_files
from rules18xx.reports.exhibits.own_market import on_market, placed

_LEGEND = (
    "A marker's number is its turn. Of markers on one space, the upper lies on top. "
    "A dashed marker is where one moves to during the round."
)


@cache
def sample_rounds() -> list[RoundCase]:
    return [read_round(read_document(path), trusted=True) for path in sample_files("rounds")]


def round_exhibit(case: RoundCase, rulesets: Sequence[Ruleset], users: bool = False) -> Exhibit:
    """A round that is the `users` own is drawn even where the title's market cannot hold it."""
    outcomes = tuple(_outcome(case, ruleset, users) for ruleset in rulesets)
    return Exhibit(case.id, case.name or case.id, case.summary, outcomes)


def _outcome(case: RoundCase, ruleset: Ruleset, users: bool) -> Outcome:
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
        partial(_picture, case, ruleset, order, users),
        _LEGEND,
    )


def _picture(case: RoundCase, ruleset: Ruleset, order: Sequence[str], users: bool) -> str | None:
    """On the title's own market, where that is known."""
    if all(company.column is None for company in case.round.companies):
        return None
    rows = ruleset.get("market", {}).get("rows")
    if rows and (moved := on_market(case.round, rows)):
        window = around(rows, [(at.row or 0, at.column or 0) for at in placed(moved)])
        return draw_market(moved, window, order, f"Part of the market of {ruleset.name}")
    if users:
        return draw_market(case.round, case.market, order, "The market as the round gives it")
    caption = f"A made-up market, since that of {ruleset.name} is not recorded"
    return None if rows else draw_market(case.round, case.market, order, caption)
