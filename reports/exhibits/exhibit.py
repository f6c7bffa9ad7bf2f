"""One case, played out under each ruleset, in the form that every report shows."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property
from pathlib import Path

from rules18xx.compiler.catalogue.catalogue import PACKAGED
from rules18xx.engine.frozen import frozen


@frozen
class Step:
    """A line of an outcome: a company and its reason, or a train and its sum."""

    name: str
    text: str
    open: bool = False


@dataclass(frozen=True)
class Outcome:
    """What one ruleset makes of the case. `result` is None where it is not comparable."""

    title: str
    result: str | None
    steps: tuple[Step, ...] = ()
    notes: tuple[str, ...] = ()
    draw: Callable[[], str | None] | None = field(default=None, compare=False)
    legend: str = field(default="", compare=False)

    @cached_property
    def svg(self) -> str | None:
        """Drawn late, since many outcomes are never shown on a page."""
        return self.draw() if self.draw else None

    def to_json(self) -> dict[str, object]:
        steps = [asdict(step) for step in self.steps]
        return {"title": self.title, "result": self.result, "steps": steps, "notes": self.notes}


@frozen
class Exhibit:
    """A `stand_in` is a sample shown only because no sample parts the rulesets."""

    id: str
    name: str
    summary: str | None
    outcomes: tuple[Outcome, ...]
    stand_in: bool = False

    @property
    def differs(self) -> bool:
        """Whether the rulesets that can play the case get different results."""
        return len({outcome.result for outcome in self.outcomes} - {None}) > 1

    @property
    def legends(self) -> list[str]:
        """How to read its pictures."""
        return list(dict.fromkeys(o.legend for o in self.outcomes if o.legend and o.svg))

    def to_json(self) -> dict[str, object]:
        return {"id": self.id, "outcomes": [outcome.to_json() for outcome in self.outcomes]}


def sample_files(folder: str) -> list[Path]:
    return sorted((PACKAGED / "samples" / folder).glob("*.yaml"))


def telling(samples: list[Exhibit]) -> list[Exhibit]:
    """The samples that part the rulesets, if only by an open tie; failing that, the first."""

    def ties_differ(exhibit: Exhibit) -> bool:
        played = (outcome for outcome in exhibit.outcomes if outcome.result is not None)
        return len({tuple(step.open for step in outcome.steps) for outcome in played}) > 1

    parting = [e for e in samples if e.differs] + [
        e for e in samples if not e.differs and ties_differ(e)
    ]
    by_coverage = sorted(samples, key=lambda e: sum(o.result is None for o in e.outcomes))
    return parting or [_standing_in(exhibit) for exhibit in by_coverage[:1]]


def _standing_in(exhibit: Exhibit) -> Exhibit:
    """Its pictures would all be alike, so it has none."""
    outcomes = tuple(replace(outcome, draw=None) for outcome in exhibit.outcomes)
    return replace(exhibit, outcomes=outcomes, stand_in=True)
