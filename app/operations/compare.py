"""Compares rulesets, and runs the same cases under each."""

from collections.abc import Sequence
from dataclasses import replace

from rules18xx.compiler.cases.positions.reading import read_position
from rules18xx.compiler.cases.rounds import read_round
from rules18xx.compiler.problems import usage_error
from rules18xx.operations.inputs import DocumentLike, RulesetLike, as_document, as_ruleset
from rules18xx.reports.compare.comparison import Comparison, compare_rules
from rules18xx.reports.exhibits.boards import board_exhibit, sample_boards
from rules18xx.reports.exhibits.exhibit import telling
from rules18xx.reports.exhibits.rounds import round_exhibit, sample_rounds


def compare(
    *specs: RulesetLike,
    players: int | None = None,
    rounds: Sequence[DocumentLike] = (),
    positions: Sequence[DocumentLike] = (),
) -> Comparison:
    """Compares two or more rulesets. `rounds` and `positions` replace the built-in samples."""
    if len(specs) < 2:
        raise usage_error("name two or more rulesets to compare")
    comparison = compare_rules([as_ruleset(spec, players) for spec in specs])
    shown = comparison.rulesets
    own_rounds = [round_exhibit(read_round(as_document(r, "round")), shown, True) for r in rounds]
    own_boards = [
        board_exhibit(read_position(as_document(p, "position")), shown) for p in positions
    ]
    return replace(
        comparison,
        rounds=tuple(own_rounds or telling([round_exhibit(r, shown) for r in sample_rounds()])),
        positions=tuple(own_boards or telling([board_exhibit(p, shown) for p in sample_boards()])),
    )
