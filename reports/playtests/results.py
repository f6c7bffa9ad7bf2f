"""What a playtest found."""

from dataclasses import asdict

from rules18xx.engine.frozen import frozen
from rules18xx.reports.playtests.intervals import Estimate


@frozen
class Measure:
    """One figure under the ruleset (`value`) and under the base, with their paired difference.

    A rate runs from 0 to 1. `detected` says that chance is an unlikely cause of the `effect`.
    """

    id: str
    group: str
    label: str
    is_rate: bool
    value: Estimate | None
    base: Estimate | None
    effect: Estimate | None
    detected: bool


@frozen
class Outcomes:
    """The games under one ruleset. Lengths are in operating rounds.

    `revenue_by_round` is that of all corporations, over the games that lasted so long.
    `examples` gives the seeds of the shortest game, the longest, and the first with each ending.
    """

    ruleset: str
    label: str
    endings: dict[str, int]
    lengths: dict[int, int]
    median_length: float
    revenue_by_round: tuple[Estimate, ...]
    examples: dict[str, int]


@frozen
class PlaytestResult:
    """`games` were played under the ruleset, and as many with the same seeds under any `base`."""

    games: int
    seed: int
    players: int
    outcomes: Outcomes
    base: Outcomes | None
    measures: tuple[Measure, ...]
    verdict: str
    notes: tuple[str, ...]

    @property
    def endings(self) -> dict[str, int]:
        """How many games ended for each reason."""
        return self.outcomes.endings

    @property
    def effects(self) -> list[Measure]:
        """The measures on which the ruleset differs detectably from the base."""
        return [measure for measure in self.measures if measure.detected]

    def to_json(self) -> dict[str, object]:
        data = asdict(self)
        own = data.pop("outcomes")
        measures = {measure.pop("id"): measure for measure in data["measures"]}
        effects = [measure.id for measure in self.effects]
        return {"games": self.games, **own, **data, "measures": measures, "effects": effects}

    def to_html(self) -> str:
        from rules18xx.reports.playtests.page import playtest_page

        return playtest_page(self)

    def to_text(self) -> str:
        from rules18xx.reports.playtests.text import playtest_lines

        return "\n".join(playtest_lines(self)) + "\n"
