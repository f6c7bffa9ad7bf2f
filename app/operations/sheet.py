"""Makes the teaching sheet of one title."""

from rules18xx.operations.inputs import RulesetLike, as_ruleset
from rules18xx.reports.sheet.sheet import Sheet, make_sheet


def sheet(spec: RulesetLike, players: int | None = None) -> Sheet:
    """With no `players`, a figure that depends on the count is given for each."""
    return make_sheet(as_ruleset(spec, players))
