"""What a playtest found."""

from dataclasses import asdict, field
from typing import Any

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


Part = dict[str, Measure]
"""The measures of one company, private or train, by id."""


@frozen
class Standout:
    """A part whose `measure` is so many `times` that of its like, or of itself under the base."""

    sort: str
    id: str
    measure: str
    times: float
    text: str


@frozen
class InPlay:
    """In how many pairs of `games` the change to these `keys` made any difference at all.

    In `moves_changed` of them the bots' moves differ. `first_round` is the median operating round
    of the first difference, and `rules` counts the rules that the engine named there.
    """

    keys: tuple[str, ...]
    games: int
    moves_changed: int
    first_round: int | None
    rules: dict[str, int]
    example: str | None
    text: str


@frozen
class SweepPoint:
    """The run at one value. `in_play` holds it against the base, or else the first value."""

    value: object
    result: "PlaytestResult"
    in_play: InPlay | None

    def to_json(self) -> dict[str, object]:
        own = {key: each for key, each in self.result.to_json().items() if key != "sweep"}
        return {"value": self.value, **own, "in_play": self.in_play and asdict(self.in_play)}


@frozen
class PlaytestResult:
    """`games` were played under the ruleset, and as many with the same seeds under any `base`.

    `start` says from where, if not from set-up. After a sweep, the figures are those at its first
    value. `notices` tell of files, and are no part of the findings.
    """

    games: int
    seed: int
    players: int
    outcomes: Outcomes
    base: Outcomes | None
    measures: tuple[Measure, ...]
    verdict: str
    notes: tuple[str, ...]
    companies: dict[str, Part] = field(default_factory=dict)
    privates: dict[str, Part] = field(default_factory=dict)
    trains: dict[str, Part] = field(default_factory=dict)
    standouts: tuple[Standout, ...] = ()
    in_play: InPlay | None = None
    bots: tuple[str, ...] = ()
    start: str | None = None
    sweep_key: str | None = None
    sweep: tuple[SweepPoint, ...] = ()
    notices: tuple[str, ...] = field(default=(), compare=False)

    @property
    def parts(self) -> dict[str, dict[str, Part]]:
        return {"companies": self.companies, "privates": self.privates, "trains": self.trains}

    @property
    def endings(self) -> dict[str, int]:
        """How many games ended for each reason."""
        return self.outcomes.endings

    @property
    def effects(self) -> list[Measure]:
        """The measures on which the ruleset differs detectably from the base."""
        return [measure for measure in self.measures if measure.detected]

    def to_json(self) -> dict[str, object]:
        return {
            "games": self.games,
            **asdict(self.outcomes),
            "seed": self.seed,
            "players": self.players,
            "bots": list(self.bots),
            "start": self.start,
            "base": self.base and asdict(self.base),
            "measures": {each.id: _plain(each) for each in self.measures},
            "verdict": self.verdict,
            "notes": self.notes,
            "effects": [measure.id for measure in self.effects],
            "in_play": self.in_play and asdict(self.in_play),
            "standouts": list(map(asdict, self.standouts)),
            **{sort: _plain_parts(parts) for sort, parts in self.parts.items()},
            "sweep": [point.to_json() for point in self.sweep],
        }

    def to_html(self) -> str:
        from rules18xx.reports.playtests.page import playtest_page

        return playtest_page(self)

    def to_text(self) -> str:
        from rules18xx.reports.playtests.text import playtest_lines

        return "\n".join(playtest_lines(self)) + "\n"


def _plain(measure: Measure) -> dict[str, Any]:
    return {key: value for key, value in asdict(measure).items() if key != "id"}


def _plain_parts(parts: dict[str, Part]) -> dict[str, Any]:
    return {name: {id_: _plain(each) for id_, each in part.items()} for name, part in parts.items()}
